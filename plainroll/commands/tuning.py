"""How a table likes to play: who leads it, how the bot listens, and its switches."""

import re
from typing import get_args

from adapters.messages import Text
from engine.kernel.errors import Refused
from engine.kernel.model import GameSettings
from plainroll import language
from plainroll.commands.context import Context
from plainroll.commands.private import player_called
from plainroll.present.text import lines, snippet
from plainroll.tables.model import Listening, Player, player_id
from plainroll.words import say, words

MAX_TAUGHT = 200

_OWN_SWITCHES = ("past_tense", "cards")
_LESSON = re.compile(
    r"[\"“]?(\w[\w' -]{0,39}?)[\"”]?\s*(?:\bmeans\b|=)\s*[\"“]?(\w[\w' -]{0,39}?)[\"”]?[.!]?"
)


async def gm(ctx: Context, arguments: str) -> None:
    """Claim the role, hand it over, step down or, as a chat admin, take it from a GM who has gone."""
    speaker, wanted, game = ctx.seat(), arguments.casefold(), ctx.game
    if not game.leads(speaker.id) and not (wanted == "take" and await ctx.owns_table()):
        raise Refused("gm.taken", name=ctx.table.names[game.gm or ""])
    if wanted in ("none", "off"):
        game.gm, game.settings.hide_foes = None, False
        ctx.announce("gm.none")
        return
    if wanted in ("", "me", "take"):
        heir: Player | None = (not wanted and ctx.is_gm and _author_replied_to(ctx)) or ctx.player
    else:
        heir = player_called(ctx, arguments) or _author_replied_to(ctx)
    if heir is None:
        raise Refused("gm.unknown", name=snippet(arguments, 40))
    game.gm = heir.id
    ctx.announce("gm.claimed", name=heir.name)
    await ctx.services.directory.put_first(heir.account, ctx.table_id)


async def listen(ctx: Context, arguments: str) -> None:
    """For the table if whoever leads it asks, and otherwise for the one who does."""
    said = arguments.casefold().split()
    mode: Listening | None = next((each for each in get_args(Listening) if each in said), None)
    if mode is None:
        raise Refused(
            "listen.usage", table=ctx.table.listening, own=ctx.player.listening or ctx.table.listening
        )
    what = words(f"listen.{mode}")
    if "me" in said or not ctx.game.leads(ctx.player.id):
        ctx.player.listening = mode
        ctx.reply("listen.own", name=ctx.seat().name, what=what)
    else:
        ctx.table.listening, ctx.player.listening = mode, None
        ctx.post(say("listen.table", what=what))


async def teach(ctx: Context, lesson: str) -> None:
    taught, lesson = ctx.campaign.taught, " ".join(lesson.casefold().split())
    if lesson.startswith("forget ") and (unwanted := lesson.removeprefix("forget ")) in taught:
        del taught[unwanted]
        ctx.post(say("teach.forgotten", word=unwanted))
        return
    found = _LESSON.fullmatch(lesson)
    if found is None:
        known = [f"{word} = {meaning}" for word, meaning in taught.items()]
        raise Refused("teach.usage", known=known or [words("none")])
    word, meaning = found.groups()
    own_words = {trigger for move in ctx.game.house.moves.values() for trigger in move.triggers}
    own_words |= {creature.name.casefold() for creature in ctx.game.creatures}
    if meaning not in own_words and not language.parser(ctx.game.rules).knows(meaning):
        raise Refused("teach.unknown", meaning=meaning)
    if len(taught) >= MAX_TAUGHT and word not in taught:
        raise Refused("teach.full", most=MAX_TAUGHT)
    taught[word] = meaning
    ctx.post(say("teach.learnt", word=word, meaning=meaning))


async def settings(ctx: Context, arguments: str) -> None:
    *name_parts, state = arguments.casefold().replace("-", " ").split() or [""]
    name = "_".join(name_parts)
    if state not in ("on", "off") or name not in (*_OWN_SWITCHES, *GameSettings.model_fields):
        switches = dict(ctx.game.settings) | {each: getattr(ctx.player, each) for each in _OWN_SWITCHES}
        ctx.answer(lines([*(_switch_line(*switch) for switch in switches.items()), say("settings.usage")]))
    elif name in _OWN_SWITCHES:
        ctx.seat()
        setattr(ctx.player, name, state == "on")
        ctx.answer(_switch_line(name, state == "on"))
    else:
        ctx.require_lead()
        if ctx.game.gm is None and state == "on":
            raise Refused("settings.needs_gm")
        setattr(ctx.game.settings, name, state == "on")
        ctx.post(_switch_line(name, state == "on"))


async def hide(ctx: Context, _arguments: str) -> None:
    await settings(ctx, "hide foes on")


async def show(ctx: Context, _arguments: str) -> None:
    await settings(ctx, "hide foes off")


def _author_replied_to(ctx: Context) -> Player | None:
    """Names someone who has only talked so far, as a GM-to-be often has."""
    authors = {entry.account: entry.name for entry in ctx.replied_to if entry.account}
    if len(authors) != 1:
        return None
    account, name = authors.popitem()
    return ctx.table.players.setdefault(
        player_id(account), Player(id=player_id(account), account=account, name=name)
    )


def _switch_line(name: str, on: bool) -> Text:
    state = "on" if on else "off"
    return say("settings.line", name=name.replace("_", "-"), state=state, what=words(f"settings.{name}"))
