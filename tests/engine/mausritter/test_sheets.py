"""Slots, conditions, money, levels, new mice, table files and house rules."""

import pytest

from engine.games.mausritter.advancement import xp_for
from engine.games.mausritter.rules import RULES
from engine.kernel.errors import BadFile
from engine.kernel.house import House
from tests.engine.harness import BEN, GAIL, Table
from tests.engine.mausritter.tables import carrying, dots, kit, table, worn

STRONG = [6, 6, 6] * 3  # attributes that earn no second background


@pytest.mark.parametrize(("pips", "filled"), [(0, 10), (250, 10), (251, 11), (500, 11), (501, 12)])
def test_the_purse_takes_slots(pips, filled):
    packed = kit(table(items=carrying(10), pips=pips))
    assert (packed.filled, packed.encumbered) == (filled, filled > 10)


def test_the_view_shows_every_slot():
    items = ["sword", "light armour", "sling", "stones", "spear", "torches", "rations"]
    t = table(items=items, conditions=["Hungry", "Injured", "Drained"], level=2, in_grit=["Drained"])
    groups = RULES.view(t.game, t["Pip"]).groups
    assert {group.label: [item.name for item in group.items] for group in groups} == {
        "Paws": ["sword", "light armour"],
        "Body": ["light armour", "stones"],
        "Pack": ["Hungry", "Injured", "sling", "spear", "torches"],
        "No room for": ["rations"],
        "Grit": ["Drained"],
    }


def test_armour_counts_only_while_worn_and_whole():
    t = table(items=["heavy armour"], pips=100)
    t.do("stow", item="armour")
    assert t["Pip"].armour == 0
    t.do("equip", item="armor")
    assert t["Pip"].armour == 1
    t.gm("mark", item="armour", amount=3)
    assert t["Pip"].armour == 0
    assert t.refused("repair", item="armour") == "money.too_little"
    t.do("repair", item="armour", amount=1)
    assert (t["Pip"].armour, t["Pip"].pips) == (1, 50)


def test_a_meal_clears_every_hungry():
    t = table(conditions=["hungry", "Hungry"])
    t.do("use", item="ration")
    assert (t["Pip"].conditions, dots(t["Pip"])["rations"]) == ([], 1)


def test_grit_ignores_a_condition_until_it_clears():
    t = table(level=2)
    t.gm("afflict", "Pip", name="injured")
    t.pick("Use Grit")
    t.do("check", stat="str", dice=[9])
    t.gm("afflict", "Pip", name="drained")
    assert t.refused("grit", name="drained") == "grit.full"
    t.gm("cure", "Pip", name="injured")
    assert (t["Pip"].in_grit, t["Pip"].conditions) == ([], ["Drained"])


def test_t13_a_player_changes_only_their_own_sheet():
    t = table(allies=["Hazel"])
    for move, slots in [("damage", {"amount": 1}), ("heal", {}), ("afflict", {"name": "hungry"})]:
        assert t.refused(move, "Hazel", **slots) == "who.not_yours"
    t.do("damage", amount=1, by=BEN)
    assert t["Hazel"].hp == 3


@pytest.mark.parametrize(("item", "cost"), [("lantern", 50), ("silvered dagger", 100), ("grease", 5)])
def test_buying(item, cost):
    t = table(pips=100)
    t.do("buy", item=item)
    assert (t["Pip"].pips, kit(t).of_kind("spell")) == (100 - cost, [])


@pytest.mark.parametrize(("marked", "pips"), [(0, 300), (3, 150)])
def test_selling_a_spell(marked, pips):
    t = table(items=[worn("fear", marked)])
    t.do("sell", item="fear", dice=[3])
    assert (t["Pip"].pips, t["Pip"].items) == (pips, [])


def test_the_gm_prices_anything_else():
    t = table()
    t.do("sell", item="sword")
    t.pick("half", by=GAIL)
    assert t["Pip"].pips == 10


def test_oil_refills_a_lantern():
    t = table(items=[worn("lantern", 3), "oil"])
    t.do("use", item="oil")
    assert dots(t["Pip"]) == {"lantern": 0}


def test_treasure_and_gifts_give_xp():
    t = table(allies=["Hazel", {"name": "Porter", "companion": True}], pips=30)
    t.gm("treasure", amount=601)
    t.do("donate", amount=25)
    assert ([mouse.xp for mouse in t.game.party], t["Pip"].pips) == ([302, 300, 0], 5)
    t.refused("level_up")
    assert t.text == "Level 2 needs 1000 XP; Pip has 302."


def test_the_levels():
    assert [xp_for(level) for level in range(1, 7)] == [0, 1000, 3000, 6000, 11000, 16000]
    t = table(level=4, xp=11000)
    t.do("level_up", dice=[1, 1, 1, 6, 6, 6, 6])
    assert (t["Pip"].grit, t["Pip"].max_hp) == (3, 24)


