"""Telegram's ids, as the rest of Plainroll names them."""

from typing import NamedTuple, Self

PREFIX = "telegram:"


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


def account_of(user_id: int) -> str:
    return f"{PREFIX}{user_id}"


def user_id_of(account: str) -> int | None:
    """None for an account on another platform."""
    return int(account.removeprefix(PREFIX)) if account.startswith(PREFIX) else None
