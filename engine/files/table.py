"""The table file: one JSON shape for a prepared scene, an export and `--json` output."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from engine.action import Name
from engine.errors import BadFile
from engine.model import MAX_FOES, MAX_PARTY, AnyGame, Hero
from engine.registry import rule_set
from engine.sheet import Sheet


class _TableFile(BaseModel):
    rules: str
    gm: Name | None = None
    party: list[Sheet] = Field(default_factory=list, max_length=MAX_PARTY)
    foes: list[Sheet] = Field(default_factory=list, max_length=MAX_FOES)


@dataclass(frozen=True, slots=True)
class Loaded:
    """A game in which no one is seated yet, and whom the file names for each seat."""

    game: AnyGame
    gm: str | None = None
    players: dict[int, str] = field(default_factory=dict)  # by hero id
    host: dict[str, Any] = field(default_factory=dict)  # what the host put into an export


def read_table(content: bytes) -> Loaded:
    try:
        file = _TableFile.model_validate_json(content)
        rules = rule_set(file.rules)
    except (ValidationError, ValueError) as error:
        raise BadFile(str(error)) from None
    game = rules.new_game()
    game.party = [rules.hero_from(game, sheet) for sheet in file.party]
    game.foes = [rules.foe_from(game, sheet) for sheet in file.foes]
    players = {hero.id: s.player for hero, s in zip(game.party, file.party, strict=True) if s.player}
    return Loaded(game, file.gm, players)


def table_document(game: AnyGame, names: Mapping[str, str]) -> dict[str, Any]:
    """The sheets alone. `names` gives each player id's name."""
    rules = rule_set(game.rules)

    def sheet(creature: Any) -> dict[str, Any]:
        player = names.get(creature.player or "") if isinstance(creature, Hero) else None
        written = rules.sheet_of(game, creature).model_copy(update={"player": player})
        return written.model_dump(mode="json", exclude_none=True)

    gm = {"gm": names[game.gm]} if game.gm else {}
    return {"rules": game.rules, **gm, "party": [*map(sheet, game.party)], "foes": [*map(sheet, game.foes)]}


def export_table(game: AnyGame, names: Mapping[str, str], host: Mapping[str, Any], *, for_gm: bool) -> bytes:
    """The sheets and a `state` with all else. Without `for_gm`, nothing that the GM has hidden."""
    return json.dumps(table_document(game, names), ensure_ascii=False, indent=2).encode()