@pytest.mark.parametrize(
    ("move", "item", "gets"),
    [
        ("attack", "spear", {"spear"}),
        ("attack", "frying pan", {"sword", "frying pan"}),
        ("shoot", None, {"bow", "arrows"}),
        ("shoot", "crossbow", {"crossbow", "bolts"}),
        ("shoot", "stone", {"sling", "stone"}),
        ("cast", "fireball", {"sword", "fireball"}),
    ],
)
def test_a_first_action_brings_the_kit_for_it(move, item, gets):
    t = Table("mausritter", foes=["snake"])
    t.do(move, "snake", item=item, dice=[*STRONG, 6, 6, 1])
    assert set(dots(t["Ann"])) == gets | {"felt hat", "perfume", "torches", "rations"}


def test_a_weak_mouse_takes_both_extra_items_and_a_hireling_takes_no_slot():
    t = Table("mausritter")
    t.do("join", dice=[3, 4, 1] * 3 + [6, 6, 2, 2])
    assert [(each.name, each.companion) for each in t.game.party] == [("Ann", False), ("Loyal beetle", True)]
    assert "pole" in dots(t["Ann"])
    assert kit(t, "Ann").filled == 6


def test_a_new_mouse_swaps_once_and_rolls_details_on_request():
    t = Table("mausritter")
    t.do("join", dice=[6, 6, 6, 1, 1, 1, 3, 3, 3, 6, 6])
    t.do("swap", stat="str", name="dex")
    assert t["Ann"].max_stats == {"str": 2, "dex": 12, "wil": 6}
    assert t.refused("swap", stat="str", name="wil") == "new.too_late"
    t.do("details", dice=[5, 2, 6])
    assert t["Ann"].details == {"birthsign": "Moon (wise, mysterious)", "coat": "black, flecked"}


def test_t12_the_dead_are_replaced_and_looted():
    t = table(pips=7)
    t.gm("damage", "Pip", amount=99)
    t.do("new_character", name="Fern", dice=[*STRONG, 6, 6])
    t.do("loot", "Pip")
    assert (t["Pip"].status, t["Pip"].items, t["Fern"].pips) == ("dead", [], 13)


def test_a_hireling_is_found_hired_spoken_for_and_dismissed():
    t = table()
    t.do("recruit", name="knights", dice=[8, 2])
    assert t.game.scene.turns == 144
    t.do("hire", name="knight", dice=[5, 1, 2, 3, 4, 5, 6])
    assert (t["Knight"].hp, t["Knight"].stats, kit(t, "Knight").slots) == (
        5,
        {"str": 3, "dex": 7, "wil": 11},
        6,
    )
    t.do("check", actor="Knight", stat="wil", dice=[11])
    assert t.refused("dismiss", "Knight", by=BEN) == "who.not_yours"
    t.do("dismiss", "knight")
    assert len(t.game.party) == 1


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ({"status": "asleep"}, "no status 'asleep'.*incapacitated"),
        ({"conditions": ["Sad"]}, "no condition 'Sad'.*Frightened"),
        ({"items": [worn("bow", 4)]}, "bow has 3 dots"),
        ({"items": [{"name": "bow", "traits": {"damage": "lots"}}]}, "bow: damage: 'lots' should be dice"),
        ({"in_grit": ["Injured"]}, "in_grit"),
        ({"pips": "many"}, "pips"),
    ],
)
def test_a_bad_sheet_names_the_cause(sheet, cause):
    with pytest.raises(BadFile, match=cause):
        table(**sheet)


def test_house_rules_add_to_and_change_the_catalogue():
    house = {
        "items": {"sword": {"both_paws": "d10"}, "atlatl": {"kind": "light ranged"}},
        "spells": {"frost": {"text": "[SUM*2] cold.", "damage": "SUM*2"}},
        "foes": {"stoat": {"hp": 30, "aliases": ["ermine"]}, "rat": {"hp": 5}},
    }
    words = RULES.check_house(House(**house))
    assert (words.ranged, words.spells, words.foes) == (("atlatl",), ("frost",), ("stoat", "ermine", "rat"))
    t = table(items=["sword", "frost"], house=house)
    t.do("attack", "ermine", dice=[10])
    t.do("cast", dice=[3])
    t.gm("appear", name="rat")
    assert (t["ermine"].hp, t["ermine"].guessed, t["rat"].hp, t["rat"].stats["str"]) == (14, False, 5, 12)


@pytest.mark.parametrize(
    ("house", "cause"),
    [
        ({"items": {"pike": {"sharp": True}}}, "items: pike: sharp: there is no such field"),
        ({"spells": {"frost": {"text": "[LUCK] cold"}}}, "spells: frost: text"),
        ({"foes": {"stoat": {"hp": -1}}}, "foes: stoat: hp"),
    ],
)
def test_bad_house_rules_name_the_entry_and_field(house, cause):
    with pytest.raises(BadFile, match=cause):
        RULES.check_house(House(**house))


def test_a_house_move_rolls_2d6():
    results = {band: {"text": band} for band in ("full", "partial", "miss")}
    t = table(
        house={"moves": {"dart": {"name": "Dart", "triggers": ["dart"], "stat": "dex", "results": results}}}
    )
    t.do("house", name="dart", bonus=1, dice=[4, 4])
    assert t.text.endswith("4+4 +1 DEX +1 bonus = 10\nfull")
