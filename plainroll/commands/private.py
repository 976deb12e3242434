"""What happens in a private chat: linked accounts, one's games, and the GM's secrets."""

from adapters.messages import Text
from engine.files.house_edits import prepare_foe
from engine.kernel.errors import Refused
from engine.kernel.names import called
from engine.kernel.registry import rule_set
from plainroll.commands import games, playing
from plainroll.commands.context import Context, Elsewhere
from plainroll.people.codes import MINUTES_VALID, Codes
from plainroll.present.sheets import sheet_text
from plainroll.present.speech import spoken
from plainroll.present.text import lines, literal
from plainroll.tables.model import Player, Table
from plainroll.tables.questions import open_questions
from plainroll.words import say, spans, words


async def link(ctx: Context, code: str) -> None:
    """The code is shown only in private, since whoever types it plays one's characters."""
    codes, account = Codes(ctx.services.store, "link"), _own_account(ctx)
    if not code:
        require_private(ctx)
        command = literal(f"!link {await codes.issue(account)}", "code")
        ctx.answer(lines([say("link.code", minutes=MINUTES_VALID), command]))
        return
    first = await codes.look_up(code)
    if first == account:
        raise Refused("link.same_account")
    if first is None or not await codes.claim(code, ctx.line_id):
        raise Refused("link.bad_code")
    await ctx.services.directory.link(first, account)
    ctx.reply("link.done", name=ctx.name)


async def unlink(ctx: Context, _arguments: str) -> None:
    await ctx.services.directory.unlink(_own_account(ctx))
    ctx.reply("link.undone")


async def overview(ctx: Context, arguments: str = "") -> None:
    """One's sheet in every game, and what is awaited there. A number picks the game that secrets go to."""
    found = await _games_of(ctx)
    picked = next((game for n, game in enumerate(found, 1) if str(n) == arguments), None)
    if picked:
        await ctx.services.directory.put_first(_own_account(ctx), picked)
        found = {picked: found[picked]} | found
    blocks = [_summary(n, *seat) for n, seat in enumerate(found.values(), 1)]
    if len(found) > 1:
        blocks.append(say("private.pick"))
    entry = ctx.answer(lines(blocks) or say("private.no_games"))
    if ctx.table.campaign is None and not found:
        games.offer_games(ctx, entry)


async def go_to_group_game(ctx: Context) -> None:
    """From a private chat, carry on at the table where the sender last joined or picked a game."""
    if ctx.incoming.private and not ctx.visiting and (found := await _games_of(ctx)):
        raise Elsewhere(next(iter(found)))


async def secret(ctx: Context, notation: str) -> None:
    speaker = ctx.seat()
    if not await ctx.services.directory.private_chats(ctx.player.account):
        raise Refused("private.open_one", link=ctx.platform.private_link())
    await ctx.confide(ctx.player, lines(spans(event.styled) for event in playing.loose_roll(ctx, notation)))
    if not ctx.incoming.private:
        ctx.post(say("private.rolled", name=speaker.name))


async def whisper(ctx: Context, arguments: str) -> None:
    """The GM names a character or player. Anyone else whispers to the GM."""
    require_private(ctx)
    await go_to_group_game(ctx)
    listener, text = _addressee(ctx, arguments) if ctx.is_gm else (_gm(ctx), arguments)
    if not text:
        raise Refused("private.whisper_usage")
    heading = say("private.whisper", game=games.title_of(ctx.game))
    if not await ctx.confide(listener, lines([heading, spoken(ctx.seat().name, literal(text))])):
        raise Refused("private.unreachable", name=listener.name)
    ctx.reply("private.whispered", name=listener.name)


async def prepare(ctx: Context, text: str) -> None:
    require_private(ctx)
    await go_to_group_game(ctx)
    ctx.require_lead()
    if not text:
        raise Refused("private.prepare_usage")
    prepared = prepare_foe(ctx.game, text)
    ctx.game.house = prepared.house
    ctx.reply("private.prepared", changes=prepared.changes, game=games.title_of(ctx.game))


def require_private(ctx: Context) -> None:
    if not ctx.incoming.private:
        raise Refused("private.only", link=ctx.platform.private_link())


def player_called(ctx: Context, name: str) -> Player | None:
    """By character or by display name, and no one if that could mean two people."""
    name = name.strip(" @:,").casefold()
    ids = {hero.player for hero in called(name, ctx.game.party) if hero.player} if name else set()
    ids |= {
        p.id
        for p in ctx.table.players.values()
        if name in (p.name.casefold(), *p.name.casefold().split()[:1])
    }
    if len(ids) > 1:
        raise Refused("people.ambiguous", name=name)
    return ctx.table.players.get(ids.pop()) if ids else None


def _addressee(ctx: Context, arguments: str) -> tuple[Player, str]:
    for length in (3, 2, 1):
        parts = arguments.split(maxsplit=length)
        if player := player_called(ctx, " ".join(parts[:length])):
            return player, "".join(parts[length:])
    raise Refused("private.whisper_usage")


def _gm(ctx: Context) -> Player:
    if ctx.game.gm is None:
        raise Refused("private.no_gm")
    return ctx.table.players[ctx.game.gm]


def _own_account(ctx: Context) -> str:
    if not (ctx.incoming.sender and ctx.incoming.sender.account):
        raise Refused("people.anonymous")
    return ctx.incoming.sender.account


async def _games_of(ctx: Context) -> dict[str, tuple[Table, Player]]:
    """The running games that the sender has a seat at, other than this chat's own."""
    directory, account = ctx.services.directory, _own_account(ctx)
    accounts, found = await directory.accounts(account), {}
    for table_id in await directory.tables(account):
        table = await ctx.services.tables.read(table_id)
        if table_id != ctx.table_id and table.campaign and (player := table.player_with(accounts)):
            found[table_id] = table, player
    return found


def _summary(number: int, table: Table, player: Player) -> Text:
    assert table.campaign
    game = table.campaign.game
    hero = game.hero_of(player.id)
    role = words("private.as_gm") if game.gm == player.id else ""
    owed = [each for each in open_questions(table).values() if each.owed and each.owner == player.id]
    return lines(
        [
            say("private.game", number=number, title=games.title_of(game), role=role),
            sheet_text(rule_set(game.rules).view(game, hero)) if hero else (),
            *(say("private.awaits", prompt=question.prompt) for question in owed),
        ]
    )
