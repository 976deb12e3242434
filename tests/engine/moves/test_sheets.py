import json
from importlib.resources import files

import pytest

from engine.files.table import read_table
from engine.games.moves.catalogue import listed_item
from engine.games.moves.rules import RULES
from engine.kernel.errors import BadFile
from engine.kernel.house import House
from tests.engine.harness import Table
from tests.engine.moves.tables import table


def test_m16_a_first_action_makes_the_quick_start_character():
    t = Table("moves")
    t.do("shoot", "goblin", item="crossbow", dice=[6, 6, 1])
    ann = t["Ann"]
    assert ann.stats == {"str": 16, "dex": 15, "con": 13, "int": 9, "per": 12, "cha": 8}
    assert (ann.hp, ann.armour, ann.damage, ann.ammo, t["goblin"].hp) == (21, 1, "d8", 3, 2)


def test_stated_items_are_the_whole_kit():
    rowan = table(items=["Bow"], stats={"con": 16}, **{"class": "Fighter"})["Rowan"]
    assert (rowan.armour, rowan.max_hp, rowan.damage, rowan.items[0].name) == (0, 26, "d10", "Bow")


@pytest.mark.parametrize(
    ("name", "listed"),
    [
        ("LongSword", "long sword"),
        ("rusty long-sword", "long sword"),
        ("Dueling Rapier", "duelling rapier"),
        ("throwing knives", "throwing dagger"),
        ("axe of dawn", "axe"),
        ("rope", None),
    ],
)
def test_items_are_found_however_they_are_spelt(name, listed):
    assert listed_item(House(), name) == listed


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"status": "asleep"}, "bargain pending"),
        ({"conditions": ["hungry"]}, "scarred"),
        ({"stats": {"wil": 9}}, "no stat 'wil'"),
        ({"stats": {"str": 19}}, "1 to 18"),
        ({"class": "pirate"}, "paladin"),
        ({"forward": "lots"}, "whole number"),
        ({"items": [{"name": "axe", "traits": {"sharp": 1}}]}, "axe: sharp: there is no such field"),
    ],
)
def test_a_bad_sheet_is_told_the_choices(fields, reason):
    with pytest.raises(BadFile, match=reason):
        table(**fields)


def test_a_bargain_from_a_table_file_can_be_answered():
    t = table(status="bargain pending")
    t.do("accept_bargain")
    assert (t["Rowan"].hp, t["Rowan"].status) == (0, "stable")


def test_house_rules_add_entries_and_change_only_what_they_name():
    t = table(items=["longsword", "pistol"])
    t.game.house = House(
        items={"longsword": {"piercing": 1}, "pistol": {"range": ["near"], "damage": 2, "aliases": ["gun"]}},
        foes={"goblin": {"hp": 30}, "wight": {"hp": 9}},
    )
    assert RULES.check_house(t.game.house).ranged == ("pistol", "gun")
    t.do("attack", "goblin", tags=("unaware",), dice=[4])
    t.do("shoot", "wight", item="gun", dice=[6, 6, 4])
    assert (t["goblin"].hp, t["wight"].hp, t["wight"].guessed) == (25, 3, False)


def test_a_bad_house_entry_is_named():
    with pytest.raises(BadFile, match="wight: damage: it should be dice"):
        RULES.check_house(House(foes={"wight": {"damage": "lots"}}))


def test_a_house_move_takes_every_modifier():
    t = table(forward=1)
    results = {band: {"text": f"A {band} deal."} for band in ("full", "partial", "miss")}
    parley = {"name": "Parley", "triggers": ["parley"], "stat": "cha", "modifiers": {"gold": 2}}
    t.game.house = House.model_validate({"moves": {"parley": parley | {"results": results}}})
    t.do("house", name="parley", text="I parley with gold", dice=[4, 4])
    assert t.text.splitlines()[1:] == ["4+4 −1 CHA +1 forward +2 gold = 10 · success", "A full deal."]


def test_the_view_shows_modifiers_and_kit():
    t = table(conditions=["weak"], items=["duelling rapier", {"name": "bandages", "dots": 1}])
    view = RULES.view(t.game, t["Rowan"])
    rapier, bandages = view.groups[0].items
    assert (view.subtitle, view.stats[0].note, dict(view.facts)["XP"]) == ("Level 1", "+1", "0/8")
    assert (rapier.note, bandages.dots, bandages.max_dots) == ("1 piercing, precise", 1, 3)


def test_the_ready_made_scene_loads():
    content = (files("engine.games.moves") / "data" / "scene.json").read_bytes()
    loaded = read_table(content)
    assert "gm" not in json.loads(content)
    assert list(loaded.players.values()) == ["You"]
    assert [foe.guessed for foe in loaded.game.foes] == [False, False]


def test_topics_are_short():
    assert all(2 <= len(topic.text.splitlines()) <= 6 for topic in RULES.topics)
