"""Names, nicknames, sides, and those who come back."""

import pytest

from engine.files.table import export_table, read_table
from tests.engine.harness import BEN, GAIL, Table, act


@pytest.fixture(params=["moves", "mausritter"])
def t(request):
    foes = [{"name": f"bandit {n}", "hp": 9, "damage": "d8", "items": ["flute"]} for n in (1, 2)]
    return Table(request.param, ["Ash", "Bo"], foes)


def test_a_renamed_foe_still_answers_to_its_old_name_and_to_nicknames(t):
    t.gm("rename", "bandit 2", name="marisol")
    t.do("nickname", "Marisol", name="the Red Hand")
    for name in ("bandit 2", "red hand", "Marisol"):
        t.gm("adjust", name, stat="hp", amount=-1)
    assert t["Marisol"].hp == 6
    t.gm("appear", name="bandit")
    assert [foe.name for foe in t.game.foes] == ["bandit 1", "Marisol", "bandit 3"]


def test_a_newcomer_with_a_name_has_its_kinds_numbers():
    t = Table("mausritter", ["Pip"])
    t.gm("appear", "Old Sallow", name="snake")
    t.gm("appear", name="snake")
    assert t["Old Sallow"].stats == t["snake 2"].stats
    assert not t["Old Sallow"].guessed


def test_a_named_foe_returns_as_it_was_left_even_through_an_export(t):
    t.gm("rename", "bandit 2", name="Marisol")
    t.gm("adjust", "Marisol", stat="hp", amount=-4)
    t.gm("leave", "Marisol")
    t.gm("clear_scene")
    assert ([foe.name for foe in t.game.offstage], t.game.foes) == (["Marisol"], [])
    t.game = read_table(export_table(t.game, {}, {}, for_gm=True)).game
    t.gm("appear", name="Marisol")
    assert (t["Marisol"].hp, t["Marisol"].status, t.game.offstage) == (5, "up", [])
    t.undo(by=GAIL)
    assert (t.game.foes, t.game.offstage[0].status) == ([], "fled")


def test_those_offstage_are_hidden_with_the_rest(t):
    t.gm("rename", "bandit 2", name="Marisol")
    t.gm("clear_scene")
    t.game.settings.hide_foes = True
    assert read_table(export_table(t.game, {}, {}, for_gm=False)).game.offstage == []


def test_a_foe_changes_sides_with_its_wounds_and_things(t):
    t.gm("rename", "bandit 2", name="Marisol")
    t.gm("adjust", "Marisol", stat="hp", amount=-4)
    t.gm("befriend", "Bo", actor="Marisol")
    t.do("give", "Ash", actor="Marisol", item="flute", by=BEN)
    assert (t["Marisol"].hp, t["Marisol"].companion, t.game.hero_of("ben").name) == (5, True, "Bo")
    t.gm("betray", "Marisol")
    assert [(foe.name, foe.hp, foe.max_hp, foe.damage) for foe in t.game.foes][1] == ("Marisol", 5, 9, "d8")
    assert t.refused("betray", "Ash", by=GAIL) == "cast.no_companion"
    assert t.refused("befriend", "Bo", actor="Ash", by=GAIL) == "cast.is_played"


def test_those_who_were_spoken_of_come_in_with_the_move_and_go_with_its_undo(t):
    rats = [{"name": f"rat {n}", "kind": "rat"} for n in (1, 2)]
    t.do_all(act("set", "rat 2", stat="hp", amount=7, meets=rats), by=GAIL)
    assert [foe.name for foe in t.game.foes[2:]] == ["rat 1", "rat 2"]
    t.undo(by=GAIL)
    assert len(t.game.foes) == 2


def test_a_gm_gets_a_character_only_by_asking(t):
    assert t.refused("check", stat="dex", by=GAIL) == "who.gm_has_none"
    assert t.refused("rename", name="Sallow", by=GAIL) == "who.gm_has_none"


def test_a_new_foe_is_not_the_hireling_whose_calling_ends_in_its_name():
    t = Table("mausritter", ["Pip", {"name": "Pack rat", "companion": True}])
    t.do("attack", "rat", dice=[1])
    assert ([foe.name for foe in t.game.foes], t["Pack rat"].wounded) == (["rat"], False)
