"""Buying, selling and repairs."""

from engine.games.mausritter import catalogue, who
from engine.games.mausritter.kit import Kit
from engine.games.mausritter.model import Mouse, MouseTurn
from engine.kernel.action import MAX_AMOUNT, Action
from engine.kernel.errors import Refused
from engine.kernel.model import MAX_ITEMS, Item
from engine.mechanics.items import hand_to

REPAIRS_A_PRICE = 10  # a dot costs a tenth of the price
SPELL_PRICE = 100  # for each pip of a d6


def buy(turn: MouseTurn, action: Action) -> None:
    mouse, count = who.actor(turn, action), 1 if action.amount is None else action.amount
    if not action.item or count < 1:
        raise Refused("trade.buy_what")
    if count > MAX_ITEMS:
        raise Refused("limits.items", most=MAX_ITEMS)
    thing = catalogue.ware(turn.game.house, action.item)
    if thing.price is None:
        raise Refused("trade.no_price", item=action.item)
    purse = pay(turn, mouse, thing.price * count)
    what = action.item if count == 1 else f"{action.item} ×{count}"
    turn.say("trade.bought", who=mouse, item=what, cost=thing.price * count, purse=purse)
    bought = Item(name=action.item)
    if catalogue.spell_key(turn.game.house, action.item):
        bought.traits = {"kind": thing.kind}  # a pot of grease, not the spell
    hand_to(turn, mouse, [bought] * count)


def sell(turn: MouseTurn, action: Action) -> None:
    """A spell has a price by the rules. For anything else the GM names one."""
    mouse = who.actor(turn, action)
    kit, item = Kit(turn.game.house, mouse), turn.require_item(mouse, action.item)
    if action.amount is not None and action.amount >= 0:
        price, working = action.amount, ""
    elif kit.gear(item).kind == "spell":
        face = turn.dice.roll(6)
        price = face * SPELL_PRICE // (1 if kit.works(item) else 2)
        working = turn.text("trade.spell_price" if kit.works(item) else "trade.half_price", face=face)
    else:
        _ask_price(turn, mouse, item, kit.gear(item).price)
        return
    mouse.items = [each for each in mouse.items if each is not item]
    turn.say(
        "trade.sold", who=mouse, item=item.name, working=working, price=price, purse=pay(turn, mouse, -price)
    )
    turn.rules.after_change(turn, mouse, "items")


def repair(turn: MouseTurn, action: Action) -> None:
    mouse = who.actor(turn, action)
    kit, named = Kit(turn.game.house, mouse), turn.require_item(mouse, action.item)
    item = max((each for each in mouse.items if each.name == named.name), key=lambda each: each.dots)
    thing = kit.gear(item)
    if not (thing.damage or thing.wearable):
        raise Refused("trade.beyond_repair", item=item.name)
    if not item.dots:
        raise Refused("trade.as_new", item=item.name)
    dots = min(item.dots, max(1, action.amount or item.dots))
    cost = -(-(thing.price or 0) * dots // REPAIRS_A_PRICE)
    purse = pay(turn, mouse, cost)
    item.dots -= dots
    sums = {"count": dots, "price": thing.price or 0, "cost": cost, "purse": purse}
    turn.say("trade.repaired", who=mouse, item=item.name, dots=kit.dots(item), **sums)
    kit.tidy()


def pay(turn: MouseTurn, mouse: Mouse, cost: int) -> str:
    """Take pips from the purse, and word the change."""
    if cost > mouse.pips:
        raise Refused("trade.too_dear", who=mouse, cost=cost, pips=mouse.pips)
    old, mouse.pips = mouse.pips, min(MAX_AMOUNT, mouse.pips - cost)
    return turn.text("change", what="pips", old=old, new=mouse.pips)


def _ask_price(turn: MouseTurn, mouse: Mouse, item: Item, listed: int | None) -> None:
    if not listed:
        raise Refused("trade.for_how_much", item=item.name)
    sale = Action(move="sell", actor=mouse.name, item=item.name)
    prices = {"trade.at_half": listed // 2, "trade.at_list": listed}
    options = [turn.option(key, sale.but(amount=min(p, MAX_AMOUNT)), price=p) for key, p in prices.items()]
    prompt = turn.text("trade.what_price", who=mouse, item=item.name)
    turn.close("price")
    turn.ask("price", prompt, [*options, turn.option("trade.no_sale")], of="gm", hold="passing")
