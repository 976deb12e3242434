"""Buying and selling. A price that is stated comes before the game's own list."""

from engine.kernel.action import MAX_AMOUNT, Action, Thing
from engine.kernel.errors import Refused
from engine.kernel.model import Hero, Item
from engine.kernel.turn import AnyTurn
from engine.mechanics import money, who
from engine.mechanics.belongings import hand_to, made, named, take_from


def buy(turn: AnyTurn, action: Action) -> None:
    hero = who.able(turn.hero(action))
    if not action.item:
        raise Refused("trade.buy_what")
    wares = [(thing, _ware(turn, thing)) for thing in action.things]
    cost = _stated_price(action)
    if cost is None:
        cost = sum(_list_price(turn, items) if thing.price is None else thing.price for thing, items in wares)
    items = [item for _, items in wares for item in items]
    left = money.spend(turn, hero, cost)
    turn.say("trade.bought", who=hero, things=named(turn, items), sum=money.worded(turn, cost), left=left)
    hand_to(turn, hero, items)


def sell(turn: AnyTurn, action: Action) -> None:
    """With no price named, the GM picks one."""
    hero = who.able(turn.hero(action))
    prices = [thing.price for thing in action.things if thing.price is not None]
    if prices:
        complete_sale(turn, hero, take_from(turn, hero, action.things), sum(prices))
        return
    items = take_from(turn, hero.model_copy(deep=True), action.things)
    listed = min(MAX_AMOUNT, _list_price(turn, items, "trade.for_how_much"))
    sale = action.but(actor=hero.name)
    offers = {"trade.at_half": listed // 2, "trade.at_list": listed}
    options = [
        turn.option(key, sale.but(price=price), sum=money.worded(turn, price))
        for key, price in offers.items()
    ]
    prompt = turn.text("trade.what_price", who=hero, things=named(turn, items))
    turn.close("price")
    turn.ask("price", prompt, [*options, turn.option("trade.no_sale")], of="gm", hold="passing")


def complete_sale(turn: AnyTurn, hero: Hero, items: list[Item], price: int, working: str = "") -> None:
    left, paid = money.spend(turn, hero, -price), working + money.worded(turn, price)
    turn.say("trade.sold", who=hero, things=named(turn, items), sum=paid, left=left)
    turn.rules.after_change(turn, hero, "items")


def _stated_price(action: Action) -> int | None:
    """One price in a list is for all of it."""
    prices = [thing.price for thing in action.things if thing.price is not None]
    return prices[0] if len(prices) == 1 else None


def _ware(turn: AnyTurn, thing: Thing) -> list[Item]:
    """What was haggled is not what a thing is worth, so it does not keep its price."""
    return [
        turn.rules.as_ware(turn.game, item) for item in made(turn, thing.model_copy(update={"price": None}))
    ]


def _list_price(turn: AnyTurn, items: list[Item], refusal: str = "trade.no_price") -> int:
    total = 0
    for item in items:
        if (price := turn.rules.price_of(turn.game, item)) is None:
            raise Refused(refusal, item=item.name, sum=money.worded(turn, 10))
        total += price
    return total
