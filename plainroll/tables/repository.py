"""Loads tables, and keeps the busiest in memory. Each commit checks the version, so staleness is safe."""

from collections import OrderedDict
from dataclasses import dataclass

from pydantic_core import from_json

from plainroll.tables.log import LogEntry, NewerData, read_entry
from plainroll.tables.model import FORMAT, Table
from state.store import Store

TABLES_CACHED = 1024


@dataclass(frozen=True, slots=True)
class Loaded:
    table: Table
    version: int
    snapshot: str | None


def read_table(snapshot: str) -> Table:
    document = from_json(snapshot)
    if document["format"] > FORMAT:
        raise NewerData(document["format"])
    return Table.model_validate(document)


class Tables:
    def __init__(self, store: Store) -> None:
        self._games = store.games
        self._cache: OrderedDict[str, Loaded] = OrderedDict()

    async def take(self, game: str) -> Loaded:
        """A table to change. No one else is handed it until it is kept again."""
        return self._cache.pop(game, None) or await self._load(game)

    def keep(self, game: str, loaded: Loaded) -> None:
        if game not in self._cache or self._cache[game].version < loaded.version:
            self._cache[game] = loaded
        if len(self._cache) > TABLES_CACHED:
            self._cache.popitem(last=False)

    async def read(self, game: str, version: int | None = None) -> Table:
        """A table to look at, and to let go of before the next `await`. With no version, the newest."""
        cached = self._cache.get(game)
        if cached and version is not None and cached.version >= version:
            return cached.table
        return (await self._load(game)).table

    async def entry(self, game: str, number: int) -> LogEntry | None:
        stored = await self._games.entry(game, number) if number else None
        return read_entry(stored) if stored else None

    async def labelled(self, game: str, label: str) -> list[LogEntry]:
        return [read_entry(stored) for stored in await self._games.find(game, label)]

    async def recent(self, game: str, count: int) -> list[LogEntry]:
        return [read_entry(stored) for stored in await self._games.recent(game, count)]

    async def history(self, game: str) -> list[LogEntry]:
        entries: list[LogEntry] = []
        while page := await self._games.history(game, after=entries[-1].number if entries else 0):
            entries += map(read_entry, page)
        return entries

    async def _load(self, game: str) -> Loaded:
        saved = await self._games.load(game)
        return Loaded(
            read_table(saved.snapshot) if saved.snapshot else Table(), saved.version, saved.snapshot
        )
