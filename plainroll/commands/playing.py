"""Hands actions to the engine, and its outcomes to the log."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from adapters.messages import plain
from engine.kernel import play as engine
from engine.kernel import undo as undoing
from engine.kernel.action import Action
from engine.kernel.dice.faces import Dice
from engine.kernel.errors import Refused
from engine.kernel.game_events import GM, TABLE, GameEvent
from engine.kernel.model import Choice, DiceCursor, Option
from engine.kernel.play import Outcome
from engine.mechanics.rolls import roll_notation
from plainroll import language
from plainroll.commands import asking
from plainroll.commands.context import Context
from plainroll.present.text import lines, snippet
from plainroll.tables.model import Heard
from plainroll.tables.questions import open_questions
from plainroll.words import WORDING, spans, words

MISREADINGS_KEPT = 20

_STARTS_AS_DICE = re.compile(r"[\d(+\-−]|d[\d%f]|[bw]\[", re.I)


async def perform(ctx: Context, action: Action) -> Outcome:
    """Play an action. Said in reply to a result, a modifier amends that move."""
    speaker, move = ctx.seat(), replied_move(ctx)
    if move is None:
        return await report(ctx, engine.play(ctx.game, speaker, action, ctx.faces))
    return await _unless_entangled(ctx, lambda: undoing.amend(ctx.game, speaker, move, action, ctx.faces))


async def correct(ctx: Context, action: Action) -> Outcome:
    speaker = ctx.seat()
    return await _unless_entangled(ctx, lambda: undoing.correct(ctx.game, speaker, action, ctx.faces))


async def choose(ctx: Context, choice: Choice, option: int) -> None:
    outcome = engine.answer(ctx.game, ctx.seat(), choice.id, option, ctx.faces)
    heard = ctx.campaign.heard.get(choice.id)
    await report(ctx, outcome)
    if outcome.refused or heard is None:
        return
    ctx.why = f"{heard.why} {ctx.why}".strip()
    if actions := choice.options[option].actions:
        remember(ctx, actions[-1], outcome, heard)
    else:
        _misread(ctx, heard)


async def undo(ctx: Context, arguments: str) -> None:
    """With a move's id, as the question about later moves gives it, those go too."""
    speaker = ctx.seat()
    named = int(arguments) if arguments.isascii() and arguments.isdigit() and len(arguments) < 12 else None
    move = named or replied_move(ctx)
    outcome = await _unless_entangled(
        ctx, lambda: undoing.undo(ctx.game, speaker, move, with_later=bool(named))
    )
    if outcome.undone and (heard := ctx.campaign.heard.get(min(outcome.undone))):
        _misread(ctx, heard)


async def roll(ctx: Context, arguments: str) -> None:
    """Dice, or whatever "roll ..." would mean as a sentence, such as a stat or initiative."""
    if ctx.table.campaign is None:
        ctx.post(lines(spans(event.styled) for event in loose_roll(ctx, arguments)))
        return
    if not _STARTS_AS_DICE.match(arguments):
        if any(each.is_call_for_roll and each.owner == ctx.player.id for each in asking.awaited(ctx)):
            arguments = arguments or "check"
        if action := _named_roll(ctx, arguments):
            await perform(ctx, action)
            return
    await perform(ctx, Action(move="roll", dice=" ".join(arguments.split())))


def loose_roll(ctx: Context, notation: str) -> list[GameEvent]:
    """Dice outside any game's rules and history."""
    dice = Dice(ctx.services.faces(ctx.table.secret), "table", DiceCursor(count=ctx.table.rolls))
    events = roll_notation(WORDING, ctx.name, Action(move="roll", dice=" ".join(notation.split())), dice)
    ctx.table.rolls += 1
    return events


def filled(ctx: Context, move: str, arguments: str, seat: str | None = None) -> Action:
    """The action that a command stands for, read from the sender's seat or another's."""
    scene = language.scene_for(ctx.game, seat or ctx.player.id, ctx.table.names)
    overlay = language.overlay_for(ctx.game, ctx.campaign.taught)
    action = language.action_of(language.parser(ctx.game.rules).fill(move, arguments, scene, overlay))
    return with_line(action, arguments)


