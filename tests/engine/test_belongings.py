"""Things, money and trade, in both games."""

import pytest

from engine.kernel.model import MAX_ITEMS
from tests.engine.harness import ANN, BEN, GAIL, Table, act

MONEY = {"moves": "coins", "mausritter": "pips"}


@pytest.fixture(params=MONEY)
def t(request):
    sheet = {"items": ["dagger"], MONEY[request.param]: 20}
    return Table(request.param, [{"name": name, **sheet} for name in ("Ash", "Bo", "Cy")])


def kit(creature):
    return [(item.name, item.count) for item in creature.items]


def purses(t):
    return [getattr(hero, t.rules.money) for hero in t.game.party]


def test_a_list_is_one_line_and_one_undo(t):
    t.do_all(*(act("gain", "Bo", item=name) for name in ("kite", "bell", "wig")), by=GAIL)
    assert t.text == "🎒 Bo gets the kite, the bell and the wig."
    t.undo(by=GAIL)
    assert kit(t["Bo"]) == [("dagger", 1)]


def test_a_list_with_a_thing_missing_moves_nothing_and_names_it(t):
    assert t.refused("give", "Bo", item="dagger", more=[{"name": "kite"}]) == "items.not_carried"
    assert "kite" in t.text


def test_any_noun_stacks_and_a_stack_can_be_split(t):
    t.do("gain", item="acorn")
    t.do("gain", item="acorns", amount=499)
    t.do("give", "Bo", item="acorn", amount=3)
    assert (kit(t["Ash"])[1], kit(t["Bo"])[1]) == (("acorns", 497), ("acorns", 3))
    assert t.refused("give", "Ash", item="acorns", amount=4, by=BEN) == "items.too_few"
    t.do("use", item="acorn", tags=("consumed",), by=BEN)
    assert kit(t["Bo"])[1] == ("acorns", 2)


def test_what_is_dropped_can_be_picked_up_as_it_was_but_what_is_lost_is_gone(t):
    t["Ash"].items[0].dots = 1
    t.do("drop", item="dagger")
    t.do("gain", item="dagger", by=BEN)
    assert ([item.dots for item in t["Bo"].items], t.game.scene.loot) == ([0, 1], [])
    t.gm("lose", "Cy", item="dagger")
    assert (t["Cy"].items, t.game.scene.loot) == ([], [])


def test_what_the_party_finds_waits_for_a_taker_until_the_scene_ends(t):
    t.gm("gain", "party", item="opals", amount=3, price=40)
    t.do("gain", item="opal", amount=1)
    t.gm("clear_scene")
    assert "Left behind: 2 opals." in t.text
    t.do("sell", item="opals")
    t.pick("full", by=GAIL)
    assert purses(t) == [60, 20, 20]


def test_the_stash_outlasts_the_scene_and_holds_money(t):
    t.do("give", item="dagger", tags=("stash",))
    t.do("give", stat="money", amount=15, tags=("stash",))
    t.gm("clear_scene")
    t.do("gain", item="dagger", tags=("stash",), by=BEN)
    t.do("adjust", stat="money", amount=5, tags=("stash",), by=BEN)
    t.do("adjust", stat="money", amount=-8, tags=("stash",), name="the guide")
    assert (purses(t), t.game.scene.stashed_money, len(t["Bo"].items)) == ([5, 25, 20], 2, 2)
    assert t.refused("adjust", stat="money", amount=3, tags=("stash",)) == "money.stash_too_small"
    assert t.refused("gain", item="dagger", tags=("stash",)) == "items.not_stashed"


def test_the_loot_and_the_stash_are_bounded(t):
    for n in range(MAX_ITEMS):
        t.gm("gain", "party", item=f"thing{n}x")
        t.gm("gain", "party", item=f"thing{n}x", tags=("stash",))
    t.gm("gain", "party", item="kite")
    assert "Left behind: the thing0x." in t.text
    assert t.refused("give", item="dagger", tags=("stash",)) == "limits.stash"


@pytest.mark.parametrize(
    ("amount", "tags", "after"),
    [
        (10, ("each",), [30, 30, 30]),
        (10, (), [24, 23, 23]),
        (-10, (), [16, 17, 17]),
        (-5, ("each",), [15] * 3),
    ],
)
def test_each_and_between_you_differ_and_take_one_line(t, amount, tags, after):
    t.gm("adjust", "party", stat="money", amount=amount, tags=tags)
    assert (purses(t), t.text.count("\n")) == (after, 0)


def test_a_payment_names_its_payee_and_purpose(t):
    t.do("adjust", stat="money", amount=-3, name="the smith", text="for nails")
    assert t.text == f"🪙 Ash pays the smith 3 {t.rules.money} for nails · 17 left"
    assert t.refused("adjust", stat="money", amount=-18) == "money.too_little"


def test_we_may_pay_but_no_player_opens_anothers_purse(t):
    t.do("adjust", actor="party", stat="money", amount=-6)
    assert purses(t) == [18, 18, 18]
    assert t.refused("adjust", "Bo", stat="money", amount=-1, by=ANN) == "who.not_yours"


def test_money_that_is_named_as_an_item_goes_in_the_purse(t):
    t.do("gain", item=t.rules.money, amount=200)
    assert (purses(t)[0], len(t["Ash"].items)) == (220, 1)


def test_a_stated_price_comes_before_the_list_and_covers_a_whole_list(t):
    t.do_all(act("buy", item="kite", price=7), act("buy", item="dagger"))
    assert (purses(t)[0], len(t["Ash"].items)) == (13, 3)
    assert t.refused("buy", item="kite") == "trade.no_price"
    assert t.refused("buy", item="kite", price=14) == "money.too_little"


def test_the_load_is_warned_of_once():
    t = Table("mausritter", [{"name": "Pip", "items": []}])
    t.do("gain", item="anvil", slots=11)
    assert "encumbered" in t.text
    t.do("gain", item="feather")
    assert "encumbered" not in t.text
