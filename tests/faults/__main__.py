"""The long run: python -m tests.faults --kills 200 --seed 1"""

import asyncio
import logging
import shutil
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import typer

from tests.faults.evidence import check
from tests.faults.storm import weather
from tests.faults.wrapped import DIRECT
from tests.rigs.synapse import Synapse


async def run(folder, **options):
    began = time.monotonic()
    with Synapse(folder).running() as synapse:
        outcome = await weather(
            synapse, folder / "bot", own_synapse=True, progress=partial(print, file=sys.stderr), **options
        )
    repeats = await check(outcome.evidence)
    figures = {
        **outcome.struck,
        "lines_and_presses": len(outcome.evidence.sent),
        "lines_played_before_they_were_stored": outcome.log.count(DIRECT),
        "posts": sum(map(len, outcome.evidence.posts.values())),
        "telegram_posts_repeated": repeats,
        "seconds": round(time.monotonic() - began),
    }
    for name, figure in figures.items():
        print(f"{figure:6} {name.replace('_', ' ')}")
    print("No line was lost or played twice, both chats showed everything in order, and the replay agrees.")


def main(kills: int = 200, seed: int = 1, encrypted: bool = False):
    """Play a bridged game through faults, then check that no turn was lost."""
    logging.getLogger("nio").setLevel(logging.ERROR)  # the player's client complains of each outage
    folder = Path(tempfile.mkdtemp(prefix="plainroll-faults-"))
    print(f"The logs are in {folder}, and stay there if the run fails.", file=sys.stderr)
    asyncio.run(run(folder, kills=kills, seed=seed, encrypted=encrypted))
    shutil.rmtree(folder)


if __name__ == "__main__":
    typer.run(main)
