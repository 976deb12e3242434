"""Looking back in a room: single events, and the lines that a sync left out."""

from collections import OrderedDict

from adapters.matrix.client import Refusal, endpoint
from adapters.matrix.device import Device
from adapters.matrix.wire import RoomEvent, dict_at, events_at, str_at
from adapters.platform import Unavailable

REMEMBERED = 1000
LOOKUP_TRIES = 3
PAGE = "200"


class History:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._recent: OrderedDict[tuple[str, str], RoomEvent] = OrderedDict()
        self._newest: dict[str, str] = {}  # each room's last message

    def remember(self, event: RoomEvent) -> None:
        if event.type in ("m.room.message", "m.room.encrypted"):
            self._newest[event.room] = event.id
        self._recent[event.room, event.id] = event
        if len(self._recent) > REMEMBERED:
            self._recent.popitem(last=False)

    def is_newest(self, event: RoomEvent) -> bool:
        return self._newest.get(event.room) == event.id

    def forget(self, room: str, event_id: str) -> None:
        self._recent.pop((room, event_id), None)

    async def find(self, room: str, event_id: str) -> RoomEvent | None:
        event = self._recent.get((room, event_id)) or await self._fetch(room, event_id)
        return self._device.unseal(event) if event else None

    async def _fetch(self, room: str, event_id: str) -> RoomEvent | None:
        # Ids come from other people, and one that breaks the request would hold up every room.
        if not (event_id.startswith("$") and event_id.isascii() and event_id.isprintable()):
            return None
        client = self._device.client
        for _ in range(LOOKUP_TRIES):
            try:
                source = await client.call("GET", endpoint("rooms", room, "event", event_id[:255]))
                return RoomEvent(room, dict_at(source))
            except Refusal:
                break
            except Unavailable:
                await client.call("GET", endpoint("account", "whoami"))  # raises if it is a real outage
        return None

    async def since(self, token: str, room: str, timeline: object) -> list[RoomEvent]:
        """All that happened after the token, oldest first, starting no earlier than our own arrival."""
        events = events_at(room, timeline, "events")
        position = str_at(timeline, "prev_batch") if dict_at(timeline).get("limited") else ""
        page = events
        while position and not any(event.is_arrival_of(self._device.user) for event in page):
            page, position = await self._page_before(room, position, token)
            events = page + events
        arrivals = (index for index, event in enumerate(events) if event.is_arrival_of(self._device.user))
        return events[max(arrivals, default=0) :]

    async def _page_before(self, room: str, position: str, stop: str) -> tuple[list[RoomEvent], str]:
        path = endpoint("rooms", room, "messages", dir="b", to=stop, limit=PAGE, **{"from": position})
        try:
            answer = await self._device.client.call("GET", path)
        except Refusal:
            return [], ""  # a ban also shuts us out of the past
        end = str_at(answer, "end")
        return events_at(room, answer, "chunk")[::-1], "" if end == position else end
