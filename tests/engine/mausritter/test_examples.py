"""The worked examples. Every listed die must be rolled, and no other."""

import pytest

from tests.engine.harness import BEN, Table
from tests.engine.mausritter.tables import BEST, DOWN, carrying, dots, health, table, worn


@pytest.mark.parametrize(
    ("pip", "stat", "tags", "dice", "outcome"),
    [
        pytest.param({}, "str", (), [9], "pass", id="RX1"),
        pytest.param({"stats": {"str": 6}, **BEST}, "str", (), [7], "fail", id="RX2"),
        pytest.param({}, "dex", ("advantage",), [17, 11], "pass", id="RX3"),
        pytest.param({"items": carrying(11)}, "wil", (), [3, 9], "fail", id="RX4"),
        pytest.param(
            {"items": carrying(10), "conditions": ["Injured"]}, "dex", ("advantage",), [11], "pass", id="RX5"
        ),
    ],
)
def test_saves(pip, stat, tags, dice, outcome):
    t = table(**pip)
    t.do("check", stat=stat, tags=tags, dice=dice)
    assert t.value("outcome") == outcome


@pytest.mark.parametrize(
    ("dice", "result"),
    [
        pytest.param([7, 3], "The rat wins", id="RX6"),
        pytest.param([10, 9], "Pip wins", id="RX7"),
        pytest.param([5, 5], "A draw", id="RX8"),
        pytest.param([12, 9], "Nobody wins", id="RX9"),
    ],
)
def test_opposed_saves(dice, result):
    t = table("rat")
    t.do("oppose", "rat", stat="dex", dice=dice)
    assert result in t.text


def test_rx10_initiative():
    t = table("rat", allies=[{"name": "Hazel", "stats": {"dex": 7}}])
    t.gm("initiative", dice=[12, 7])
    assert t.value("order") == "Hazel, rat, Pip"


@pytest.mark.parametrize(
    ("foe", "tags", "dice", "left"),
    [
        pytest.param("rat", ("one_paw", "impaired", "enhanced"), [3], (0, 12, "up"), id="RX11"),
        pytest.param("rat", ("both_paws",), [7, 8], (0, 8, "up"), id="RX12"),
        pytest.param("snake", ("impaired",), [1], (12, 12, "up"), id="RX14"),
        pytest.param("rival mouse", ("enhanced",), [12], (0, 0, "dead"), id="RX15"),
    ],
)
def test_attacks(foe, tags, dice, left):
    t = table(foe)
    t.do("attack", foe, tags=tags, dice=dice)
    assert health(t[foe]) == left


def test_rx13_critical_damage():
    t = table("rat", armour=1)
    t.gm("strike", "Pip", actor="rat", dice=[6, 9])
    assert health(t["Pip"]) == (0, 8, "incapacitated")
    assert (t["Pip"].conditions, t["Pip"].death_count) == (["Injured"], 0)


def test_rx16_carried_off():
    t = table("spider", hp=2)
    t.gm("strike", "Pip", actor="spider", item="bite", dice=[4, 10])
    assert health(t["Pip"]) == (0, 9, "carried off")
    assert (t["Pip"].stats["dex"], t["Pip"].conditions) == (9, [])


def test_rx17_the_sixth_turn_kills():
    t = table(**DOWN, death_count=5)
    t.gm("pass_time", length="turn")
    assert (t["Pip"].death_count, t["Pip"].status) == (6, "dead")


def test_rx18_tended_at_the_last_moment():
    t = table(allies=["Hazel"], **DOWN, death_count=5)
    t.do("tend", "Pip", by=BEN, dice=[2])
    assert health(t["Pip"]) == (3, 8, "up")
    assert (t["Pip"].death_count, t["Pip"].conditions) == (None, ["Injured"])


