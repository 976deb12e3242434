"""The examples in docs/phrases.md, each in the scene that its heading names."""

import re
from dataclasses import astuple
from typing import NamedTuple

from nlu.reading import Frame
from tests.nlu import world


class Example(NamedTuple):
    rules: str
    heading: str
    text: str
    meaning: str

    @property
    def is_sure_form(self):
        return "own words" not in self.heading

    @property
    def scene(self):
        last = Frame("attack", targets=("cultist 1",), item="longsword") if "After" in self.heading else None
        return world.scene(self.rules, "gm" if "GM" in self.heading else "player", my_last=last)

    def read(self, tagger):
        """In the words of the page's last column."""
        reading = world.parser(self.rules, tagger).read(self.text, self.scene)
        moves = "corrects " * reading.corrects + "; ".join(map(describe, reading.frames))
        return {"act": moves, "ask": f"asks: {reading.doubt}", "ignore": "nothing"}[reading.decision]


def examples():
    heading = ""
    for row in (world.ROOT / "docs" / "phrases.md").read_text("utf-8").splitlines():
        if row.startswith("#"):
            heading = row
        elif row.startswith("| `"):
            typed, meaning = row.strip("| ").split(" | ")
            for text in re.findall(r"`([^`]+)`", typed):
                yield from (Example(rules, heading, text, meaning) for rules in rule_sets(heading))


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
