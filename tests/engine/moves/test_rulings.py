"""Where two rules meet, or one runs over several moves."""

import pytest

from tests.engine.harness import act
from tests.engine.moves.tables import table


def test_m15_days_of_rest_add_up():
    t = table(conditions=["weak", "shaky"])
    t.do("rest", hours=48)
    assert "still weak, and needs 1 more day of" in t.text
    t.do("rest", hours=48)
    assert t["Rowan"].conditions == ["shaky"]
    assert "needs 2 more days" in t.text


def test_m15_a_healer_needs_two_days_and_nights_alone_never_do():
    t = table(conditions=["weak"])
    for _ in range(10):
        t.do("rest", hours=8)
    t.do("rest", hours=24, tags=("healer",))
    assert t["Rowan"].conditions == ["weak"]
    t.do("rest", hours=24, tags=("healer",))
    assert t["Rowan"].conditions == []


def test_m15_no_rest_is_banked_against_a_later_debility():
    t = table(conditions=["weak"])
    t.do("rest", hours=48)
    t.gm("cure", "Rowan")
    t.gm("afflict", "Rowan", name="sick")
    t.do("rest", hours=24)
    assert t["Rowan"].conditions == ["sick"]


def test_m37_minutes_are_too_short_a_rest():
    assert table(hp=5).refused("rest", length="minute", amount=30) == "rest.too_short"


@pytest.mark.parametrize(
    ("tags", "bonus", "total"),
    [(("opposed",), -1, 9), (("opposed",), -2, 8), (("hard",), -1, 9), (("mounted",), -1, 10)],
)
def test_m51_a_penalty_said_with_its_number_counts_once(tags, bonus, total):
    t = table()
    t.do("travel", tags=tags, bonus=bonus, dice=[5, 5])
    assert t.value("total") == total


def test_m54_a_separate_penalty_from_the_gm_still_adds():
    t = table()
    t.gm("modify", bonus=-1)
    t.do("travel", tags=("opposed",), dice=[6, 6])
    assert t.value("total") == 10
    t.amend(t.last.move, act("modify", bonus=-1, tags=("hard",)))
    assert t.value("total") == 9


@pytest.mark.parametrize(("amount", "ammo"), [(None, (0, 6)), (1, (2, 4))])
def test_m35_giving_arrows_moves_ammo_and_makes_none(amount, ammo):
    t = table(others=["Dax"], items=["bow", "arrows"])
    t.do("give", "Dax", item="arrows", amount=amount)
    assert (t["Rowan"].ammo, t["Dax"].ammo) == ammo


@pytest.mark.parametrize("status", ["dead", "doomed", "bargain pending"])
def test_m24_only_the_gm_overrules_death(status):
    t = table(status=status)
    assert t.refused("set", stat="hp", amount=5) == "harm.gm_revives"
    t.gm("set", "Rowan", stat="hp", amount=5)
    assert t["Rowan"].status == "up"


def test_several_watches_pass():
    t = table()
    t.gm("pass_time", length="watch", amount=3)
    assert "3 watches pass" in t.text


def test_m19_a_mixed_band_rolls_the_damage_of_its_strongest():
    t = table("goblin", "ogre")
    t.gm("strike", "Rowan", actor="goblin", amount=2, dice=[8])
    assert t["Rowan"].hp == 21 - (8 + 5 + 1 - 1)
