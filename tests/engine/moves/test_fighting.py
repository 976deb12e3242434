import pytest

from engine.kernel.house import House
from tests.engine.harness import BEN, GAIL, act
from tests.engine.moves.tables import table


def test_a_shot_reads_like_the_manual():
    t = table("goblin")
    t.do("shoot", "goblin", dice=[4, 3])
    assert t.text == "🏹 Rowan shoots the goblin\n4+3 +1 DEX = 8 · a hit, at a cost"
    t.pick("lose the ammo", dice=[5])
    assert t.text == "d8: 5 −1 armour = 4 damage\n💀 The goblin is dead.\nAmmo 2."


def test_m9_a_new_action_settles_a_press_as_no():
    t = table("troll")
    t.do("attack", dice=[5, 5])
    t.do("check", stat="int", dice=[4, 3, 4])
    assert (t["troll"].hp, t["Rowan"].hp, t.kinds) == (16, 21, [])


def test_m9_a_refused_action_leaves_the_press_open():
    t = table("troll")
    t.do("attack", dice=[5, 5])
    assert t.refused("rest", hours=1) == "rest.too_short"


def test_m9_a_settled_press_stands_even_if_it_kills_the_next_target():
    t = table("goblin")
    t.do("attack", "goblin", dice=[5, 5])
    t.do("attack", "goblin", dice=[8])
    assert (t["goblin"].status, t.kinds) == ("dead", [])
    assert "dead already" in t.text


def test_m9_a_shots_cost_comes_first_but_others_carry_on():
    t = table("troll", others=["Isolde"])
    t.do("shoot", dice=[3, 3])
    assert t.refused("attack") == "shoot.cost_first"
    t.do("shoot", by=BEN, dice=[6, 6, 3])
    t.do("odds")
    t.pick("danger", dice=[2])
    assert t["troll"].hp == 17


@pytest.mark.parametrize(("tag", "dice", "left"), [("always_press", [3, 4, 1], 13), ("never_press", [3], 17)])
def test_t4_a_standing_answer_to_pressing(tag, dice, left):
    t = table("troll")
    t.do("prefer", tags=(tag,))
    t.do("attack", dice=[5, 5, *dice])
    assert (t["troll"].hp, t.kinds) == (left, [])


def test_m28_a_press_declared_in_advance_counts_only_on_a_full_result():
    t = table("troll")
    t.do("attack", tags=("press",), dice=[3, 3, 3, 1])
    assert t["troll"].hp == 17
    t.do("attack", tags=("press",), dice=[6, 6, 3, 4, 1])
    assert t["troll"].hp == 10


def test_m29_a_miss_is_the_gms_to_answer():
    t = table("ogre")
    t.do("attack", dice=[1, 1])
    assert t["Rowan"].hp == 21
    t.pick("The ogre attacks", by=GAIL, dice=[2])
    assert t["Rowan"].hp == 15


def test_m29_with_no_gm_the_foe_attacks():
    t = table("ogre", gm=False)
    t.do("attack", dice=[1, 1, 2])
    assert (t["Rowan"].hp, t.kinds) == (15, [])


def test_rulings_can_be_switched():
    t = table("goblin")
    t.game.house = House(rulings={"foes_attack_on_a_miss": True, "slain_foes_answer_a_press": True})
    t.do("attack", dice=[1, 1, 3])
    t.do("attack", tags=("press",), dice=[6, 6, 8, 6, 4])
    assert (t["Rowan"].hp, t["goblin"].status) == (16, "dead")


@pytest.mark.parametrize(
    ("item", "total", "left"),
    [
        ("unarmed", 13, 17),
        ("chair", 13, 17),
        ("rapier", 12, 17),
        ("sword", 13, 16),
        ("blade", 13, 16),
        (None, 13, 16),
    ],
)
def test_m25_m30_the_weapon_picks_the_stat_and_the_bonus(item, total, left):
    t = table("troll", items=["rope", "Longsword", "rapier"])
    t.do("attack", item=item, dice=[5, 6])
    assert t.value("total") == total
    t.pick("no", dice=[4])
    assert t["troll"].hp == left


