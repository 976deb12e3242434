"""Sums of money: "20 pips", "a bounty of 40 coins", "the gold"."""

from collections.abc import Iterator
from typing import NamedTuple

from nlu.memory import Mention
from nlu.names import items, values
from nlu.names.foes import is_content
from nlu.names.line import UNSAID, Finder, Found, MarkedLine
from nlu.text.english import DETERMINERS, word_class

MONEY = "money"  # the tally of a sum whose unit is not said
_REAL_LIFE = word_class("real_life")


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
    if (loosely := line.marked(at, "how_many")) and line[loosely.end - 1].text in ("of", "couple"):
        number = loosely  # "a couple of coins"
    unit = number.end if number else start
    if line[unit].text == "of" and line[unit + 1].text in DETERMINERS:  # "8 of your coins"
        unit += 2
    if number and is_content(line, unit) and not line.marked(unit, "tally"):  # "8 shiny coins"
        unit += 1
    if (tally := line.marked(unit, "tally")) is None:
        return None
    describes = (tally.end < (stop or 0) or line[at].text in ("a", "an")) and is_content(line, tally.end)
    describes &= not line.marked(tally.end, "friend")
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


def asking_price(line: MarkedLine, name: str, count: int | None, selling: bool = False) -> int | None:
    """Of a thing that is for sale, or wanted. Several that were offered together have one price."""
    for ware in _priced(line, selling):
        if ware.price and name in (ware.name, ware.name.removesuffix("s")):
            return ware.price * (1 if ware.count else count or 1)
    return None


def on_offer(line: MarkedLine, selling: bool = False) -> list[Mention]:
    """The wares that were last spoken of."""
    return [each for each in _priced(line, selling) if each.name in line.scene.memory.things]


def in_question(line: MarkedLine) -> list[Mention]:
    """The ware that a player has asked about, until the GM answers."""
    memory = line.scene.memory
    latest = memory.mentions[-1:] if memory.last_speaker else ()
    return [each for each in latest if each.asked and memory.things == (each.name,)]


def _priced(line: MarkedLine, selling: bool) -> list[Mention]:
    mentions = line.scene.memory.mentions
    return [each for each in mentions if each.price and (each.wanted if selling else each.for_sale)]


def deal(selling: bool) -> Finder:
    """A word that closes a bargain, for the one thing on offer."""

    def finder(line: MarkedLine, at: int) -> Iterator[Found]:
        if len(wares := on_offer(line, selling)) == 1 and (end := _past_assent(line, at, wares[0].price)):
            yield Found(end, wares[0].name, UNSAID, sure=True)

    return finder


def agreed_sum(line: MarkedLine, at: int) -> Iterator[Found]:
    """The same for a toll or a fee, which buys no thing."""
    asked = last_sum(line) if is_asked_for(line) and not on_offer(line) else None
    if asked and (end := _past_assent(line, at, asked)):
        yield Found(end, asked, sure=True)


def _past_assent(line: MarkedLine, at: int, price: int | None) -> int | None:
    """It is "deal", or a yes with the very price: "fine, 7"."""
    if word := line.marked(at, "agreeing"):
        return word.end
    yes = line.marked(at, "yes")
    figure = yes.end + (line[yes.end].text == ",") if yes else at
    return figure + 1 if yes and line[figure].text == str(price) else None


def asked_of_each(line: MarkedLine) -> int | None:
    """The sum that was last named, if it was "3 pips a head"."""
    sums = (each for each in line.scene.memory.mentions[::-1] if each.sort == "money")
    return next((each.count if each.each else None for each in sums), None)


def is_about_real_life(line: MarkedLine) -> bool:
    """So its number is no price: "brb 5"."""
    return not _REAL_LIFE.isdisjoint(line.signs)


def counts_nothing(line: MarkedLine, end: int) -> bool:
    """Whether the number that ends here stands alone, unlike those of "2 turns" and "3 of us"."""
    a_noun = is_content(line, end) and (line[end].form == "s" or line[end - 1].text in ("1", "one"))
    of_people = line[end].text == "of" and line[end + 1].text in ("us", "you", "them")
    return not (
        a_noun or of_people or line.marked(end, "score", "stat", "span", "creature", *items.ITEM_KINDS)
    )


def is_about_money(line: MarkedLine) -> bool:
    """Whether a sum was last spoken of, as a price or not, or this line pays one."""
    return MONEY in line.scene.memory.things or is_asked_for(line)


def is_asked_for(line: MarkedLine) -> bool:
    """Whether a price was the last thing spoken of, or this line pays one."""
    memory = line.scene.memory
    prices = (each.price for each in memory.mentions[::-1] if each.sort == "money")
    asked = MONEY in memory.things and next(prices, None) is not None
    return asked or "pay" in line.signs
