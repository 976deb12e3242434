"""Finds the rule sets, so that adding one needs no edit outside its folder."""

import pkgutil
from collections.abc import Mapping
from functools import cache
from importlib import import_module

from engine.kernel.checkup import faults_of
from engine.kernel.errors import BadFile, BadRuleSet
from engine.kernel.model import AnyGame
from engine.kernel.ruleset import AnyRules

GAMES = "engine.games"


@cache
def rule_set_names() -> tuple[str, ...]:
    return tuple(sorted(each.name for each in pkgutil.iter_modules(import_module(GAMES).__path__)))


@cache
def rule_set(name: str) -> AnyRules:
    """The `RULES` of that folder's `rules.py`, once they have been checked."""
    if name not in rule_set_names():
        raise ValueError(f"there is no game called {name!r}; use {' or '.join(rule_set_names())}")
    try:
        rules: AnyRules = import_module(f"{GAMES}.{name}.rules").RULES
        faults = faults_of(rules)
    except BadFile as error:  # here it is the game's own data that is wrong, not a player's file
        faults = [str(error)]
    if faults:
        raise BadRuleSet(f"The game in engine/games/{name} cannot be played. {' '.join(faults)}")
    return rules


def load_game(document: Mapping[str, object]) -> AnyGame:
    return rule_set(str(document.get("rules"))).game_type.model_validate(document)
