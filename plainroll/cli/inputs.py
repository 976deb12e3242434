"""What `play` and `parse` both read: a table file, and lines on standard input."""

import sys
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from engine.files.table import ImportedTable, read_table
from engine.files.text import MAX_BYTES
from engine.kernel.errors import BadFile

READY_MADE_RULES = "moves"
NAMELESS_PLAYER = "You"


def table_from(path: Path | None) -> ImportedTable:
    """The file's table, or with none the ready-made scene."""
    if path is None:
        return read_table((files(f"engine.games.{READY_MADE_RULES}") / "data" / "scene.json").read_bytes())
    try:
        with path.open("rb") as file:
            return read_table(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise BadFile(f"{path} cannot be read ({error.strerror}): check the path after --table.") from None
    except BadFile as error:
        raise BadFile(f"{path}: {error}") from None


def player_names(loaded: ImportedTable) -> dict[int, str]:
    """Who plays each character. One with no player named is played under its own name."""
    return {hero.id: loaded.players.get(hero.id, hero.name) for hero in loaded.game.party}


def piped_lines() -> Iterator[str]:
    """Only a line feed ends a line, and bytes that are not UTF-8 are replaced."""
    for raw in sys.stdin.buffer:
        yield raw.decode("utf-8-sig", errors="replace").rstrip("\r\n")


def write_line(text: str) -> None:
    sys.stdout.buffer.write(text.encode(errors="replace") + b"\n")
    sys.stdout.buffer.flush()
