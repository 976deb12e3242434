"""Starting, shelving, resuming and forgetting a table's games."""

from rapidfuzz import process

from engine.kernel.errors import Refused
from engine.kernel.model import DEAD, AnyGame
from engine.kernel.registry import rule_set, rule_set_names
from plainroll.commands import asking
from plainroll.commands.context import Context
from plainroll.present.sheets import party_text
from plainroll.present.text import lines, snippet
from plainroll.tables.log import LogEntry
from plainroll.tables.model import Campaign, Table
from plainroll.words import say, spans, words

CONFIRMED = "confirm"


def hello(ctx: Context) -> None:
    if ctx.table.campaign:
        ctx.reply("hello.back", game=ctx.rules.title)
    else:
        offer_games(ctx, ctx.reply("hello.new"))


def offer_games(ctx: Context, entry: LogEntry) -> None:
    replies = [
        asking.option("games.pick", f"/new {n}", title=rule_set(n).title, name=n) for n in rule_set_names()
    ]
    asking.ask(ctx, entry, words("games.which"), replies, anyone=True)


async def new(ctx: Context, arguments: str) -> None:
    wanted = arguments.casefold().removesuffix(CONFIRMED).strip()
    name = _rule_set_called(wanted)
    if name is None:
        offer_games(ctx, ctx.reply("games.unknown", name=snippet(wanted, 40)) if wanted else ctx.answer(()))
        return
    rules = rule_set(name)
    if await may_replace(ctx, f"/new {name}", confirmed=arguments.endswith(CONFIRMED)):
        begin(ctx, rules.new_game())
        welcome = spans(rules.wording.styled("welcome"))
        ctx.post(lines([say("games.begun", game=rules.title), welcome]), permanent=True)


async def may_replace(ctx: Context, command: str, *, confirmed: bool) -> bool:
    """A running game is shelved only for someone who leads it, and only after asking."""
    if ctx.table.campaign is None or not (ctx.game.creatures or ctx.game.gm):
        return True
    await _require_authority(ctx)
    if not confirmed:
        replies = [asking.option("games.replace", f"{command} {CONFIRMED}"), asking.option("games.keep")]
        asking.ask(ctx, ctx.answer(()), words("games.replace_prompt", game=title_of(ctx.game)), replies)
    return confirmed


def begin(ctx: Context, game: AnyGame) -> None:
    table = ctx.table
    newest = max([*table.shelved, table.campaign.number if table.campaign else 0])
    _put_on(ctx, Campaign(number=newest + 1, game=game))


async def list_games(ctx: Context, _arguments: str) -> None:
    rows = [say("games.shelved", number=number, title=title) for number, title in ctx.table.shelved.items()]
    ctx.answer(lines([say("games.current", title=title_of(ctx.game)), *rows]))


async def resume(ctx: Context, arguments: str) -> None:
    number = next((each for each in ctx.table.shelved if str(each) == arguments), None)
    saved = number and await ctx.services.store.tables.shelved(ctx.table_id, _shelf_name(number))
    if not saved:
        raise Refused("games.not_shelved")
    await _require_authority(ctx)
    _put_on(ctx, Campaign.model_validate_json(saved))
    entry = ctx.post(
        lines([say("games.resumed", game=ctx.rules.title), party_text(ctx.game)]), permanent=True
    )
    for question in asking.awaited(ctx):
        asking.show(ctx, entry, question)


async def forget(ctx: Context, arguments: str) -> None:
    if not await ctx.owns_table():
        raise Refused("people.not_owner")
    if arguments != CONFIRMED:
        replies = [asking.option("forget.delete", f"/forget {CONFIRMED}"), asking.option("games.keep")]
        asking.ask(ctx, ctx.answer(()), words("forget.prompt"), replies)
        return
    for player in ctx.table.players.values():
        await ctx.services.directory.forget_table(player.account, ctx.table_id)
    chats = [chat.model_copy(update={"pinned": None}) for chat in ctx.table.chats]
    ctx.table, ctx.erase = Table(followers=chats), True
    ctx.entries.clear()
    ctx.post(say("forget.done"))


def title_of(game: AnyGame) -> str:
    names = [hero.name for hero in game.party if hero.status != DEAD][:3]
    title = rule_set(game.rules).title
    return words("games.title", game=title, party=names) if names else title


async def _require_authority(ctx: Context) -> None:
    if not ctx.game.leads(ctx.player.id) and not await ctx.owns_table():
        raise Refused("people.not_owner")


def _put_on(ctx: Context, campaign: Campaign) -> None:
    old = ctx.table.campaign
    if old and old.game != rule_set(old.game.rules).new_game():
        ctx.shelf[_shelf_name(old.number)] = old.model_dump_json()
        ctx.table.shelved[old.number] = title_of(old.game)
        ctx.post(say("games.kept", title=title_of(old.game), number=old.number))
    ctx.table.shelved.pop(campaign.number, None)
    ctx.table.campaign = campaign
    ctx.table.questions.clear()
    for player in ctx.table.players.values():
        player.last = player.draft = None


def _rule_set_called(wanted: str) -> str | None:
    names = rule_set_names()
    begun = [name for name in names if wanted and (name.startswith(wanted) or name in wanted.split())]
    if len(begun) == 1:
        return begun[0]
    near = process.extractOne(wanted, names, score_cutoff=85) if len(wanted) > 3 else None
    return near[0] if near else None


def _shelf_name(number: int) -> str:
    return f"campaign:{number}"
