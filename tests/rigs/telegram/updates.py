"""The bot's queue of updates, emptied by long polling or by a webhook."""

import asyncio
import itertools
from collections import deque
from contextlib import suppress

import aiohttp

from tests.rigs.telegram.objects import Refusal

_WEBHOOK_PAUSE = 0.05


class Updates:
    def __init__(self, changed):
        self.pending = deque()
        self.kinds = ()  # empty means all
        self.webhook = None
        self.webhook_error = None
        self.repeat = False  # hand over every update twice
        self.reorder = False  # hand over what is waiting newest first
        self._changed = changed
        self._ids = itertools.count(500_001)
        self._arrival = asyncio.Event()
        self._poller = None
        self._pusher = None

    def push(self, fields):
        if not self.kinds or fields.keys() & set(self.kinds):
            self.pending.append({"update_id": next(self._ids), **fields})
            self._arrival.set()

    async def poll(self, offset, limit, seconds):
        if self.webhook:
            raise Refusal(409, "Conflict: can't use getUpdates method while webhook is active")
        while self.pending and self.pending[0]["update_id"] < offset:
            self.pending.popleft()
        self._changed()
        self.interrupt()
        self._poller = me = object()
        if not self.pending:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._arrival.wait()
        if self._poller is not me:
            raise Refusal(409, "Conflict: terminated by other getUpdates request")
        return self._shuffled(list(itertools.islice(self.pending, limit)))

    def interrupt(self):
        """End the long poll that is waiting, if one is."""
        self._poller = None
        self._arrival.set()
        self._arrival = asyncio.Event()

    async def set_webhook(self, url, secret=None):
        pusher, self._pusher = self._pusher, None
        if pusher:
            pusher.cancel()
            await asyncio.wait([pusher])
        self.webhook, self.webhook_error = url or None, None
        if url and not self._pusher:
            self.interrupt()
            self._pusher = asyncio.create_task(self._push_to(url, secret))

    async def _push_to(self, url, secret):
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        async with aiohttp.ClientSession(headers=headers) as session:
            while True:
                if not self.pending:
                    self._arrival.clear()
                    await self._arrival.wait()
                batch = list(itertools.islice(self.pending, 100))
                for update in self._shuffled(batch):
                    await self._deliver(session, url, update)
                for _ in batch:
                    self.pending.popleft()
                self._changed()

    async def _deliver(self, session, url, update):
        while True:
            try:
                async with session.post(url, json=update) as response:
                    if 200 <= response.status < 300:
                        return
                    self.webhook_error = f"Wrong response from the webhook: {response.status}"
            except aiohttp.ClientError:
                self.webhook_error = "Connection refused"
            self._changed()
            await asyncio.sleep(_WEBHOOK_PAUSE)

    def _shuffled(self, batch):
        return (batch[::-1] if self.reorder else batch) * (2 if self.repeat else 1)
