"""Matrix's JSON and names. Anyone can send anything, so a value of the wrong type reads as absent."""

from dataclasses import dataclass

Json = dict[str, object]

PREFIX = "matrix:"


def qualified(matrix_id: str) -> str:
    return PREFIX + matrix_id


def bare(chat_or_account: str) -> str:
    return chat_or_account.removeprefix(PREFIX)


def local_part(user: str) -> str:
    return user.removeprefix("@").partition(":")[0]


def server_of(user: str) -> str:
    return user.partition(":")[2]


def value_at(value: object, *keys: str) -> object:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def dict_at(value: object, *keys: str) -> Json:
    found = value_at(value, *keys)
    return found if isinstance(found, dict) else {}


def list_at(value: object, *keys: str) -> list[object]:
    found = value_at(value, *keys)
    return found if isinstance(found, list) else []


def str_at(value: object, *keys: str) -> str:
    found = value_at(value, *keys)
    return found if isinstance(found, str) else ""


def int_at(value: object, *keys: str) -> int | None:
    found = value_at(value, *keys)
    return found if isinstance(found, int) else None


@dataclass(frozen=True, slots=True)
class RoomEvent:
    room: str
    source: Json

    @property
    def id(self) -> str:
        return str_at(self.source, "event_id")

    @property
    def type(self) -> str:
        return str_at(self.source, "type")

    @property
    def sender(self) -> str:
        return str_at(self.source, "sender")

    @property
    def sent(self) -> float | None:
        milliseconds = self.source.get("origin_server_ts")
        return milliseconds / 1000 if isinstance(milliseconds, int) else None

    @property
    def content(self) -> Json:
        return dict_at(self.source, "content")

    @property
    def sealed(self) -> bool:
        return self.type == "m.room.encrypted" and "ciphertext" in self.content

    def sets(self, state_type: str) -> bool:
        """Whether this really is that piece of room state, and not a message of the same type."""
        return self.type == state_type and self.source.get("state_key") == ""

    def related(self, relation: str) -> str:
        """The event to which this one has that relation, if any."""
        relates_to = dict_at(self.content, "m.relates_to")
        return str_at(relates_to, "event_id") if relates_to.get("rel_type") == relation else ""

    @property
    def member(self) -> str:
        """Whose membership this event sets, if anyone's."""
        return str_at(self.source, "state_key") if self.type == "m.room.member" else ""

    @property
    def membership(self) -> str:
        return str_at(self.content, "membership")

    @property
    def replaced(self) -> Json:
        return dict_at(self.source, "unsigned", "prev_content")

    def is_arrival_of(self, user: str) -> bool:
        """A change of name or avatar is a "join" too, but follows another."""
        return self.member == user and self.membership == "join" != self.replaced.get("membership")

    def is_departure_of(self, user: str) -> bool:
        return self.member == user and self.membership != "join" == self.replaced.get("membership")


def events_at(room: str, value: object, *keys: str) -> list[RoomEvent]:
    return [RoomEvent(room, source) for source in list_at(value, *keys) if isinstance(source, dict)]
