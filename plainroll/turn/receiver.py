"""Takes events from the platforms into their chats' inboxes."""

import asyncio
from collections.abc import Callable, Sequence

from adapters.messages import Incoming, platform_of
from plainroll import metrics
from plainroll.turn import bindings
from state.records import Job, NewLine
from state.store import Store


def line_of(event: Incoming, inbox: str | None = None) -> NewLine:
    return NewLine(inbox or event.chat, event.id, event.model_dump_json(exclude_defaults=True))


class Receiver:
    def __init__(self, store: Store, owner: str, wake: Callable[[Job], None]) -> None:
        """`wake` hears of new work at once."""
        self._store = store
        self._owner = owner
        self._wake = wake

    async def receive(self, events: Sequence[Incoming]) -> None:
        """Make events durable. Only after this may their platform be told that they arrived."""
        lines = [line_of(event, await bindings.inbox_for(self._store, event)) for event in events]
        # Woken early as well, a job's first request shares a round trip with the write that it waits for.
        asyncio.get_running_loop().call_soon(self.wake_for, lines)
        try:
            await self.accept(lines)
        finally:  # on a Cluster, some may have been stored though others were not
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
