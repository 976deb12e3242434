import pytest

from tests.engine.harness import GAIL
from tests.engine.mausritter.tables import HAZEL_DOWN, dots, health, kit, table, worn


@pytest.mark.parametrize(
    ("spell", "says", "turns"),
    [
        ("Fireball", "7 damage", None),
        ("Darkness", '10" across', 2),
        ("Be Understood", "understand the caster: 2", 2),
        ("Ghost Beetle", "6 slots", 12),
        ("Light", "like a torch", 5),
        ("Invisible Ring", '12" across', 2),
        ("Knock", "STR 18", None),
        ("Grease", '12"', None),
        ("Grow", "3 times", 1),
        ("Invisibility", "cannot be seen", 2),
        ("Catnip", "No cat", 2),
    ],
)
def test_a_spell_states_its_numbers_and_how_long_it_lasts(spell, says, turns):
    t = table(items=[spell])
    t.do("cast", power=2, dice=[2, 3])
    assert says in t.text
    assert [each.until for each in t["Pip"].lasting] == ([turns] if turns else [])


def test_fireball_burns_each_target_in_order_before_the_mishap():
    t = table("rat 1", "rat 2", "ghost", items=["fireball"])
    t.do("cast", "ghost", "rat 2", "rat 1", dice=[6, 8, 9, 2, 6])
    assert [health(foe) for foe in t.game.foes] == [(0, 8, "up"), (0, 8, "incapacitated"), (2, 5, "up")]
    assert (t["Pip"].stats["wil"], t["Pip"].conditions) == (6, [])


def test_heal_mends_strength_clears_one_injury_and_ends_incapacitation():
    t = table(allies=[HAZEL_DOWN | {"conditions": ["Injured", "Injured"]}], items=["heal"])
    t.do("cast", "Hazel", dice=[3])
    assert (*health(t["Hazel"]), t["Hazel"].conditions) == (0, 9, "up", ["Injured"])
    t.gm("kill", "Hazel")
    assert t.refused("cast", "Hazel") == "unable.dead"


def test_fear_reaches_one_creature_a_die():
    t = table("rat 1", "rat 2", items=["fear"])
    assert t.refused("cast", "rat 1", "rat 2") == "magic.too_many"
    t.do("cast", "rat 1", "rat 2", power=2, dice=[1, 1])
    assert [foe.conditions for foe in t.game.foes] == [["Frightened"]] * 2


def test_restore_clears_one_condition_a_target():
    hazel = {"name": "Hazel", "conditions": ["Hungry", "Frightened"]}
    t = table(allies=[hazel], items=["restore"], conditions=["Exhausted", "Exhausted"])
    t.do("cast", "party", dice=[1])
    assert [mouse.conditions for mouse in t.game.party] == [["Exhausted"], ["Hungry"]]


@pytest.mark.parametrize(("spell", "fate"), [("light", "stunned"), ("grease", "falls")])
def test_targets_save_against_light_and_grease(spell, fate):
    t = table("rat", items=[spell])
    t.do("cast", "rat", dice=[1, 9])
    assert t.value("outcome") == fate


def test_a_door_is_no_foe():
    t = table(items=["knock"])
    t.do("cast", "door", dice=[1])
    assert t.game.foes == []


def test_the_ghost_beetle_carries_while_it_lasts():
    t = table(items=["ghost beetle"])
    t.do("cast", dice=[1])
    assert kit(t).slots == 16
    t.gm("pass_time", amount=6)
    assert kit(t).slots == 10


def test_a_spell_takes_the_off_paw():
    t = table("snake", items=["sword", "darkness"])
    t.do("cast", dice=[1])
    t.do("attack", dice=[6])
    assert "(one paw) d6" in t.text


@pytest.mark.parametrize(
    ("items", "slots", "key"),
    [
        (["heal"], {"power": 4}, "magic.power_range"),
        (["heal"], {"power": 0}, "magic.power_range"),
        ([worn("heal", 3)], {}, "magic.empty"),
        (["heal"], {"item": "fireball"}, "magic.not_theirs"),
        (["light armour"], {"item": "light"}, "magic.no_spells"),
    ],
)
def test_refusals(items, slots, key):
    assert table(items=items).refused("cast", **slots) == key


def test_only_the_gm_confirms_a_recharge():
    t = table(items=[worn("heal", 3)])
    t.do("rest", length="full")
    t.do("recharge", item="heal")
    assert dots(t["Pip"]) == {"heal": 3}
    t.pick("yes", by=GAIL)
    t.pick("Roll it", by=GAIL, dice=[2, 1])
    assert (dots(t["Pip"]), t["Pip"].stats["str"]) == ({"heal": 0}, 7)