@pytest.mark.parametrize("armour", ["light armour", "heavy armour"])
def test_rx19_usage(armour):
    t = table("snake", items=[worn(armour, 1), worn("arrows", 2), "bow"])
    t.gm("strike", "Pip", actor="snake", dice=[1])
    t.do("shoot", "snake", dice=[8])
    t.gm("end_fight", dice=[3, 4, 6])
    assert dots(t["Pip"]) == {"bow": 0, "arrows": 3, armour: 2}
    assert t["Pip"].armour == 1


def test_rx20_magic_missile():
    t = table("spider", items=["sword", "Magic Missile"])
    t.do("cast", "spider", item="magic missile", power=2, dice=[3, 4, 5])
    assert (t.value("sum"), dots(t["Pip"])["Magic Missile"]) == (7, 1)
    assert health(t["spider"]) == (0, 5, "up")


def test_rx21_two_sixes_one_save():
    t = table(items=["sword", "Darkness"])
    t.do("cast", item="Darkness", power=3, dice=[6, 6, 1, 2, 3, 4])
    assert (t.value("sum"), dots(t["Pip"])["Darkness"]) == (13, 2)
    assert (t["Pip"].stats["wil"], t["Pip"].conditions) == (3, ["Drained"])
    assert '26"' in t.text
    assert "3 Turns" in t.text


def test_rx22_too_much_power():
    assert table(items=[worn("Darkness", 2)]).refused("cast", item="Darkness", power=2) == "magic.too_much"


def test_rx23_insensible():
    t = table(items=["sword", "Light"], stats={"wil": 2}, **BEST)
    t.do("cast", item="Light", dice=[6, 5])
    pip = t["Pip"]
    assert (pip.stats["wil"], pip.conditions, pip.status) == (0, ["Drained"], "insensible")
    assert dots(pip)["Light"] == 1
    assert "6 Turns" in t.text


@pytest.mark.parametrize(
    ("hp", "stats", "conditions", "length", "dice", "after"),
    [
        pytest.param(1, {}, ["Frightened"], "short", [4], (4, 9, 8, []), id="RX24"),
        pytest.param(3, {"str": 5}, ["Exhausted", "Injured"], "long", [], (4, 5, 8, ["Injured"]), id="RX25"),
        pytest.param(4, {"str": 5, "wil": 7}, [], "long", [6], (4, 9, 7, []), id="RX26"),
        pytest.param(0, {"str": 2, "wil": 3}, ["Injured", "Drained"], "full", [], (4, 9, 8, []), id="RX27"),
    ],
)
def test_rests(hp, stats, conditions, length, dice, after):
    t = table(hp=hp, stats=stats, conditions=conditions, **BEST)
    t.do("rest", length=length, dice=dice)
    pip = t["Pip"]
    assert (pip.hp, pip.stats["str"], pip.stats["wil"], pip.conditions) == after


@pytest.mark.parametrize(
    ("hp", "dice", "scores", "after"),
    [
        pytest.param(4, [9, 12, 3, 1, 3], [9, 12, 8], (5, 5), id="RX28"),
        pytest.param(2, [10, 11, 8, 5, 4], [10, 11, 8], (7, 9), id="RX29"),
    ],
)
def test_levels(hp, dice, scores, after):
    t = table(xp=1000, hp=hp)
    t.do("level_up", dice=dice)
    pip = t["Pip"]
    assert (pip.level, pip.grit, pip.xp) == (2, 1, 1000)
    assert list(pip.stats.values()) == list(pip.max_stats.values()) == scores
    assert (pip.hp, pip.max_hp) == after


def test_rx30_a_new_mouse():
    t = Table("mausritter")
    t.do("join", dice=[1, 3, 4, 2, 2, 2, 5, 1, 4, 3, 1, 1, 4])
    ann = t["Ann"]
    assert ann.stats == ann.max_stats == {"str": 7, "dex": 4, "wil": 9}
    assert (ann.hp, ann.max_hp, ann.pips, ann.background) == (3, 3, 1, "Woodcutter")
    assert set(dots(ann)) == {"Heal", "torches", "rations", "axe", "twine", "sword"}
