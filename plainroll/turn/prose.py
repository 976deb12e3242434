"""Ordinary sentences: read them, then act, ask or stay quiet."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from engine.kernel.action import Action
from engine.kernel.model import Option
from engine.kernel.registry import rule_set_names
from engine.kernel.retold_blows import already_dealt
from nlu.reading import Frame, Reading, Scene
from plainroll import language
from plainroll.commands import memory, menu, playing
from plainroll.commands.context import Context
from plainroll.present.actions import describe
from plainroll.present.text import snippet
from plainroll.tables.model import Heard
from plainroll.turn import answers
from plainroll.words import WORDING, words

MAX_INLINE_ROLLS = 10

_INLINE_ROLL = re.compile(r"\[\[\s*([^\[\]]*\d*d[\d%f][^\[\]]*)\]\]", re.I)

# The sentences that are the host's to answer, and the command that each one stands for.
_AS_COMMAND: dict[str, Callable[[Frame], tuple[str, str]]] = {
    "sheet": lambda frame: ("sheet", "".join(frame.targets[:1])),
    "party": lambda _: ("party", ""),
    "scene": lambda _: ("scene", ""),
    "undo": lambda _: ("undo", ""),
    "recap": lambda _: ("recap", ""),
    "why": lambda _: ("why", ""),
    "nudge": lambda _: ("nudge", ""),
    "help": lambda _: ("help", ""),
    "rules": lambda frame: ("rules", frame.text or ""),
    "note": lambda frame: ("note", frame.text or ""),
    "notes": lambda frame: ("notes", frame.text or ""),
    "teach": lambda frame: ("teach", f"{frame.name} means {frame.text}"),
    "claim_gm": lambda _: ("gm", "me"),
    "give_gm": lambda frame: ("gm", frame.name or "".join(frame.targets[:1])),
    "new_move": lambda frame: ("new", f"move {frame.name or ''}"),
    "hide_numbers": lambda _: ("hide", ""),
    "show_numbers": lambda _: ("show", ""),
}


def inline_rolls(text: str) -> list[str]:
    return _INLINE_ROLL.findall(text)[:MAX_INLINE_ROLLS] if "[[" in text else []


def read(ctx: Context, text: str) -> Reading:
    """What the line means, given how this table and this player want to be listened to."""
    questions, campaign = answers.answerable(ctx), ctx.table.campaign
    if campaign is None:
        if not questions:
            return Reading("ignore")
        reading = language.parser(rule_set_names()[0]).read(text, Scene(questions=questions))
    else:
        game = campaign.game
        scene = replace(
            language.scene_for(game, ctx.player.id, ctx.table.names),
            past_tense=ctx.player.past_tense,
            offer_rolls=game.gm is None or game.settings.offer_rolls,
            addressed=ctx.incoming.addressed or ctx.incoming.private,
            emote=ctx.incoming.emote,
            questions=questions,
            my_last=language.frame_of(ctx.player.last),
            table_last=language.frame_of(campaign.last),
        )
        reading = language.parser(game.rules).read(text, scene, language.overlay_for(game, campaign.taught))
    if reading.answer is None:
        answers.talk_past(ctx, questions)
    if campaign is None or (_listening(ctx) == "off" and reading.frames):
        return Reading(
            "act" if reading.answer else "ignore", answer=reading.answer, why=words("listen.why_off")
        )
    return reading


async def is_for_us(ctx: Context, reading: Reading) -> bool:
    if reading.decision == "ignore":
        return False
    if [frame.move for frame in reading.frames] == ["why"] and not ctx.incoming.addressed:
        return await memory.follows_a_reading(ctx)
    return True


async def act_on(ctx: Context, reading: Reading, text: str) -> None:
    if reading.answer:
        await answers.give(ctx, reading.answer.question, reading.answer.option)
    if not reading.frames:
        return
    actions = actions_in(reading, text)
    if reading.decision == "ask":
        await _ask(ctx, reading, actions, text)
    elif actions and _listening(ctx) == "ask" and not reading.corrects:
        await confirm(ctx, "ask.unsure", actions, text)
    elif actions and already_dealt(ctx.game, actions[0]):
        await confirm(ctx, "ask.dealt", actions, text)
    else:
        await _carry_out(ctx, reading, text)


def actions_in(reading: Reading, text: str) -> list[Action]:
    return [_action(frame, text) for frame in reading.frames if frame.move not in _AS_COMMAND]


async def confirm(ctx: Context, key: str, actions: Sequence[Action], text: str) -> None:
    what = words("ask.then").join(map(describe, actions))
    options = [_option("ask.agree", *actions), _option("ask.decline")]
    await playing.offer(ctx, words(key, what=what), options, _heard(ctx, text, actions[0]))


async def _carry_out(ctx: Context, reading: Reading, text: str) -> None:
    for position, frame in enumerate(reading.frames):
        if frame.move in _AS_COMMAND:
            await menu.run(ctx, *_AS_COMMAND[frame.move](frame))
            continue
        action = _action(frame, text)
        play = playing.correct if reading.corrects and position == 0 else playing.perform
        outcome = await play(ctx, action)
        playing.remember(ctx, action, outcome, _heard(ctx, text, action))
        if outcome.refused:
            return


async def _ask(ctx: Context, reading: Reading, actions: list[Action], text: str) -> None:
    if len(actions) == 1:
        await confirm(ctx, f"ask.{reading.doubt or 'unsure'}", actions, text)
    elif actions:
        by_target = len({action.target for action in actions}) == len(actions) and all(
            a.target for a in actions
        )
        labels = [str(action.target) if by_target else describe(action) for action in actions]
        options = [
            Option(label=label, actions=(action,)) for label, action in zip(labels, actions, strict=True)
        ]
        prompt = (
            words("ask.which", what=describe(actions[0].but(targets=()))) if by_target else words("who.which")
        )
        await playing.offer(ctx, prompt, [*options, _option("ask.neither")], _heard(ctx, text, actions[0]))


def _action(frame: Frame, text: str) -> Action:
    return playing.with_line(language.action_of(frame), text)


def _option(key: str, *actions: Action) -> Option:
    label, *other_words = WORDING.alternatives(key)
    return Option(label=label, words=tuple(other_words), actions=actions)


def _heard(ctx: Context, text: str, action: Action) -> Heard:
    return Heard(name=ctx.name, text=snippet(text, 120), taken_for=describe(action), why=ctx.why)


def _listening(ctx: Context) -> str:
    return ctx.player.listening or ctx.table.listening
