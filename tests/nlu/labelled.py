"""The sentence files: many lines to one expected reading. Run it to print the figures.

A group has `rules`, `speaker` (player or gm), `want`, `frames` and `lines`. It may add `scene` (changes to
the fixture scene), `overlay`, `doubt`, `corrects` and `answer` (the option's number, counted from 1).
"""

import sys
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

import yaml

from nlu.evidence import CONFIDENT, LIKELY
from nlu.memory import Memory, Mention
from nlu.reading import Figure, Frame, Overlay, Question
from tests.nlu import world

FOLDER = Path(__file__).parent / "sentences"
FILES = sorted(FOLDER.glob("*.yaml"))
KNOWN_FAILURES = Path(__file__).parent / "known_failures.yaml"
NEVER_INVENTED = {"actor": None, "bonus": 0, "power": 1, "tags": []}


class Case(NamedTuple):
    file: str
    group: dict
    text: str

    @property
    def label(self):
        return f"{self.group['rules']} {self.group.get('speaker', 'player')}: {self.text}"


def cases(path):
    groups = yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)
    return [Case(path.stem, group, str(text)) for group in groups for text in group["lines"]]


def frozen(value):
    if isinstance(value, dict):
        return {key: frozen(item) for key, item in value.items()}
    return tuple(map(frozen, value)) if isinstance(value, list) else value


def scene_of(group):
    changes = frozen(group.get("scene", {}))
    for key in {"my_last", "table_last"} & set(changes):
        changes[key] = Frame(**changes[key])
    for key, kind in (("party", Figure), ("foes", Figure), ("questions", Question)):
        if key in changes:
            changes[key] = tuple(kind(**each) for each in changes[key])
    if memory := changes.get("memory"):
        mentions = tuple(Mention(**each) for each in memory.get("mentions", ()))
        changes["memory"] = Memory(**memory | {"mentions": mentions})
    return world.scene(group["rules"], group.get("speaker", "player"), **changes)


def overlay_of(group):
    return Overlay(**frozen(group.get("overlay", {})))


def read(case, tagger=True):
    group = case.group
    return world.parser(group["rules"], tagger).read(case.text, scene_of(group), overlay_of(group))


def is_borderline(case):
    """Processors round differently, so a belief that is near a step may fall on either side of it."""
    group = case.group
    with world.parser(group["rules"]).analysed(case.text, scene_of(group), overlay_of(group)) as doc:
        beliefs = doc.spans["triggers"].attrs["scores"] if "triggers" in doc.spans else ()
    return any(abs(belief - step) < 0.1 for belief in beliefs for step in (CONFIDENT, LIKELY))


def plain(value):
    if isinstance(value, list | tuple):
        return sorted(map(plain, value))
    if isinstance(value, str):
        return value.casefold().replace("1d", "d", value.startswith("1d"))
    return value


def same_frame(want, frame, mine):
    """Every stated slot is right, and none that changes the outcome is invented."""
    got = asdict(frame)
    if "targets" in want and not got["targets"] and want["targets"]:
        got["targets"] = mine[:1]
    if got["actor"] is None and want.get("actor") in mine[:1]:
        got["actor"] = want["actor"]
    stated = all(plain(value) == plain(got[key]) for key, value in want.items() if key not in NEVER_INVENTED)
    usual = all(plain(want.get(k) or d) == plain(got[k] or d) for k, d in NEVER_INVENTED.items())
    return stated and usual


def fault(case, tagger=True):
    """What is wrong with the line's reading, if anything."""
    group, reading = case.group, read(case, tagger)
    wanted, frames, mine = group.get("frames", []), reading.frames, scene_of(group).mine
    if group["want"] == "ask":
        right = bool(frames) and any(same_frame(wanted[0], frame, mine) for frame in frames)
    else:
        right = len(wanted) == len(frames) and all(map(same_frame, wanted, frames, [mine] * len(frames)))
    answer = reading.answer and reading.answer.option + 1
    right = right and answer == group.get("answer") and reading.corrects == group.get("corrects", False)
    if right and reading.decision == group["want"] and group.get("doubt") in (None, reading.doubt):
        return None
    got = [{key: value for key, value in asdict(frame).items() if value} for frame in frames]
    return f"want {group['want']} {wanted}, got {reading.decision} {got or reading.why} {answer or ''}"


def main():
    for path in FILES:
        total, right, acted = Counter(), Counter(), Counter()
        for case in cases(path):
            want, wrong = case.group["want"], fault(case)
            total[want] += 1
            right[want] += not wrong
            acted[want] += bool(wrong) and read(case).decision == "act"
            if wrong and "--misses" in sys.argv:
                print(f"    {case.label!r} {wrong}")
        for want, count in total.items():
            print(f"{path.stem:16}{want:8}{right[want]:4}/{count:<4} right, {acted[want]} wrongly acted on")


if __name__ == "__main__":
    main()
