"""Commands that show things and change nothing."""

import re

from rapidfuzz import fuzz

from adapters.messages import Text
from engine.kernel.errors import Refused
from engine.kernel.model import Foe, Hero
from engine.kernel.names import called
from engine.kernel.registry import rule_set
from engine.kernel.ruleset import Topic
from plainroll import language
from plainroll.commands import asking, games, playing, private
from plainroll.commands.context import Context
from plainroll.present.sheets import foe_line, party_text, scene_text, sheet_summary, sheet_text
from plainroll.present.text import lines, literal, snippet
from plainroll.tables.model import Table
from plainroll.tables.questions import open_questions
from plainroll.words import say, spans, words


async def show_help(ctx: Context, arguments: str) -> None:
    page = arguments.casefold().lstrip("/!")
    if ctx.table.campaign is None:
        games.offer_games(ctx, ctx.reply("help.no_game"))
    elif not page:
        ctx.answer(lines([say("help.head"), spans(ctx.rules.wording.styled("help")), say("help.foot")]))
    elif page == "gm":
        ctx.answer(
            lines([say("help.gm_head"), spans(ctx.rules.wording.styled("help_gm")), say("help.gm_foot")])
        )
    elif page == "commands":
        grammar = language.grammar(ctx.game.rules)
        moves = sorted(usage.split()[0] for usage in grammar.usage.values() if usage)
        ctx.reply("help.commands", moves=" ".join(moves), credit=ctx.rules.wording.text("credit"))
    elif move := language.grammar(ctx.game.rules).commands.get(page):
        topic = _topic_for(page, ctx.rules.topics)
        usage = literal(language.grammar(ctx.game.rules).usage[move])
        ctx.answer(lines([usage, _explained(topic) if topic else ()]))
    else:
        await explain(ctx, arguments)


async def explain(ctx: Context, question: str) -> None:
    topic = _topic_for(question, ctx.rules.topics)
    if topic is None:
        raise Refused("help.topics", topics=[each.title.lower() for each in ctx.rules.topics])
    ctx.answer(_explained(topic))


async def sheet(ctx: Context, arguments: str) -> None:
    if ctx.incoming.private and ctx.table.campaign is None:
        await private.overview(ctx)
        return
    name = re.sub(r"(?i)(^|\s)text$", "", arguments).strip()
    creature = _whose_sheet(ctx, name)
    if isinstance(creature, Foe) and _hidden(ctx):
        ctx.answer(foe_line(ctx.game, creature, hidden=True))
        return
    view = ctx.rules.view(ctx.game, creature)
    if name == arguments and ctx.player.cards and ctx.platform.shows_pictures:
        ctx.answer(lines([sheet_summary(view), say("sheet.as_text")]), card=view)
    else:
        ctx.answer(sheet_text(view))


async def party(ctx: Context, _arguments: str) -> None:
    await _from_private(ctx)
    ctx.answer(lines([party_text(ctx.game), _awaited(ctx.table)]))


async def scene(ctx: Context, _arguments: str) -> None:
    await _from_private(ctx)
    ctx.answer(lines([scene_text(ctx.game, hidden=_hidden(ctx)), _awaited(ctx.table)]))


async def odds(ctx: Context, arguments: str) -> None:
    await playing.perform(ctx, playing.filled(ctx, "check", arguments).but(move="odds"))


async def nudge(ctx: Context, _arguments: str) -> None:
    questions = asking.awaited(ctx)
    if not questions:
        raise Refused("scene.no_one_awaited")
    entry = ctx.post(())
    for question in questions:
        asking.show(ctx, entry, question, always_mention=True)


async def pin(ctx: Context, arguments: str) -> None:
    """The turn's end posts the status, and again whenever it differs."""
    if arguments.casefold() == "off":
        ctx.chat.pinned = None
        ctx.reply("scene.unpinned")
    elif ctx.table.campaign is None:
        raise Refused("games.none")
    else:
        ctx.chat.pinned = ""


def status_text(table: Table) -> Text:
    if table.campaign is None:
        return ()
    game = table.campaign.game
    title = say("scene.status", game=rule_set(game.rules).title)
    return lines([title, party_text(game), scene_text(game, hidden=game.settings.hide_foes), _awaited(table)])


def _awaited(table: Table) -> Text:
    owed = [question for question in open_questions(table).values() if question.owed]
    names = dict.fromkeys(table.names.get(question.owner or "", words("scene.anyone")) for question in owed)
    return say("scene.awaited", names=list(names)) if names else ()


def _hidden(ctx: Context) -> bool:
    return ctx.game.settings.hide_foes and not (ctx.is_gm and ctx.visiting)


async def _from_private(ctx: Context) -> None:
    if ctx.table.campaign is None:
        await private.go_to_group_game(ctx)


def _whose_sheet(ctx: Context, name: str) -> Hero | Foe:
    if name and (found := called(name, ctx.game.creatures)):
        return found[0]
    player = private.player_called(ctx, name) if name else ctx.player
    if player is None:
        raise Refused("who.unknown", name=snippet(name, 40))
    if hero := ctx.game.hero_of(player.id):
        return hero
    raise Refused("sheet.none", name=player.name or ctx.name)


def _explained(topic: Topic) -> Text:
    return lines([literal(topic.title, "bold"), literal(topic.text.strip())])


def _topic_for(question: str, topics: list[Topic]) -> Topic | None:
    """The topic that shares most with the question. A phrase counts for more than a word."""
    asked = re.findall(r"\w+", question.casefold())[:40]

    def score(topic: Topic) -> float:
        keys = [key.casefold().split() for key in dict.fromkeys((topic.title, *topic.words))]
        return sum(len(key) ** 2 for key in keys if all(any(_akin(part, w) for w in asked) for part in key))

    best = max(topics, key=score)
    return best if score(best) else None


def _akin(key: str, word: str) -> bool:
    inflected = len(key) > 3 and word.startswith(key.removesuffix("e")) and len(word) - len(key) <= 4
    return key == word or inflected or (len(word) > 4 and fuzz.ratio(key, word) >= 85)
