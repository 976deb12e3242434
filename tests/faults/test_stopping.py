"""Stops and restarts, with the private Redis."""

import asyncio
import os
import signal

import pytest

from plainroll.turn.crashes import MOST_CRASHES
from state.backends.locks import lock_file, try_lock
from state.connect import open_store
from tests.faults.bots import PATIENCE, Bot
from tests.faults.wrapped import KILLS
from tests.rigs.bot import BotProcess, matrix_settings, telegram_settings
from tests.rigs.matrix import until


@pytest.fixture
async def bot(telegram, tmp_path):
    bot = Bot(tmp_path, **telegram_settings(telegram))
    yield bot
    if bot.running:
        await bot.kill()


def redis_has_gone(folder):
    """The server and its keeper hold this lock for as long as either lives."""
    with lock_file(folder / "data" / "redis" / "server.lock") as lock:
        return try_lock(lock)


async def test_sigterm_finishes_the_post_under_way_and_stops_redis(bot, telegram, ann):
    await bot.start()
    assert not redis_has_gone(bot.folder)
    group = telegram.group()
    telegram.delay = 0.5
    group.say(ann, "/roll 1d6 last")
    await telegram.until(lambda: telegram.calls["sendMessage"])

    assert await bot.stop() == 0
    assert len(group.posts) == 1
    assert redis_has_gone(bot.folder)

    telegram.delay = 0
    group.say(ann, "/roll 1d6 next")
    await bot.start()
    await group.wait_for("next")
    assert sum("last" in post.text for post in group.posts) == 1


async def test_sigterm_while_a_platform_keeps_the_start_waiting(bot, telegram):
    telegram.delay = 3600
    await bot.start(wait=False)
    await telegram.until(lambda: telegram.calls["getMe"])
    assert await bot.stop() == 0
    assert "serving" not in bot.log
    assert redis_has_gone(bot.folder)


async def test_sigterm_while_a_fresh_process_starts_redis(telegram, tmp_path):
    bot = BotProcess(tmp_path, **telegram_settings(telegram))
    await bot.start(wait=False)
    await until((tmp_path / "data" / "redis" / "redis.log").exists, seconds=PATIENCE)
    assert await bot.stop() == 0
    assert "Traceback" not in bot.log
    await until(lambda: redis_has_gone(tmp_path))


async def test_a_silent_platform_does_not_keep_the_other_from_starting(bot, telegram, synapse):
    account, ben = await synapse.account(), await synapse.person("Ben")
    bot.settings |= matrix_settings(synapse, account)
    telegram.delay = 3600
    await bot.start()
    assert "Carrying on" not in bot.log, "it waited for the request to time out"
    room = await ben.create_room(invite=[account.id])
    await room.say(ben, "!roll 1d6 alone")
    await room.wait_for("alone")


@pytest.mark.parametrize(("ending", "status"), [(signal.SIGTERM, 0), (signal.SIGKILL, -signal.SIGKILL)])
async def test_a_post_that_is_held_up_outlives_the_bot_but_redis_does_not(bot, telegram, ann, ending, status):
    await bot.start()
    group = telegram.group()
    telegram.throttle(3600)
    group.say(ann, "/roll 1d6 held")
    await telegram.until(lambda: telegram.refusals[429])
    await telegram.confirmed()
    os.kill(bot.process.pid, ending)
    assert await bot.ended() == status
    await until(lambda: redis_has_gone(bot.folder))
    await bot.start()
    await group.wait_for("held")


async def test_a_line_that_kills_the_process_is_set_aside(bot, telegram, ann):
    doomed, bystander = telegram.group(), telegram.group()
    for label in "first", KILLS, "last":
        doomed.say(ann, f"/roll 1d6 {label}")
    for number in range(20):
        bystander.say(ann, f"/roll 1d6 turn{number}x")

    deaths = -1
    while not (shown(doomed, "last") and shown(bystander, "turn19x")):
        if not bot.running:
            assert deaths <= MOST_CRASHES
            assert bot.process is None or bot.process.exitcode == -signal.SIGKILL
            deaths += 1
            await bot.start(wait=False)
        await asyncio.sleep(0.02)

    assert deaths == 1 + MOST_CRASHES  # the first went unwatched
    assert shown(doomed, "first")
    assert shown(doomed, "Sorry")
    assert not shown(doomed, KILLS)
    assert all(shown(bystander, f"turn{number}x") for number in range(20))
    async with open_store(None, bot.folder / "data", pytest.fail) as store:
        assert len(await store.backend.scan("pr:*:aside:*")) == 1


async def test_so_is_one_that_first_kills_it_before_it_is_stored(bot, telegram, ann):
    await bot.start()
    group = telegram.group()
    group.say(ann, "/roll 1d6 first")
    await group.wait_for("first")
    group.say(ann, f"[[1d6 {KILLS}]]")

    deaths = 0
    while not shown(group, "Sorry"):
        if not bot.running:
            deaths += 1
            assert deaths <= 2 + MOST_CRASHES
            await bot.start(wait=False)
        await asyncio.sleep(0.02)
    assert not shown(group, KILLS)


def shown(chat, words):
    return any(words in post.text for post in chat.posts)
