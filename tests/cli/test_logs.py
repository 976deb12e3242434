import json
import subprocess
import sys

import pytest

from tests.rigs.bot import BotProcess, matrix_settings, telegram_settings
from tests.rigs.redis import running_redis
from tests.rigs.telegram import FakeTelegram

CARELESS = """
import logging, sys, warnings, structlog
from plainroll import logs

logs.configure(sys.argv[1], ["hush", "hush-hush"])
chat = "the miller did it"
structlog.get_logger().warning("refused hush-hush", address="/bothush/getMe")
logging.getLogger("library").warning(chat)
warnings.warn(chat)
try:
    raise KeyError(chat)
except KeyError:
    structlog.get_logger().exception("a line could not be handled")
    logging.getLogger("library").exception(chat)
raise ValueError(chat)
"""


def careless_log(style):
    command = [sys.executable, "-c", CARELESS, style]
    ended = subprocess.run(command, capture_output=True, text=True, check=False)
    assert ended.returncode == 1
    return ended.stderr


@pytest.mark.parametrize("style", ["text", "json"])
def test_errors_libraries_and_crashes_give_away_nothing(style):
    log = careless_log(style)

    assert len(log.splitlines()) == 4
    assert "hush" not in log
    assert "miller" not in log


def test_an_error_is_logged_by_its_type_and_place():
    lines = [json.loads(line) for line in careless_log("json").splitlines()]

    assert (lines[0]["event"], lines[0]["address"]) == ("refused [secret]", "/bot[secret]/getMe")
    assert [(line["level"], line["error"], line["at"]) for line in lines[1:]] == [
        ("error", "KeyError", "<string>:11"),
        ("error", "KeyError", "<string>:11"),
        ("critical", "ValueError", "<string>:15"),
    ]


async def test_a_troubled_evening_leaves_no_secret_or_chat_in_the_log(synapse, tmp_path):
    account, ben = await synapse.account(), await synapse.person("Ben")
    with running_redis(password="redis-hush") as redis:
        async with FakeTelegram(patience=60) as telegram:
            settings = telegram_settings(telegram) | matrix_settings(synapse, account)
            async with BotProcess(tmp_path, REDIS_URL=redis.url, PLAINROLL_LOG="json", **settings) as bot:
                ann, room = telegram.user("Annabel"), await ben.create_room(invite=[account.id])
                group = telegram.group(admins=[ann])
                await room.say(ben, "!roll 1d6 for the miller")
                await room.wait_for("miller")

                telegram.fail(400, "Bad Request: not today")
                telegram.fail(500, f"no upstream for /bot{telegram.token}/sendMessage")
                group.say(ann, "/roll 1d6 for the miller")
                await telegram.until(lambda: telegram.refusals[400])
                group.say(ann, "/roll 1d6 for the miller's cat")
                await group.wait_for("cat")

    assert "a post was rejected" in bot.log
    assert "A chat is waiting" in bot.log
    login = json.loads((tmp_path / "data" / "matrix" / "login.json").read_text())
    for private in (telegram.token, account.password, login["token"], "redis-hush", "miller", "Annabel"):
        assert private not in bot.log
    assert all({"event", "level", "timestamp"} <= json.loads(line).keys() for line in bot.log.splitlines())
