"""A line of several actions is one move."""

import pytest

from tests.engine.harness import GAIL, Table, act


@pytest.fixture
def t():
    sheet = {"name": "Rowan", "items": ["mace", "kite"]}
    return Table(
        "moves",
        [sheet],
        [{"name": name, "hp": 40, "armour": 0} for name in ("ogre", "rat 1", "rat 2")],
        secret=b"s",
    )


def test_one_undo_takes_it_all_back(t):
    before = t.game.model_dump(include={"party", "foes"})
    t.do_all(act("drop", item="kite"), act("attack", "ogre", tags=("unaware",)))
    t.undo()
    assert t.game.model_dump(include={"party", "foes"}) == before


def test_a_later_refusal_leaves_the_earlier_actions_standing(t):
    actions = act("drop", item="kite"), act("drop", "Rowan", item="wig"), act("check", stat="dex")
    assert t.do_all(*actions).unplayed == actions[1:]
    assert "has no wig" in t.text
    assert [item.name for item in t["Rowan"].items] == ["mace"]


def test_the_rest_of_a_line_waits_for_the_answer_to_which_one(t):
    t.do_all(act("attack", "rat", tags=("unaware",)), act("drop", item="kite"))
    assert len(t["Rowan"].items) == 2
    t.pick("rat 2")
    assert (t["rat 2"].wounded, len(t["Rowan"].items)) == (True, 1)


def test_a_correction_replaces_only_the_last_action(t):
    t.do_all(act("drop", item="kite"), act("attack", "ogre", tags=("unaware",)))
    dealt = 40 - t["ogre"].hp
    t.correct(act("attack", "rat 1", tags=("unaware",)))
    assert (t["ogre"].hp, t["rat 1"].hp, len(t["Rowan"].items)) == (40, 40 - dealt, 1)


def test_a_late_modifier_finds_the_roll_among_them(t):
    move = t.do_all(act("drop", item="kite"), act("check", stat="dex")).move
    total = t.value("total")
    t.amend(move, act("modify", bonus=-2), by=GAIL)
    assert (t.value("total"), len(t["Rowan"].items)) == (total - 2, 1)
    t.undo()
    assert len(t["Rowan"].items) == 2
