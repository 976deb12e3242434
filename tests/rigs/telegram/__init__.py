"""A strict stand-in for Telegram's Bot API on loopback, and the people who use it.

async with FakeTelegram() as fake:  # point the bot at fake.url with fake.token
    ann = fake.user("Ann")
    group = fake.group(admins=[ann])
    group.say(ann, "I shoot the goblin")
    result = await group.wait_for("shoots")
    press = group.press(ann, result, "Spend ammo")
    toast = await press.answered()
"""

from tests.rigs.telegram.chats import Chat
from tests.rigs.telegram.objects import Message, Upload, User, entity
from tests.rigs.telegram.server import FakeTelegram

__all__ = ["Chat", "FakeTelegram", "Message", "Upload", "User", "entity"]