def with_line(action: Action, line: str) -> Action:
    """A house move looks in the whole line for the names of its modifiers."""
    text = line if action.move == "house" else action.text
    return action.but(text=snippet(text, 500)) if text else action


async def offer(ctx: Context, prompt: str, options: Sequence[Option], heard: Heard) -> None:
    await report(ctx, Outcome(engine.offer(ctx.game, ctx.seat(), "reading", prompt, options)))
    ctx.campaign.heard[ctx.game.choices[-1].id] = heard


def remember(ctx: Context, action: Action, outcome: Outcome, heard: Heard | None = None) -> None:
    """Keep what "again" would repeat, and the line to list if this move is undone."""
    if outcome.refused:
        return
    ctx.player.last = ctx.campaign.last = action
    if outcome.move and heard:
        ctx.campaign.heard[outcome.move] = heard.model_copy(update={"why": ""})  # only offers need it
    live = {step.move for step in ctx.game.history} | {choice.id for choice in ctx.game.choices}
    ctx.campaign.heard = {key: line for key, line in ctx.campaign.heard.items() if key in live}


async def report(ctx: Context, outcome: Outcome) -> Outcome:
    known = open_questions(ctx.table).keys()
    ctx.campaign.game = outcome.game
    text = lines(spans(event.styled) for event in outcome.events if event.audience == TABLE)
    if outcome.refused and ctx.incoming.receipt:
        ctx.toast = plain(text)
    questions = [question for key, question in open_questions(ctx.table).items() if key not in known]
    if text or questions:
        entry = ctx.post(text, permanent=bool(text) and not outcome.refused, move=outcome.move)
        entry.undone = list(outcome.undone)
        for question in questions:
            asking.show(ctx, entry, question)
    if any(event.audience == GM for event in outcome.events) and outcome.game.gm:
        unveiled = lines(spans(event.styled) for event in outcome.events if not event.veiled)
        await ctx.confide(ctx.table.players[outcome.game.gm], unveiled)
    return outcome


def replied_move(ctx: Context) -> int | None:
    """The move whose result the line replies to. Of several in one post, the speaker's own, else the last."""
    moves = [e.move for e in ctx.replied_to if e.move and e.campaign == ctx.campaign.number]
    own = undoing.last_move(ctx.game, ctx.player.id) if moves else None
    return own if own in moves else next(reversed(moves), None)


def _named_roll(ctx: Context, arguments: str) -> Action | None:
    first = arguments.casefold().lstrip("+").partition(" ")[0].rstrip("+-0123456789")
    if first == "check" or ctx.rules.stat_aliases.get(first, first) in ctx.rules.stats:
        return filled(ctx, "check", arguments.removeprefix("check"))
    scene = replace(language.scene_for(ctx.game, ctx.player.id, ctx.table.names), addressed=True)
    overlay = language.overlay_for(ctx.game, ctx.campaign.taught)
    reading = language.parser(ctx.game.rules).read(f"roll {arguments}", scene, overlay)
    sure = reading.decision == "act" and reading.frames and reading.frames[0].move != "roll"
    return language.action_of(reading.frames[0]) if sure else None


async def _unless_entangled(ctx: Context, attempt: Callable[[], Outcome]) -> Outcome:
    try:
        return await report(ctx, attempt())
    except undoing.UndoConflict as tangle:
        if not ctx.game.leads(ctx.player.id):
            raise Refused("undo.entangled_player", move=tangle.label, later=tangle.later) from None
        entry = ctx.reply("undo.entangled", move=tangle.label, later=tangle.later)
        replies = [asking.option("undo.all", f"/undo {tangle.move}"), asking.option("undo.leave")]
        asking.ask(ctx, entry, words("undo.all_prompt"), replies)
        return Outcome(ctx.game, refused=True)


def _misread(ctx: Context, heard: Heard) -> None:
    ctx.campaign.misreadings = [*ctx.campaign.misreadings[1 - MISREADINGS_KEPT :], heard]
