import pytest

from tests.engine.harness import BEN, GAIL, act, numbers_in
from tests.engine.mausritter.tables import DOWN, dots, health, table, worn

OGRE = {"name": "ogre", "hp": 99}


@pytest.mark.parametrize(
    ("items", "slots", "shown"),
    [
        (["sword"], {}, "sword (both paws) d8"),
        (["sword"], {"tags": ("one_paw",)}, "sword (one paw) d6"),
        (["sword", "light armour"], {}, "sword (one paw) d6"),
        (["sword", "heavy armour"], {}, "sword (both paws) d8"),
        (["Rusty Longsword"], {"item": "sword"}, "Rusty Longsword (both paws) d8"),
        (["needle", "spear"], {}, "needle d6"),
        (["needle", "spear"], {"item": "spear"}, "spear d10"),
        (["sword"], {"item": "unarmed"}, "unarmed d4"),
        ([worn("sword", 3)], {}, "unarmed d4"),
        (["ladle"], {"item": "ladle"}, "ladle (improvised) d6"),
        (["bow", "arrows"], {}, "bow d8"),
        (["sling", "stones"], {"item": "stone"}, "sling d6"),
        ([{"name": "hammer", "traits": {"kind": "heavy"}}], {}, "hammer d10"),
        (["spear"], {"tags": ("impaired",)}, "impaired d4"),
        (["dagger", "needle"], {"tags": ("two_weapons", "enhanced")}, "enhanced d12"),
    ],
)
def test_the_damage_die(items, slots, shown):
    t = table(OGRE, items=items)
    t.do("attack", dice=[2], **slots)
    assert f"{shown}: 2" in t.text
    assert t["ogre"].hp == 97


def test_two_light_weapons_keep_the_higher_and_both_wear():
    t = table(OGRE, items=["dagger", "dagger"])
    t.do("attack", tags=("two_weapons",), dice=[2, 5])
    t.do("attack", dice=[3, 1])
    assert t["ogre"].hp == 91
    t.gm("end_fight", dice=[4, 6])
    assert [item.dots for item in t["Pip"].items] == [1, 1]


@pytest.mark.parametrize(
    ("pip", "move", "slots", "key"),
    [
        ({"items": ["bow", worn("arrows", 3)]}, "shoot", {}, "attack.no_ammo"),
        ({"items": ["bow", "stones"]}, "shoot", {}, "attack.no_ammo"),
        ({}, "shoot", {}, "attack.nothing_ranged"),
        ({}, "attack", {"item": "spear"}, "items.not_carried"),
        ({"items": [worn("sword", 3)]}, "attack", {"item": "sword"}, "gear.broken"),
        ({}, "attack", {"tags": ("two_weapons",)}, "attack.needs_two"),
        (DOWN, "attack", {}, "unable.down"),
        (DOWN, "rest", {}, "unable.down"),
        ({}, "strike", {"actor": "rat"}, "who.gm_only"),
        ({}, "check", {"actor": "rat", "stat": "wil"}, "who.not_yours"),
    ],
)
def test_refusals(pip, move, slots, key):
    assert table("rat", **pip).refused(move, **slots) == key


def test_strict_paws_take_the_shield_off_for_a_heavy_weapon():
    t = table(OGRE, items=["spear", "light armour"], house={"rulings": {"strict_paws": True}})
    t.do("attack", dice=[10])
    assert t["Pip"].armour == 0


def test_the_incapacitated_lose_strength_with_no_further_save():
    t = table("rat", **DOWN)
    t.gm("strike", "Pip", dice=[3])
    assert (*health(t["Pip"]), t["Pip"].conditions) == (0, 5, "incapacitated", ["Injured"])


def test_hazards_ignore_armour_and_direct_damage_skips_hp():
    t = table(items=["heavy armour"])
    t.roll("damage", "d6", "Pip", by=GAIL, dice=[3])
    t.gm("damage", "Pip", amount=2, stat="str", dice=[7])
    t.gm("damage", "Pip", amount=3, stat="wil")
    assert (t["Pip"].hp, t["Pip"].stats) == (1, {"str": 7, "dex": 11, "wil": 5})
    t.gm("heal", "Pip", amount=99)
    t.gm("heal", "Pip", amount=1, stat="wil")
    assert (t["Pip"].hp, t["Pip"].stats["wil"]) == (4, 6)


def test_centipede_venom_is_damage_to_strength():
    t = table("centipede")
    t.gm("strike", "Pip", dice=[6, 20, 4, 5])
    assert (t["Pip"].stats, t["Pip"].status) == ({"str": 5, "dex": 9, "wil": 8}, "up")


def test_the_swallowed_lose_strength_each_round_until_the_snake_falls():
    t = table("snake")
    t.gm("strike", "Pip", dice=[5, 20])
    t.gm("pass_time", length="round", dice=[2, 1])
    assert health(t["Pip"]) == (0, 6, "swallowed")
    t.gm("kill", "snake")
    assert (t["Pip"].status, t.kinds) == ("up", ["end_fight"])


def test_a_captive_cannot_act_until_the_gm_frees_it():
    t = table("spider")
    t.gm("strike", "Pip", dice=[5, 20])
    assert t.refused("attack") == "unable.held"
    t.pick("Pip gets free", by=GAIL)
    assert (t["Pip"].status, t["Pip"].held, t.kinds) == ("up", None, [])


def test_creature_exceptions_can_be_switched_off():
    t = table("spider", hp=2, house={"rulings": {"creature_exceptions": False}})
    t.gm("strike", "Pip", dice=[4, 10])
    assert health(t["Pip"]) == (0, 7, "incapacitated")


