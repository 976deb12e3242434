"""Who holds each permission that the registry names."""

from engine.kernel.errors import Refused
from plainroll.commands.context import Context
from plainroll.requests.command import Permission

_REFUSALS = {
    Permission.LEAD: "who.gm_only",
    Permission.LEAD_OR_OWNER: "people.not_owner",
    Permission.OWNER: "people.not_owner",
    Permission.CHAT_ADMIN: "people.not_in_charge",
}


async def require(ctx: Context, permission: Permission, refusal: str | None = None) -> None:
    if not await holds(ctx, permission):
        gm = ctx.table.campaign and ctx.game.gm
        raise Refused(refusal or _REFUSALS[permission], gm=ctx.table.names.get(gm or ""))


async def holds(ctx: Context, permission: Permission) -> bool:
    match permission:
        case Permission.ANYONE | Permission.SEE_HELP:
            return True
        case Permission.LEAD:
            return ctx.game.leads(ctx.player.id)
        case Permission.LEAD_OR_OWNER:
            leads = ctx.table.campaign is None or ctx.game.leads(ctx.player.id)
            return leads or await holds(ctx, Permission.OWNER)
        case Permission.OWNER:
            # An admin of a chat that was bridged in later may not delete or take over others' game.
            return ctx.is_gm or (ctx.chat is ctx.table.chats[0] and await _is_admin_here(ctx))
        case Permission.CHAT_ADMIN:
            return ctx.is_gm or await _is_admin_here(ctx)


async def _is_admin_here(ctx: Context) -> bool:
    if ctx.visiting:
        return False
    account = ctx.incoming.sender.account if ctx.incoming.sender else None
    return ctx.incoming.private or await ctx.platform.is_admin(ctx.incoming.chat, account)
