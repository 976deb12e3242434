"""Joining chats to one table, and parting them."""

from adapters.messages import platform_of
from engine.kernel.errors import Refused
from plainroll.commands.context import Context, Elsewhere
from plainroll.commands.games import title_of
from plainroll.people.codes import MINUTES_VALID, Codes
from plainroll.present.text import lines, literal
from plainroll.words import say, words

MAX_CHATS = 8


async def bridge(ctx: Context, code: str) -> None:
    codes = Codes(ctx.services.store, "bridge")
    if ctx.visiting:
        await _join(ctx)
    elif code:
        await _redeem(ctx, codes, code)
    else:
        await _require_charge(ctx)
        command = literal(f"!bridge {await codes.issue(ctx.table_id)}", "code")
        ctx.answer(lines([say("bridge.code", minutes=MINUTES_VALID), command]))


async def unbridge(ctx: Context, _arguments: str) -> None:
    """A guest chat leaves. In the chat where the table began, all the guests do."""
    home, *guests = ctx.table.chats
    if not guests:
        raise Refused("bridge.none")
    await _require_charge(ctx)
    for chat in guests if ctx.chat is home else [ctx.chat]:
        ctx.table.followers.remove(chat)
        ctx.tell_chat(chat.address, say("bridge.left"))
        ctx.post(say("bridge.parted", app=platform_of(chat.address)))


async def relay(ctx: Context, arguments: str) -> None:
    wanted = {"all": True, "on": True, "results": False, "off": False}.get(arguments.casefold())
    if wanted is None:
        raise Refused("bridge.relay_usage", now=words("bridge.all" if ctx.chat.relay else "bridge.results"))
    await _require_charge(ctx)
    for chat in ctx.table.chats:
        if wanted and not chat.relay:
            chat.relay_since = ctx.now
        chat.relay = wanted
    ctx.post(say("bridge.relay", what=words("bridge.all" if wanted else "bridge.results")))


async def _redeem(ctx: Context, codes: Codes, code: str) -> None:
    table_id = await codes.look_up(code)
    if table_id is None:
        raise Refused("bridge.bad_code")
    if table_id == ctx.table_id:
        raise Refused("bridge.same_chat")
    if len(ctx.table.chats) > 1:
        raise Refused("bridge.already")
    accounts = await ctx.services.directory.accounts(ctx.player.account)
    other = await ctx.services.tables.read(table_id)
    if len(other.chats) >= MAX_CHATS:
        raise Refused("bridge.full", most=MAX_CHATS)
    player = other.player_with(accounts)
    if not (player and other.campaign and other.campaign.game.gm == player.id):
        await _require_charge(ctx)
    if not await codes.claim(code, ctx.line_id):
        raise Refused("bridge.bad_code")
    raise Elsewhere(table_id)


async def _join(ctx: Context) -> None:
    inbox = ctx.services.store.inbox
    left = await inbox.bound(ctx.incoming.chat)
    # Bound before the commit: until the table lists the chat, the binding counts for nothing.
    await inbox.bind(ctx.incoming.chat, ctx.table_id)
    ctx.rebound = True
    ctx.chat = ctx.following(ctx.incoming.chat, public=True)
    ctx.chat.relay = ctx.table.chats[0].relay
    game = title_of(ctx.game) if ctx.table.campaign else words("bridge.no_game")
    shared = words("bridge.all" if ctx.chat.relay else "bridge.results")
    apps = [platform_of(chat.address).title() for chat in ctx.table.chats]
    if len(set(apps)) < len(apps):
        apps = [words("bridge.several", count=len(apps))]
    ctx.post(say("bridge.joined", name=ctx.name, apps=apps, game=game, what=shared))
    if left != ctx.table_id and (own := (await ctx.services.tables.read(left)).campaign):
        ctx.reply("bridge.own_game", game=title_of(own.game))


async def _require_charge(ctx: Context) -> None:
    if not await ctx.is_in_charge():
        raise Refused("people.not_in_charge")
