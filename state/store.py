"""The store: one implementation, on whichever Redis there is."""

import time

from state import keys
from state.backends.base import Backend, Clock, together
from state.backends.one_write import OneWrite
from state.inbox import Inbox
from state.jobs import Jobs
from state.outbox import Outbox
from state.presence import Presence
from state.records import StoreError
from state.tables import COMMIT, TableStore
from state.values import GET, PUT, Leases, Values


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


class Store:
    def __init__(self, backend: Backend, description: str, clock: Clock = wall_clock) -> None:
        self.backend = backend
        self.description = description
        self.clock = clock
        self.inbox = Inbox(backend, clock)
        self.tables = TableStore(backend, clock)
        self.outbox = Outbox(backend, clock, self.tables)
        self.jobs = Jobs(backend, clock, self.tables)
        self.leases = Leases(backend)
        self.presence = Presence(backend, clock)
        self.values = Values(backend)

    def only_committing(self) -> "Store":
        """The same store, in which any write but a table's commit raises `PermissionError`."""
        return Store(OneWrite(self.backend, COMMIT), self.description, self.clock)

    async def ping(self) -> None:
        """Raises `StoreUnavailable` unless every shard answers."""
        await together(self.backend.run(GET, [f"{shard}layout:"]) for shard in keys.SHARDS)

    async def check_layout(self) -> None:
        """Stamps a new store, and refuses one that a later release has written."""
        found = await self.backend.run(GET, [keys.LAYOUT])
        (version,) = found or await self.backend.run(PUT, [keys.LAYOUT], [keys.LAYOUT_VERSION, True])
        if version != str(keys.LAYOUT_VERSION):
            raise StoreError(
                f"The games in {self.description} were saved by a newer Plainroll (layout {version}; "
                f"this one reads {keys.LAYOUT_VERSION}) and were left untouched: upgrade Plainroll."
            )
