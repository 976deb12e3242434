import pytest

from engine.kernel.history import MOVES_KEPT
from engine.kernel.undo import UndoConflict, amend, correct, undo
from tests.engine.harness import ANN, BEN, GAIL, Table, act, lasting


@pytest.fixture
def t():
    return Table("moves", ["Rowan", "Isolde"], ["troll", "zombie"])


def test_undo_restores_a_move_and_says_what_came_back(t):
    before = lasting(t.game)
    t.do("attack", "troll", dice=[3, 3, 4, 2])
    t.undo()
    assert lasting(t.game) == before
    assert t.text == "↩️ Undone: Rowan's attack.\nRowan 21/21 HP · troll 20/20 HP"
    assert undo(t.game, ANN).events[0].key == "undo.nothing"


def test_players_undo_their_own_last_move_and_the_gm_any(t):
    first = t.do("check", dice=[1, 1]).move
    bens = t.do("check", by=BEN, dice=[1, 1]).move
    assert undo(t.game, ANN, bens).events[0].key == "undo.not_yours"
    t.undo(first, by=GAIL)
    assert [hero.xp for hero in t.game.party] == [0, 1]
    t.undo(by=GAIL)
    assert t["Isolde"].xp == 0
    assert undo(t.game, GAIL, first).events[0].key == "undo.too_old"


def test_a_move_that_another_built_on_goes_only_with_it(t):
    before = lasting(t.game)
    first = t.do("shoot", "troll", dice=[6, 6, 4]).move
    second = t.do("shoot", "troll", by=BEN, dice=[6, 6, 4]).move
    with pytest.raises(UndoConflict) as entangled:
        undo(t.game, ANN, with_later=True)
    assert (entangled.value.label, entangled.value.later) == ("Rowan's shot", ["Isolde's shot"])
    assert t.undo(first, by=GAIL, with_later=True).undone == (first, second)
    assert lasting(t.game) == before


def test_undo_spans_a_choice_while_others_act(t):
    t.do("shoot", "troll", dice=[3, 3])
    t.do("shoot", "zombie", by=BEN, dice=[6, 6, 4])
    t.pick("ammo", dice=[5])
    t.undo()
    assert (t["troll"].hp, t["zombie"].hp, t["Rowan"].ammo, t.kinds) == (20, 8, 3, [])


def test_undo_takes_back_a_new_character_and_a_new_foe():
    t = Table("moves")
    t.do("shoot", "goblin", dice=[3, 3])
    t.undo()
    assert (t.game.creatures, t.kinds) == ([], [])


def test_undo_keeps_hidden_numbers_hidden(t):
    t.game.settings.hide_foes = True
    t.do("shoot", "troll", dice=[6, 6, 4])
    t.undo()
    assert t.text.splitlines()[1] == "The troll is as before"


def test_only_recent_moves_are_kept(t):
    moves = [t.do("adjust", stat="xp", amount=1).move for _ in range(MOVES_KEPT + 5)]
    assert [step.move for step in t.game.history] == moves[5:]


def test_a_correction_replaces_the_last_move_with_the_same_dice(t):
    move = t.do("shoot", "troll", dice=[6, 6, 4]).move
    assert t.correct(act("shoot", "zombie")).undone == (move,)
    assert (t["troll"].hp, t["zombie"].hp) == (20, 8)
    refused = correct(t.game, ANN, [act("rest", hours=1)], t.faces)
    assert (refused.refused, refused.game) == (True, t.game)


def test_t2_a_late_modifier_amends_the_roll_and_keeps_its_dice(t):
    move = t.do("attack", "troll", dice=[3, 3, 4, 2]).move
    assert t.amend(move, act("modify", bonus=-2)).undone == (move,)
    assert (t.value("total"), t["troll"].hp, t["Rowan"].hp, t["Rowan"].xp) == (6, 20, 21, 1)


def test_t2_an_amended_move_gives_the_same_answer_to_the_same_question(t):
    move = t.do("shoot", "troll", dice=[3, 3]).move
    t.pick("ammo", dice=[5])
    t.amend(move, act("modify", bonus=1), by=ANN)
    assert (t["troll"].hp, t["Rowan"].ammo, t.kinds) == (16, 2, [])


def test_t2_an_amended_move_counts_each_modifier_once(t):
    t.gm("modify", bonus=3)
    t.gm("request", "Rowan", stat="int", bonus=-1)
    move = t.pick("roll", dice=[4, 4]).move
    for total in (11, 12):
        move = t.amend(move, act("modify", bonus=1)).move
        assert (t.value("total"), t.game.scene.waiting, t.kinds) == (total, [], [])


def test_t2_an_amended_move_leaves_a_later_modifier_waiting(t):
    move = t.do("check", dice=[4, 4]).move
    t.gm("modify", bonus=3)
    t.amend(move, act("modify", bonus=1))
    assert (t.value("total"), len(t.game.scene.waiting)) == (9, 1)


@pytest.mark.parametrize("named", [("Rowan",), ()])
def test_t2_late_aid_counts_for_the_roll_that_it_answers(named):
    t = Table("moves", ["Rowan", "Isolde", "Dax"])
    move = t.do("check", dice=[3, 3]).move
    t.amend(move, act("aid", *named), by=BEN, dice=[5, 5])
    assert "3+3 +1 aid = 7" in t.text
    assert (t["Rowan"].xp, t["Rowan"].aided) == (0, False)


@pytest.mark.parametrize("late", [act("modify", tags=("mounted",)), act("modify", "Isolde", bonus=1)])
def test_t2_a_late_modifier_for_another_roll_waits(t, late):
    move = t.do("check", dice=[3, 3]).move
    t.amend(move, late)
    assert (t["Rowan"].xp, len(t.game.scene.waiting)) == (1, 1)


def test_t2_players_cannot_modify_anothers_roll(t):
    move = t.do("check", dice=[3, 3]).move
    assert amend(t.game, BEN, move, act("modify", bonus=1), t.faces).events[0].key == "who.gm_only"
