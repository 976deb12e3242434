"""Death after each call to the store in turn, for the lines that touch more than one table."""

import asyncio
import re
from contextlib import suppress
from functools import partial

import pytest

from adapters.messages import Incoming, Sender, Span
from plainroll.commands.services import Services
from plainroll.serve.workers import Workers
from plainroll.turn.crashes import MOST_CRASHES, PAUSE_SECONDS, CrashWatch
from state import keys
from state.connect import open_store, scratch_store
from state.records import InboxLine, StoreUnavailable
from state.store import Store
from state.values import Values
from tests.rigs.host import Host


class Mortal:
    """Carries out so many calls. The last one's reply is lost, and nothing more gets through."""

    def __init__(self, backend, calls):
        self.backend, self.calls = backend, calls

    async def run(self, *call):
        self.calls -= 1
        reply = await self.backend.run(*call) if self.calls >= 0 else None
        if self.calls <= 0:
            raise StoreUnavailable("dead")
        return reply


async def live(store, apps, lines, jobs=()):
    """One life of a bot, in which the platform hands over the lines. Returns the bot's name."""
    workers = Workers(Services(store, apps))
    workers.reading |= apps.keys()
    workers.sending |= apps.keys()
    with suppress(StoreUnavailable):
        await workers.receive(lines)
    for job in jobs:
        workers.wake(job)
    await workers.drain(60)
    return workers.owner


async def die_and_recover(host, lines, calls, meanwhile=None):
    """False if the first life needed fewer calls than that."""
    store = host.services.store
    mortal = Mortal(store.backend, calls)
    await store.jobs.expire(await live(Store(mortal, "mortal"), host.apps, lines))
    if meanwhile:
        await meanwhile()
    await live(store, host.apps, lines, await store.jobs.due())
    assert await store.jobs.backlog() == 0
    return mortal.calls <= 0


async def at_every_call(scene):
    """Returns how many calls the scene takes."""
    calls, died = 0, True
    while died:
        calls += 1
        print(f"dying at call {calls}")
        async with scratch_store() as store:
            died = await scene(Host(store, keyed=True), calls)
    return calls


def shown(chat):
    """Without repeats, which these apps drop by their key."""
    return "\n".join({message.post.key: message.text for message in chat.posts}.values())


def typed(chat, who, *texts):
    sender = Sender(account=f"{chat.app.name}:{who}", name=who)
    given = {"chat": chat.id, "sender": sender, "private": chat.private}
    return [
        Incoming(id=f"line{n}", message=f"line{n}", text=(Span(text=text),), **given)
        for n, text in enumerate(texts)
    ]


def far_from(group, new_chat):
    return next(chat for chat in iter(new_chat, None) if keys.shard(chat.id) != keys.shard(group.id))


async def test_a_chat_joins_a_table_and_leaves_it():
    async def scene(host, calls):
        group = host.group()
        room = far_from(group, lambda: host.group("matrix"))
        code = re.search(r"!bridge \w+", await group.say("Ann", "/bridge"))[0]
        texts = "!roll 1d6 before", code, "!roll 1d6 during", "!unbridge", "!roll 1d6 after"
        died = await die_and_recover(host, typed(room, "Ann", *texts), calls)

        tables = [await host.services.tables.read(chat.id) for chat in (group, room)]
        assert [(table.rolls, len(table.chats)) for table in tables] == [(1, 1), (2, 1)]
        assert [shown(group).count(words) for words in ("one table", "during")] == [1, 1]
        assert [shown(room).count(words) for words in ("before", "after")] == [1, 1]
        return died

    assert await at_every_call(scene) > 20


async def test_a_whisper_goes_to_one_table_though_its_sender_picks_another():
    async def scene(host, calls):
        groups, bens = [host.group(), host.group()], host.private()
        anns = far_from(groups[1], host.private)
        for group in groups:
            await group.say("Ann", "/new moves")
            await group.say("Ann", "/gm")
            await group.say("Ben", "/roll 1d6")
        await bens.say("Ben", "/start")
        pick = partial(host.services.directory.put_first, "telegram:Ann", groups[0].id)
        died = await die_and_recover(host, typed(anns, "Ann", "/whisper Ben a trapdoor"), calls, pick)

        assert shown(bens).count("trapdoor") == 1
        return died

    assert await at_every_call(scene) > 10


async def test_a_bot_that_dies_at_every_start_does_not_blame_the_line_in_hand():
    line, chances = InboxLine("telegram:1", 1, "a line"), []

    async def handle(values):
        async with CrashWatch(values).over(line) as has_a_chance:
            chances.append(has_a_chance)
            await asyncio.Event().wait()

    async with scratch_store() as store:
        for _ in range(MOST_CRASHES + 3):
            mortal = Mortal(store.backend, calls=100)
            life = asyncio.create_task(handle(Values(mortal)))
            await asyncio.sleep(PAUSE_SECONDS / 10)
            mortal.calls = 0
            life.cancel()
            await asyncio.gather(life, return_exceptions=True)
    assert chances == [True]


async def test_a_table_cached_from_a_turn_that_a_failover_lost_is_not_played_on(redis_server, tmp_path):
    async with open_store(redis_server.url, tmp_path, pytest.fail) as store:
        one, other = Host(store, keyed=True), Host(store, keyed=True)
        chat = one.group()
        other.apps["telegram"].chats[chat.id] = chat
        await chat.say("Ann", "/new moves")
        key = keys.key("game", chat.id)
        replicated = redis_server.client.hmget(key, "version", "snapshot")

        await chat.say("Ann", "I'm Rowan")
        redis_server.client.hset(key, mapping=dict(zip(["version", "snapshot"], replicated, strict=True)))
        await other.local.take(typed(chat, "Ben", "I'm Isolde"))
        await chat.say("Cat", "I'm Wren")

        assert [hero.name for hero in (await chat.game()).party] == ["Isolde", "Wren"]
