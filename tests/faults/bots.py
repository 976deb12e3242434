"""Bot processes that are forked rather than started afresh, since a run needs hundreds."""

import asyncio
import multiprocessing
import sys

from tests.faults import wrapped
from tests.rigs.bot import BotProcess, environment
from tests.rigs.matrix import until

PATIENCE = 120

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.faults.preloaded", "tests.faults.wrapped"])


class Bot(BotProcess):
    def __init__(self, folder, **settings):
        super().__init__(folder, PLAINROLL_LINES_PER_MINUTE=0, **settings)

    @property
    def running(self):
        return self.process is not None and self.process.is_alive()

    async def __aexit__(self, failure, *_):
        if self.running:
            await self.kill()
        if failure:
            print(self.log[-4000:])

    async def start(self, *, wait=True):
        starts = self.log.count("serving")
        arguments = self.folder, environment(self.folder, **self.settings), self._log
        sys.audit("os.fork")  # `--quick` listens for this, which a fork server does not announce
        self.process = _FORKS.Process(target=wrapped.serve, args=arguments, daemon=True)
        await asyncio.to_thread(self.process.start)
        if wait:
            await until(lambda: self.log.count("serving") > starts or not self.running, seconds=PATIENCE)
            assert self.log.count("serving") > starts, self.log[-2000:]

    async def kill(self):
        self.process.kill()
        await self.ended()

    async def stop(self):
        self.process.terminate()
        return await self.ended()

    async def ended(self):
        """The exit status."""
        await until(lambda: not self.running, lambda: "The bot did not end.", PATIENCE)
        return self.process.exitcode
