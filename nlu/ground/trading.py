"""The wares and the sum of a trade or a payment, which its line often leaves to those before it."""

from dataclasses import replace

from nlu.ground.events import TaggedEvent
from nlu.names import items, lists, slots, values
from nlu.names.goods import Entry, Goods
from nlu.names.line import MarkedLine
from nlu.names.sums import (
    MONEY,
    asked_of_each,
    asking_price,
    counts_nothing,
    is_about_money,
    is_about_real_life,
    is_asked_for,
    last_sum,
    on_offer,
)
from nlu.phrases.schema import EventRule

_OF_MONEY = frozenset({"of those", "of that", "of it", "of mine", "of these"})


def with_wares_and_sum(
    line: MarkedLine, event: TaggedEvent, rule: EventRule, goods: Goods, entries: list[Entry]
) -> list[Entry]:
    if event.label == "pay" and rule.only_money and (treat := _for_everyone(line, event)):
        return [_money(event.trigger, treat)]
    pays_the_same = _says_the_same(line, event) and event.label in ("pay", "give")
    outbid = "amount" in event.roles and all(each.money and line[each.start].text == "it" for each in entries)
    if pays_the_same or outbid or _part_of_a_sum(line, event) is not None:
        entries = []
    if event.label in ("buy", "sell") and all(entry.money for entry in entries):
        entries = entries + (_spent_on(line, event, goods, entries) or _wares(line, event, goods, entries))
    elif event.label == "pay" and "price" in rule.requires and all(entry.money for entry in entries):
        entries = entries + _spent_on(line, event, goods, entries)
    wants_a_sum = rule.only_money or not entries or _is_a_trade(line, event, rule, entries)
    if wants_a_sum and not any(entry.money for entry in entries):
        entries = entries + _sum(line, event, goods, rule, entries)
    return entries


def _spent_on(line: MarkedLine, event: TaggedEvent, goods: Goods, price: list[Entry]) -> list[Entry]:
    """What follows the price, as in "lays out 20 pips for a mirror", but not in "20 pips on the counter"."""
    part = _part_of_a_sum(line, event)
    end = price[0].end if price else part + 3 if part is not None else event.trigger.stop
    is_for = line[end].text in ("for", "on") and line.spelt(end, end + 2) != "on the"
    return goods.list_from(end + 1) if is_for else []


def _wares(line: MarkedLine, event: TaggedEvent, goods: Goods, price: list[Entry]) -> list[Entry]:
    """What was offered, or else what the line looks over."""
    counts = (each for words in event.roles.get("item", ()) for each in values.count(line, words.start))
    count = next((int(str(each.value)) for each in counts), None)  # "I'll have two"
    on_the_table = on_offer(line, selling=True) if event.label == "sell" else is_about_money(line)
    offered = goods.last_named(event.trigger) if on_the_table and not is_about_real_life(line) else ()
    gear = line.first(event.around.start, event.around.stop, *items.ITEM_KINDS) if price else None
    seen = goods.entries(gear) if gear is not None else ()
    return [replace(each, count=count) for each in (*offered, *seen) if not each.money][:1]


def _sum(
    line: MarkedLine, event: TaggedEvent, goods: Goods, rule: EventRule, wares: list[Entry]
) -> list[Entry]:
    """One that the line states; for a payment, else what was asked for the wares, or last asked or paid."""
    if not _says_the_same(line, event) and (stated := _stated_sum(line, event, goods, wares)):
        return [stated]
    asked = None
    if _is_a_trade(line, event, rule, wares):
        asked = sum(asking_price(line, each.name, each.count, event.label == "sell") or 0 for each in wares)
        quoted = MONEY in line.scene.memory.things and any(each.here for each in wares)
        asked = asked or (last_sum(line) if quoted else None)
    asked = asked or (last_sum(line) if rule.only_money else None)
    return [_money(event.trigger, asked)] if asked else []


def _money(words: range, amount: int) -> Entry:
    return Entry(words.start, words.stop, MONEY, amount, money=True, known=True)


def _for_everyone(line: MarkedLine, event: TaggedEvent) -> int:
    """As in "I pay for us all", at so much a head."""
    after = {word.text for word in line.words[event.trigger.stop : event.around.stop]}
    alone = line.first(event.around.start, event.trigger.start, "we") is None and "#tally" not in line.signs
    treats = alone and not after.isdisjoint(("us", "all", "everyone", "everybody"))
    return (asked_of_each(line) or 0) * len(line.scene.party) * treats


def _is_a_trade(line: MarkedLine, event: TaggedEvent, rule: EventRule, wares: list[Entry]) -> bool:
    """To take what a price was asked for is to buy it."""
    if event.label == "take" and "price" in rule.requires:
        return is_asked_for(line) or any(asking_price(line, each.name, None) for each in wares)
    return event.label in ("buy", "sell")


def _stated_sum(line: MarkedLine, event: TaggedEvent, goods: Goods, wares: list[Entry]) -> Entry | None:
    """With its unit; else a half, or a bare number where money is plainly meant."""
    numbers = [at for at in event.around if line.marked(at, "number")]
    for at in numbers:
        for entry in goods.entries(at) if not line.marked(at - 1, "worth") else ():
            if entry.money and entry.count:
                return entry
    lies_there = MONEY in line.scene.memory.things and not is_asked_for(line)
    if event.label == "take" and not lies_there:  # "taking 340" is a course
        return None
    if not wares and (half := _half(line, event)):
        return half
    spans = list(event.roles.get("amount", ()))
    if event.label == "pay" or _part_of_a_sum(line, event) is not None:
        spans += (range(at, at + 1) for at in numbers if not line.marked(at - 1, "foe"))
    bare = filter(None, (lists.bare_sum(line, words) for words in spans))
    return next((each for each in bare if counts_nothing(line, each.end)), None)


def _half(line: MarkedLine, event: TaggedEvent) -> Entry | None:
    """Of the money that has just come in, or that lies there."""
    last, at = line.scene.table_last, next((n for n in event.around if line[n].text == "half"), None)
    came_in = last.amount if last and last.move == "adjust" and last.stat != "xp" else None
    whole = last_sum(line) if MONEY in line.scene.memory.things else came_in
    if at is None or not whole or whole < 2 or slots.find(line, "gear", at + 1 + (line[at + 1].text == "of")):
        return None
    return _money(range(at, at + 1), whole // 2)


def _part_of_a_sum(line: MarkedLine, event: TaggedEvent) -> int | None:
    """Where "8 of it" starts, unless things were last spoken of."""
    numbers = (at for at in event.around if line.marked(at, "number") and line[at].text != "one")
    parts = (at for at in numbers if line.spelt(at + 1, at + 3) in _OF_MONEY)
    of_things = event.label not in ("pay", "buy") and not set(line.scene.memory.things) <= {MONEY}
    return None if of_things else next(parts, None)


def _says_the_same(line: MarkedLine, event: TaggedEvent) -> bool:
    return line.first(event.trigger.stop, event.around.stop, "the_same") is not None
