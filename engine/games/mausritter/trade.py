"""Selling spells, and repairs."""

from engine.games.mausritter import who
from engine.games.mausritter.kit import Kit
from engine.games.mausritter.model import Mouse, MouseTurn
from engine.kernel.action import Action
from engine.kernel.errors import Refused
from engine.mechanics import money, trade
from engine.mechanics.belongings import take_from

REPAIRS_A_PRICE = 10  # a dot costs a tenth of the price
SPELL_PRICE = 100  # for each pip of a d6


def sell(turn: MouseTurn, action: Action) -> None:
    """A spell has a price by the rules."""
    mouse = who.actor(turn, action)
    kit, item = Kit(turn.game.house, mouse), turn.require_item(mouse, action.item)
    if action.price is not None or action.more or kit.gear(item).kind != "spell":
        trade.sell(turn, action)
        return
    face = turn.dice.roll(6)
    price = face * SPELL_PRICE // (1 if kit.works(item) else 2)
    working = turn.text("trade.spell_price" if kit.works(item) else "trade.half_price", face=face)
    trade.complete_sale(turn, mouse, take_from(turn, mouse, action.but(amount=1).things), price, working)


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
    return turn.text("change", what="pips", old=mouse.pips, new=money.spend(turn, mouse, cost))
