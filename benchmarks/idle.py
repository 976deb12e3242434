"""What games cost while nobody plays. The bot has just served them all, so its caches are full."""

import asyncio
import time
from pathlib import Path

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.bots import plainroll_bot, start_games
from benchmarks.figures import Figure, require
from tests.rigs.bot import BotProcess
from tests.rigs.redis import RedisServer

GAMES, AT_ONCE = 10_000, 500
SETTLE_SECONDS, WATCH_SECONDS = 5, 30
MOST_PERCENT, MOST_MEGABYTES = 1, 300


async def idle_games(folder: Path) -> list[Figure]:
    async with plainroll_bot(folder) as (fake, bot, redis):
        cpu_before, bot_before, redis_before = await _watch(bot, redis)
        for _ in range(GAMES // AT_ONCE):
            await start_games(fake, AT_ONCE)
        stored = len(set(redis.client.scan_iter("pr:*:game:*", count=1000)))
        require(stored == GAMES, f"{stored:,} games were stored")
        cpu, bot_size, redis_size = await _watch(bot, redis)
    return [
        Figure(
            f"{GAMES:,} idle games: processor, the bot and Redis together",
            f"**{cpu:.2f}%** of a core",
            f"no games: {cpu_before:.2f}%",
            f"< {MOST_PERCENT}%",
            cpu < MOST_PERCENT,
        ),
        Figure(
            f"{GAMES:,} idle games: the bot's memory",
            f"**{bot_size:.0f} MB** (Redis {redis_size:.0f} MB)",
            f"no games: {bot_before:.0f} MB (Redis {redis_before:.0f} MB)",
            f"< {MOST_MEGABYTES} MB",
            bot_size < MOST_MEGABYTES,
        ),
    ]


async def _watch(bot: BotProcess, redis: RedisServer) -> tuple[float, float, float]:
    """The percentage of a core, then the resident megabytes of the bot and of Redis."""
    await asyncio.sleep(SETTLE_SECONDS)
    (before, _, _), started = await _usage(bot, redis), time.perf_counter()
    await asyncio.sleep(WATCH_SECONDS)
    after, bot_bytes, redis_bytes = await _usage(bot, redis)
    return 100 * (after - before) / (time.perf_counter() - started), bot_bytes / 1e6, redis_bytes / 1e6


async def _usage(bot: BotProcess, redis: RedisServer) -> tuple[float, float, float]:
    async with aiohttp.request("GET", f"http://{bot.health}/metrics") as response:
        families = text_string_to_metric_families(await response.text())
    ours = {sample.name: sample.value for family in families for sample in family.samples}
    require("process_cpu_seconds_total" in ours, "only Linux reports a process's usage in /metrics")
    info = redis.client.info()
    seconds = ours["process_cpu_seconds_total"] + info["used_cpu_sys"] + info["used_cpu_user"]
    return seconds, ours["process_resident_memory_bytes"], info["used_memory_rss"]
