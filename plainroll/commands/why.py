"""Why a line was read as it was, and which readings were wrong."""

from engine.kernel.errors import Refused
from plainroll.commands.context import Context
from plainroll.commands.output import tell_chat
from plainroll.present.text import lines
from plainroll.requests.registry import ListMisreadings, Why
from plainroll.tables.log import LogEntry
from plainroll.words import say


async def explain_reading(ctx: Context, _request: Why) -> None:
    explained = [entry for entry in ctx.replied_to if entry.why] or await _latest_readings(ctx)
    if not explained:
        raise Refused("why.nothing")
    tell_chat(ctx, say("why.because", why=explained[-1].why))


async def follows_a_reading(ctx: Context) -> bool:
    """Whether a bare "why?" can be meant for the bot: it comes straight after a result or one's own line."""
    if ctx.incoming.reply_to:
        return any(not entry.from_person for entry in ctx.replied_to)
    latest = await _latest_readings(ctx)
    if not latest:
        return False
    later = [await ctx.services.tables.entry(ctx.table_id, latest[-1].number + step) for step in (1, 2, 3)]
    return not any(entry and entry.kind == "said" for entry in later)


async def list_misreadings(ctx: Context, _request: ListMisreadings) -> None:
    rows = [say("why.misread", **dict(heard)) for heard in ctx.campaign.misreadings]
    tell_chat(ctx, lines([say("why.misreadings"), *rows]) if rows else say("why.no_misreadings"))


async def _latest_readings(ctx: Context) -> list[LogEntry]:
    """The asker's own last line and the table's last results, oldest first."""
    tables = ctx.services.tables
    own = await tables.entry(
        ctx.table_id, await ctx.services.store.tables.bookmark(ctx.table_id, ctx.player.id)
    )
    results = [entry for entry in await tables.recent(ctx.table_id, 5) if not entry.from_person]
    return sorted((entry for entry in (own, *results) if entry and entry.why), key=lambda entry: entry.number)
