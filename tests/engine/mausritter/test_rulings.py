"""Foes that the bestiary does not cover, the edges of a fight, and grammar."""

import pytest

from engine.files.recognise import read_pasted
from engine.files.table import export_table, read_table
from engine.kernel.errors import BadFile
from tests.engine.files.helpers import sample
from tests.engine.mausritter.tables import HAZEL_DOWN, dots, table


def pasted(text):
    t = table()
    t.gm("bring", text=read_pasted(t.game, text).action.text)
    return t


def test_a_pasted_foe_keeps_every_attack_and_its_critical_effect():
    t = pasted(sample("weasel.txt"))
    t.gm("strike", "Pip", actor="Weasel", item="claw", dice=[6, 20])
    pip = t["Pip"]
    assert (pip.hp, pip.stats["dex"], pip.stats["str"], pip.status) == (0, 9, 9, "up")
    assert "claw d6" in t.text
    assert "Drags the victim away" in t.text


def test_a_pasted_foe_keeps_its_attacks_through_an_export():
    t = pasted(sample("weasel.txt"))
    [weasel] = read_table(export_table(t.game, {}, {}, for_gm=True)).game.foes
    assert [each["name"] for each in weasel.traits["attacks"]] == ["bite", "claw"]


def test_r59_a_pasted_snake_still_swallows():
    t = pasted("Snake\n9hp, STR 12, DEX 10, WIL 10\nAttacks: d8 bite\nCritical damage: Gulps it down")
    t.gm("strike", "Pip", actor="Snake", dice=[6, 20])
    assert t["Pip"].status == "swallowed"


@pytest.mark.parametrize("traits", ["fangs", {"attacks": []}, {"wings": 2}])
def test_a_foes_bad_traits_are_named(traits):
    with pytest.raises(BadFile, match="stoat: traits"):
        table({"name": "stoat", "traits": traits})


def test_r60_an_unlisted_foe_uses_its_own_die_whatever_it_attacks_with():
    t = table({"name": "Big Tom", "damage": "d10"}, hp=12)
    t.gm("strike", "Pip", actor="Big Tom", item="bow", dice=[9])
    assert t["Pip"].hp == 3


def test_r25_finishing_off_a_fallen_foe_is_no_new_fight():
    t = table({"name": "rat", "hp": 0, "status": "incapacitated"}, allies=[HAZEL_DOWN], gm=False)
    t.do("attack", "rat", dice=[5])
    assert (t["rat"].stats["str"], t["Hazel"].death_count, dots(t["Pip"])["sword"]) == (7, 0, 0)


def test_a_modifier_that_a_foes_attack_cannot_take_is_named():
    t = table("rat")
    t.gm("strike", "Pip", actor="rat", tags=("advantage",), dice=[1])
    assert "“advantage” is left out" in t.text


def test_a_named_thing_is_looted_from_whoever_has_it():
    t = table({"name": "rat", "status": "dead"}, allies=[{"name": "Odo", "status": "dead", "items": ["net"]}])
    t.do("loot", item="net")
    assert "net" in dots(t["Pip"])


def test_one_pip_is_singular():
    t = table(allies=["Odo"])
    t.do("adjust", stat="pips", amount=1)
    assert "gets 1 pip ·" in t.text
    t.refused("give", "Odo", stat="pips", amount=2)
    assert "has 1 pip," in t.text
    t.do("give", "Odo", stat="pips", amount=1)
    assert "gives 1 pip to" in t.text


def test_a_spell_is_called_one_and_an_empty_kit_is_not_listed():
    t = table(allies=["Odo"], items=["Magic Missile"])
    t.do("give", "Odo", item="magic missile")
    assert "gives the Magic Missile spell to Odo" in t.text
    assert t.refused("drop", item="sword") == "items.has_nothing"


def test_a_calling_takes_the_right_article():
    t = table()
    t.do("recruit", name="interpreter", dice=[1, 2])
    assert "looking for an interpreter" in t.text
