"""What goes into the store and comes out. Documents are opaque strings."""

from dataclasses import dataclass
from enum import Enum


class StoreError(Exception):
    """Its text is one line that names the cause and the cure, and holds no password."""


class StoreUnavailable(StoreError):
    """Down, failing over or out of disk. A write may or may not have happened; all are safe to repeat."""


@dataclass(frozen=True, slots=True)
class Arrival:
    chat: str
    id: str
    document: str


@dataclass(frozen=True, slots=True)
class Line:
    """An arrival, waiting in its chat's inbox."""

    chat: str
    number: int  # rises within a chat, and is never used again
    document: str
    failures: int = 0


@dataclass(frozen=True, slots=True)
class Batch:
    """The head of an inbox, and the game that its chat is bound to."""

    lines: tuple[Line, ...]
    game: str
    interrupted: bool = False  # taken over from an owner that died or hung


@dataclass(frozen=True, slots=True)
class Job:
    """Work that is due: a chat's inbox or, with a game, the posts that the chat is owed from it."""

    chat: str
    game: str | None = None


@dataclass(frozen=True, slots=True)
class Saved:
    version: int = 0  # 0: nothing is saved yet
    snapshot: str | None = None


@dataclass(frozen=True, slots=True)
class NewEntry:
    document: str
    permanent: bool  # the log keeps it for good; otherwise it is talk, and expires
    labels: tuple[str, ...] = ()  # expiring names by which `find` gives it back


@dataclass(frozen=True, slots=True)
class Entry:
    number: int  # one count runs through a game's log and its talk
    document: str


@dataclass(frozen=True, slots=True)
class Commit:
    """Everything that one line does to one game."""

    game: str
    line: Line
    version: int  # what the line was handled against
    snapshot: str | None = None  # None leaves the game and its version alone
    entries: tuple[NewEntry, ...] = ()
    follow: tuple[str, ...] = ()  # chats whose cursor starts just before these entries
    wake: tuple[str, ...] = ()  # chats that are now owed posts
    bookmark: str | None = None  # a name to set to the newest entry's number, these included
    keep: tuple[tuple[str, str], ...] = ()  # (name, document) to put on the game's shelf
    erase: bool = False  # first delete the log, talk, labels, bookmarks and shelf
    step: int = 1  # what a new snapshot adds to the version

    @property
    def next_version(self) -> int:
        return self.version if self.snapshot is None else self.version + self.step


class Committed(Enum):
    DONE = "done"
    STALE = "stale"  # the game has moved on: load it and try again
    REPEAT = "repeat"  # this line had its effect already


@dataclass(frozen=True, slots=True)
class Owed:
    """What a chat has yet to be sent."""

    entries: tuple[Entry, ...]
    version: int  # the game's
    planned: int | None = None  # the last entry of a post that may have been sent already


@dataclass(frozen=True, slots=True)
class Sent:
    """A message on a platform, and the entries that it showed."""

    message: str
    entries: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Summary:
    """What a backup holds."""

    games: int
    keys: int
