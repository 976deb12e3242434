"""The tables that the sentence tests are read against, and a parser for each rule set."""

from functools import cache
from pathlib import Path

from nlu.parser import Parser
from nlu.reading import Figure, Scene
from nlu.tagger.model import shipped_model
from plainroll.language import grammar

ROOT = Path(__file__).parents[2]
PARTIES = {
    "moves": (
        Figure("Rowan", ("longsword", "bow", "arrows", "rapier", "rations", "rope"), "Ann"),
        Figure("Isolde", ("mace", "crossbow", "bolts"), "Ben"),
        Figure("Dax", ("dagger",), "Cam"),
    ),
    "mausritter": (
        Figure(
            "Pip",
            ("needle", "sling", "stones", "torches", "rations", "fireball", "heal", "magic missile"),
            "Ann",
        ),
        Figure("Hazel", ("spear",), "Ben"),
        Figure("Odo", ("bow", "arrows"), "Cam"),
    ),
}
FOES = {
    "moves": ("goblin", "ogre", "cultist 1", "cultist 2", "shadow hound"),
    "mausritter": ("snake", "rat 1", "rat 2", "cat", "crow"),
}


def parser(rules, tagger=True):
    return _parser(rules, tagger)


@cache
def _parser(rules, tagger):
    return Parser(grammar(rules), shipped_model() if tagger else None)


def scene(rules, speaker="player", **changes):
    """The first party member's player speaks, or else the GM."""
    party = PARTIES[rules]
    usual = {
        "mine": () if speaker == "gm" else (party[0].name,),
        "party": party,
        "foes": tuple(map(Figure, FOES[rules])),
        "is_gm": speaker == "gm",
        "has_gm": True,
    }
    return Scene(**usual | changes)
