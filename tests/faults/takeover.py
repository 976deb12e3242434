"""Times what one process leaves to another: python -m tests.faults.takeover"""

import asyncio
import random
import statistics
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

from tests.faults.bots import PATIENCE, Bot
from tests.faults.stage import staged, webhook_settings
from tests.rigs.matrix import until
from tests.rigs.ports import free_port
from tests.rigs.redis import running_cluster
from tests.rigs.synapse import Synapse

TAKEOVERS = 10
HANDOVERS = 30


async def until_both_chats_show(table, *labels):
    def texts():
        return [post.text for post in table.group.posts], [post.body for post in table.room.posts]

    await until(lambda: all(label in str(each) for each in texts() for label in labels), seconds=PATIENCE)


async def takeovers(synapse, redis, folder):
    """From the kill of the listening process until both chats show a new roll from each."""
    async with staged(synapse, redis.url, folder) as stage, AsyncExitStack() as bots:
        table, times = stage.table, []
        working = await bots.enter_async_context(Bot(folder / "one", **stage.settings))
        await table.open(stage.bot_id)
        spare = await bots.enter_async_context(Bot(folder / "other", **stage.settings))
        for number in range(TAKEOVERS):
            await table.settle()
            await asyncio.sleep(random.Random(number).uniform(0, 2))  # anywhere in the leases' cycle
            began = time.monotonic()
            await working.kill()
            table.say_on_telegram(f"!roll 1d6 here{number}x")
            await table.say_on_matrix(f"!roll 1d6 there{number}x")
            await until_both_chats_show(table, f"here{number}x", f"there{number}x")
            times.append(time.monotonic() - began)
            await working.start()
            working, spare = spare, working
        return times


async def handovers(synapse, redis, folder):
    """From a line that one process takes by webhook until the other has posted its result on Matrix."""
    address, unused = (f"127.0.0.1:{free_port()}" for _ in range(2))
    url = f"http://{address}"
    async with (
        staged(synapse, redis.url, folder) as stage,
        Bot(folder, **stage.settings, **webhook_settings(url, unused)) as syncer,
    ):
        table, times = stage.table, []
        await until(lambda: "platform=matrix" in syncer.log)
        async with Bot(folder, **stage.settings, **webhook_settings(url, address)):
            await table.open(stage.bot_id)
            for number in range(HANDOVERS):
                await asyncio.sleep(random.Random(number).uniform(0.1, 0.5))
                began = time.monotonic()
                table.say_on_telegram(f"!roll 1d6 here{number}x")
                await until_both_chats_show(table, f"here{number}x")
                times.append(time.monotonic() - began)
        return times


def main():
    with tempfile.TemporaryDirectory() as name, Synapse(Path(name)).running() as synapse:
        for measure in takeovers, handovers:
            with running_cluster() as redis:
                times = asyncio.run(measure(synapse, redis, Path(name) / measure.__name__))
            median, worst = statistics.median(times), max(times)
            print(f"{len(times)} {measure.__name__}: median {median:.2f} s, worst {worst:.2f} s")


if __name__ == "__main__":
    main()
