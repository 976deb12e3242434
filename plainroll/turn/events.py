"""What each kind of platform event does at a table."""

import re

from adapters.messages import Incoming, plain
from engine.files.recognise import read_pasted
from engine.kernel.errors import BadFile, Refused
from plainroll.commands import files, games, menu, move_maker, playing, private
from plainroll.commands.context import Context
from plainroll.commands.flood import Verdict
from plainroll.language import MAX_LINE
from plainroll.present.speech import is_echo
from plainroll.present.text import snippet
from plainroll.tables.log import LogEntry, Reference, revised, revision_label
from plainroll.turn import answers, prose
from plainroll.words import words
from state.keys import message_label

_OUT_OF_CHARACTER = re.compile(r"\s*(\(\(|//|ooc\b|[/!]\w)", re.I)
_SHORTEST_NARRATION = 3  # words
_SHORTEST_NARRATION_WITH_A_MOVE = 10


class _Flooding(Exception):
    """The sender is over the limit, and has been told."""


async def handle(ctx: Context) -> None:
    try:
        await _HANDLERS[ctx.incoming.kind](ctx)
    except Refused as refused:
        entry = ctx.reply(refused.key, **refused.values)
        if refused.key == "games.none":
            games.offer_games(ctx, entry)
    except BadFile as error:
        ctx.reply("files.bad_text", cause=snippet(str(error), 500))
    except _Flooding:
        pass


async def _line(ctx: Context) -> None:
    incoming, text = ctx.incoming, _own_words(ctx.incoming)
    if is_echo(text):
        return
    if incoming.private and incoming.sender and incoming.sender.account:
        await ctx.services.directory.opened_private_chat(incoming.sender.account, incoming.chat)
    command = None if incoming.inert else menu.typed_command(text)
    if command and menu.is_ours(ctx, command[0]):
        _count(ctx, text)
        await menu.run(ctx, *command)
        return
    said = _record(ctx, text)
    if command and incoming.private:
        raise Refused("help.unknown_command")
    if not (command or incoming.inert):
        await _listen(ctx, said, text)
    if incoming.private and ctx.table.campaign is None and ctx.entries in ([], [said]):
        await private.overview(ctx)


async def _listen(ctx: Context, said: LogEntry, text: str) -> None:
    attachment, campaign = ctx.incoming.attachment, ctx.table.campaign
    if attachment and files.may_be_ours(attachment) and await files.receive(ctx, attachment):
        return
    if len(text) > MAX_LINE and campaign:
        raise Refused("limits.line", most=MAX_LINE)
    if not text.strip() or len(text) > MAX_LINE:
        return
    if draft := move_maker.open_draft(ctx):
        said.narration = said.permanent = False
        move_maker.take_answer(ctx, draft, text)
    elif rolls := prose.inline_rolls(text):
        _count(ctx, text, said)
        for notation in rolls:
            await playing.roll(ctx, notation)
    elif campaign and (pasted := read_pasted(campaign.game, plain(ctx.incoming.text))):
        _count(ctx, text)
        await files.bring(ctx, pasted)
    else:
        await _read(ctx, said, text)


async def _read(ctx: Context, said: LogEntry, text: str) -> None:
    reading = prose.read(ctx, text)
    ctx.why = reading.why
    if await prose.is_for_us(ctx, reading):
        _count(ctx, text, said)
        await prose.act_on(ctx, reading, text)
        said.narration &= len(text.split()) >= _SHORTEST_NARRATION_WITH_A_MOVE
        said.permanent = said.narration or any(entry.permanent for entry in ctx.entries if entry is not said)


async def _edit(ctx: Context) -> None:
    """An edit is relayed and never rolls. One that makes an action of an ignored line is offered."""
    history = await _history_of_message(ctx)
    standing, text = revised(history), _own_words(ctx.incoming)
    if not standing or standing[0].text == ctx.incoming.text:
        return
    edit = _revise(ctx, "edit", standing[0])
    ignored = not any(entry.acted for entry in history) and not ctx.incoming.inert
    if ignored and ctx.table.campaign and ctx.player.account and len(text) <= MAX_LINE:
        reading = prose.read(ctx, text)
        if reading.decision == "act" and (actions := prose.actions_in(reading, text)):
            _count(ctx, text, edit)
            await prose.confirm(ctx, "ask.edited", actions, text)


async def _delete(ctx: Context) -> None:
    if standing := revised(await _history_of_message(ctx)):
        _revise(ctx, "delete", standing[0])


