"""Loads tables, and keeps the busiest in memory. Each commit checks the version, so staleness is safe."""

import json
from collections import OrderedDict
from collections.abc import AsyncIterator
from dataclasses import dataclass

from pydantic_core import from_json

from plainroll.tables.log import LogEntry, NewerData, read_entry
from plainroll.tables.model import FORMAT, Table
from state.store import Store

TABLES_CACHED = 1024


@dataclass(frozen=True, slots=True)
class VersionedTable:
    table: Table
    version: int
    snapshot: str | None


def read_table(snapshot: str) -> Table:
    document = from_json(snapshot)
    if document["format"] > FORMAT:
        raise NewerData(document["format"])
    return Table.model_validate(document | {"format": FORMAT})


class TableRepository:
    def __init__(self, store: Store) -> None:
        self._stored = store.tables
        self._cache: OrderedDict[str, VersionedTable] = OrderedDict()

    async def take(self, table_id: str) -> VersionedTable:
        """A table to change. No one else is handed it until it is kept again."""
        return self.take_cached(table_id) or await self._load(table_id)

    def take_cached(self, table_id: str) -> VersionedTable | None:
        return self._cache.pop(table_id, None)

    def keep(self, table_id: str, loaded: VersionedTable) -> None:
        if table_id not in self._cache or self._cache[table_id].version < loaded.version:
            self._cache[table_id] = loaded
        if len(self._cache) > TABLES_CACHED:
            self._cache.popitem(last=False)

    async def read(self, table_id: str, version: int | None = None) -> Table:
        """A table to look at, and to let go of before the next `await`. With no version, the newest."""
        cached = self._cache.get(table_id)
        if cached and version is not None and cached.version >= version:
            return cached.table
        return (await self._load(table_id)).table

    async def entry(self, table_id: str, number: int) -> LogEntry | None:
        stored = await self._stored.entry(table_id, number) if number else None
        return read_entry(stored) if stored else None

    async def labelled(self, table_id: str, label: str) -> list[LogEntry]:
        return [read_entry(stored) for stored in await self._stored.find(table_id, label)]

    async def recent(self, table_id: str, count: int) -> list[LogEntry]:
        return [read_entry(stored) for stored in await self._stored.recent(table_id, count)]

    async def history(self, table_id: str) -> list[LogEntry]:
        entries: list[LogEntry] = []
        while page := await self._stored.history(table_id, after=entries[-1].number if entries else 0):
            entries += map(read_entry, page)
        return entries

    async def with_words(self, table_id: str, words: str) -> AsyncIterator[LogEntry]:
        """Entries of the permanent log that may hold these words, oldest first. The rest are never parsed."""
        wanted, after = json.dumps(words, ensure_ascii=False)[1:-1].casefold(), 0
        while page := await self._stored.history(table_id, after=after):
            after = page[-1].number
            for stored in page:
                if wanted in stored.document.casefold():
                    yield read_entry(stored)

    async def _load(self, table_id: str) -> VersionedTable:
        saved = await self._stored.load(table_id)
        return VersionedTable(
            read_table(saved.snapshot) if saved.snapshot else Table(), saved.version, saved.snapshot
        )
