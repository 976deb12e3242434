"""Telegram's ids, as the rest of Plainroll names them."""

from typing import NamedTuple, Self

PREFIX = "telegram:"
_SUPERGROUPS_BELOW = -(10**12)


class Place(NamedTuple):
    """A chat, or one topic of a forum."""

    chat_id: int
    topic: int | None = None

    @classmethod
    def named(cls, chat: str) -> Self:
        chat_id, _, topic = chat.removeprefix(PREFIX).partition("/")
        return cls(int(chat_id), int(topic) if topic else None)

    @property
    def name(self) -> str:
        return self.whole if self.topic is None else f"{self.whole}/{self.topic}"

    @property
    def whole(self) -> str:
        """The name of the chat, topics and all."""
        return f"{PREFIX}{self.chat_id}"

    @property
    def private(self) -> bool:
        return self.chat_id > 0

    @property
    def supergroup(self) -> bool:
        return self.chat_id < _SUPERGROUPS_BELOW

    def message_name(self, message_id: int) -> str:
        """A basic group's messages carry its id, since the supergroup that it may become counts from 1."""
        return str(message_id) if self.private or self.supergroup else f"{self.chat_id}/{message_id}"

    def message_id(self, name: str) -> int | None:
        """None for a message that was left behind in the basic group."""
        message_id = int(name.rpartition("/")[2])
        return message_id if self.message_name(message_id) == name else None


def account_of(user_id: int) -> str:
    return f"{PREFIX}{user_id}"


def user_id_of(account: str) -> int | None:
    """None for an account on another platform."""
    return int(account.removeprefix(PREFIX)) if account.startswith(PREFIX) else None
