"""Makes a house move in five questions, each answered with one line."""

import re

from engine.errors import Refused
from engine.house.editing import add_move
from engine.house.schema import Band, HouseMove, Result
from plainroll.commands import asking
from plainroll.commands.context import Context
from plainroll.present.text import lines, one_line
from plainroll.tables.model import Draft, Reply
from plainroll.words import say, words

MAX_ANSWER = 300
PATIENCE = 900  # seconds

_BANDS: tuple[Band, ...] = ("full", "partial", "miss")
_STEPS = ("triggers", "stat", *_BANDS)
_NO_STAT = "none"
_CANCELS = ("cancel", "stop", "never mind", "nevermind")


async def house(ctx: Context, arguments: str) -> None:
    """List the house rules. The stat question's buttons come here too."""
    if ctx.player.draft and arguments:
        take_answer(ctx, ctx.player.draft, arguments)
        return
    rows = [say("maker.listed", kind=kind, names=list(each)) for kind, each in _listed(ctx).items() if each]
    ctx.answer(lines([*rows, say("maker.hint")]))


async def new_move(ctx: Context, name: str) -> None:
    ctx.require_lead()
    if not name:
        raise Refused("maker.hint")
    ctx.seat()
    ctx.player.draft = Draft(name=one_line(name, 40), asked_at=ctx.now)
    _ask_next(ctx, ctx.player.draft)


def open_draft(ctx: Context) -> Draft | None:
    """After a pause the maker's lines are talk again, unless they are addressed to the bot."""
    draft = ctx.player.draft
    return draft if draft and (ctx.now - draft.asked_at < PATIENCE or ctx.incoming.addressed) else None


def take_answer(ctx: Context, draft: Draft, text: str) -> None:
    answer = " ".join(text.split())
    ctx.table.questions = [question for question in ctx.table.questions if question.owner != ctx.player.id]
    if answer.casefold().strip(".!") in _CANCELS:
        ctx.player.draft = None
        ctx.reply("maker.cancelled")
    elif len(answer) > MAX_ANSWER:
        ctx.reply("maker.too_long", most=MAX_ANSWER)
    else:
        accepted = _stat_in(ctx, answer) if _STEPS[len(draft.answers)] == "stat" else answer
        draft.answers += [accepted] if accepted else []
        _ask_next(ctx, draft)


def _ask_next(ctx: Context, draft: Draft) -> None:
    draft.asked_at = ctx.now
    if len(draft.answers) == len(_STEPS):
        ctx.player.draft = None
        _finish(ctx, draft)
    elif (step := _STEPS[len(draft.answers)]) == "stat":
        replies = [Reply(label=stat.upper(), command=f"/house {stat}") for stat in ctx.rules.stats]
        replies.append(asking.option("maker.no_stat", f"/house {_NO_STAT}"))
        asking.ask(ctx, ctx.answer(()), words("maker.stat"), replies)
    else:
        ctx.reply(f"maker.{step}", name=draft.name)


def _finish(ctx: Context, draft: Draft) -> None:
    said, stat, *results = draft.answers
    phrases = (phrase.strip(' "“”.') for phrase in re.split(r",|;| or ", said.casefold()))
    triggers = tuple(dict.fromkeys(filter(None, (re.sub(r"^(i|we) ", "", phrase) for phrase in phrases))))
    move = HouseMove(
        name=draft.name,
        triggers=triggers or (draft.name.casefold(),),
        stat=None if stat == _NO_STAT else stat,
        results={band: _result(text) for band, text in zip(_BANDS, results, strict=True)},
    )
    ctx.game.house = add_move(ctx.game, move).house
    ctx.announce("maker.made", name=move.name, example=move.triggers[0])


def _result(answer: str) -> Result:
    """Choices follow a colon, with slashes between."""
    text, _, listed = answer.rpartition(":")
    choices = tuple(filter(None, (choice.strip() for choice in listed.split("/"))))
    return Result(text=text.strip(), choices=choices) if text and len(choices) > 1 else Result(text=answer)


def _stat_in(ctx: Context, answer: str) -> str | None:
    options = [*ctx.rules.stats, _NO_STAT]
    numbered = {str(n): stat for n, stat in enumerate(options, 1)}
    known = {stat: stat for stat in options} | dict(ctx.rules.stat_aliases) | numbered | {"no": _NO_STAT}
    said = re.findall(r"\w+", answer.casefold())
    return next(filter(None, (known.get(word) or known.get(word[:3]) for word in said)), None)


def _listed(ctx: Context) -> dict[str, list[str]]:
    """Foes are left out, since the GM may have prepared them in secret."""
    house = ctx.game.house
    rulings = {name: ctx.rules.ruling(ctx.game, name) for name in ctx.rules.rulings}
    return {
        "moves": [move.name for move in house.moves.values()],
        "items": list(house.items),
        "spells": list(house.spells),
        "tables": list(house.tables),
        "rulings": [f"{name} {'on' if on else 'off'}" for name, on in rulings.items()],
    }
