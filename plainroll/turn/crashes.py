"""Finds the line that kills the process, which no `except` can. Without this, every restart would die too."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext

from state.inbox import FAILED_LINE_SECONDS
from state.records import InboxLine
from state.values import Values

MOST_CRASHES = 5
PAUSE_SECONDS = 0.5  # for each crash so far


class CrashWatch:
    """Only for lines that a dead process left behind, since it costs two writes."""

    def __init__(self, values: Values) -> None:
        self._values = values
        self._alone = asyncio.Lock()

    @asynccontextmanager
    async def over(self, line: InboxLine) -> AsyncIterator[bool]:
        """Gives False if the line has had its chances. A crash is counted first, and then taken back."""
        key = f"crashes:{line.number}:{line.chat}"
        crashes = int(await self._values.get(key) or 0)
        # So that a bystander is not blamed, suspects go one at a time, and not until a bot that dies
        # at every start for some other reason would have done so.
        await asyncio.sleep(crashes * PAUSE_SECONDS)
        async with self._alone if crashes else nullcontext():
            await self._values.put(key, str(crashes + 1), seconds=FAILED_LINE_SECONDS)
            try:
                yield crashes < MOST_CRASHES
            finally:
                await self._values.delete(key)
