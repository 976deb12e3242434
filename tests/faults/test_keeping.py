"""What is kept, what expires, and moving it all between stores."""

import asyncio

import pytest

from state import keys
from state.connect import open_store
from state.store import Store, wall_clock
from tests.faults.bots import Bot
from tests.rigs.bot import plainroll, telegram_settings
from tests.rigs.host import Host


async def command(folder, *arguments, **settings):
    folder.mkdir(exist_ok=True)
    return await asyncio.to_thread(plainroll, folder, *arguments, **settings)


async def test_a_game_is_played_on_through_all_three_stores(telegram, ann, redis_server, tmp_path):
    in_a_file, private, server = {"PATH": ""}, {}, {"REDIS_URL": redis_server.url}
    stores = [
        (in_a_file, "fallback"),
        (private, "private Redis"),
        (server, "Redis at"),
        (in_a_file, "fallback"),
    ]
    group, file = telegram.group(admins=[ann]), tmp_path / "games.gz"
    group.say(ann, "/new moves")
    group.say(ann, "set my hp to 10")
    for number, (settings, kind) in enumerate(stores):
        folder = tmp_path / f"home{number}"
        if number:
            assert "Restored 1 table" in (await command(folder, "restore", file, **settings)).stdout
        async with Bot(folder, **telegram_settings(telegram), **settings) as bot:
            group.say(ann, f"set my hp to {11 + number}")
            await group.wait_for(f"{10 + number} → {11 + number}")
            if number == len(stores) - 1:
                group.say(ann, "undo")
                assert "13/21 HP" in (await group.wait_for("Undone")).text
                break
            assert await bot.stop() == 0
        assert kind in (await command(folder, "backup", file, **settings)).stdout
    everything = "\n".join(post.text for post in group.posts)
    assert [everything.count(f"→ {hp}") for hp in range(10, 15)] == [1] * 5


async def test_a_running_bot_may_be_backed_up_but_not_restored_over(telegram, ann, tmp_path):
    group = telegram.group(admins=[ann])
    async with Bot(tmp_path, **telegram_settings(telegram)) as bot:
        group.say(ann, "/new moves")
        group.say(ann, "set my hp to 10")
        await group.wait_for("→ 10")
        assert (await command(tmp_path, "backup", "games.gz")).returncode == 0
        group.say(ann, "set my hp to 11")
        await group.wait_for("10 → 11")

        refused = await command(tmp_path, "restore", "games.gz", "--replace")
        assert refused.returncode == 1
        (line,) = refused.stderr.splitlines()
        assert "stop it first" in line
        group.say(ann, "set my hp to 12")
        await group.wait_for("11 → 12")

        await telegram.confirmed()
        assert await bot.stop() == 0
        assert (await command(tmp_path, "restore", "games.gz", "--replace")).returncode == 0
        await bot.start()
        group.say(ann, "set my hp to 13")
        await group.wait_for("10 → 13")


async def test_a_backup_of_newer_games_replaces_nothing(redis_server, tmp_path):
    game, redis, server = keys.key("game", "telegram:1"), redis_server.client, {"REDIS_URL": redis_server.url}
    redis.hset(keys.key("game", "telegram:0"), "snapshot", "{damaged")
    redis.hset(game, "snapshot", '{"format": 99}')
    assert (await command(tmp_path, "backup", "games.gz", **server)).returncode == 0
    redis.hset(game, "snapshot", '{"format": 1}')

    refused = await command(tmp_path, "restore", "games.gz", "--replace", **server)
    assert refused.returncode == 1
    (line,) = refused.stderr.splitlines()
    assert "newer Plainroll" in line
    assert redis.hget(game, "snapshot") == '{"format": 1}'


async def test_chatter_maps_and_seen_ids_expire_but_history_does_not(redis_server, tmp_path):
    now = wall_clock()
    async with open_store(redis_server.url, tmp_path, pytest.fail) as opened:
        store = Store(opened.backend, opened.description, clock=lambda: now)
        host = Host(store, keyed=True)
        group, room = host.group(), host.group("matrix")
        await group.say("Ann", "/new moves")
        await room.say("Ann", (await group.say("Ann", "/bridge")).splitlines()[-1])
        chatter = await group.say("Ann", "brb, my pizza is burning")
        roll = await group.say("Ann", "/roll 1d6 remembered")
        (number,) = await store.tables.labelled(group.id, keys.message_label(group.id, chatter.line))
        assert "pizza" in room.everything
        assert await store.outbox.copy_of(group.id, room.id, number)
        assert await group.say("Ann", "/roll 1d6 remembered", id=roll.line) == ""

        # Redis itself drops these, on its own clock, even if no bot is running.
        redis = redis_server.client
        lasting = {keys.parse(key)[0] for key in redis.scan_iter() if redis.ttl(key) == -1}
        assert lasting.isdisjoint({"talk", "labels", "seen"})
        assert {"game", "log"} <= lasting

        now += 36 * keys.DAY_MS
        await store.jobs.due()
        assert await store.outbox.copy_of(group.id, room.id, number) is None
        assert await store.tables.labelled(group.id, keys.message_label(group.id, chatter.line)) == []
        assert await store.tables.entry(group.id, number) is None
        assert any("remembered" in entry.document for entry in await store.tables.history(group.id))
        assert "again" in await group.say("Ann", "/roll 1d6 again", id=roll.line)
