import sys
from pathlib import Path

import pytest

import engine.games
from engine.kernel.registry import rule_set, rule_set_names
from plainroll import language
from tests.host.conftest import host, store

__all__ = ["host", "store"]

GAMES = Path(__file__).parent / "games"


@pytest.fixture
def add_games(monkeypatch):
    """Makes the folders within a folder count as if they lay in `engine/games`, for one test."""
    known = rule_set_names()

    def add(folder):
        monkeypatch.setattr(engine.games, "__path__", [*engine.games.__path__, str(folder)])
        rule_set_names.cache_clear()

    yield add
    added = tuple(f"engine.games.{name}" for name in rule_set_names() if name not in known)
    for module in [name for name in sys.modules if name.startswith(added)]:
        del sys.modules[module]
    rule_set_names.cache_clear()
    rule_set.cache_clear()
    language.grammar.cache_clear()


@pytest.fixture
def caper(add_games):
    add_games(GAMES)
