"""Updates on their way to the host, whether they were polled for or posted to the webhook."""

from collections.abc import Sequence

import structlog
from pydantic import ValidationError

from adapters.messages import Incoming
from adapters.platform import Memory, Receive, Unavailable
from adapters.telegram.api import Api
from adapters.telegram.events import event_of
from adapters.telegram.guests import GuestList
from adapters.telegram.privacy import PrivacyWatch
from adapters.telegram.recent import Recent
from adapters.telegram.wire import Update

log = structlog.get_logger()


class Intake:
    def __init__(self, api: Api, memory: Memory, guests: GuestList, receive: Receive, *, alone: bool) -> None:
        """`alone` says that no other process takes updates, so this one sees every edit."""
        self._api = api
        self._guests = guests
        self._receive = receive
        self._privacy = PrivacyWatch(api, memory)
        self._versions: Recent[int, tuple[int, int]] = Recent(10_000 if alone else 0)

    async def take(self, updates: Sequence[object]) -> None:
        """Returns once the updates are durable. Raises `Unavailable` if they must come again."""
        events = [event for update in updates if (event := self._read(update))]
        try:
            events = await self._admitted(events)
            if events:
                notices = await self._privacy.notices(events)
                await self._receive([*events, *notices])
                await self._privacy.told(notices)
        except Exception as failure:
            # Its text is not ours to vouch for, and might quote a message.
            cause = f"Telegram's messages could not be stored ({type(failure).__name__})"
            raise Unavailable(f"{cause}; they wait at Telegram. Check Redis and the disk.") from failure

    def _read(self, raw: object) -> Incoming | None:
        try:
            update = Update.model_validate(raw)
            event = event_of(update, self._api.me)
        except ValidationError as failure:
            field = ".".join(map(str, failure.errors()[0]["loc"]))
            log.warning("Skipped a Telegram update that could not be read.", field=field)
            return None
        return event if event and self._is_news(event, update.update_id) else None

    def _is_news(self, event: Incoming, update_id: int) -> bool:
        """False for an edit that changed nothing, as when Telegram adds a link's preview."""
        if event.kind not in ("line", "edit"):
            return True
        key = hash((event.chat, event.message))
        looks = hash((event.text, event.attachment and event.attachment.size))
        known = self._versions.get(key)
        # An update that comes again may never have been stored, so only a later one is dropped.
        if event.kind == "edit" and known and known[0] < update_id and known[1] == looks:
            return False
        self._versions.put(key, (update_id, looks))
        return True

    async def _admitted(self, events: list[Incoming]) -> list[Incoming]:
        moves = {event.moved_to: event.chat for event in events if event.moved_to}
        for new, old in moves.items():
            await self._guests.follow(old, new)
        # A group that becomes a supergroup seems to add the bot again, but needs no second hello.
        return [
            event
            for event in events
            if not (event.kind == "joined" and event.chat in moves) and await self._guests.admits(event.chat)
        ]