async def _press(ctx: Context) -> None:
    _count(ctx, "")
    await answers.press(ctx)


async def _joined(ctx: Context) -> None:
    games.hello(ctx)


async def _left(ctx: Context) -> None:
    ctx.chat.gone = True
    await ctx.services.directory.closed_private_chat(ctx.incoming.chat)


async def _moved(ctx: Context) -> None:
    """The chat keeps its place in the log. A line that outran the news may have listed it a second time."""
    address = ctx.incoming.moved_to or ctx.chat.address
    ctx.table.followers = [
        each for each in ctx.table.followers if each is ctx.chat or each.address != address
    ]
    ctx.chat.address = address


async def _notice(ctx: Context) -> None:
    """Advice from the platform or another table. An empty one says that a private chat now has company."""
    if ctx.incoming.text:
        ctx.answer(ctx.incoming.text)
    else:
        ctx.chat.player = None
        await ctx.services.directory.closed_private_chat(ctx.incoming.chat)


_HANDLERS = {
    "line": _line,
    "edit": _edit,
    "delete": _delete,
    "press": _press,
    "joined": _joined,
    "left": _left,
    "moved": _moved,
    "notice": _notice,
}


def _own_words(incoming: Incoming) -> str:
    """What someone quotes, they do not say. Nor is a code sample an action, though a code may be pasted."""
    kept = [span for span in incoming.text if "quote" not in span.styles]
    if menu.typed_command(whole := "".join(span.text for span in kept)):
        return whole
    return "".join(" " if "code" in span.styles else span.text for span in kept)


def _record(ctx: Context, text: str) -> LogEntry:
    """Put the line in the log, unless there is neither a game nor a bridge that needs it."""
    incoming, about = ctx.incoming, None
    if quote := incoming.reply_to:
        quoted = ctx.replied_to[-1] if ctx.replied_to else None
        about = (
            _reference(quoted) if quoted else Reference(name=snippet(quote.name, 40), text=_gist(quote.text))
        )
    narration = ctx.is_gm and len(text.split()) >= _SHORTEST_NARRATION and not _OUT_OF_CHARACTER.match(text)
    said = ctx.add(
        "said",
        text=incoming.text,
        chat=ctx.chat.id,
        message=incoming.message,
        account=ctx.player.account or None,
        name=ctx.name,
        emote=incoming.emote,
        about=about,
        attachment=incoming.attachment,
        narration=narration,
        permanent=narration,
    )
    if ctx.table.campaign is None and len(ctx.table.chats) == 1:
        ctx.entries.remove(said)
    return said


def _revise(ctx: Context, kind: str, original: LogEntry) -> LogEntry:
    about = Reference(number=original.number)
    return ctx.add(kind, text=ctx.incoming.text, chat=ctx.chat.id, about=about, permanent=original.permanent)


async def _history_of_message(ctx: Context) -> list[LogEntry]:
    """The line that was typed in this chat as that message, then its edits."""
    tables, label = ctx.services.tables, message_label(ctx.chat.id, ctx.incoming.message or "")
    said = [
        e for e in await tables.labelled(ctx.table_id, label) if e.kind == "said" and e.chat == ctx.chat.id
    ]
    return [said[-1], *await tables.labelled(ctx.table_id, revision_label(said[-1].number))] if said else []


def _reference(entry: LogEntry) -> Reference:
    if entry.only_in or entry.audience:
        return Reference(name=words("bot"))
    hidden = any("spoiler" in span.styles for span in entry.text)
    text = "…" if hidden else _gist(plain(entry.text or (entry.asked[0].text if entry.asked else ())))
    name = entry.name or words("bot")
    return Reference(number=entry.number, chat=entry.chat, message=entry.message, name=name, text=text)


def _gist(text: str) -> str:
    return snippet(text, 48)


def _count(ctx: Context, text: str, entry: LogEntry | None = None) -> None:
    """Check a line that the bot is about to act on against the limits."""
    if len(text) > MAX_LINE:
        raise Refused("limits.line", most=MAX_LINE)
    flood = ctx.services.flood
    verdict = flood.judge(ctx.player.account, ctx.line_id, ctx.incoming.sent or ctx.now)
    if verdict is Verdict.REFUSED:
        raise Refused("limits.flood", name=ctx.name, most=flood.per_minute)
    if verdict is Verdict.REFUSED_AGAIN:
        raise _Flooding
    if entry:
        entry.acted = True
