"""The worked examples. Every die is used, and whatever a result leaves out must be unchanged."""

import pytest

from tests.engine.harness import act
from tests.engine.moves.tables import table

RAPIER = ["long sword", "duelling rapier", "leather armour"]
STATS = {"str": 16, "dex": 15, "con": 13, "int": 9, "per": 12, "cha": 8}
DEAD = {"hp": 0, "status": "dead"}


def scores(**changes):
    return {"stats": STATS | changes, "max_stats": STATS | changes}


# start, action, its dice, (an answer and its dice), (total, band), the character's changes, the foe's
# fmt: off
EXAMPLES = {
    "MX1": ({"forward": 1, "ongoing": -1, "aid": 1}, act("check", stat="cha"), [3, 4], None,
            (7, "partial"), {"forward": 0, "aid": 0}, {}),
    "MX2": ({}, act("attack", "guardsman"), [2, 2], None, (6, "miss"), {"xp": 1}, {}),
    "MX3": ({}, act("attack", "guardsman"), [2, 3, 3, 5], None, (7, "partial"), {"hp": 17}, {"hp": 3}),
    "MX4": ({}, act("attack", "goblin"), [3, 4, 3, 4], None, (9, "partial"), {"hp": 18}, DEAD),
    "MX5": ({}, act("attack", "guardsman"), [4, 4], ("no", [2]), (10, "full"), {}, {"hp": 4}),
    "MX6": ({}, act("attack", "ogre"), [6, 5], ("press", [4, 3, 2]), (13, "full"), {"hp": 15}, {"hp": 3}),
    "MX7": ({}, act("attack", "ogre"), [4, 4], ("press", [6, 4]), (10, "full"), {}, DEAD),
    "MX8": ({"items": RAPIER}, act("attack", "knight", item="duelling rapier"), [4, 4, 6, 3, 8], None,
            (9, "partial"), {"hp": 14}, {"hp": 9}),
    "MX9": ({}, act("attack", "knight"), [5, 5], ("no", [2]), (12, "full"), {}, {}),
    "MX10": ({}, act("shoot", "goblin"), [4, 5, 4], None, (10, "full"), {}, DEAD),
    "MX11": ({}, act("shoot", "guardsman"), [3, 3], ("weak shot", [2, 5]), (7, "partial"), {}, {}),
    "MX12": ({}, act("shoot", "guardsman"), [3, 4], ("danger", [4]), (8, "partial"), {}, {"hp": 3}),
    "MX13": ({"ammo": 1}, act("shoot", "guardsman"), [4, 4], ("ammo", [5]),
             (9, "partial"), {"ammo": 0}, {"hp": 2}),
    "MX15": ({}, act("shoot", "goblin"), [2, 3], None, (6, "miss"), {"xp": 1}, {}),
    "MX16": ({"hp": 4}, act("attack", "orc bloodwarrior"), [3, 3, 1, 2, 4, 5], None,
             (8, "partial"), {"hp": 0, "status": "bargain pending"}, {"hp": 1}),
    "MX17": ({"hp": 3, "forward": -1}, act("damage", dice="d10", tags=("ignores_armour",)), [9, 5, 5], None,
             None, {"hp": 0, "status": "stable"}, {}),
    "MX18": ({"hp": 0, "status": "stable"}, act("damage", dice="d4"), [2, 3, 3], None,
             None, {"status": "doomed", "xp": 1}, {}),
    "MX19": ({"hp": 10}, act("rest", hours=4), [4, 5, 2, 3], None, (10, "full"), {"hp": 16}, {}),
    "MX20": ({"hp": 19}, act("rest", hours=4), [3, 3, 4], None, (7, "partial"), {"hp": 21}, {}),
    "MX21": ({"hp": 10}, act("rest", hours=8), [2, 3], None, (6, "miss"), {"hp": 11, "xp": 1}, {}),
    "MX24": ({"xp": 8, "hp": 10}, act("level_up", stat="con"), [], None,
             None, {"level": 2, "xp": 0, "hp": 11, "max_hp": 22, **scores(con=14)}, {}),
    "MX25": ({"level": 3, "xp": 12, "stats": {"str": 17}}, act("level_up", stat="str"), [], None,
             None, {"level": 4, "xp": 2, **scores(str=18)}, {}),
    "MX28": ({}, act("travel", tags=("mounted", "unhurried")), [4, 4], None, (10, "full"), {}, {}),
    "MX29": ({"hellride": True}, act("travel", tags=("hurried",)), [4, 4], None,
             (7, "partial"), {"hellride": False}, {}),
    "MX30": ({}, act("travel", tags=("mounted", "strongly_opposed", "hard")), [4, 4], None,
             (6, "miss"), {"xp": 1, "hellride": True}, {}),
}
# fmt: on

REFUSALS = {
    "MX14": ({"ammo": 0}, "shoot", {}, "out of ammo"),
    "MX22": ({"hp": 10}, "rest", {"hours": 3}, "4 hours or more"),
    "MX23": ({"xp": 7}, "level_up", {"stat": "str"}, "Level 2 needs 8 XP; Rowan has 7."),
    "MX26": ({"level": 4, "xp": 11, "stats": {"str": 18}}, "level_up", {"stat": "str"}, "STR is 18 already"),
    "MX27": ({"level": 10, "xp": 17}, "level_up", {"stat": "dex"}, "retire, take an apprentice or change"),
}


def sheets(t):
    return [t.rules.sheet_of(t.game, each).model_dump() for each in t.game.creatures]


@pytest.mark.parametrize("example", EXAMPLES)
def test_a_worked_example(example):
    start, action, dice, answer, roll, hero_changes, foe_changes = EXAMPLES[example]
    t = table(action.target or "goblin", **start)
    hero, foe = sheets(t)
    slots = action.model_dump(exclude={"move", "targets", "dice"})
    t.roll(action.move, action.dice, *action.targets, dice=dice, **slots)
    if roll:
        assert (t.value("total"), t.value("band")) == roll
    if answer:
        t.pick(answer[0], dice=answer[1])
    assert sheets(t) == [hero | hero_changes, foe | foe_changes]


@pytest.mark.parametrize("example", REFUSALS)
def test_a_worked_refusal(example):
    start, move, slots, reason = REFUSALS[example]
    t = table("goblin", **start)
    t.refused(move, **slots)
    assert reason in t.text
