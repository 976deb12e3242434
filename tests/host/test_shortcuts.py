"""The hot path's two shortcuts are taken, and change no result."""

import asyncio

import pytest

from plainroll.requests.parser_input import ParserInput
from plainroll.tables.model import Table
from state.inbox import Inbox
from tests.host.conftest import hero
from tests.rigs.host import Host


@pytest.fixture
def steps(monkeypatch):
    """Each reading and each stored line, in order, with a disk that takes longer than the parser."""
    steps, accept, read = [], Inbox.accept, ParserInput.read

    async def slow_accept(*args):
        for _ in range(10):
            await asyncio.sleep(0)
        await accept(*args)
        steps.append("stored")

    monkeypatch.setattr(Inbox, "accept", slow_accept)
    monkeypatch.setattr(ParserInput, "read", lambda asked: steps.append("read") or read(asked))
    return steps


async def test_each_line_is_read_once_while_it_is_being_stored(chat, steps):
    for _ in range(2):
        assert "4+3 +1 DEX = 8" in await chat.say("Ann", "I roll DEX", dice=[4, 3])
    assert steps == ["read", "stored"] * 2


async def test_so_is_a_line_from_a_bridged_chat(room, request):
    await room.say("Cam", "I'm Wren")
    steps = request.getfixturevalue("steps")
    assert "Wren" in await room.say("Cam", "I roll DEX", dice=[4, 3])
    assert steps == ["read", "stored"]


async def test_a_line_that_was_read_at_a_stale_table_is_read_again(store, chat, steps):
    other = Host(store)
    await other.group(address=chat.id.partition(":")[2]).say("Ben", "/teach yeet means attack")

    assert "Rowan attacks the orc" in await chat.say("Ann", "I yeet the orc", dice=[1, 1, 1])


async def test_a_repeated_line_is_read_but_not_played(chat, steps):
    await chat.say("Ann", "I roll DEX", dice=[1, 1], id="once")
    assert await chat.say("Ann", "I roll DEX", id="once") == ""
    assert steps.count("read") == 2
    assert (await hero(chat, "Rowan")).xp == 1


async def test_a_line_that_breaks_the_parser_is_still_stored_and_answered(chat, steps, monkeypatch):
    monkeypatch.setattr(ParserInput, "read", lambda _: 1 / 0)
    assert "Sorry" in await chat.say("Ann", "I roll DEX")


async def test_talk_does_not_write_the_table_out(chat, monkeypatch):
    await chat.say("Ann", "lol")
    whole, dump = [], Table.model_dump_json
    monkeypatch.setattr(Table, "model_dump_json", lambda t, **only: whole.append(not only) or dump(t, **only))

    await chat.say("Ann", "brb, pizza")
    assert not any(whole)
    await chat.say("Ann", "I roll DEX", dice=[4, 3])
    assert sum(whole) == 1


async def test_what_talk_does_change_is_saved(chat):
    await chat.event(kind="left")
    await chat.say("Ann", "brb, pizza")
    assert not (await chat.table()).chats[0].gone

    await chat.say("Ann", "/new")
    await chat.say("Ann", "did anyone bring the map?")
    assert (await chat.table()).talked_past
