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
from plainroll.commands import playing, why
from plainroll.commands.context import Context
from plainroll.commands.dispatch import dispatch
from plainroll.present.actions import describe
from plainroll.requests.command import Request
from plainroll.requests.registry import (
    AddNote,
    ClaimGm,
    ExplainRule,
    FindNotes,
    GiveGm,
    Help,
    HideNumbers,
    NewHouseMove,
    Nudge,
    PickOption,
    Play,
    Recap,
    Roll,
    ShowNumbers,
    ShowParty,
    ShowScene,
    ShowSheet,
    TeachWord,
    Undo,
    Why,
)
from plainroll.turn import answers
from plainroll.words import WORDING, words

MAX_INLINE_ROLLS = 10

_INLINE_ROLL = re.compile(r"\[\[\s*([^\[\]]*\d*d[\d%f][^\[\]]*)\]\]", re.I)

# The moves of plainroll/data/phrases.yaml. Any other frame is a move of the game.
_HOST_REQUESTS: dict[str, Callable[[Frame], Request]] = {
    "sheet": lambda frame: ShowSheet(name="".join(frame.targets[:1])),
    "party": lambda _: ShowParty(),
    "scene": lambda _: ShowScene(),
    "undo": lambda _: Undo(),
    "recap": lambda _: Recap(),
    "why": lambda _: Why(),
    "nudge": lambda _: Nudge(),
    "help": lambda _: Help(),
    "rules": lambda frame: ExplainRule(question=frame.text or ""),
    "note": lambda frame: AddNote(text=frame.text or ""),
    "notes": lambda frame: FindNotes(query=frame.text or ""),
    "teach": lambda frame: TeachWord(word=frame.name or "", meaning=frame.text or ""),
    "claim_gm": lambda _: ClaimGm(),
    "give_gm": lambda frame: GiveGm(name=frame.name or "".join(frame.targets[:1])),
    "new_move": lambda frame: NewHouseMove(name=frame.name or ""),
    "hide_numbers": lambda _: HideNumbers(),
    "show_numbers": lambda _: ShowNumbers(),
}
# These change nothing, so even a doubtful one is answered.
_LOOK_UPS = (ShowSheet, ShowParty, ShowScene, Recap, Why, Help, ExplainRule, FindNotes)


def inline_rolls(text: str) -> list[Roll]:
    return [Roll(what=dice) for dice in _INLINE_ROLL.findall(text)[:MAX_INLINE_ROLLS]] if "[[" in text else []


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
        return await why.follows_a_reading(ctx)
    return True


async def act_on(ctx: Context, reading: Reading, text: str) -> None:
    if answer := reading.answer:
        await dispatch(ctx, PickOption(question=answer.question, option=answer.option))
    requests = requests_in(reading, text)
    actions = actions_in(requests)
    if reading.decision == "ask" and actions:
        await _ask(ctx, reading, actions, text)
    elif reading.decision == "ask" and requests:
        await _doubtful_request(ctx, requests[0])
    elif actions and _listening(ctx) == "ask" and not reading.corrects:
        await confirm(ctx, "ask.unsure", actions, text)
    elif actions and already_dealt(ctx.game, actions[0]):
        await confirm(ctx, "ask.dealt", actions, text)
    else:
        for request in requests:
            if not ctx.move_refused:
                await dispatch(ctx, request)
        if reading.then and not ctx.move_refused:
            await act_on(ctx, reading.then, text)


def requests_in(reading: Reading, text: str) -> list[Request]:
    def request_of(frame: Frame, first: bool) -> Request:
        if frame.move in _HOST_REQUESTS:
            return _HOST_REQUESTS[frame.move](frame)
        action = playing.with_line(language.action_of(frame), text)
        return Play(action=action, sentence=text, corrects=reading.corrects and first)

    return [request_of(frame, n == 0) for n, frame in enumerate(reading.frames)]


def actions_in(requests: Sequence[Request]) -> list[Action]:
    return [request.action for request in requests if isinstance(request, Play)]


async def confirm(ctx: Context, key: str, actions: Sequence[Action], text: str) -> None:
    what = words("ask.then").join(map(describe, actions))
    options = [_option("ask.agree", *actions), _option("ask.decline")]
    await playing.offer(ctx, words(key, what=what), options, text)


async def _ask(ctx: Context, reading: Reading, actions: list[Action], text: str) -> None:
    if len(actions) == 1:
        await confirm(ctx, f"ask.{reading.doubt or 'unsure'}", actions, text)
    else:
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
        await playing.offer(ctx, prompt, [*options, _option("ask.neither")], text)


async def _doubtful_request(ctx: Context, request: Request) -> None:
    """The rest, such as making someone the GM, wait for plainer words."""
    if isinstance(request, _LOOK_UPS):
        await dispatch(ctx, request)
    elif isinstance(request, Undo):
        playing.offer_undo(ctx)


def _option(key: str, *actions: Action) -> Option:
    label, *other_words = WORDING.alternatives(key)
    return Option(label=label, words=tuple(other_words), actions=actions)


def _listening(ctx: Context) -> str:
    return ctx.player.listening or ctx.table.listening
