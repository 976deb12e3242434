"""Which bots are serving from this store. One that dies is forgotten when its leases run out."""

from state import keys
from state.backends.base import Backend, Clock
from state.scripts import script
from state.values import LEASE_MS

_PRESENT = script("jobs.present")


class Presence:
    def __init__(self, backend: Backend, clock: Clock) -> None:
        self._backend = backend
        self._clock = clock

    async def announce(self, owner: str) -> int:
        """Returns how many other bots there are."""
        return await self._count(owner, self._clock() + LEASE_MS) - 1

    async def leave(self, owner: str) -> None:
        await self._count(owner, 0)

    async def count(self) -> int:
        return await self._count()

    async def _count(self, *owner_and_expiry: str | int) -> int:
        (count,) = await self._backend.run(_PRESENT, [keys.PRESENT], [self._clock(), *owner_and_expiry])
        return int(count)
