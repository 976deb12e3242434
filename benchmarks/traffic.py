"""Telegram in to Telegram out, over HTTP. The two bots take turns, so that both meet the same machine."""

import asyncio
import re
from pathlib import Path
from statistics import median

from benchmarks.bots import Group, echo_bot, plainroll_bot, start_games, time_rolls
from benchmarks.figures import Figure, latency, require
from benchmarks.script import AFTER_A_SHOT, FREE_ACTIONS, LONG_POST, SHOT, TALK

REPLIES, WARM_UP = 300, 30
PAUSE_SECONDS = 0.02  # lets each bot finish its housekeeping and be waiting on a poll, as between real lines
GAMES, ROUNDS = 1000, 3


async def reply(folder: Path) -> list[Figure]:
    return [await _time_replies(folder, "Telegram in to Telegram out, over HTTP", SHOT, most=1.5)]


async def long_post(folder: Path) -> list[Figure]:
    name = f"The same for a post of {len(LONG_POST.split())} words"
    return [await _time_replies(folder, name, LONG_POST, most=2.5)]


async def _time_replies(folder: Path, name: str, shot: str, most: float) -> Figure:
    ours, theirs = [], []
    async with plainroll_bot(folder) as (fake, _, _), echo_bot() as echo_fake:
        (game,), echo = await start_games(fake, 1), Group(echo_fake)
        for _ in range(WARM_UP + REPLIES):
            for line in AFTER_A_SHOT:
                game.say(line)
            await game.wait_for("A new scene")
            for group, times in (game, ours), (echo, theirs):
                await asyncio.sleep(PAUSE_SECONDS)
                times.append(await group.time_roll(shot))
    return latency(name, ours[WARM_UP:], "a stateless dice echo", theirs[WARM_UP:], most)


async def throughput(folder: Path) -> list[Figure]:
    """Medians of the rounds. In each, every game gets four lines of talk and then an action."""
    ours, every_line, actions_only = [], [], []
    actions = "|".join(f"^{re.escape(action)}$" for action in FREE_ACTIONS)
    async with plainroll_bot(folder) as (fake, _, _), echo_bot() as full, echo_bot(actions) as picky:
        games = await start_games(fake, GAMES)
        full_groups, picky_groups = ([Group(each) for _ in range(GAMES)] for each in (full, picky))
        rolls_before = sum(game.rolls for game in games)
        for turn in range(ROUNDS):
            talk = [TALK[(4 * turn + n) % len(TALK)] for n in range(4)]
            lines = [*talk, FREE_ACTIONS[turn % len(FREE_ACTIONS)]]
            count = GAMES * len(lines)
            ours.append(count / await time_rolls(fake, games, lines, rolls=1))
            every_line.append(count / await time_rolls(full, full_groups, lines, rolls=len(lines)))
            actions_only.append(count / await time_rolls(picky, picky_groups, lines, rolls=1))
        require(sum(game.rolls for game in games) - rolls_before == GAMES * ROUNDS, "talk was rolled on")
    rate, echo, picky_echo = median(ours), median(every_line), median(actions_only)
    return [
        Figure(
            f"One process, {GAMES:,} active games, a fifth of the lines actions",
            f"{rate:,.0f} lines/s: **{rate / echo:.2f}×**",
            f"the echo, answering every line: {echo:,.0f} lines/s",
            "≥ 1×",
            rate >= echo,
        ),
        Figure(
            "The same run",
            f"{rate / picky_echo:.2f}×",
            f"the echo, answering only the actions: {picky_echo:,.0f} lines/s",
        ),
    ]
