"""Joins the parser to the engine: a grammar for each rule set, and a game as the parser sees it.

The parser is imported when it is first needed, so that it can load behind the terminal's prompt.
"""

from __future__ import annotations

import threading
from collections.abc import Mapping
from dataclasses import asdict
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from pydantic import ValidationError

from engine.kernel.action import MAX_AMOUNT, MAX_NAME, Action
from engine.kernel.errors import Refused
from engine.kernel.house import House
from engine.kernel.model import AnyGame, Creature, Hero
from engine.kernel.registry import rule_set
from engine.kernel.wording import load_data
from nlu.reading import Figure, Frame, Scene

if TYPE_CHECKING:
    from nlu.grammar import Grammar, Overlay
    from nlu.parser import Parser

MAX_LINE = 4096

_parsers: dict[str, Parser] = {}
_loading = threading.Lock()


@cache
def grammar(rules: str) -> Grammar:
    from nlu.grammar import Grammar

    packages = ("plainroll", "engine", f"engine.games.{rules}")
    return Grammar.from_documents(*(load_data(package, "phrases.yaml") for package in packages))


def parser(rules: str) -> Parser:
    """Loads spaCy at first, which takes a second or so. A thread may do that ahead of need."""
    with _loading:
        if rules not in _parsers:
            from nlu.parser import Parser

            _parsers[rules] = Parser(grammar(rules))
        return _parsers[rules]


def scene_for(game: AnyGame, player: str, names: Mapping[str, str]) -> Scene:
    """The game from one player's seat, before anything has been said."""
    own = game.hero_of(player)
    companions = [hero for hero in game.party if hero.companion and hero.player == player]
    return Scene(
        mine=tuple(hero.name for hero in (own, *companions) if hero),
        party=tuple(_figure(hero, names) for hero in game.party),
        foes=tuple(_figure(foe, names) for foe in game.foes),
        is_gm=game.gm == player,
        has_gm=game.gm is not None,
        fighting=rule_set(game.rules).fighting(game),
    )


def overlay_for(game: AnyGame, taught: Mapping[str, str]) -> Overlay:
    return _overlay(game.rules, game.house.model_dump_json(), tuple(taught.items()))


@lru_cache(maxsize=256)
def _overlay(rules: str, house_json: str, taught: tuple[tuple[str, str], ...]) -> Overlay:
    from nlu.grammar import Overlay

    house = House.model_validate_json(house_json)
    return Overlay(
        taught=taught,
        moves=tuple((move.name, move.triggers) for move in house.moves.values()),
        tables=tuple(house.tables),
        **asdict(rule_set(rules).check_house(house)),
    )


def action_of(frame: Frame) -> Action:
    try:
        return Action.model_validate(frame, from_attributes=True)
    except ValidationError:
        raise Refused("limits.slots", letters=MAX_NAME, most=MAX_AMOUNT) from None


def frame_of(action: Action | None) -> Frame | None:
    return Frame(**vars(action)) if action else None


def _figure(creature: Creature, names: Mapping[str, str]) -> Figure:
    return Figure(
        name=creature.name,
        items=tuple(item.name for item in creature.items),
        player=names.get(creature.player or "") if isinstance(creature, Hero) else None,
        wounded=creature.wounded,
        down=not creature.standing,
    )
