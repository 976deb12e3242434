import json

import pytest

from engine.files.table import read_table, table_document
from tests.engine.files.helpers import GAMES, problem, sample

CLEAN = sample("table.json")


def table(rules="mausritter", **fields):
    return json.dumps({"rules": rules, **fields}).encode()


def test_a_table_file_gives_its_sheets_and_seats():
    loaded = read_table(CLEAN.encode())
    zoe, (rat, toad) = loaded.game.party[0], loaded.game.foes
    assert (loaded.gm, loaded.players, loaded.game.gm, zoe.player) == ("Gail", {zoe.id: "Ann"}, None, None)
    assert (zoe.stats["str"], zoe.max_stats["str"], zoe.hp, zoe.max_hp, zoe.pips) == (7, 10, 2, 5, 1200)
    assert [(item.name, item.dots) for item in zoe.items] == [("light armour", 0), ("needle", 1)]
    assert (rat.hp, rat.max_hp, toad.hp, toad.damage) == (1, 3, 9, "d8")


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"armour"', '"Armor"'),
        ('"max_hp"', '"Max HP"'),
        ('"max_stats"', '"maxStats"'),
        ('"str"', '"Strength"'),
        ('"mausritter"', '" Mausritter "'),
        ('"Hungry"', '"HUNGRY"'),
        ('"up"', '"Up"'),
        ('"d8"', '"D8"'),
        ('"hp": 2', '"hp": " 2"'),
        ('"hp": 2', '"hp": 2.0, "xp": null, "level": "", "notes": "mine", "companion": false'),
        ("1200", '"1200"'),
        ("old toad", "old\u00a0toad\\u0000"),
        ("Zoë", "Zoe\u0308"),
    ],
)
def test_other_spellings_give_the_same_game(clean, typed):
    assert clean in CLEAN
    assert read_table(CLEAN.replace(clean, typed).encode()) == read_table(CLEAN.encode())


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "rules is missing"),
        (b"[1]", "should be a set of names and values"),
        (table("mouseritter"), "Did you mean “mausritter”?"),
        (table(partie=[]), "no “partie”. Did you mean “party”?"),
        (table(party=[{"name": "Pip", "armuor": 1}]), "Pip: there is no “armuor”. Did you mean “armour”?"),
        (table("moves", party=[{"name": "Dax", "amo": 0}]), "Did you mean “ammo”?"),
        (table(party=[{"name": "Pip", "ammo": 2}]), "Pip: there is no “ammo”"),
        (table(party=[{"name": "Pip", "stats": {"dxe": 1}}]), "Did you mean “dex”?"),
        (table(party=[{"name": "Pip", "items": [{"name": "bow", "dot": 1}]}]), "Did you mean “dots”?"),
        (table(party=[{"name": "Pip", "hp": 1, "HP": 2}]), "“HP” is given twice"),
        (table(party=[{"name": "Pip", "hp": "lots"}]), "Pip: hp should be a whole number, not “lots”."),
        (table(party=[{"name": "Pip", "hp": True}]), "Pip: hp should be a whole number, not true."),
        (table(party=[{"name": "Pip", "hp": -1}]), "Pip: hp should be greater than or equal to 0"),
        (table(foes=["rat", {"hp": 1}]), "Foe 2: name is missing."),
        (table(foes=[{"name": "rat", "damage": "ouch"}]), "rat: damage should be dice"),
        (table(party=["Pip"], foes=["pip"]), "Two are called “pip”"),
        (table(party=["Party"]), "means everyone"),
        (table(foes=[f"rat {n}" for n in range(51)]), "the most is 50"),
    ],
)
def test_a_mistake_is_named(content, message):
    assert message in problem(read_table, content)


@pytest.mark.parametrize("rules", GAMES)
def test_output_reads_back_the_same(rules):
    game = read_table(table(rules, party=["Pip"], foes=["rat 1", "grue"])).game
    document = table_document(game, {})
    assert table_document(read_table(json.dumps(document).encode()).game, {}) == document


def test_a_long_player_name_is_cut_to_fit():
    game = read_table(table(party=["Pip"])).game
    game.gm = game.party[0].player = "id"
    assert read_table(json.dumps(table_document(game, {"id": "n" * 128})).encode()).gm == "n" * 60
