import codecs
import os
import stat
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from plainroll.settings import BadSettings, Settings, address, listed, load_settings, reveal, save_settings

ENV = Path(".env")
PLAIN = "TELEGRAM_TOKEN=12:abc\nMATRIX_PASSWORD=pä$HOME\nPLAINROLL_LOG=json\n"


@pytest.fixture(autouse=True)
def clean_slate(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.lower() in Settings.model_fields:
            monkeypatch.delenv(name)


def loaded(content):
    ENV.write_bytes(content.encode() if isinstance(content, str) else content)
    return load_settings()


@pytest.mark.parametrize(
    "content",
    [
        PLAIN,
        PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r"),
        PLAIN.rstrip(),
        codecs.BOM_UTF8 + PLAIN.encode(),
        PLAIN.encode("utf-16"),
        PLAIN.encode("cp1252"),
        "# mine\n\n telegram_token = 12:abc  # new\nexport Matrix_Password='pä$HOME'\nPLAINROLL_LOG=\"JSON\"",
        "TELEGRAM_TOKEN=“12:abc”\nMATRIX_PASSWORD=‘pä$HOME’\nPLAINROLL_LOG=\u00a0json\u00a0\n",
        f"TELEGRAM_TOKEN=old\nCOMPOSE_PROFILES=x\nREDIS_URL=\nPLAINROLL_PACING=\n{PLAIN}",
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(content):
    found = loaded(content)

    assert (reveal(found.telegram_token), reveal(found.matrix_password)) == ("12:abc", "pä$HOME")
    assert (found.plainroll_log, found.redis_url, found.plainroll_pacing) == ("json", None, True)


def test_the_environment_wins_unless_it_is_empty(monkeypatch):
    monkeypatch.setenv("TELEGRAM_TOKEN", "34:def")
    monkeypatch.setenv("PLAINROLL_LOG", "")

    found = loaded(PLAIN)

    assert (reveal(found.telegram_token), found.plainroll_log) == ("34:def", "json")


def test_by_default_nothing_is_served_and_nothing_listens_beyond_loopback():
    ENV.mkdir()  # as a virtual environment

    found = load_settings()

    assert not found.has_platform
    assert address(found.plainroll_health) == ("127.0.0.1", 9464)
    assert address(found.telegram_webhook_listen) == ("127.0.0.1", 8443)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("TELEGRAM_TOKEN: 12:hush", "Line 3 of .env is not a setting"),
        ("12:hush", "Line 3 of .env is not a setting"),
        ("TELEGRAM_TOKEN='12:hush", "Line 3 of .env is not a setting"),
        ("TELEGRAM_BOT_TOKEN=12:hush", "which is not a setting: the nearest is TELEGRAM_TOKEN"),
        ("TELGRAM_ALLOW=5", "the nearest is TELEGRAM_ALLOW"),
        ("REDIS_URI=redis://:hush@127.0.0.1", "the nearest is REDIS_URL"),
        ("TELEGRAM_ALLOW=@hush", "TELEGRAM_ALLOW is not usable: set it to chat ids"),
        ("PLAINROLL_LOG=hush", "set it to text or json"),
        ("PLAINROLL_TAGGER=hush", "set it to on or off"),
        ("PLAINROLL_PACING=hush", "set it to on or off"),
        ("PLAINROLL_LINES_PER_MINUTE=-1", "set it to a whole number"),
        ("PLAINROLL_HEALTH=hush", "PLAINROLL_HEALTH is not usable"),
        ("PLAINROLL_HEALTH=127.0.0.1:70000", "PLAINROLL_HEALTH is not usable"),
        ("PLAINROLL_HEALTH=a..b:80", "PLAINROLL_HEALTH is not usable"),
        ("TELEGRAM_WEBHOOK_LISTEN=http://127.0.0.1:80", "TELEGRAM_WEBHOOK_LISTEN is not usable"),
        ("PLAINROLL_DATA=~hush-no-such-user/games", "set it to the path of a folder"),
        ('MATRIX_PASSWORD="hush\\nhush"', "MATRIX_PASSWORD is not usable"),
        pytest.param("\x01\x02" * 99, "save it as UTF-8", id="binary"),
        pytest.param("#" * 2**20, "under 1 MB", id="too large"),
    ],
)
def test_a_bad_line_is_named_and_its_value_is_not(line, said):
    with pytest.raises(BadSettings) as refusal:
        loaded(f"# mine\n\n{line}\n")

    assert said in str(refusal.value)
    assert "hush" not in str(refusal.value)


@pytest.mark.parametrize(
    ("setting", "meant"),
    [("81", ("127.0.0.1", 81)), (":81", ("127.0.0.1", 81)), ("[::1]:81", ("::1", 81))],
)
def test_addresses(setting, meant):
    assert address(setting) == meant


def test_an_allow_list_takes_any_separator_and_ids_as_the_log_shows_them():
    assert listed(loaded("TELEGRAM_ALLOW=-100, telegram:-7;5 6").telegram_allow) == ["-100", "-7", "5", "6"]


def test_the_password_inside_an_address_is_a_secret_of_its_own():
    assert {"p%40ss", "p@ss"} < set(loaded("REDIS_URL=redis://me:p%40ss@127.0.0.1").secrets)


def test_saving_keeps_other_lines_and_makes_the_file_private():
    ENV.write_text("# mine\r\nmatrix_token=old\r\nPLAINROLL_LOG=json", encoding="utf-16")

    save_settings({"matrix_password": "new", "matrix_token": None})

    assert ENV.read_text() == "# mine\nPLAINROLL_LOG=json\nMATRIX_PASSWORD='new'\n"
    assert stat.S_IMODE(ENV.stat().st_mode) == 0o600
    assert list(Path().iterdir()) == [ENV]


@settings(derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text("ab '\"\\$#{}=é😀", min_size=1).map(str.strip).filter(bool))
def test_any_password_that_is_saved_reads_back(password):
    save_settings({"matrix_password": password, "matrix_user": "bot"})

    assert reveal(load_settings().matrix_password) == password
