"""T8: the GM's account of a blow that the rules have just dealt is no new blow."""

import pytest

from engine.kernel.retold_blows import already_dealt
from tests.engine.harness import BEN, Table, act

BITE = act("strike", "Rowan", actor="ogre")


@pytest.fixture
def t():
    return Table("moves", ["Rowan", "Isolde"], ["ogre", "troll"])


def test_a_blow_in_return_has_been_dealt_already(t):
    t.do("attack", "ogre", dice=[3, 3, 1, 1])
    assert already_dealt(t.game, BITE)
    assert not already_dealt(t.game, BITE.but(targets=("Isolde",)))
    assert not already_dealt(t.game, BITE.but(actor="troll"))


def test_so_has_one_after_a_press(t):
    t.do("attack", "ogre", dice=[6, 6])
    t.pick("press", dice=[1, 1, 1])
    assert already_dealt(t.game, BITE)


def test_a_blow_after_a_miss_or_after_the_gms_own_is_new(t):
    t.do("attack", "ogre", dice=[1, 1])
    assert not already_dealt(t.game, BITE)
    t.gm("strike", "Rowan", actor="ogre", dice=[1])
    assert not already_dealt(t.game, BITE)


def test_a_blow_is_new_once_play_has_moved_on(t):
    t.do("attack", "ogre", dice=[3, 3, 1, 1])
    for _ in range(3):
        t.do("check", by=BEN, dice=[4, 4])
    assert not already_dealt(t.game, BITE)
