import re

import pytest

from state.connect import scratch_store
from tests.rigs.host import Host


@pytest.fixture
async def store():
    async with scratch_store() as store:
        yield store


@pytest.fixture
def host(store):
    return Host(store)


@pytest.fixture
async def chat(host):
    """A game of Moves with no GM. Ann, the chat's admin, plays Rowan, and Ben plays Isolde."""
    chat = host.group()
    await chat.say("Ann", "/new moves")
    await chat.say("Ann", "I'm Rowan")
    await chat.say("Ben", "I'm Isolde")
    return chat


@pytest.fixture
async def led(chat):
    """The same game, with Gail as its GM."""
    await chat.say("Gail", "I'm the GM")
    return chat


@pytest.fixture
async def room(host, chat):
    """A Matrix room, with Cam as its admin, bridged to that game."""
    room = host.group("matrix", admins=["Cam"])
    await room.say("Cam", code_in(await chat.say("Ann", "/bridge")))
    return room


def code_in(text):
    return re.search(r"!(bridge|link) \w+", text)[0]


async def hero(chat, name):
    return next(each for each in (await chat.game()).party if each.name == name)


async def foe(chat, name):
    return next(each for each in (await chat.game()).foes if each.name == name)
