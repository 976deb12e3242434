"""Every chat command, and how a typed one is run."""

import re
from collections.abc import Awaitable, Callable

from engine.kernel.errors import Refused
from engine.kernel.names import called
from engine.kernel.registry import rule_set_names
from plainroll import language
from plainroll.commands import bridge, files, games, looking, memory, move_maker, playing, private, tuning
from plainroll.commands.context import Context
from plainroll.words import words

Command = Callable[[Context, str], Awaitable[None]]

_TYPED = re.compile(r"[/!]([A-Za-z_]+)(?:\s+|$|(?<=[/!]roll)(?=\d)|(?<=[/!]r)(?=\d))(.*)", re.S)
_ON_THE_MENU = ("help", "sheet", "party", "scene", "roll", "undo", "recap", "odds", "new", "bridge", "export")


async def _start(ctx: Context, _arguments: str) -> None:
    if ctx.incoming.private:
        await private.overview(ctx)
    else:
        games.hello(ctx)


async def _games(ctx: Context, arguments: str) -> None:
    if ctx.incoming.private:
        await private.overview(ctx, arguments)
    if ctx.table.campaign or not ctx.incoming.private:
        await games.list_games(ctx, arguments)


async def _new(ctx: Context, arguments: str) -> None:
    kind, _, name = arguments.partition(" ")
    if ctx.table.campaign and kind.casefold().rstrip(":") == "move":
        await move_maker.new_move(ctx, name.strip())
    elif ctx.table.campaign and kind.casefold() == "character":
        await _engine_move(ctx, "new_character", name)
    else:
        await games.new(ctx, arguments)


async def _as(ctx: Context, arguments: str) -> None:
    """Speak for a character: `/as Hazel attack rat`."""
    parts = arguments.split()
    commands = language.grammar(ctx.game.rules).commands
    for at, word in enumerate(parts[1:], 1):
        heroes = called(" ".join(parts[:at]).rstrip(":,"), ctx.game.party)
        if heroes and (move := commands.get(word.casefold().lstrip("/!"))):
            seat = heroes[0].player or ctx.player.id
            action = playing.filled(ctx, move, " ".join(parts[at + 1 :]), seat)
            await playing.perform(ctx, action.but(actor=heroes[0].name))
            return
    raise Refused("gm.as_usage")


COMMANDS: dict[str, Command] = {
    "start": _start,
    "new": _new,
    "games": _games,
    "resume": games.resume,
    "forget": games.forget,
    "bridge": bridge.bridge,
    "unbridge": bridge.unbridge,
    "relay": bridge.relay,
    "link": private.link,
    "unlink": private.unlink,
    "secret": private.secret,
    "whisper": private.whisper,
    "prepare": private.prepare,
    "roll": playing.roll,
    "r": playing.roll,
    "undo": playing.undo,
    "as": _as,
    "help": looking.show_help,
    "rules": looking.explain,
    "sheet": looking.sheet,
    "party": looking.party,
    "scene": looking.scene,
    "odds": looking.odds,
    "nudge": looking.nudge,
    "pin": looking.pin,
    "recap": memory.recap,
    "note": memory.note,
    "notes": memory.find_notes,
    "why": memory.why,
    "misreadings": memory.misreadings,
    "gm": tuning.gm,
    "listen": tuning.listen,
    "teach": tuning.teach,
    "settings": tuning.settings,
    "hide": tuning.hide,
    "show": tuning.show,
    "house": move_maker.house,
    "import": files.import_file,
    "export": files.export,
}


def menu() -> list[tuple[str, str]]:
    """The few commands that an app should suggest, each with what it does."""
    return [(name, words(f"menu.{name}")) for name in _ON_THE_MENU]


def typed_command(text: str) -> tuple[str, str] | None:
    """A line's command word and arguments, whether or not the command is ours."""
    found = _TYPED.fullmatch(text.strip())
    return (found[1].casefold(), found[2].strip()) if found else None


def is_ours(ctx: Context, word: str) -> bool:
    rule_sets = [ctx.game.rules] if ctx.table.campaign else rule_set_names()
    return word in COMMANDS or any(word in language.grammar(name).commands for name in rule_sets)


async def run(ctx: Context, word: str, arguments: str) -> None:
    if word in COMMANDS:
        await COMMANDS[word](ctx, arguments)
    else:
        await _engine_move(ctx, language.grammar(ctx.game.rules).commands[word], arguments)


async def _engine_move(ctx: Context, move: str, arguments: str) -> None:
    action = playing.filled(ctx, move, arguments)
    playing.remember(ctx, action, await playing.perform(ctx, action))
