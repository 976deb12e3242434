import re
from dataclasses import dataclass

import pytest

from tests.rigs.bot import BotProcess, matrix_settings, telegram_settings
from tests.rigs.telegram import FakeTelegram


@dataclass
class World:
    """A running bot on both platforms, with Ann on Telegram and Ben on Matrix."""

    bot: BotProcess
    telegram: FakeTelegram
    synapse: object
    bot_id: str
    ann: object
    ben: object

    async def bridged(self, rules="moves", **room_options):
        """A new group and a new room at one table."""
        group = self.telegram.group(admins=[self.ann])
        room = await self.ben.create_room(invite=[self.bot_id], **room_options)
        group.say(self.ann, f"/new {rules}")
        group.say(self.ann, "/bridge")
        code = re.search(r"!bridge \w+", (await group.wait_for("!bridge")).text)[0]
        await room.say(self.ben, code)
        await room.wait_for("one table")
        await group.wait_for("one table")
        return group, room


@pytest.fixture
async def world(synapse, redis_server, tmp_path):
    async with FakeTelegram() as telegram:
        account = await synapse.account()
        settings = telegram_settings(telegram) | matrix_settings(synapse, account)
        async with BotProcess(tmp_path, REDIS_URL=redis_server.url, **settings) as bot:
            yield World(bot, telegram, synapse, account.id, telegram.user("Ann"), await synapse.person("Ben"))
