"""Encrypted events whose keys have not come yet."""

import time

from pydantic import BaseModel, TypeAdapter

from adapters.matrix.device import Device
from adapters.matrix.wire import Json, RoomEvent
from adapters.platform import Memory

KEPT_SECONDS = 24 * 3600
KEPT_IN_A_ROOM = 200


class Held(BaseModel):
    source: Json
    since: float


HELD = TypeAdapter(dict[str, dict[str, Held]])


class SealedEvents:
    def __init__(self, memory: Memory, device: Device) -> None:
        self._memory = memory
        self._device = device
        self._key = f"matrix:sealed:{device.user}"
        self._rooms: dict[str, dict[str, Held]] = {}
        self._changed = False

    async def load(self) -> None:
        self._rooms = HELD.validate_json(await self._memory.get(self._key) or "{}")

    def hold(self, event: RoomEvent) -> None:
        held = self._rooms.setdefault(event.room, {})
        held.setdefault(event.id, Held(source=event.source, since=time.time()))
        if len(held) > KEPT_IN_A_ROOM:
            del held[next(iter(held))]
        self._changed = True

    def release(self, room: str, event_id: str) -> None:
        if self._rooms.get(room, {}).pop(event_id, None):
            self._changed = True

    def readable(self) -> list[RoomEvent]:
        """Those that open now. They stay held until released."""
        events = (RoomEvent(room, one.source) for room, held in self._rooms.items() for one in held.values())
        return [event for event in map(self._device.unseal, events) if not event.sealed]

    async def save(self) -> None:
        if not self._changed:
            return
        oldest = time.time() - KEPT_SECONDS
        self._rooms = {
            room: fresh
            for room, held in self._rooms.items()
            if (fresh := {event_id: one for event_id, one in held.items() if one.since > oldest})
        }
        await self._memory.put(self._key, HELD.dump_json(self._rooms).decode(), seconds=KEPT_SECONDS)
        self._changed = False