def test_a_frog_acts_first_unless_surprised_and_leaps_clear():
    t = table("rat", "frog")
    t.gm("initiative", dice=[1])
    assert t.value("order") == "frog, Pip, rat"
    t.do("attack", "frog", dice=[8, 20])
    assert (t["frog"].status, t["frog"].conditions) == ("up", [])
    t = table("frog")
    t.gm("initiative", tags=("surprised",))
    assert t.value("order") == "Pip, frog"


@pytest.mark.parametrize(("weapon", "hp"), [("sword", 9), ("silver sword", 4), ("magic sword", 4)])
def test_only_silver_or_magic_hurts_a_ghost(weapon, hp):
    t = table("ghost", items=[weapon])
    t.do("attack", dice=[5])
    assert t["ghost"].hp == hp


def test_a_cat_has_warband_scale():
    t = table("cat", hp=20)
    t.gm("strike", "Pip", item="bites", dice=[12])
    t.do("attack", dice=[8])
    assert (t["Pip"].hp, t["cat"].hp) == (8, 15)
    t.pick("It counts", by=GAIL)
    assert t["cat"].hp == 8


def test_several_foes_strike_in_turn():
    t = table("rat 1", "rat 2", "rat 3", hp=10)
    t.gm("strike", "Pip", actor="rat", amount=2, dice=[1, 2])
    t.gm("strike", "Pip", actor="rat", dice=[3])
    assert "Rat 3" in t.text
    assert t["Pip"].hp == 4


def test_the_offer_of_initiative_outlasts_an_attack():
    t = table(allies=["Hazel"])
    t.gm("appear", name="snake")
    t.do("attack", dice=[3])
    t.pick("They are surprised", by=GAIL)
    assert (t.value("order"), t.kinds) == ("Pip, Hazel, snake", [])


def test_surprise_helps_only_those_who_knew():
    t = table("rat", allies=["Hazel"])
    t.gm("initiative", "Hazel", tags=("surprised",), dice=[20])
    t.do("initiative")
    assert t.value("order") == "Hazel, rat, Pip"


def test_rounds_are_counted():
    t = table(OGRE, allies=["Hazel"])
    t.gm("initiative", dice=[1, 1])
    t.do("attack", dice=[1])
    t.do("attack", by=BEN, dice=[1])
    assert "Round 1" in t.rules.scene_lines(t.game)
    t.do("attack", dice=[1])
    assert {"Round 2", "Yet to act: Hazel and ogre"} <= set(t.rules.scene_lines(t.game))


def test_the_gm_is_asked_once_to_end_a_fight_that_is_won():
    t = table("rat")
    t.do("attack", dice=[8, 20])
    assert t.kinds == ["end_fight"]
    t.pick("Not yet", by=GAIL)
    t.do("check", stat="str", dice=[1])
    assert t.kinds == []


def test_with_no_gm_the_fight_ends_with_the_last_foe():
    t = table("rat", gm=False)
    t.do("attack", dice=[8, 20, 4])
    assert (dots(t["Pip"])["sword"], t.rules.fighting(t.game), t.game.scene.turns) == (1, False, 1)


@pytest.mark.parametrize("weapon", ["silvered dagger", "stick"])
@pytest.mark.parametrize(("excepted", "dice", "marked"), [(True, [], 1), (False, [3], 0)])
def test_silvered_and_improvised_weapons_always_wear(weapon, excepted, dice, marked):
    t = table(OGRE, items=[weapon], house={"rulings": {"item_exceptions": excepted}})
    t.do("attack", dice=[1])
    t.gm("end_fight", dice=dice)
    assert dots(t["Pip"])[weapon] == marked


def test_morale_is_suggested_and_rolled_once_a_round():
    t = table("rat 1", "rat 2", "rat 3")
    t.do("attack", "rat 1", dice=[8, 20])
    t.pick("Roll morale", by=GAIL, dice=[8, 9])
    assert [t["rat 2"].status, t["rat 3"].status] == ["up", "fled"]
    t.pick("Surrender", by=GAIL)
    assert t["rat 3"].status == "surrendered"
    assert t.refused("morale", by=GAIL) == "morale.once"


@pytest.mark.parametrize(("verdict", "status"), [("It drops", "dead"), ("It fights on", "up")])
def test_t9_the_gm_decides_whether_a_guessed_foe_drops(verdict, status):
    t = table()
    t.do("attack", "troll", tags=("enhanced",), dice=[12])
    assert health(t["troll"]) == (0, 0, "up")
    t.pick(verdict, by=GAIL)
    assert t["troll"].status == status


def test_t9_real_numbers_settle_the_question():
    t = table()
    t.do("attack", "troll", dice=[8, 20])
    t.gm("set", "troll", stat="hp", amount=10)
    assert (health(t["troll"]), t.kinds) == ((10, 4, "up"), [])


def test_t2_a_late_modifier_rolls_the_attack_again():
    t = table(OGRE)
    move = t.do("attack", dice=[2]).move
    t.amend(move, act("modify", tags=("enhanced",)), dice=[11])
    assert t["ogre"].hp == 88


def test_an_attack_is_undone_after_another_player_attacks_another_foe():
    t = table("rat 1", "rat 2", "rat 3", allies=["Hazel"])
    t.do("attack", "rat 1", dice=[8, 20])
    t.do("attack", "rat 2", by=BEN, dice=[8, 20])
    t.undo()
    assert (health(t["rat 1"]), t["rat 2"].status, t["Pip"].used) == ((3, 12, "up"), "incapacitated", [])


def test_t14_hidden_numbers_leave_only_the_dice():
    t = table({"name": "ogre", "hp": 2, "armour": 1, "stats": {"str": 17}})
    t.game.settings.hide_foes = True
    t.do("attack", dice=[7, 5])
    assert numbers_in(t.text) == {8, 7, 20, 5}
    assert "hurt" in t.text
