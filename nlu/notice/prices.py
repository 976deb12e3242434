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
_BEFORE_A_PRICE = _COSTING | PUNCTUATION | word_class("before_a_price")
_AFTER_A_PRICE = PUNCTUATION | {"for", "and", "but", "here", "a", "per"}
_NO_MONEY = frozenset({"xp", "ammo"})


def with_prices(line: MarkedLine, noticed: Noticed, in_speech: bool = False) -> Noticed:
    """Adds the wares that a GM's line puts a price on, and the sum that it asks."""
    sums = dict(islice(_sums(line), MOST_ENTRIES))
    goes_on = line.scene.memory.bid or any(each.wanted for each in _asked_about(line))
    rewards = "#rewarding" in line.signs and not goes_on
    priced = _wanted(line, sums) if rewards else _asked(line, sums, in_speech)
    if not priced:
        return noticed
    by_name = {each.name: each for each in priced}
    others = [each for each in noticed.mentions if each.name not in (*by_name, MONEY)]
    perhaps = [each.name for each in others if each.sort == "thing" and by_name.keys() == {MONEY}]
    return replace(noticed, mentions=(*others, *by_name.values()), things=(*perhaps, *by_name))


def _wanted(line: MarkedLine, sums: dict[int, Sum]) -> list[Mention]:
    """As in "she offers 5 pips for your sling"."""
    names = items.named_in(line) if sums else ()
    return [Mention(name, "thing", price=sums[max(sums)].amount, wanted=True) for name in names]


def _asked(line: MarkedLine, sums: dict[int, Sum], in_speech: bool) -> list[Mention]:
    """Each ware with its price, and then the last sum."""
    prices = {at: each for at, each in sums.items() if _is_a_price(line, at, sums, in_speech)}
    if not (last := prices[max(prices)].amount if prices else _accepted_bid(line)):
        return []
    wares = [
        Mention(ware.name, "thing", ware.count, prices[at].amount, for_sale=True)
        for at in prices
        if (ware := _ware(line, at, sums))
    ]
    in_talks = [
        replace(each, price=last, for_sale=not each.wanted, asked=None) for each in _asked_about(line)
    ]
    if any(each.wanted for each in in_talks) and not wares:
        return in_talks
    per_head = any(_is_per_head(line, each) for each in prices.values())
    return [*(wares or in_talks), Mention(MONEY, "money", last, last, each=per_head)]


def things_at(line: MarkedLine, at: int) -> Iterator[Entry]:
    """People and creatures are not for sale."""
    for entry in Goods.as_written(line).entries(at):
        if not (entry.money or line.first(at, entry.end, "creature", "friend", "stat", "score") is not None):
            yield entry


def _accepted_bid(line: MarkedLine) -> int | None:
    agrees = line.first(0, len(line), "yes", "agreeing", "assenting") is not None
    refuses = line.first(0, len(line), "no", "negation") is not None
    return line.scene.memory.bid if _is_haggling(line) and agrees and not refuses else None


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
    stated |= _follows_a_ware(line, at)
    quoted = line[at - 1].lemma in _CHARGING | {"say", "offer"} or line[at - 1].text in PUNCTUATION
    for_a_thing = line[end].text == "for" and line[end + 1].text in DETERMINERS
    haggles = _is_haggling(line) and line[at].text != "one" and counts_nothing(line, end)
    is_a_price = (ends and (answers or stated)) or (quoted and for_a_thing) or haggles
    return bool(is_a_price) and line.first(at - 1, at, "foe") is None


def _is_a_price(line: MarkedLine, at: int, sums: dict[int, Sum], in_speech: bool) -> bool:
    """And not money that lies there, as in "on the table are 20 pips", or that is only talked of."""
    preamble = at - line.sentence(at).start
    spoken = in_speech or line[at - 1].text == "says"
    curt = spoken and preamble <= LONGEST_PREAMBLE and line[sums[at].end].text not in ("in", "if")
    answers = _asked_about(line) or _is_haggling(line)
    per_head = _is_per_head(line, sums[at]) and (at == 0 or line[sums[at].end].text in ("a", "per"))
    if curt or answers or per_head or _names_a_charge(line, at):
        return True
    ware = _ware(line, at, sums)
    if ware is None or ware.start > at:
        return ware is not None
    return (line[at - 1].text in _COSTING or ware.end == at) and line[ware.start - 1].text not in PREPOSITIONS


def _follows_a_ware(line: MarkedLine, at: int) -> bool:
    """As in "tents 80", "a tent for 80" and "a tent going for 80"."""
    noun = at - 1 - (line[at - 1].text == "for") - (line[at - 2].text == "going")
    is_weapon = line.marked(noun, "melee", "ranged") and noun == at - 1  # "axe 6" is its damage
    return line.marked(noun, *items.ITEM_KINDS) is not None and not is_weapon


def _names_a_charge(line: MarkedLine, at: int) -> bool:
    words = (line[n] for n in line.sentence(at))
    return any(word.lemma in _CHARGING or word.stem in _DUES or word.lemma == "sell" for word in words)


def _is_per_head(line: MarkedLine, price: Sum) -> bool:
    return (tag := line.marked(price.end, "tag")) is not None and tag.value == "each"


def _is_haggling(line: MarkedLine) -> bool:
    """It answers a bid, or revises the offer of the GM's last scrap."""
    memory = line.scene.memory
    revises = memory.scraps and line.marked(0, "filler") and _asked_about(line)
    return bool(memory.bid or revises) and len(line) <= LONGEST_ANSWER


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
        a_verb = line[start].lemma in _CHARGING or line[start - 1].text in ("he", "she", "they")
        bare &= not (a_verb or line.marked(start, "filler") or _asked_about(line))
        opens = line[start].text in DETERMINERS or bare
        for entry in things_at(line, start) if opens or line.marked(start, *items.ITEM_KINDS) else ():
            a_seller = any(word.lemma == "want" for word in line.words[start : entry.end + 1])
            if (
                not a_seller
                and entry.end <= at
                and all(word.text in _BEFORE_A_PRICE for word in line.words[entry.end : at])
            ):
                return entry
    return None


def _asked_about(line: MarkedLine) -> list[Mention]:
    """What a player has just asked the price of, or haggles over, if this line is short enough to answer."""
    memory = line.scene.memory
    answers = (memory.last_speaker is not None or bool(memory.scraps)) and len(line) <= LONGEST_ANSWER
    return (in_question(line) or on_offer(line) or on_offer(line, selling=True))[:1] if answers else []
