"""Sums of money: "20 pips", "a bounty of 40 coins", "the gold"."""

from collections.abc import Iterator
from typing import NamedTuple

from nlu.memory import Mention
from nlu.names import items, values
from nlu.names.foes import is_content
from nlu.names.line import UNSAID, Found, MarkedLine
from nlu.text.english import DETERMINERS

MONEY = "money"  # the tally of a sum whose unit is not said


class Sum(NamedTuple):
    end: int
    tally: str
    amount: int | None


def sum_at(line: MarkedLine, at: int, stop: int | None) -> Sum | None:
    """With no number of its own, it is the sum that was last spoken of."""
    start = at + (line[at].text in DETERMINERS)
    if start > at and line[start + 1].text == "of" and line.marked(start + 2, "number"):
        start += 2
    number = max(values.whole_number(line, start), key=lambda found: found.end, default=None)
    unit = number.end if number else start
    if line[unit].text == "of" and line[unit + 1].text in DETERMINERS:  # "8 of your coins"
        unit += 2
    if number and is_content(line, unit) and not line.marked(unit, "tally"):  # "8 shiny coins"
        unit += 1
    if (tally := line.marked(unit, "tally")) is None:
        return None
    describes = (tally.end < (stop or 0) or line[at].text in ("a", "an")) and is_content(line, tally.end)
    if describes or line.marked(tally.end, *items.ITEM_KINDS):
        return None  # "a gold ring"
    unstated = 1 if line[at].text in ("a", "an") else last_sum(line)
    return Sum(tally.end, str(tally.value), int(str(number.value)) if number else unstated)


def that_sum(line: MarkedLine, at: int) -> Iterator[Found]:
    """A pronoun, when money was the last thing spoken of."""
    amount = last_sum(line) if line.scene.memory.things[-1:] == (MONEY,) else None
    if amount and line[at].text in ("it", "that", "them"):
        yield Found(at + 1, amount)


def last_sum(line: MarkedLine) -> int | None:
    """That the GM has named, or else that someone has paid."""
    scene = line.scene
    paid = -(scene.table_last.amount or 0) if scene.table_last else 0
    named = (each.count for each in scene.memory.mentions[::-1] if each.sort == "money")
    return next(named, paid if paid > 0 else None)


def asking_price(line: MarkedLine, name: str, count: int | None) -> int | None:
    """Of a thing that is for sale. Several that were offered together have one price."""
    for ware in line.scene.memory.mentions:
        if ware.for_sale and ware.price and name in (ware.name, ware.name.removesuffix("s")):
            return ware.price * (1 if ware.count else count or 1)
    return None


def on_offer(line: MarkedLine) -> list[Mention]:
    """The wares that were last spoken of."""
    memory = line.scene.memory
    return [each for each in memory.mentions if each.for_sale and each.name in memory.things]


def deal(line: MarkedLine, at: int) -> Iterator[Found]:
    """A word that closes a bargain, for the one thing on offer."""
    if (word := line.marked(at, "agreeing")) and len(wares := on_offer(line)) == 1:
        yield Found(word.end, wares[0].name, UNSAID, sure=True)


def is_asked_for(line: MarkedLine) -> bool:
    """Whether a price was the last thing spoken of, or this line pays one."""
    memory = line.scene.memory
    prices = (each.price for each in memory.mentions[::-1] if each.sort == "money")
    asked = MONEY in memory.things and next(prices, None) is not None
    return asked or "pay" in line.signs
