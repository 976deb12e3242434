"""An event loop on which waiting takes no time, and the apps' rate limits as it sees them."""

import asyncio
import selectors


class SimulatedLoop(asyncio.SelectorEventLoop):
    """Jumps to the next timer where another loop would sleep."""

    def __init__(self):
        self.now = 0.0
        selector = selectors.SelectSelector()
        selector.select = self._jump
        super().__init__(selector)

    def _jump(self, seconds):
        assert seconds is not None, "every task is waiting for ever"
        self.now += seconds
        return []

    def time(self):
        return self.now


def simulate(scenario):
    with asyncio.Runner(loop_factory=SimulatedLoop) as runner:
        return runner.run(scenario)


def now():
    return asyncio.get_running_loop().time()


class SynapseLimit:
    """Synapse's rule for one user's events: a burst, and then one each five seconds."""

    PER_SECOND = 0.2
    PAUSE = 0.5  # before it refuses

    def __init__(self, burst=10):
        self.burst = burst
        self.used = self.at = self.refused = 0

    async def refusal(self):
        """The seconds that it asks us to wait, or None if it takes the event."""
        self.used, self.at = max(0, self.used - (now() - self.at) * self.PER_SECOND), now()
        if (excess := self.used - self.burst + 1) <= 0:
            self.used += 1
            return None
        self.refused += 1
        await asyncio.sleep(self.PAUSE)
        return excess / self.PER_SECOND
