"""Which rooms are private chats. Only the invitation says so, so it has to be remembered."""

from collections.abc import Iterable

from adapters.matrix.wire import RoomEvent
from adapters.platform import Memory


class DirectChats:
    def __init__(self, memory: Memory, user: str) -> None:
        self._memory = memory
        self._user = user

    async def partner(self, room: str) -> str | None:
        return await self._memory.get(f"matrix:direct:{room}")

    async def set_partner(self, room: str, partner: str | None) -> None:
        key = f"matrix:direct:{room}"
        await (self._memory.put(key, partner) if partner else self._memory.delete(key))

    def intrusion(self, partner: str, events: Iterable[RoomEvent]) -> RoomEvent | None:
        """The first sign of a third person."""
        others = (event for event in events if event.member not in ("", self._user, partner))
        return next((event for event in others if event.membership in ("join", "invite")), None)
