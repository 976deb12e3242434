"""Waiting out trouble without filling the log."""

import asyncio

import structlog

from adapters.platform import Misconfigured, PlatformError
from adapters.telegram.api import Delayed

log = structlog.get_logger()

_FIRST_PAUSE = 0.1
_LONGEST_PAUSE = 5.0
_REMINDER_SECONDS = 300


class Outage:
    def __init__(self) -> None:
        self._pause = _FIRST_PAUSE
        self._reported: dict[type[PlatformError], float] = {}

    def report(self, failure: PlatformError) -> None:
        """One line for each kind of trouble, even if it comes and goes, as two pollers' 409s do."""
        now = asyncio.get_running_loop().time()
        last = self._reported.get(type(failure))
        if last is None or now - last > _REMINDER_SECONDS:
            self._reported[type(failure)] = now
            log.warning(f"{failure} Still trying.")

    async def endure(self, failure: PlatformError) -> None:
        """Pause before the next try, for longer each time, unless no try could succeed."""
        if isinstance(failure, Misconfigured):
            raise failure
        self.report(failure)
        await asyncio.sleep(max(failure.seconds if isinstance(failure, Delayed) else 0, self._pause))
        self._pause = min(2 * self._pause, _LONGEST_PAUSE)

    def end(self) -> None:
        self._pause = _FIRST_PAUSE
