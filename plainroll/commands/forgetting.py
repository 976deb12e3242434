"""Deleting all that a table has stored."""

from plainroll.commands import asking
from plainroll.commands.context import Context
from plainroll.commands.output import tell_chat, tell_table
from plainroll.requests.registry import ForgetTable
from plainroll.tables.model import Table
from plainroll.words import say, words


async def forget(ctx: Context, request: ForgetTable) -> None:
    if not request.confirm:
        options = [asking.option("forget.delete", ForgetTable(confirm=True)), asking.option("games.keep")]
        asking.ask(ctx, tell_chat(ctx, ()), words("forget.prompt"), options)
        return
    for player in ctx.table.players.values():
        await ctx.services.directory.forget_table(player.account, ctx.table_id)
    chats = [chat.model_copy(update={"pinned": None}) for chat in ctx.table.chats]
    ctx.table, ctx.pending.erase = Table(followers=chats), True
    ctx.pending.entries.clear()
    tell_table(ctx, say("forget.done"))
