"""The real pipeline and delivery, run to a standstill after each line: for the terminal, and for tests."""

import secrets
from collections import deque
from collections.abc import Sequence

from adapters.messages import Incoming
from engine.kernel.dice.faces import BadScript
from plainroll.commands.context import Services
from plainroll.delivery.courier import Courier
from plainroll.tables.model import Table
from plainroll.turn import events
from plainroll.turn.pipeline import Handler, Pipeline
from state.records import Job


class LocalHost:
    def __init__(self, services: Services) -> None:
        self.services = services
        self._due: deque[Job] = deque()
        owner = secrets.token_hex(8)
        self._pipeline = Pipeline(services, owner, self._due.append, fatal=(BadScript,))
        self._courier = Courier(
            services.store, services.tables, services.platforms, owner, self._pipeline.receive
        )

    async def take(self, incoming: Sequence[Incoming], handle: Handler = events.handle) -> None:
        await self._pipeline.receive(incoming)
        while self._due:
            job = self._due.popleft()
            await (self._courier.deliver(job) if job.table_id else self._pipeline.drain(job.chat, handle))

    async def table_of(self, chat: str) -> Table:
        return await self.services.tables.read(await self.services.store.inbox.bound(chat))
