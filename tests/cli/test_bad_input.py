"""Whatever a host gets wrong ends in one line with the cause and the cure, and a status that is not 0."""

import asyncio
import shutil
from pathlib import Path

import pytest

from tests.rigs.bot import matrix_settings, plainroll, telegram_settings
from tests.rigs.ports import free_port
from tests.rigs.redis import running_redis
from tests.rigs.telegram import FakeTelegram

CLOSED = f"127.0.0.1:{free_port()}"
MATRIX = {"MATRIX_HOMESERVER": f"http://{CLOSED}", "MATRIX_USER": "bot", "MATRIX_PASSWORD": "hush"}
TELEGRAM = {"TELEGRAM_API_URL": f"http://{CLOSED}", "TELEGRAM_TOKEN": "1:hush"}
WITH_A_STORE = ["serve", "play", "backup saved.gz", "restore old.gz"]


@pytest.fixture(autouse=True)
def sound_backup(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "state" / "format-1.backup", tmp_path / "old.gz")


def refusal(folder, command, **settings):
    ended = plainroll(folder, *command.split(), **settings)
    (line,) = ended.stderr.splitlines()
    assert (ended.returncode, ended.stdout) == (1, "")
    assert line.startswith("plainroll: ")
    assert "hush" not in line
    return line


@pytest.mark.parametrize(
    ("settings", "cure"),
    [
        ({}, "plainroll setup"),
        (TELEGRAM, "Check the network"),
        (TELEGRAM | {"TELEGRAM_TOKEN": "hush hush"}, "Set TELEGRAM_TOKEN"),
        (TELEGRAM | {"TELEGRAM_API_URL": CLOSED}, "Write it like http://"),
        (TELEGRAM | {"TELEGRAM_WEBHOOK_URL": f"https://{CLOSED}"}, "TELEGRAM_WEBHOOK_SECRET"),
        ({"TELEGRAM_WEBHOOK_URL": f"https://{CLOSED}"}, "set TELEGRAM_TOKEN"),
        pytest.param(MATRIX, CLOSED, id="no homeserver"),  # the port differs in each process
        (MATRIX | {"MATRIX_HOMESERVER": CLOSED}, "MATRIX_HOMESERVER must be"),
        (MATRIX | {"MATRIX_PASSWORD": ""}, "set MATRIX_PASSWORD or MATRIX_TOKEN"),
        (TELEGRAM | {"REDIS_URL": f"hush@{CLOSED}"}, "write redis://"),
    ],
)
def test_serving_with_settings_that_cannot_work(settings, cure, tmp_path):
    assert cure in refusal(tmp_path, "serve", **settings)


async def test_a_wrong_telegram_token(tmp_path):
    async with FakeTelegram() as telegram:
        settings = telegram_settings(telegram) | {"TELEGRAM_TOKEN": "1:hush"}
        assert "@BotFather" in await asyncio.to_thread(refusal, tmp_path, "serve", **settings)


@pytest.mark.parametrize("credential", ["MATRIX_PASSWORD", "MATRIX_TOKEN"])
async def test_wrong_matrix_credentials(credential, synapse, tmp_path):
    settings = matrix_settings(synapse, await synapse.account()) | {credential: "hush"}

    line = refusal(tmp_path, "serve", **settings)

    assert "refused" in line
    assert credential in line


def test_a_wrong_redis_password(tmp_path):
    with running_redis(password="right") as redis:
        line = refusal(tmp_path, "serve", REDIS_URL=redis.url.replace("right", "hush"), **TELEGRAM)

    assert "password in REDIS_URL" in line


@pytest.mark.parametrize("command", WITH_A_STORE)
def test_an_unreachable_redis(command, tmp_path):
    line = refusal(tmp_path, command, REDIS_URL=f"redis://:hush@{CLOSED}", **TELEGRAM)

    assert f"Redis at {CLOSED} cannot be reached" in line


@pytest.mark.parametrize("command", WITH_A_STORE)
def test_a_data_folder_that_cannot_be_made(command, tmp_path):
    (tmp_path / "file").touch()  # stops even root

    assert "set PLAINROLL_DATA" in refusal(tmp_path, command, PLAINROLL_DATA="file/data", **TELEGRAM)


@pytest.mark.parametrize("command", [*WITH_A_STORE, "auto", "setup", "doctor"])
def test_a_bad_env_file(command, tmp_path):
    (tmp_path / ".env").write_text("TELEGRAM_TOKEN: 1:hush\n")

    assert "Line 1 of .env" in refusal(tmp_path, command, **TELEGRAM)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("play --table missing.json", "missing.json"),
        ("play --table broken.json", "broken.json"),
        ("parse --table broken.json hello", "broken.json"),
        ("play --dice 4,x", "such as 4,3,5"),
        ("backup missing/saved.gz", "missing/saved.gz"),
        ("restore missing.gz", "missing.gz"),
        ("restore broken.json", "broken.json"),
    ],
)
def test_bad_arguments(command, cause, tmp_path):
    (tmp_path / "broken.json").write_text('{"rules": "moves",\n"party": [}')

    assert cause in refusal(tmp_path, command)
