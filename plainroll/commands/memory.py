"""What the table remembers: recaps, notes, and why a line was read as it was."""

import json
from collections.abc import Iterable

from adapters.messages import plain
from engine.kernel.errors import Refused
from plainroll.commands import asking
from plainroll.commands.context import Context
from plainroll.present import story
from plainroll.present.text import lines, literal, snippet
from plainroll.tables.log import LogEntry, is_public, revised
from plainroll.words import say

MAX_NOTES = 500
MAX_NOTE_LENGTH = 500
NOTES_SHOWN = 10
RECAP_REACH = 300
RECAP_WHEN_CURRENT = 6


async def recap(ctx: Context, _arguments: str) -> None:
    entries = await ctx.services.tables.recent(ctx.table_id, RECAP_REACH)
    undone = {move for entry in entries if entry.campaign == ctx.campaign.number for move in entry.undone}
    entries = [entry for entry in entries if entry.move not in undone]
    spoke = await ctx.services.store.tables.bookmark(ctx.table_id, ctx.player.id)
    if missed := story.recap(moments(ctx, (entry for entry in entries if entry.number > spoke))):
        text = lines([say("recap.head"), missed])
    else:
        text = lines([say("recap.nothing"), story.recap(moments(ctx, entries)[-RECAP_WHEN_CURRENT:])])
    entry = ctx.answer(text)
    for question in asking.awaited(ctx):
        if question.owner == ctx.player.id:
            asking.show(ctx, entry, question)


def moments(ctx: Context, entries: Iterable[LogEntry]) -> list[story.Moment]:
    """What everyone saw of this campaign."""
    seen = revised(entry for entry in entries if is_public(entry) and entry.campaign == ctx.campaign.number)
    return [story.Moment(e.at, plain(e.text), e.name, e.narration) for e in seen if e.text]


async def note(ctx: Context, text: str) -> None:
    if not text:
        raise Refused("notes.usage")
    if len(text) > MAX_NOTE_LENGTH:
        raise Refused("notes.too_long", most=MAX_NOTE_LENGTH)
    notes = await read_notes(ctx)
    if len(notes) >= MAX_NOTES:
        raise Refused("notes.full", most=MAX_NOTES)
    write_notes(ctx, [*notes, snippet(text, MAX_NOTE_LENGTH)])
    ctx.post(say("notes.kept", number=len(notes) + 1))


async def find_notes(ctx: Context, query: str) -> None:
    notes = await read_notes(ctx)
    wanted = [word for word in query.casefold().split() if word not in ("the", "a", "an", "on", "about")]
    if wanted[:1] == ["delete"]:
        _delete_note(ctx, notes, "".join(wanted[1:]))
        return
    found = [f"{n}. {text}" for n, text in enumerate(notes, 1) if all(w in text.casefold() for w in wanted)]
    if not found:
        raise Refused("notes.no_match" if notes else "notes.usage")
    more = say("notes.more", count=len(found) - NOTES_SHOWN) if len(found) > NOTES_SHOWN else ()
    ctx.answer(lines([*map(literal, found[-NOTES_SHOWN:]), more]))


async def read_notes(ctx: Context) -> list[str]:
    saved = await ctx.services.store.tables.shelved(ctx.table_id, f"notes:{ctx.campaign.number}")
    return list(json.loads(saved or "[]"))


def write_notes(ctx: Context, notes: list[str]) -> None:
    ctx.shelf[f"notes:{ctx.campaign.number}"] = json.dumps(notes)
    ctx.campaign.notes = len(notes)


async def why(ctx: Context, _arguments: str) -> None:
    explained = [entry for entry in ctx.replied_to if entry.why] or await _latest_readings(ctx)
    if not explained:
        raise Refused("why.nothing")
    ctx.reply("why.because", why=explained[-1].why)


async def follows_a_reading(ctx: Context) -> bool:
    """Whether a bare "why?" can be meant for the bot: it comes straight after a result or one's own line."""
    if ctx.incoming.reply_to:
        return any(not entry.from_person for entry in ctx.replied_to)
    latest = await _latest_readings(ctx)
    if not latest:
        return False
    later = [await ctx.services.tables.entry(ctx.table_id, latest[-1].number + step) for step in (1, 2, 3)]
    return not any(entry and entry.kind == "said" for entry in later)


async def misreadings(ctx: Context, _arguments: str) -> None:
    ctx.require_lead()
    rows = [say("why.misread", **dict(heard)) for heard in ctx.campaign.misreadings]
    ctx.answer(lines([say("why.misreadings"), *rows]) if rows else say("why.no_misreadings"))


async def _latest_readings(ctx: Context) -> list[LogEntry]:
    """The asker's own last line and the table's last results, oldest first."""
    tables = ctx.services.tables
    own = await tables.entry(
        ctx.table_id, await ctx.services.store.tables.bookmark(ctx.table_id, ctx.player.id)
    )
    results = [entry for entry in await tables.recent(ctx.table_id, 5) if not entry.from_person]
    return sorted((entry for entry in (own, *results) if entry and entry.why), key=lambda entry: entry.number)


def _delete_note(ctx: Context, notes: list[str], number: str) -> None:
    ctx.require_lead()
    kept = [text for n, text in enumerate(notes, 1) if str(n) != number]
    if kept == notes:
        raise Refused("notes.no_match")
    write_notes(ctx, kept)
    ctx.post(say("notes.deleted", number=number))
