"""Coins that are written as items, as games stored them before there was a purse."""

import re
from collections.abc import Iterable
from typing import Any

from engine.kernel.action import MAX_AMOUNT

_COINS = re.compile(r"(?:(\d{1,6}) ?)?(?:(?:gold )?coins?|gold(?: pieces?)?|gp)", re.I)


def worth(name: str) -> int:
    """0 for anything but coins."""
    found = _COINS.fullmatch(name.strip())
    return int(found[1] or 1) if found else 0


def move_to_purses(game: dict[str, Any]) -> None:
    """In the party's sheets, and in what undo would bring back. Anything malformed is left to be refused."""
    steps = (step.get("before", {}) for step in _dicts(game.get("history")))
    old_sheets = [old for before in steps for piece, old in before.items() if piece.startswith("party/")]
    for sheet in (*_dicts(game.get("party")), *_dicts(old_sheets)):
        if isinstance(items := sheet.get("items"), list) and "coins" not in sheet:
            coins = [item for item in _dicts(items) if worth(str(item.get("name")))]
            sheet["coins"] = min(MAX_AMOUNT, sum(worth(item["name"]) for item in coins))
            sheet["items"] = [item for item in items if item not in coins]


def _dicts(values: object) -> Iterable[dict[str, Any]]:
    return (each for each in values if isinstance(each, dict)) if isinstance(values, list) else ()
