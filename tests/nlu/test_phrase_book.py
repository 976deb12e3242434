"""Each example in docs/phrases.md is read as its row says, in the scene that its heading names."""

import re
from dataclasses import astuple

import pytest

from nlu.reading import Frame
from tests.nlu import world


def examples():
    heading = ""
    for row in (world.ROOT / "docs" / "phrases.md").read_text("utf-8").splitlines():
        if row.startswith("#"):
            heading = row
        elif row.startswith("| `"):
            typed, meaning = row.strip("| ").split(" | ")
            for text in re.findall(r"`([^`]+)`", typed):
                yield from ((rules, heading, text, meaning) for rules in rule_sets(heading))


def rule_sets(heading):
    if "any game" in heading.lower():
        return sorted(world.PARTIES)
    return ["mausritter" if "Mausritter" in heading else "moves"]


def describe(frame):
    values = [
        each for slot in astuple(frame)[1:] for each in (slot if isinstance(slot, tuple) else [slot]) if each
    ]
    details = ", ".join(f"{value:g}" if isinstance(value, float) else str(value) for value in values)
    return f"{frame.move}: {details}" if details else frame.move


@pytest.mark.parametrize(("rules", "heading", "text", "meaning"), list(examples()))
def test_the_example_is_read_as_the_page_says(rules, heading, text, meaning):
    last = Frame("attack", targets=("cultist 1",), item="longsword") if "After" in heading else None
    scene = world.scene(rules, "gm" if "GM" in heading else "player", my_last=last)
    reading = world.parser(rules).read(text, scene)
    moves = "corrects " * reading.corrects + "; ".join(map(describe, reading.frames))
    assert {"act": moves, "ask": f"asks: {reading.doubt}", "ignore": "nothing"}[reading.decision] == meaning
