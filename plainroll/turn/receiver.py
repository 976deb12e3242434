"""Takes events from the platforms into their chats' inboxes."""

import asyncio
from collections.abc import Callable, Sequence

from adapters.messages import Incoming, platform_of
from plainroll import metrics
from plainroll.commands.services import Services
from plainroll.turn import bindings
from plainroll.turn.read_ahead import read_ahead
from state.records import Job, NewLine


class Receiver:
    def __init__(self, services: Services, owner: str, wake: Callable[[Job], None]) -> None:
        """`wake` hears of new work at once."""
        self._services = services
        self._store = services.store
        self._owner = owner
        self._wake = wake

    async def receive(self, events: Sequence[Incoming]) -> None:
        """Make events durable. Only after this may their platform be told that they arrived."""
        if not events:
            return
        lines = [
            NewLine(await bindings.inbox_for(self._store, e), e.id, e.model_dump_json(exclude_defaults=True))
            for e in events
        ]
        # Woken early as well, a job's first request shares a round trip with the write that it waits for.
        asyncio.get_running_loop().call_soon(self.wake_for, lines)
        reading = asyncio.create_task(read_ahead(self._services, events[0]))
        try:
            await self.accept(lines)
        finally:  # on a Cluster, some may have been stored though others were not
            reading.cancel()
            self.wake_for(lines)

    async def accept(self, lines: Sequence[NewLine]) -> None:
        if not lines:
            return
        await self._store.inbox.accept(lines, self._owner)
        for line in lines:
            metrics.LINES.labels(platform_of(line.chat)).inc()

    def wake_for(self, lines: Sequence[NewLine]) -> None:
        for chat in dict.fromkeys(line.chat for line in lines):
            self._wake(Job(chat))
