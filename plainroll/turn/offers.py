"""The questions that a doubtful sentence gets, each holding the best guess."""

from collections.abc import Sequence

from engine.kernel.action import PARTY, RISKY, Action
from engine.kernel.model import Option
from nlu.reading import Reading
from plainroll import language
from plainroll.commands import asking, playing
from plainroll.commands.context import Context
from plainroll.commands.output import tell_chat
from plainroll.present.actions import describe, describe_all
from plainroll.requests.registry import Play
from plainroll.tables.model import HostOption
from plainroll.words import WORDING, say, words

MOST_UNWANTED = 3  # offers in a row, after which a player gets fewer


async def ask(ctx: Context, reading: Reading, ways: Sequence[Sequence[Action]], text: str) -> None:
    """Each way is an alternative, followed by the rest of the line's moves."""
    ctx.player.unwanted_offers += reading.doubt in ("unsure", "proposal", "risk")
    firsts = [way[0] for way in ways]
    if reading.doubt == "risk":
        ways = [[action.tagged(RISKY) if action.stat is None else action for action in way] for way in ways]
    if reading.doubt == "incomplete":
        usage = language.grammar(ctx.game.rules).usage.get(firsts[0].move, "/help")
        tell_chat(ctx, say("ask.incomplete", usage=usage))
    elif reading.corrects:
        _ask_what_instead(ctx, ways, text)
    elif len(ways) == 1:
        await confirm(ctx, f"ask.{reading.doubt or 'unsure'}", ways[0], text)
    else:
        prompt, labels = _which(ctx, firsts)
        options = [Option(label=label, actions=tuple(way)) for label, way in zip(labels, ways, strict=True)]
        await playing.offer(ctx, prompt, [*options, _option(_none_of(ways))], text)


async def confirm(ctx: Context, key: str, actions: Sequence[Action], text: str) -> None:
    options = [_option("ask.agree", *actions), _option("ask.decline")]
    await playing.offer(ctx, words(key, what=describe_all(actions, ctx.game)), options, text)


def _ask_what_instead(ctx: Context, ways: Sequence[Sequence[Action]], text: str) -> None:
    """An offer of the engine's would be played after the last move, and not in its place."""
    plays = [Play(actions=tuple(way), sentence=text, corrects=True) for way in ways]
    if len(plays) == 1:
        prompt = words("ask.instead", what=describe_all(ways[0], ctx.game))
        options = [asking.option("ask.agree", plays[0]), asking.option("ask.decline")]
    else:
        prompt, labels = _which(ctx, [way[0] for way in ways])
        options = [HostOption(label=label, request=play) for label, play in zip(labels, plays, strict=True)]
        options.append(asking.option(_none_of(ways)))
    asking.ask(ctx, tell_chat(ctx, ()), prompt, options)


def _which(ctx: Context, actions: list[Action]) -> tuple[str, list[str]]:
    """Alternatives that differ only in whom they are aimed at are labelled by name."""
    targets = [action.target for action in actions]
    if all(targets) and len(set(targets)) == len(actions):
        what = describe(actions[0].but(targets=(words("ask.whom"),)), ctx.game)
        labels = [words("ask.everyone").capitalize() if name == PARTY else str(name) for name in targets]
        return words("ask.target", what=what), labels
    described = (describe(action, ctx.game) for action in actions)
    return words("who.which"), [text[0].upper() + text[1:] for text in described]


def _none_of(ways: Sequence[Sequence[Action]]) -> str:
    return "ask.neither" if len(ways) == 2 else "ask.none"


def _option(key: str, *actions: Action) -> Option:
    label, *other_words = WORDING.alternatives(key)
    return Option(label=label, words=tuple(other_words), actions=actions)
