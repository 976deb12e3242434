"""Finds the rule sets, so that adding one needs no edit outside its folder."""

import pkgutil
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec

from engine.kernel.checks import faults_of
from engine.kernel.errors import BadFile, BadRuleSet
from engine.kernel.model import AnyGame
from engine.kernel.ruleset import AnyRules, RuleSet
from engine.kernel.upgrade import upgraded

GAMES = "engine.games"


@cache
def rule_set_names() -> tuple[str, ...]:
    found = pkgutil.iter_modules(import_module(GAMES).__path__)
    return tuple(sorted(each.name for each in found if each.ispkg))


@cache
def rule_set(name: str) -> AnyRules:
    """The `RULES` of that folder's `rules.py`, once they have been checked."""
    if name not in rule_set_names():
        raise ValueError(f"there is no game called {name!r}; use {' or '.join(rule_set_names())}")
    module = f"{GAMES}.{name}.rules"
    try:
        rules = getattr(import_module(module), "RULES", None) if find_spec(module) else None
        if not isinstance(rules, RuleSet):
            raise BadRuleSet(name, "It needs a rules.py that ends with RULES = YourGame().")
        if faults := faults_of(rules):
            raise BadRuleSet(name, *faults)
    except BadFile as error:  # here it is the game's own data that is wrong, not a player's file
        raise BadRuleSet(name, str(error)) from error
    return rules


def load_game(document: Mapping[str, object]) -> AnyGame:
    rules = rule_set(str(document.get("rules")))
    return rules.game_type.model_validate(upgraded(rules, document))
