"""Finds the rule sets, so that adding one needs no edit outside its folder."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.resources import files

from engine.kernel.model import AnyGame
from engine.kernel.ruleset import AnyRules


@cache
def rule_set_names() -> tuple[str, ...]:
    return tuple(
        sorted(folder.name for folder in files("engine.games").iterdir() if (folder / "rules.py").is_file())
    )


@cache
def rule_set(name: str) -> AnyRules:
    if name not in rule_set_names():
        raise ValueError(f"there is no game called {name!r}; use {' or '.join(rule_set_names())}")
    rules: AnyRules = import_module(f"engine.games.{name}.rules").RULES
    return rules


def load_game(document: Mapping[str, object]) -> AnyGame:
    return rule_set(str(document.get("rules"))).game_type.model_validate(document)
