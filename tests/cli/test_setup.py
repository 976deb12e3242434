import asyncio
import io

import pexpect
import pytest
from dotenv import dotenv_values

from tests.rigs.bot import COMMAND, environment, matrix_settings, plainroll
from tests.rigs.telegram import FakeTelegram


@pytest.fixture
async def telegram():
    async with FakeTelegram() as fake:
        yield fake


@pytest.fixture
def set_up(telegram, tmp_path):
    def run(*answers, **settings):
        typed = "".join(f"{answer}\n" for answer in answers)
        return asyncio.to_thread(
            plainroll, tmp_path, "setup", typed=typed, TELEGRAM_API_URL=telegram.url, **settings
        )

    return run


async def test_wrong_answers_are_asked_again_and_right_ones_saved(set_up, telegram, synapse, tmp_path):
    account = await synapse.account()
    wrong, right = ((synapse.url, account.id, password) for password in ("hush", account.password))

    ended = await set_up("1:hush", f" {telegram.token} ", *wrong, *right)

    assert ended.returncode == 0
    assert ended.stdout.count("Try again") == 2
    assert not any(each in ended.stdout + ended.stderr for each in ("hush", telegram.token, account.password))
    saved = {"TELEGRAM_TOKEN": telegram.token} | matrix_settings(synapse, account)
    assert dotenv_values(tmp_path / ".env") == saved
    checked = await asyncio.to_thread(plainroll, tmp_path, "doctor", TELEGRAM_API_URL=telegram.url)
    assert checked.returncode == 0, checked.stdout


async def test_a_second_run_changes_only_what_is_answered(set_up, synapse, tmp_path):
    account = await synapse.account()
    token = await synapse.log_in(account)
    (tmp_path / ".env").write_text("TELEGRAM_TOKEN=1:kept\nMATRIX_PASSWORD=old\n")

    ended = await set_up("", synapse.url, account.id, "", token)

    assert ended.returncode == 0
    assert dotenv_values(tmp_path / ".env") == {
        "TELEGRAM_TOKEN": "1:kept",
        "MATRIX_HOMESERVER": synapse.url,
        "MATRIX_USER": account.id,
        "MATRIX_TOKEN": token,
    }


async def test_an_earlier_login_does_not_vouch_for_a_wrong_password(set_up, synapse, tmp_path):
    account = await synapse.account()
    await set_up("", synapse.url, account.id, account.password)

    ended = await set_up("", synapse.url, account.id, "mistyped")

    assert ended.returncode == 1
    assert dotenv_values(tmp_path / ".env") == matrix_settings(synapse, account)


@pytest.mark.parametrize("answers", [(), ("1:wrong",)])
async def test_with_nothing_that_works_nothing_is_written(set_up, answers, tmp_path):
    ended = await set_up(*answers)

    assert ended.returncode == 1
    assert ended.stderr.startswith("plainroll: Nothing was saved")
    assert not (tmp_path / ".env").exists()


async def test_it_says_when_the_environment_would_hide_what_it_saved(set_up, telegram):
    ended = await set_up(telegram.token, TELEGRAM_TOKEN="1:stale")

    assert "unset TELEGRAM_TOKEN" in ended.stdout


async def test_a_terminal_hides_the_token_and_ctrl_c_keeps_what_was_saved(telegram, tmp_path):
    def type_the_token_and_give_up():
        env = environment(tmp_path, TELEGRAM_API_URL=telegram.url)
        arguments = [*COMMAND[1:], "setup"]
        with pexpect.spawn(COMMAND[0], arguments, cwd=tmp_path, env=env, encoding="utf-8", timeout=90) as tty:
            tty.logfile_read = screen
            tty.expect_exact("Token:")
            tty.sendline(telegram.token)
            tty.expect_exact("Homeserver,")
            tty.sendintr()
            tty.expect(pexpect.EOF)
        return tty.exitstatus

    screen = io.StringIO()

    assert await asyncio.to_thread(type_the_token_and_give_up) == 130
    assert telegram.token not in screen.getvalue()
    assert "Traceback" not in screen.getvalue()
    assert dotenv_values(tmp_path / ".env") == {"TELEGRAM_TOKEN": telegram.token}