@pytest.mark.parametrize(("kit", "left"), [(["crossbow", "ragged bow"], 17), (["crossbow"], 16)])
def test_the_bow_is_the_crossbow_only_for_want_of_a_bow(kit, left):
    t = table("troll", items=kit)
    t.do("shoot", item="bow", dice=[6, 6, 4])
    assert t["troll"].hp == left


def test_a_real_weapon_must_be_carried():
    assert table("troll").refused("attack", item="halberd") == "items.not_carried"
    assert table("troll", items=["mace"]).refused("shoot") == "shoot.no_weapon"


def test_m31_an_unaware_foe_needs_no_roll():
    t = table("troll", forward=1)
    t.do("attack", tags=("unaware",), dice=[4])
    assert (t["troll"].hp, len(t["Rowan"].forward)) == (16, 1)


def test_m36_a_thrown_weapon_has_no_ammo_cost_and_is_gone():
    t = table("troll", items=["spear"], ammo=0)
    assert t.refused("shoot", tags=("ammo",)) == "shoot.thrown_has_no_ammo"
    t.do("shoot", dice=[3, 3])
    assert len(t.game.choices[0].options) == 2
    t.pick("danger", dice=[3])
    assert (t["Rowan"].items, t["troll"].hp) == ([], 18)


def test_m33_a_cost_declared_in_advance_is_paid_only_on_a_partial():
    t = table("troll", items=["crossbow", "bolts"])
    t.do("shoot", item="bolts", tags=("ammo",), dice=[6, 6, 3])
    t.do("shoot", tags=("ammo",), dice=[3, 3, 3])
    assert (t["Rowan"].ammo, t["troll"].hp) == (2, 14)


def test_m35_arrows_resupply():
    t = table(ammo=0, items=["bow", "arrows"])
    t.do("gain", item="rope")
    assert t["Rowan"].ammo == 0
    t.do("gain", item="arrows", amount=12)
    t.do("gain", item="bundle of arrows", amount=2)
    assert t["Rowan"].ammo == 9


def test_m19_foes_together_roll_the_strongest_damage_once():
    t = table("goblin", "ogre", others=["Isolde"])
    t.do("attack", "goblin", "ogre", dice=[3, 3, 2, 3])
    assert (t["goblin"].hp, t["ogre"].hp, t["Rowan"].hp) == (1, 8, 21 - (3 + 5 + 1 - 1))
    t.gm("strike", "Isolde", actor="goblin", amount=3, dice=[4])
    assert t["Isolde"].hp == 21 - (4 + 2 - 1)


def test_m19_one_blow_on_several_is_rolled_once():
    t = table("ogre", others=[{"name": "Isolde", "items": ["plate", "leather", "shield"]}])
    t.gm("strike", "party", dice=[1])
    assert (t["Rowan"].hp, t["Isolde"].hp) == (16, 19)


def test_m18_cover_adds_to_armour_until_the_fight_ends():
    t = table("goblin", "goblin orkaster")
    t.gm("cover", "Rowan", amount=2)
    t.gm("strike", actor="goblin", dice=[5])
    t.gm("strike", actor="orkaster", dice=[1])
    t.gm("end_fight")
    assert (t["Rowan"].hp, t["Rowan"].cover) == (17, 0)


def test_m56_stun_dazes_and_takes_no_hp():
    t = table("troll", items=[{"name": "sap", "traits": {"range": ["hand"], "stun": True}}])
    t.do("attack", dice=[6, 6])
    assert (t["troll"].hp, t["troll"].conditions) == (20, ["dazed"])


