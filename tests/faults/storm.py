"""One bridged game, played through kills and every other fault in a seeded order."""

import asyncio
import random
from collections import Counter
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from tests.faults.bots import PATIENCE, Bot
from tests.faults.evidence import Evidence
from tests.faults.stage import staged
from tests.faults.wrapped import RAISES
from tests.rigs.matrix import until
from tests.rigs.redis import running_redis

KILLS_TO_A_FAULT = 40  # each other fault strikes once for every so many kills
SHARE_KILLED_STARTING = 0.1
SHARE_KILLED_CAUGHT_UP = 0.5  # only a bot with no backlog plays lines before it stores them


@dataclass
class Outcome:
    evidence: Evidence
    struck: Counter
    log: str


async def weather(synapse, folder, *, kills, seed, encrypted=False, own_synapse=False, progress=None):
    """With `own_synapse`, that is killed too."""
    with running_redis() as redis:
        async with staged(synapse, redis.url, folder, seed) as stage, Bot(folder, **stage.settings) as bot:
            await stage.table.open(stage.bot_id, encrypted=encrypted)
            storm = Storm(stage, bot, redis, synapse, random.Random(seed))
            faults = [*storm.faults, *[storm.synapse_killed] * own_synapse] * max(
                kills // KILLS_TO_A_FAULT, 1
            )
            plan = [*[None] * kills, *faults]
            storm.chance.shuffle(plan)
            for number, fault in enumerate(plan, 1):
                await (storm.endure(fault) if fault else storm.kill())
                if progress:
                    progress(f"{number}/{len(plan)} {fault.__name__ if fault else 'kill'}")
            evidence = await stage.table.evidence()
            assert await bot.stop() == 0
            return Outcome(evidence, storm.struck, bot.log)


def rises(count, by=1):
    """A condition that holds once a count has risen from where it stands now."""
    goal = count() + by
    return lambda: count() >= goal


class Storm:
    def __init__(self, stage, bot, redis, synapse, chance):
        self.telegram, self.matrix, self.table = stage.telegram, stage.matrix, stage.table
        self.bot, self.redis, self.synapse, self.chance = bot, redis, synapse, chance
        self.struck = Counter()
        self.faults = [
            self.redis_killed,
            self.disk_full,
            self.telegram_down,
            self.telegram_slow,
            self.telegram_reply_lost,
            self.updates_repeated_and_reordered,
            self.matrix_down,
            self.matrix_slow,
            self.matrix_reply_lost,
            self.handler_raises,
            self.terminated,
        ]

    async def kill(self):
        """kill -9 amid a burst of lines, or now and then while it starts; and start it again."""
        assert self.bot.running, "the bot ended by itself"
        if self.chance.random() < SHARE_KILLED_STARTING:
            assert await self.bot.stop() == 0
            await self.table.burst()
            await self.bot.start(wait=False)
            await asyncio.sleep(self.chance.uniform(0, 0.5))
            await self.bot.kill()
        else:
            if self.chance.random() < SHARE_KILLED_CAUGHT_UP:
                await self.table.settle()
            async with self._amid_work():
                await self.bot.kill()
        self.struck["kills"] += 1
        self.struck["kills_with_work_in_hand"] += await self.table.store.jobs.backlog() > 0
        await self.bot.start()

    async def endure(self, fault):
        """The bot must get over it by itself."""
        await self.table.settle()
        await fault()
        await self.table.settle()
        self.struck[fault.__name__] += 1

    async def redis_killed(self):
        missed = rises(lambda: self.bot.log.count("cannot be reached: check that it is running"))
        async with self._amid_work():
            self.redis.kill()
        await self._play_until(missed)
        await asyncio.to_thread(self.redis.start)

    async def disk_full(self):
        """Redis ends when a write fails, without acknowledging it."""
        self.redis.kill()
        await asyncio.to_thread(self.redis.start, room=self.chance.randint(5_000, 40_000))
        await self._play_until(lambda: self.redis.process.poll() is not None)
        assert "AOF write error" in (self.redis.folder / "redis.log").read_text()
        await self.table.burst()
        await asyncio.to_thread(self.redis.start)

    async def telegram_down(self):
        async with self._amid_work():
            self.telegram.down = True
        await self._rolls_on_matrix()
        self.telegram.down = False

    async def telegram_slow(self):
        self.telegram.delay = self.chance.uniform(0.5, 1.5)
        await self._play_until(rises(lambda: len(self.table.group.posts)))
        self.telegram.delay = 0

    async def telegram_reply_lost(self):
        self.telegram.lose_reply()
        await self._play_until(rises(lambda: self.telegram.calls["sendMessage"]))

    async def updates_repeated_and_reordered(self):
        updates = self.telegram.updates
        updates.repeat = updates.reorder = True
        await self.table.burst()
        await self.telegram.confirmed()
        updates.repeat = updates.reorder = False

    async def matrix_down(self):
        refused = rises(lambda: self.matrix.calls["refused"])
        async with self._amid_work():
            self.matrix.down = True
        await self.table.burst()
        await self._rolls_on_telegram()
        await until(refused, seconds=PATIENCE)
        self.matrix.down = False

    async def matrix_slow(self):
        self.matrix.delay = self.chance.uniform(0.5, 1.5)
        await self._play_until(rises(lambda: self.matrix.calls["send"]))
        self.matrix.delay = 0

    async def matrix_reply_lost(self):
        self.matrix.replies_to_lose = 2  # the HTTP client may repeat a request once by itself
        await self._play_until(lambda: not self.matrix.replies_to_lose)

    async def synapse_killed(self):
        async with self._amid_work():
            await self.synapse.stop()
            await self._rolls_on_telegram()
            await self.synapse.start()

    async def handler_raises(self):
        self.table.say_on_telegram(f"[[1d6 {RAISES}]]")
        await self.table.say_on_matrix(f"!roll 1d6 {RAISES}")
        await self.table.burst()

    async def terminated(self):
        async with self._amid_work():
            assert await self.bot.stop() == 0
        await self.bot.start()

    @asynccontextmanager
    async def _amid_work(self):
        """Enters a few milliseconds after the bot has fetched or posted some of a new burst."""
        calls = self.chance.choice(
            [
                lambda: self.telegram.calls["getUpdates"],
                lambda: self.telegram.calls["sendMessage"],
                lambda: self.matrix.calls["sync"],
                lambda: self.matrix.calls["send"],
            ]
        )
        pause = self.chance.expovariate(1 / 0.01)
        burst = self.table.burst()
        under_way = rises(lambda: len(self.table.sent))
        typing = asyncio.create_task(burst)
        await until(under_way, seconds=PATIENCE)
        busy = rises(calls)
        with suppress(TimeoutError):
            async with asyncio.timeout(2):
                while not busy():  # noqa: ASYNC110
                    await asyncio.sleep(0.001)
        await asyncio.sleep(pause)
        yield
        await typing

    async def _play_until(self, condition):
        async with asyncio.timeout(PATIENCE):
            await self.table.burst()
            while not condition():
                self.table.say_on_telegram("!roll 1d6")
                await asyncio.sleep(0.3)

    async def _rolls_on_telegram(self):
        """One app's outage must not stop the game in the other."""
        label = f"alone{len(self.table.sent)}x"
        self.table.say_on_telegram(f"!roll 1d6 {label}")
        await self.table.group.wait_for(label)

    async def _rolls_on_matrix(self):
        label = f"alone{len(self.table.sent)}x"
        await self.table.say_on_matrix(f"!roll 1d6 {label}")
        await self.table.room.wait_for(label, seconds=PATIENCE)
