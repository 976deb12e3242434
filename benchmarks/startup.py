"""How soon the commands answer, from the start of their processes."""

import asyncio
import sys
import time
from pathlib import Path
from statistics import median

import pexpect

from benchmarks.figures import Figure
from tests.rigs.bot import COMMAND, environment

RUNS = 9
PROMPT = "›"


async def startup(folder: Path) -> list[Figure]:
    """Medians, after one run that warms the disk's cache. Each `play` starts a new private Redis and game."""
    commands = {
        "help": ([*COMMAND, "--help"], "Commands:"),
        "play": ([*COMMAND, "play"], PROMPT),
        "spacy": ([sys.executable, "-c", "import spacy; print('loaded')"], "loaded"),
    }
    times: dict[str, list[float]] = {name: [] for name in commands}
    for run in range(1 + RUNS):
        for name, (command, awaited) in commands.items():
            times[name].append(await asyncio.to_thread(_time_to, awaited, command, folder / f"{name}-{run}"))
    help_, play, spacy = (median(each[1:]) for each in times.values())
    baseline = f"`import spacy`: {spacy:.2f} s"
    return [
        Figure("`plainroll --help`", f"**{help_:.2f} s**", baseline, "≤ 0.4 s", help_ <= 0.4),
        Figure("`plainroll play`, to its prompt", f"**{play:.2f} s**", baseline, "≤ 1 s", play <= 1),
    ]


def _time_to(awaited: str, command: list[str], folder: Path) -> float:
    folder.mkdir()
    env, started = environment(folder), time.perf_counter()
    with pexpect.spawn(command[0], command[1:], cwd=folder, env=env, encoding="utf-8") as terminal:
        terminal.expect_exact(awaited)
        seconds = time.perf_counter() - started
        terminal.sendeof()
        terminal.expect(pexpect.EOF)
    return seconds
