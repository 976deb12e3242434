"""The tables that the sentence tests are read against, and a parser for each rule set."""

from functools import cache
from pathlib import Path

import yaml

from nlu.grammar import Grammar
from nlu.parser import Parser
from nlu.reading import Figure, Scene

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


@cache
def grammar(rules):
    folders = ("plainroll", "engine", f"engine/games/{rules}")
    texts = ((ROOT / folder / "data" / "phrases.yaml").read_text("utf-8") for folder in folders)
    return Grammar.from_documents(*(yaml.load(text, yaml.CSafeLoader) for text in texts))


@cache
def parser(rules):
    return Parser(grammar(rules))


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
