import itertools
import re
from contextlib import asynccontextmanager
from dataclasses import dataclass

import pytest
import pytest_asyncio

from tests.rigs.bot import BotProcess, matrix_settings, telegram_settings
from tests.rigs.redis import running_redis
from tests.rigs.telegram import FakeTelegram

_marks = itertools.count(1)


def code_in(text):
    return re.search(r"!(bridge|link) \w+", text)[0]


def transcript(chat):
    """All that the bot has posted to a Telegram chat or a Matrix room."""
    return "\n".join(post.text for post in chat.posts)


@dataclass
class World:
    """A running bot on both platforms, with Ann on Telegram and Ben on Matrix."""

    bot: BotProcess
    telegram: FakeTelegram
    synapse: object
    bot_id: str
    ann: object
    ben: object
    redis: object = None  # a client

    async def bridged(self, rules="moves", *, group=None, **room_options):
        """A new group and a new room at one table."""
        group = group or self.telegram.group(admins=[self.ann])
        room = await self.ben.create_room(invite=[self.bot_id], **room_options)
        group.say(self.ann, f"/new {rules}")
        await room.say(self.ben, await self.bridge_code(group))
        await room.wait_for("one table")
        await group.wait_for("one table")
        return group, room

    async def bridge_code(self, group):
        group.say(self.ann, "/bridge")
        return code_in((await group.wait_for("!bridge ")).text)

    async def catch_up(self, speaking_in, *watching):
        """Roll in one chat and see it in the others, so that all that came before has had its effect."""
        mark = f"mark {next(_marks)}."
        if hasattr(speaking_in, "creator"):
            await speaking_in.say(speaking_in.creator, f"!roll 1d2 {mark}")
        else:
            speaking_in.say(self.ann, f"/roll 1d2 {mark}")
        for chat in (speaking_in, *watching):
            await chat.wait_for(mark)


@asynccontextmanager
async def running_world(synapse, redis, folder, **more_settings):
    async with FakeTelegram() as telegram:
        account = await synapse.account()
        settings = telegram_settings(telegram) | matrix_settings(synapse, account) | more_settings
        async with BotProcess(folder, REDIS_URL=redis.url, **settings) as bot:
            ann, ben = telegram.user("Ann"), await synapse.person("Ben")
            yield World(bot, telegram, synapse, account.id, ann, ben, redis.client)


@pytest.fixture
async def world(synapse, redis_server, tmp_path):
    async with running_world(synapse, redis_server, tmp_path) as world:
        yield world


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_world(synapse, tmp_path_factory):
    """One bot for a whole module, whose tests need `pytest.mark.asyncio(loop_scope="module")`."""
    with running_redis() as redis:
        folder = tmp_path_factory.mktemp("bot")
        async with running_world(synapse, redis, folder, PLAINROLL_LINES_PER_MINUTE=0) as world:
            yield world
            assert "Traceback" not in world.bot.log
