"""A voice note's two turns. Speech is easily misheard, so nothing in it changes the game without a tap."""

from nlu.reading import Reading
from plainroll.commands import asking, heavy, remembering
from plainroll.commands.context import Context
from plainroll.commands.dispatch import dispatch
from plainroll.commands.output import tell_chat
from plainroll.language import MAX_LINE
from plainroll.present.actions import describe_all
from plainroll.present.text import lines, literal, snippet
from plainroll.requests.registry import Act, AddNote, ButtonRequest, ListReminders, Play, ShowWaiting
from plainroll.tables.log import LogEntry, revised
from plainroll.tables.questions import open_questions
from plainroll.turn import offers, recording, sentences
from plainroll.turn.voice_queue import queued
from plainroll.voice.notes import MAX_NOTE_MB, MAX_SECONDS
from plainroll.words import say, words

LONGEST_QUOTED = 200  # characters of a transcript that are shown above its offer
QUIET_SECONDS = 86_400  # for which a group is not told of the same trouble again


async def hold(ctx: Context, said: LogEntry) -> None:
    """Keeps a note from the other chats until its words can go with it."""
    note = ctx.incoming.attachment
    if not (note and note.kind == "voice" and ctx.services.transcriber) or said.acted:
        return
    if not (_may_be_a_move(ctx) or _is_wanted_across(ctx)):
        return
    if (note.seconds or 0) > MAX_SECONDS:
        await _explain(ctx, "too_long")
        return
    heavy.count(ctx)
    said.only_in, said.permanent = ctx.chat.id, False
    ctx.pending.notices.append(queued(ctx.incoming, ctx.now))


async def transcribed(ctx: Context) -> None:
    standing = revised(await recording.history_of_message(ctx))
    if not standing or (held := standing[0]).attachment is None:
        return
    text = snippet(ctx.incoming.transcript, MAX_LINE)
    shown = {
        "only_in": None,
        "permanent": held.narration or bool(held.character),
        "transcript": "" if held.attachment.protected else text,
    }
    ctx.pending.entries.append(held.model_copy(update=shown))
    if ctx.incoming.unheard:
        await _explain(ctx, ctx.incoming.unheard)
    elif _may_be_a_move(ctx):
        await _read(ctx, text)


def _may_be_a_move(ctx: Context) -> bool:
    listens = (ctx.player.listening or ctx.table.listening) != "off"
    return bool(ctx.table.campaign and ctx.player.account and listens and not ctx.incoming.inert)


def _is_wanted_across(ctx: Context) -> bool:
    note = ctx.incoming.attachment
    return len(ctx.table.chats) > 1 and ctx.chat.relay and not (note and note.protected)


def _is_addressed(ctx: Context) -> bool:
    return ctx.incoming.private or ctx.incoming.addressed


async def _explain(ctx: Context, trouble: str) -> None:
    """Most of a group's notes are talk, so it hears of a long one once a day, and never of a wordless one."""
    if not _may_be_a_move(ctx):
        return
    if not _is_addressed(ctx) and trouble in ("silent", "too_long", "busy"):
        values, key = ctx.services.store.values, f"unheard:{trouble}:{ctx.chat.id}"
        if (
            trouble == "silent"
            or await values.put_new(key, ctx.line_id, seconds=QUIET_SECONDS) != ctx.line_id
        ):
            return
    tell_chat(ctx, say(f"voice.{trouble}", seconds=MAX_SECONDS, megabytes=MAX_NOTE_MB))


async def _read(ctx: Context, text: str) -> None:
    reading = await sentences.read(ctx, text)
    ctx.pending.why = reading.why
    for_us = await sentences.is_for_us(ctx, reading)
    ctx.campaign.memory = remembering.after_line(ctx.campaign.memory, reading.noticed, literal(text))
    if not (for_us or _is_addressed(ctx)):
        return
    # The offer itself goes to every chat, and some may not be shown this one's talk.
    quote = tell_chat(ctx, say("voice.heard", name=ctx.name, text=snippet(text, LONGEST_QUOTED)))
    if for_us:
        await _offer(ctx, reading, text, quote)
    else:
        quote.text = lines([quote.text, say("voice.no_move")])


async def _offer(ctx: Context, reading: Reading, text: str, quote: LogEntry) -> None:
    actions, requests = sentences.actions_in(ctx, reading.frames, text), sentences.requests_in(reading.frames)
    if reading.answer and not actions:  # the question's own buttons are the one tap
        asking.show(ctx, quote, open_questions(ctx.table)[reading.answer.question])
    elif actions and reading.decision == "ask":
        await offers.ask(ctx, reading, sentences.ways_in(ctx, reading, text), text)
    elif actions and reading.corrects:
        prompt = words("ask.instead", what=describe_all(actions, ctx.game))
        _confirm(ctx, quote, prompt, Play(actions=actions, sentence=text, corrects=True))
    elif actions:
        await offers.confirm(ctx, "ask.unsure", actions, text)
    elif requests and isinstance(requests[0], AddNote):
        _confirm(ctx, quote, words("voice.note"), requests[0])
    elif requests and isinstance(requests[0], Act | ShowWaiting | ListReminders):
        await dispatch(ctx, requests[0])
    elif not (requests and await sentences.answer_if_harmless(ctx, requests[0])):
        quote.text = lines([quote.text, say("voice.type_it")])


def _confirm(ctx: Context, quote: LogEntry, prompt: str, request: ButtonRequest) -> None:
    asking.ask(ctx, quote, prompt, [asking.option("ask.agree", request), asking.option("ask.decline")])
