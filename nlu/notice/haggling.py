"""A player's side of a bargain: what they ask the price of, and what they bid."""

from nlu.memory import Mention
from nlu.names import items, values
from nlu.names.line import MarkedLine
from nlu.names.sums import asking_price, counts_nothing, is_asked_for, on_offer
from nlu.notice.prices import LONGEST_ANSWER, things_at

_PRICE_QUERIES = frozenset({"#price_query", "#costing"})


def ware_asked_about(line: MarkedLine) -> Mention | None:
    """The padlock of "how much for the padlock?", "padlock for 5?" or "does he sell padlocks?"."""
    if "#offer_query" in line.signs and (own := items.named_in(line)):
        return Mention(own[0], "thing", wanted=True, asked="price")
    gear = line.first(0, min(len(line), LONGEST_ANSWER), *items.ITEM_KINDS)
    asks_a_price = (
        not _PRICE_QUERIES.isdisjoint(line.signs) or _names_a_figure(line) or _ends_in_how_much(line)
    )
    starts = [line.marks[at]["price_query"].end for at in line.signs.get("#price_query", ())]
    if gear is not None and (asks_a_price or line.first(0, gear, "stock_query") is not None):
        starts.append(gear)
    name = next((entry.name for at in starts for entry in things_at(line, at)), None)
    if name is None or asking_price(line, name, None):
        return None
    return Mention(name, "thing", asked="price" if asks_a_price else "stock")


def bid_in(line: MarkedLine, ware: Mention | None) -> int | None:
    """The last number of a short line, while a price is in question."""
    opens = (ware and ware.asked == "price") or ("?" in line.signs and _names_a_figure(line))
    bargaining = opens or is_asked_for(line) or on_offer(line, selling=True)
    numbers = (
        each
        for at in sorted(line.signs.get("#number", ()), reverse=True)
        for each in values.whole_number(line, at)
        if line[at].text != "one" and (line.marked(each.end, "tally") or counts_nothing(line, each.end))
    )
    found = next(numbers, None) if bargaining and len(line) <= LONGEST_ANSWER else None
    return int(str(found.value)) if found else None


def _names_a_figure(line: MarkedLine) -> bool:
    return any("for" in (line[at - 1].text, line[at + 1].text) for at in line.signs.get("#number", ()))


def _ends_in_how_much(line: MarkedLine) -> bool:
    return line.spelt(0, len(line)).rstrip(" ?.").endswith("how much")
