"""The pacer in simulated time, against Synapse's rule for its rate limit."""

import asyncio
import math
import random
from collections import Counter
from itertools import pairwise

from adapters.matrix.pacing import AccountPacer
from tests.rigs.simulated_time import SynapseLimit, now, simulate


class Server(SynapseLimit):
    def __init__(self, pacer, burst=10):
        super().__init__(burst)
        self.pacer = pacer
        self.accepted = []

    async def send(self, chat):
        self.pacer.spend(chat)
        await asyncio.sleep(0.05)
        if delay := await self.refusal():
            self.pacer.throttled(delay)
            return False
        self.accepted.append((now(), chat))
        self.pacer.accepted()
        return True

    async def flood(self, chat, until):
        while now() < until:
            await self.pacer.ready(chat)
            await self.send(chat)

    async def seed(self):
        while True:
            await self.pacer.spare()
            await self.send(None)


async def delays_of_a_busy_table(server):
    dice = random.Random(1)
    waiting = sorted(dice.uniform(0, 600) for _ in range(600))
    delays, batch = [], []
    seeding = asyncio.create_task(server.seed())
    while waiting:
        await asyncio.sleep(waiting[0] - now() + 0.001)
        await server.pacer.ready("room")
        batch = batch or [said for said in waiting if said <= now()]  # a retry repeats the same post
        if await server.send("room"):
            delays += [now() - said for said in batch]
            waiting, batch = waiting[len(batch) :], []
    seeding.cancel()
    return delays


def test_a_busy_table_sees_its_results_within_six_seconds_despite_endless_seeding():
    server = Server(AccountPacer())
    delays = simulate(delays_of_a_busy_table(server))
    assert len(delays) == 600
    assert sum(delay <= 6 for delay in delays) >= 0.95 * 600
    assert server.refused == 1


def test_an_exempt_bot_never_waits_and_learns_to_seed_freely():
    server = Server(AccountPacer(), burst=math.inf)
    assert max(simulate(delays_of_a_busy_table(server))) < 0.2
    assert Counter(chat for _, chat in server.accepted)[None] > 1000


def test_rooms_take_even_turns():
    server = Server(AccountPacer())

    async def three_rooms():
        await asyncio.gather(*(server.flood(chat, until=300) for chat in "abc"))

    simulate(three_rooms())
    steady = server.accepted[12:]
    turns = Counter(chat for _, chat in steady)
    assert len(turns) == 3
    assert max(turns.values()) - min(turns.values()) <= 1
    assert all(4.9 < later - earlier < 5.1 for (earlier, _), (later, _) in pairwise(steady))


def test_a_turn_that_is_not_used_passes_on():
    async def wait_of_the_second_room():
        pacer = AccountPacer()
        pacer.throttled(5)
        await pacer.ready("idle")
        await pacer.ready("busy")
        return now()

    assert 5 < simulate(wait_of_the_second_room()) < 6.1


def test_seeding_leaves_enough_for_a_burst_of_posts():
    server = Server(AccountPacer())

    async def burst_after_seeding():
        seeding = asyncio.create_task(server.seed())
        await asyncio.sleep(60)
        results = [await server.send("room") for _ in range(4)]
        seeding.cancel()
        return results

    assert simulate(burst_after_seeding()) == [True] * 4


def test_unpaced_waits_only_as_long_as_the_server_asks():
    async def times():
        pacer = AccountPacer(paced=False)
        pacer.throttled(2)
        for _ in range(50):
            await pacer.ready("room")
            await pacer.spare()
            pacer.spend("room")
        return now()

    assert simulate(times()) == 2
