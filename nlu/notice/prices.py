"""What the GM asks for a thing, or offers. A seller mostly says so in speech, which no other stage reads."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from nlu.memory import Mention, Noticed
from nlu.names import items, values
from nlu.names.goods import MOST_ENTRIES, Entry, Goods
from nlu.names.line import MarkedLine
from nlu.names.sums import MONEY, Sum, counts_nothing, in_question, on_offer, sum_at
from nlu.text.english import DETERMINERS, PREPOSITIONS, word_class
from nlu.text.tokens import PUNCTUATION

LONGEST_ANSWER = 14  # words in which a GM answers "how much?", or anyone haggles
FARTHEST_WARE = 6  # words before its price
LONGEST_PREAMBLE = 3  # words before a price that is all a seller says: "that will be"
_CHARGING, _DUES = word_class("charging"), word_class("dues")
_COSTING = frozenset({"is", "are", "'s", "be", "at", "for"})
_BEFORE_A_PRICE = (
    _COSTING | PUNCTUATION | {"cost", "costs", "wants", "will", "you", "yours", "only", "just", "going"}
)
_AFTER_A_PRICE = PUNCTUATION | {"for", "and", "but", "here", "a", "per"}
_NO_MONEY = frozenset({"xp", "ammo"})


def with_prices(line: MarkedLine, noticed: Noticed, in_speech: bool = False) -> Noticed:
    """Adds what a GM's line asks money for, and then the last sum that it asks; or what it would buy."""
    sums = dict(islice(_sums(line), MOST_ENTRIES))
    asked = {at: each for at, each in sums.items() if _is_a_price(line, at, sums, in_speech)}
    last = asked[max(asked)].amount if asked else _accepted_bid(line)
    wares = [
        Mention(ware.name, "thing", ware.count, asked[at].amount, for_sale=True)
        for at in asked
        if (ware := _ware(line, at, sums))
    ] or [replace(each, price=last, for_sale=not each.wanted, asked=None) for each in _asked_about(line)]
    if "#rewarding" in line.signs and not (line.scene.memory.bid or any(each.wanted for each in wares)):
        last = sums[max(sums)].amount if sums else None
        if not (wares := [Mention(name, "thing", price=last, wanted=True) for name in items.named_in(line)]):
            return noticed
    if not last:
        return noticed
    money = Mention(MONEY, "money", last, last, each=any(_is_per_head(line, each) for each in asked.values()))
    priced = {each.name: each for each in (*wares, *[money] * (not any(each.wanted for each in wares)))}
    others = [each for each in noticed.mentions if each.name not in (*priced, MONEY)]
    perhaps = [] if wares else [each.name for each in others if each.sort == "thing"]
    return replace(noticed, mentions=(*others, *priced.values()), things=(*perhaps, *priced))


def things_at(line: MarkedLine, at: int) -> Iterator[Entry]:
    """People and creatures are not for sale."""
    for entry in Goods.as_written(line).entries(at):
        if not (entry.money or line.first(at, entry.end, "creature", "friend", "stat", "score") is not None):
            yield entry


def _accepted_bid(line: MarkedLine) -> int | None:
    agrees = line.first(0, LONGEST_ANSWER, "yes", "agreeing", "assenting") is not None
    refuses = line.first(0, len(line), "no", "negation") is not None
    return line.scene.memory.bid if agrees and not refuses else None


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
    ends = line[end].text in _AFTER_A_PRICE or line.marked(end, "tag")
    answers = any(each.asked != "stock" for each in _asked_about(line))
    stated = line[at - 1].text in ("is", "are", "says") or _names_a_charge(line, at)
    stated |= line[at - 1].text == "for" and line.marked(at - 2, "gear", "supply") is not None
    quoted = line[at - 1].lemma in _CHARGING | {"say", "offer"} or line[at - 1].text in PUNCTUATION
    for_a_thing = line[end].text == "for" and line[end + 1].text in DETERMINERS
    haggles = _is_haggling(line) and line[at].text != "one" and counts_nothing(line, end)
    is_a_price = (ends and (answers or stated)) or (quoted and for_a_thing) or haggles
    return bool(is_a_price) and line.first(at - 1, at, "foe") is None


def _is_a_price(line: MarkedLine, at: int, sums: dict[int, Sum], in_speech: bool) -> bool:
    """And not money that lies there, as in "on the table are 20 pips", or that is only talked of."""
    preamble = at - line.sentence(at).start
    curt = (
        (in_speech or line[at - 1].text == "says")
        and preamble <= LONGEST_PREAMBLE
        and line[sums[at].end].text not in ("in", "if")
    )
    answers = _asked_about(line) or _is_haggling(line)
    if curt or answers or _names_a_charge(line, at) or (at == 0 and _is_per_head(line, sums[at])):
        return True
    ware = _ware(line, at, sums)
    if ware is None or ware.start > at:
        return ware is not None
    return line[at - 1].text in _COSTING and line[ware.start - 1].text not in PREPOSITIONS


def _names_a_charge(line: MarkedLine, at: int) -> bool:
    words = (line[n] for n in line.sentence(at))
    return any(word.lemma in _CHARGING or word.stem in _DUES or word.lemma == "sell" for word in words)


def _is_per_head(line: MarkedLine, price: Sum) -> bool:
    return (tag := line.marked(price.end, "tag")) is not None and tag.value == "each"


def _is_haggling(line: MarkedLine) -> bool:
    return line.scene.memory.bid is not None and len(line) <= LONGEST_ANSWER


def _ware(line: MarkedLine, at: int, sums: dict[int, Sum]) -> Entry | None:
    """As in "ten pips for the net", "the net is ten pips" and "That net? Ten pips"."""
    end = sums[at].end
    if line[end].text == "for" and line[end + 1].text in DETERMINERS:
        return next(things_at(line, end + 1), None)
    if line[end].text in ("the", "a") and line.marked(end + 1, *items.ITEM_KINDS):  # "ten pips the net"
        return next(things_at(line, end), None)
    first = max([at - FARTHEST_WARE, *(each.end for start, each in sums.items() if start < at)])
    for start in range(first, at):
        bare = line[start - 1].text in PUNCTUATION or start == at - 2
        bare &= not (line.marked(start, "filler") or line[start].lemma in _CHARGING)
        opens = line[start].text in DETERMINERS or bare
        for entry in things_at(line, start) if opens or line.marked(start, *items.ITEM_KINDS) else ():
            if entry.end <= at and all(word.text in _BEFORE_A_PRICE for word in line.words[entry.end : at]):
                return entry
    return None


def _asked_about(line: MarkedLine) -> list[Mention]:
    """What a player has just asked the price of, or haggles over, if this line is short enough to answer."""
    memory = line.scene.memory
    answers = memory.last_speaker is not None and len(line) <= LONGEST_ANSWER
    return (in_question(line) or on_offer(line) or on_offer(line, selling=True))[:1] if answers else []
