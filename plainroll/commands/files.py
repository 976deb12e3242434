"""Files that people bring, and the export that they take away."""

import asyncio
from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints, ValidationError

from adapters.messages import Attachment
from adapters.platform import Rejected
from engine.files.recognise import HouseRulesEdit, SheetImport, read_upload
from engine.files.table import ImportedTable, export_table
from engine.files.text import MAX_BYTES
from engine.kernel.errors import BadFile, Refused
from plainroll.commands import games, memory, playing, private
from plainroll.commands.context import Context
from plainroll.commands.tuning import MAX_TAUGHT
from plainroll.present.sheets import party_text
from plainroll.present.story import journal
from plainroll.present.text import lines, snippet
from plainroll.tables.log import TextFile
from plainroll.words import say

_OUR_ENDINGS = (".json", ".yaml", ".yml", ".txt", ".md", ".db")
_Word = Annotated[str, StringConstraints(max_length=40)]
_Note = Annotated[str, StringConstraints(max_length=memory.MAX_NOTE_LENGTH)]


class _HostState(BaseModel):
    """The host's part of an export."""

    taught: dict[_Word, _Word] = Field(default_factory=dict, max_length=MAX_TAUGHT)
    notes: list[_Note] = Field(default_factory=list, max_length=memory.MAX_NOTES)


def may_be_ours(attachment: Attachment) -> bool:
    return attachment.kind == "file" and attachment.name.casefold().endswith(_OUR_ENDINGS)


async def import_file(ctx: Context, arguments: str) -> None:
    """Read the attached file, the one replied to, or the one that waited for a yes."""
    sent = [
        ctx.incoming.attachment,
        *(entry.attachment for entry in ctx.replied_to if entry.chat == ctx.chat.id),
    ]
    confirmed = arguments == games.CONFIRMED
    attachment = ctx.player.file if confirmed else next(filter(None, sent), None)
    if attachment is None:
        raise Refused("files.usage")
    if not await receive(ctx, attachment, confirmed=confirmed):
        raise Refused("files.unknown", name=snippet(attachment.name, 60))


async def receive(ctx: Context, attachment: Attachment, *, confirmed: bool = False) -> bool:
    """False if the file is not meant for the bot."""
    game = ctx.table.campaign.game if ctx.table.campaign else None
    try:
        brought = await asyncio.to_thread(
            read_upload, game, await _download(ctx, attachment), attachment.name
        )
        if isinstance(brought, ImportedTable):
            await _receive_table(ctx, brought, attachment, confirmed)
    except BadFile as error:
        raise Refused(
            "files.bad", name=snippet(attachment.name, 60), cause=snippet(str(error), 500)
        ) from None
    if isinstance(brought, HouseRulesEdit):
        ctx.require_lead()
        if not brought.changes:
            raise Refused("files.house_same")
        ctx.game.house = brought.house
        ctx.announce("files.house", changes=brought.changes)
    elif isinstance(brought, SheetImport):
        await bring(ctx, brought)
    return brought is not None


async def bring(ctx: Context, characters: SheetImport) -> None:
    outcome = await playing.perform(ctx, characters.action)
    if characters.skipped and not outcome.refused:
        ctx.reply("files.skipped", skipped=characters.skipped)


def open_table(ctx: Context, loaded: ImportedTable) -> None:
    try:
        host = _HostState.model_validate(loaded.host)
    except ValidationError:
        raise BadFile("the notes or taught words under state.host are malformed or too long.") from None
    games.begin(ctx, loaded.game)
    ctx.campaign.taught = host.taught
    memory.write_notes(ctx, [snippet(note, memory.MAX_NOTE_LENGTH) for note in host.notes])


async def export(ctx: Context, _arguments: str) -> None:
    """What the GM has hidden is included only when the GM asks in private."""
    if ctx.table.campaign is None:
        await private.go_to_group_game(ctx)
    notes = await memory.read_notes(ctx)
    host = _HostState(taught=ctx.campaign.taught, notes=notes).model_dump()
    table = export_table(ctx.game, ctx.table.names, host, for_gm=ctx.is_gm and ctx.incoming.private)
    history = memory.moments(ctx, await ctx.services.tables.history(ctx.table_id))
    story = journal(games.title_of(ctx.game), party_text(ctx.game), notes, history)
    stem = f"plainroll-{ctx.game.rules}"
    table_file = TextFile(name=f"{stem}.json", mime="application/json", content=table.decode())
    ctx.answer(say("files.table"), document=table_file)
    ctx.answer(
        say("files.journal"), document=TextFile(name=f"{stem}.md", mime="text/markdown", content=story)
    )


async def _receive_table(
    ctx: Context, loaded: ImportedTable, attachment: Attachment, confirmed: bool
) -> None:
    if not await games.may_replace(ctx, "/import", confirmed=confirmed):
        ctx.player.file = attachment
        return
    open_table(ctx, loaded)
    ctx.player.file = None
    text = [say("files.imported", game=ctx.rules.title), party_text(ctx.game), say("files.claim")]
    ctx.post(lines(text), permanent=True)


async def _download(ctx: Context, attachment: Attachment) -> bytes:
    if (attachment.size or 0) > MAX_BYTES:
        raise BadFile("it is over 1 MB, which is the most that I read.")
    try:
        return await ctx.platform.download(attachment, MAX_BYTES)
    except Rejected as error:
        raise BadFile(str(error)) from None
