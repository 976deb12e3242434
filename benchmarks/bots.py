"""Plainroll and the dice echo, each a process of its own behind the tests' stand-in for Telegram."""

import asyncio
import gc
import sys
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from benchmarks import echo
from benchmarks.script import NEW_GAME, SHOT, rolls_in
from tests.rigs.bot import BotProcess, telegram_settings
from tests.rigs.redis import RedisServer, running_redis
from tests.rigs.telegram import FakeTelegram

PATIENCE_SECONDS = 900


class Group:
    """A chat with one player in it."""

    def __init__(self, fake: FakeTelegram) -> None:
        self._fake = fake
        self._player = fake.user("Ann")
        self._chat = fake.group(admins=[self._player])
        self._posts_read = self._rolls = 0

    @property
    def rolls(self) -> int:
        """How many the bot has posted here."""
        self._rolls += sum(rolls_in(post.text) for post in self._chat.posts[self._posts_read :])
        self._posts_read = len(self._chat.posts)
        return self._rolls

    def say(self, line: str) -> None:
        self._chat.say(self._player, line)

    async def wait_for(self, text: str) -> None:
        await self._chat.wait_for(text)

    async def time_roll(self, line: str) -> float:
        before, started = self.rolls, time.perf_counter()
        self.say(line)
        await self._fake.until(lambda: self.rolls > before, f"a roll for {line!r}")
        return time.perf_counter() - started


async def time_rolls(fake: FakeTelegram, groups: Sequence[Group], lines: Sequence[str], rolls: int) -> float:
    """Queues the lines in every group, turn about, and times the wait for that many more rolls in each."""
    waiting = [(group, group.rolls + rolls) for group in reversed(groups)]
    for line in lines:
        for group in groups:
            group.say(line)

    def all_rolled() -> bool:
        while waiting and waiting[-1][0].rolls >= waiting[-1][1]:
            waiting.pop()
        return not waiting

    gc.freeze()  # the stand-in's own pauses are no part of either bot's time
    started = time.perf_counter()
    await fake.until(all_rolled, f"{rolls} rolls in each group")
    return time.perf_counter() - started


async def start_games(fake: FakeTelegram, count: int) -> list[Group]:
    """Each has a character and a foe, and a shot already taken."""
    groups = [Group(fake) for _ in range(count)]
    await time_rolls(fake, groups, (NEW_GAME, SHOT, "weak shot", "I roll DEX"), rolls=2)
    return groups


@asynccontextmanager
async def plainroll_bot(folder: Path) -> AsyncIterator[tuple[FakeTelegram, BotProcess, RedisServer]]:
    """`plainroll serve`, on a Redis at `appendfsync always`. The flood limit is counted but never reached."""
    with running_redis() as redis:
        async with FakeTelegram(patience=PATIENCE_SECONDS) as fake:
            limits = {"PLAINROLL_PACING": "off", "PLAINROLL_LINES_PER_MINUTE": 1_000_000}
            bot = BotProcess(folder, REDIS_URL=redis.url, **limits, **telegram_settings(fake))
            await bot.start()
            try:
                yield fake, bot, redis
            finally:
                await bot.stop()


@asynccontextmanager
async def echo_bot(answering: str = "") -> AsyncIterator[FakeTelegram]:
    async with FakeTelegram(patience=PATIENCE_SECONDS) as fake:
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-I", echo.__file__, fake.url, fake.token, answering
        )
        try:
            await fake.until(lambda: fake.calls["getUpdates"], "the echo to poll")
            yield fake
        finally:
            process.kill()
            await process.wait()
