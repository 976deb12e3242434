"""A player's side of a bargain: what they ask the price of, and what they bid."""

from nlu.memory import Mention
from nlu.names import items, values
from nlu.names.line import MarkedLine
from nlu.names.sums import asking_price, counts_nothing, is_about_real_life, is_asked_for, on_offer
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
    if not bargaining or len(line) > LONGEST_ANSWER or is_about_real_life(line):
        return None
    numbers = ((at, each) for at in line.signs.get("#number", ()) for each in values.whole_number(line, at))
    bids = {at: int(str(each.value)) for at, each in numbers if _may_be_money(line, at, each.end)}
    return bids[max(bids)] if bids else None


def _may_be_money(line: MarkedLine, at: int, end: int) -> bool:
    """Unlike the numbers of "that one" and "back in 10"."""
    tells_the_time = line[at - 1].text in ("in", "at", "by", "until", "till")
    bare = line[at].text != "one" and counts_nothing(line, end) and not tells_the_time
    return bare or line.marked(end, "tally") is not None


def _names_a_figure(line: MarkedLine) -> bool:
    return any("for" in (line[at - 1].text, line[at + 1].text) for at in line.signs.get("#number", ()))


def _ends_in_how_much(line: MarkedLine) -> bool:
    return "much" in line.signs and line.spelt(0, len(line)).rstrip(" ?.").endswith("how much")
