"""One game's trouble or flood never stalls another."""

import json

import pytest

from state import keys
from tests.faults.bots import PATIENCE, Bot
from tests.rigs.bot import plainroll, telegram_settings
from tests.rigs.matrix import until

FLOOD = 3000


@pytest.fixture
async def bot(telegram, redis_server, tmp_path):
    async with Bot(tmp_path, REDIS_URL=redis_server.url, **telegram_settings(telegram)) as bot:
        yield bot


async def begun(telegram, ann):
    group = telegram.group(admins=[ann])
    group.say(ann, "/new moves")
    await rolls(group, ann, "ready")
    return group


async def rolls(group, ann, label):
    group.say(ann, f"/roll 1d6 {label}")
    await group.wait_for(label)


async def test_a_flood(bot, telegram, ann, redis_server):
    flooded, calm = await begun(telegram, ann), await begun(telegram, ann)
    for _ in range(FLOOD):
        flooded.say(ann, "/roll 1d6")
    await rolls(calm, ann, "meanwhile")
    assert redis_server.client.llen(keys.key("inbox", flooded.name)) > FLOOD / 2


async def test_a_chat_that_may_not_be_posted_to(bot, telegram, ann):
    held, calm = await begun(telegram, ann), await begun(telegram, ann)
    telegram.throttle(3600)
    held.say(ann, "/roll 1d6 held")
    await telegram.until(lambda: telegram.refusals[429])
    await rolls(calm, ann, "meanwhile")
    assert "held" not in held.posts[-1].text


async def test_a_damaged_table(bot, telegram, ann, redis_server):
    damaged, calm = telegram.group(), await begun(telegram, ann)
    redis_server.client.hset(keys.key("game", damaged.name), mapping={"version": 1, "snapshot": "{"})
    damaged.say(ann, "/roll 1d6")
    await until(lambda: redis_server.client.keys("pr:*:aside:*"), seconds=PATIENCE)
    await rolls(calm, ann, "meanwhile")
    assert redis_server.client.hget(keys.key("game", damaged.name), "snapshot") == "{"


def from_a_newer_table(redis, table_id):
    redis.hset(keys.key("game", table_id), mapping={"version": 1, "snapshot": json.dumps({"format": 99})})


def with_a_newer_entry(redis, table_id):
    number = redis.hincrby(keys.key("game", table_id), "last")
    entry = {"before": 0, "document": json.dumps({"format": 99, "kind": "hologram"})}
    redis.xadd(keys.key("log", table_id), entry, id=f"{number}-0")
    redis.hset(keys.key("game", table_id), mapping={"logged": number, f"cursor:{table_id}": number})


@pytest.mark.parametrize("upgrade", [from_a_newer_table, with_a_newer_entry])
async def test_a_game_from_a_newer_release_waits_untouched(bot, telegram, ann, redis_server, upgrade):
    newer, calm, redis = await begun(telegram, ann), await begun(telegram, ann), redis_server.client
    await until(lambda: not redis.keys("pr:*:due:"))
    upgrade(redis, newer.name)
    before, posts = redis.hgetall(keys.key("game", newer.name)), len(newer.posts)

    newer.say(ann, "/recap")
    await until(lambda: "newer Plainroll" in bot.log, lambda: bot.log)
    await rolls(calm, ann, "meanwhile")

    assert redis.hgetall(keys.key("game", newer.name)) == before
    assert redis.llen(keys.key("inbox", newer.name)) == 1
    assert len(newer.posts) == posts
    assert bot.log.count("newer Plainroll") == 1


def test_a_store_of_a_newer_layout_is_refused_untouched(redis_server, tmp_path):
    redis_server.client.set(keys.LAYOUT, "2")
    result = plainroll(tmp_path, "backup", "games.gz", REDIS_URL=redis_server.url)
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert "newer Plainroll" in line
    assert redis_server.client.keys() == [keys.LAYOUT]
