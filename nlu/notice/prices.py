"""What is for sale, and at what price. A seller mostly names it in speech, which no other stage reads."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from nlu.memory import Mention, Noticed
from nlu.names import items, values
from nlu.names.goods import MOST_ENTRIES, Entry, Goods
from nlu.names.line import MarkedLine
from nlu.names.sums import MONEY, Sum, on_offer, sum_at
from nlu.text.english import DETERMINERS, PREPOSITIONS, word_class
from nlu.text.tokens import PUNCTUATION

LONGEST_ANSWER = 14  # words in which a GM answers "how much?"
FARTHEST_WARE = 6  # words before its price
LONGEST_PREAMBLE = 3  # words before a price that is all a seller says: "that will be"
_CHARGING = word_class("charging")
_COSTING = frozenset({"is", "are", "'s", "be", "at", "for"})
_BEFORE_A_PRICE = _COSTING | PUNCTUATION | {"cost", "costs", "will", "you", "yours", "only", "just", "going"}
_NO_MONEY = frozenset({"xp", "ammo"})


def with_prices(line: MarkedLine, noticed: Noticed, in_speech: bool = False) -> Noticed:
    """Adds what a GM's line asks money for, and then the last sum that it asks."""
    if "#rewarding" in line.signs:
        return noticed
    sums = dict(islice(_sums(line), MOST_ENTRIES))
    asked = {at: each for at, each in sums.items() if _is_a_price(line, at, sums, in_speech)}
    if not asked:
        return noticed
    last = asked[max(asked)].amount
    wares = [
        Mention(ware.name, "thing", ware.count, asked[at].amount, for_sale=True)
        for at in asked
        if (ware := _ware(line, at, sums))
    ] or [replace(each, price=last, for_sale=True) for each in _asked_about(line)]
    priced = {each.name: each for each in (*wares, Mention(MONEY, "money", last, last))}
    others = [each for each in noticed.mentions if each.name not in priced]
    perhaps = [] if wares else [each.name for each in others if each.sort == "thing"]
    return replace(noticed, mentions=(*others, *priced.values()), things=(*perhaps, *priced))


def price_queries(line: MarkedLine) -> Iterator[Mention]:
    """The padlock of a player's "how much for the padlock?"."""
    for at in line.signs.get("#price_query", ()):
        for entry in _things_at(line, line.marks[at]["price_query"].end):
            yield Mention(entry.name, "thing")


def _sums(line: MarkedLine) -> Iterator[tuple[int, Sum]]:
    """With a unit, or where a bare number can only be money."""
    end = 0
    for at in sorted(line.signs.get("#number", ())):
        found = sum_at(line, at, None) if at >= end else None
        number = max(values.whole_number(line, at), key=lambda each: each.end, default=None)
        if not found and number and at >= end and _is_a_bare_price(line, at, number.end):
            found = Sum(number.end, MONEY, int(str(number.value)))
        if found and found.amount and found.tally not in _NO_MONEY:
            end = found.end
            yield at, found


def _is_a_bare_price(line: MarkedLine, at: int, end: int) -> bool:
    ends = line[end].text in PUNCTUATION | {"each", "for", "and", "but"} or line.marked(end, "tag")
    answers = ends and (bool(_asked_about(line)) or line[at - 1].text in ("is", "are"))
    quoted = line[at - 1].lemma in _CHARGING | {"say"} or line[at - 1].text in PUNCTUATION
    for_a_thing = line[end].text == "for" and line[end + 1].text in DETERMINERS
    return bool(answers or (quoted and for_a_thing)) and line.first(at - 1, at, "foe") is None


def _is_a_price(line: MarkedLine, at: int, sums: dict[int, Sum], in_speech: bool) -> bool:
    """And not money that lies there, as in "on the table are 20 pips", or that is only talked of."""
    sentence = line.sentence(at)
    curt = (
        in_speech and at - sentence.start <= LONGEST_PREAMBLE and line[sums[at].end].text not in ("in", "if")
    )
    if curt or _asked_about(line) or any(line[n].lemma in _CHARGING for n in sentence):
        return True
    ware = _ware(line, at, sums)
    if ware is None or ware.start > at:
        return ware is not None
    return line[at - 1].text in _COSTING and line[ware.start - 1].text not in PREPOSITIONS


def _ware(line: MarkedLine, at: int, sums: dict[int, Sum]) -> Entry | None:
    """As in "ten pips for the net", "the net is ten pips" and "That net? Ten pips"."""
    end = sums[at].end
    if line[end].text == "for" and line[end + 1].text in DETERMINERS:
        return next(_things_at(line, end + 1), None)
    first = max([at - FARTHEST_WARE, *(each.end for start, each in sums.items() if start < at)])
    for start in range(first, at):
        opens = line[start].text in DETERMINERS or line[start - 1].text in PUNCTUATION or start == at - 2
        for entry in _things_at(line, start) if opens or line.marked(start, *items.ITEM_KINDS) else ():
            if entry.end <= at and all(word.text in _BEFORE_A_PRICE for word in line.words[entry.end : at]):
                return entry
    return None


def _things_at(line: MarkedLine, at: int) -> Iterator[Entry]:
    """People and creatures are not for sale."""
    for entry in Goods.as_written(line).entries(at):
        if not (entry.money or line.first(at, entry.end, "creature", "friend", "stat", "score") is not None):
            yield entry


def _asked_about(line: MarkedLine) -> list[Mention]:
    """What a player has just asked the price of, or haggles over, if this line is short enough to answer."""
    memory = line.scene.memory
    answers = memory.last_speaker is not None and len(line) <= LONGEST_ANSWER
    asked = [each for each in memory.mentions[-1:] if each.price is None and memory.things == (each.name,)]
    return (asked or on_offer(line))[:1] if answers else []