def test_t9_the_gm_is_asked_before_a_guessed_foe_dies():
    t = table()
    t.do("attack", "cave troll", tags=("press",), dice=[6, 6, 8, 1])
    assert (t["cave troll"].hp, t["cave troll"].status) == (0, "up")
    t.pick("It fights on", by=GAIL, dice=[4])
    assert (t["cave troll"].hp, t["Rowan"].hp) == (6, 18)
    t.do("shoot", dice=[6, 6, 8])
    t.pick("It dies", by=GAIL)
    assert (t["cave troll"].status, t.kinds) == ("dead", [])


def test_m59_with_no_gm_a_guessed_foe_just_dies():
    t = table(gm=False)
    t.do("shoot", "cultist", dice=[6, 6, 6])
    assert t["cultist"].status == "dead"


def test_t14_players_see_the_dice_and_no_numbers():
    t = table("knight")
    t.game.settings.hide_foes = True
    t.do("shoot", dice=[6, 6, 7])
    assert t.text.splitlines()[2:] == ["d8: 7 · the knight is hurt"]
    assert [event.key for event in t.last.events if event.veiled] == ["harm.to_foe_hidden"]
    assert [event.text for event in t.last.events if event.audience == "gm"][-1] == "The knight has 9/12 HP."


def falling(*last_breath, **more):
    t = table("ogre", hp=1, others=[{"name": "Isolde", "items": ["bandages"]}], **more)
    t.gm("strike", "Rowan", dice=[1, *last_breath])
    return t


def test_m23_m24_the_stable_can_only_rest_and_healing_wakes_them():
    t = falling(5, 5, ongoing=-3)
    assert t.refused("attack") == "able.stable"
    t.do("use", "Rowan", item="bandage", by=BEN)
    assert (t["Rowan"].status, t["Rowan"].hp) == ("up", 4)
    t = falling(5, 5)
    t.do("rest", dice=[1, 1])
    assert (t["Rowan"].status, t["Rowan"].hp) == ("up", 1)


@pytest.mark.parametrize(("answer", "status"), [("yes", "stable"), ("no", "dead")])
def test_m22_t12_the_gm_words_the_bargain(answer, status):
    t = falling(4, 4)
    assert t.refused("rest") == t.refused("heal") == "able.bargaining"
    t.gm("bargain", text="your name")
    assert ["your name" in choice.prompt for choice in t.game.choices] == [True]
    t.pick(answer)
    assert (t["Rowan"].status, t.kinds) == (status, [])


def test_m24_the_doomed_act_only_if_granted_time():
    t = falling(1, 1)
    assert t.refused("check") == "able.doomed"
    t.pick("Grant time", by=GAIL)
    t.do("check", dice=[4, 4])
    t.gm("kill", "Rowan")
    assert t.refused("check") == "able.dead"


def test_t12_the_body_can_be_looted_and_a_new_character_works_at_once():
    t = falling(1, 1)
    t.pick("Now", by=GAIL)
    t.do("loot", "Rowan", by=BEN)
    assert (t["Isolde"].armour, t["Isolde"].ammo, t["Rowan"].items) == (1, 6, [])
    t.do("new_character", name="Fern")
    t.do("check", dice=[1, 1])
    assert t["Fern"].xp == 1


def test_a_correction_by_hand_fells_and_raises():
    t = table("goblin")
    t.gm("set", "goblin", stat="hp", amount=0)
    t.gm("set", "Rowan", stat="hp", amount=0, dice=[1, 1])
    assert (t["goblin"].status, t["Rowan"].status) == ("dead", "doomed")
    t.gm("set", "goblin", "Rowan", stat="hp", amount=2)
    assert (t["goblin"].status, t["Rowan"].status) == ("up", "up")


def test_a_late_unaware_takes_the_roll_away():
    t = table("troll")
    move = t.do("attack", dice=[1, 1]).move
    t.amend(move, act("modify", tags=("unaware",)), dice=[5])
    assert (t["troll"].hp, t["Rowan"].xp) == (15, 0)
