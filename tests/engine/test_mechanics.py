"""The moves that every rule set has: seats, items, numbers and foes."""

import pytest

from engine.kernel.bare_turn import Speaker
from engine.kernel.model import MAX_FOES, MAX_ITEMS, MAX_PARTY
from tests.engine.harness import BEN, CAM, GAIL, Table


@pytest.fixture
def t():
    return Table("moves", [{"name": "Rowan", "items": ["rope"]}, {"name": "Isolde", "items": []}], ["goblin"])


def kit(creature):
    return [item.name for item in creature.items]


def test_joining_makes_one_character(t):
    t.do("join", by=CAM)
    assert t["Cam"].player == CAM.id
    assert t.refused("join", by=CAM) == "seats.already"
    assert t.refused("join", name="Fern", by=CAM) == "seats.has_one"


@pytest.mark.parametrize(
    ("name", "called"), [("rowan", "rowan 2"), ("Party", "Stranger"), (" ", "Stranger"), ("x" * 99, "x" * 56)]
)
def test_a_players_name_is_made_fit_for_a_character(t, name, called):
    t.do("join", by=Speaker("new", name))
    assert t.game.hero_of("new").name == called


def test_an_earlier_character_steps_aside_and_can_be_claimed(t):
    t.do("new_character", name="Fern")
    assert [hero.name for hero in t.game.present] == ["Isolde", "Fern"]
    t.do("join", name="rowan", by=CAM)
    assert (t["Rowan"].player, t["Rowan"].away) == (CAM.id, False)


def test_names_stay_distinct(t):
    assert (
        t.refused("rename", name="ISOLDE") == t.refused("new_character", name="goblin") == "seats.name_taken"
    )
    assert t.refused("rename", "Isolde", name="Fern") == "who.not_yours"
    t.do("rename", name="ROWAN")


def test_t6_anyone_marks_anyone_away_and_back(t):
    t.do("away", "Isolde")
    assert t.game.present == [t["Rowan"]]
    t.do("back", by=BEN)
    assert len(t.game.present) == 2


def test_things_change_hands(t):
    t.do("give", "Isolde", item="Rope")
    t.gm("give", "Rowan", item="lamp")
    t.do("give", "Isolde", stat="ammo", amount=2)
    assert (kit(t["Rowan"]), kit(t["Isolde"]), t["Rowan"].ammo, t["Isolde"].ammo) == (
        ["lamp"],
        ["rope"],
        1,
        5,
    )
    assert t.refused("give", "Isolde", stat="ammo", amount=2) == "numbers.not_enough"
    assert t.refused("drop", item="rope") == "items.not_carried"
    assert t.refused("give", item="lamp") == "items.to_whom"
    assert t.refused("gain", "Isolde", item="crown") == "who.not_yours"


def test_only_the_fallen_are_looted(t):
    t.gm("gain", "goblin", item="key")
    assert t.refused("loot", "goblin") == "items.not_fallen"
    t.gm("kill", "goblin")
    t.gm("appear", name="goblin")
    t.do("loot", "goblin")
    assert kit(t["Rowan"]) == ["rope", "key"]
    assert t.refused("loot") == "items.nothing_on"


@pytest.mark.parametrize(
    ("move", "name", "stat", "amount", "hp"),
    [
        ("set", "Rowan", "hp", 12, (12, 21)),
        ("set", "Rowan", "hp", 30, (30, 30)),
        ("set", "Rowan", "max_hp", 12, (12, 12)),
        ("set", "goblin", "hp", 2, (2, 2)),
        ("adjust", "Rowan", "hp", 9, (21, 21)),
        ("adjust", "goblin", "hp", -9, (0, 3)),
    ],
)
def test_hp_by_hand(t, move, name, stat, amount, hp):
    t.gm(move, name, stat=stat, amount=amount)
    assert (t[name].hp, t[name].max_hp) == hp


def test_bad_numbers_are_refused(t):
    assert t.refused("set", stat="luck", amount=1) == "numbers.which"
    assert t.refused("set", stat="hp") == "numbers.to_what"
    assert t.refused("set", stat="level", amount=0) == "numbers.too_low"
    assert t.refused("set", stat="xp", amount=1_000_000) == "numbers.too_high"
    assert t.refused("adjust", stat="ammo", amount=-4) == "numbers.not_enough"
    assert t.refused("set", stat="damage", dice="lots") == "dice.not_dice"


def test_a_find_is_shared_and_xp_is_not(t):
    t.gm("adjust", "party", stat="ammo", amount=5)
    t.gm("adjust", "party", stat="xp", amount=2)
    assert [(hero.ammo, hero.xp) for hero in t.game.party] == [(6, 2), (5, 2)]


def test_xp_that_is_said_to_be_shared_is(t):
    t.gm("adjust", "party", stat="xp", amount=6, tags=("shared",))
    assert [hero.xp for hero in t.game.party] == [3, 3]


def test_foes_are_numbered_and_leave(t):
    t.gm("appear", name="goblin", amount=2)
    t.gm("appear", name="the wight")
    assert [foe.name for foe in t.game.foes] == ["goblin", "goblin 2", "goblin 3", "wight"]
    t.gm("set", "wight", stat="armour", amount=2)
    assert not t["wight"].guessed
    t.gm("kill", "goblin 2")
    t.gm("leave")
    assert [foe.status for foe in t.game.foes] == ["fled", "dead", "fled", "fled"]
    t.gm("clear_scene")
    assert t.refused("attack") == "who.no_target"


def test_the_goblin_is_the_one_still_standing(t):
    t.gm("kill", "goblin")
    assert t.refused("attack", "goblin") == "fight.dead"
    t.gm("appear", name="goblin")
    t.do("attack", "goblin", tags=("unaware",), dice=[2])
    assert t["goblin 2"].hp == 2


def test_the_gm_gets_no_character_by_speaking_to_the_players(t):
    t.gm("adjust", stat="xp", amount=1)
    t.pick("Isolde", by=GAIL)
    t.gm("travel", actor="party", dice=[1, 1])
    assert t.refused("away", by=GAIL) == "who.no_character"
    assert [hero.xp for hero in t.game.party] == [1, 1]


def test_a_game_has_limits(t):
    t.gm("appear", name="rat", amount=MAX_FOES - 1)
    assert t.refused("attack", "bat") == t.refused("appear", name="bat", by=GAIL) == "limits.foes"
    t.do("gain", item="dagger", amount=MAX_ITEMS - 1)
    assert t.refused("gain", item="dagger") == "limits.items"
    for n in range(MAX_PARTY - 2):
        t.do("join", by=Speaker(str(n), "Twin"))
    assert t.refused("join", by=CAM) == "limits.party"
