"""A list in a line makes a draft for each of its entries."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import replace

from nlu.names import items, slots
from nlu.names.drafts import FrameDraft
from nlu.names.goods import Entry, Goods
from nlu.names.line import Found, MarkedLine
from nlu.names.sums import MONEY

_BEFORE_A_SCORE = frozenset(
    {
        "is",
        "of",
        "at",
        "to",
        "now",
        ":",
        "=",
        "be",
        "should",
        "meant",
        "supposed",
        "actually",
        "was",
        "really",
    }
)


def goods_for(line: MarkedLine, draft: FrameDraft) -> Goods:
    """A GM speaks of anyone's things, and a player of their own."""
    if line.grammar.moves[draft.move].lists == "new_things":
        return Goods(line, None)
    everyone = [figure.name for figure in line.scene.party]
    owners = (
        line.scene.mine if not line.scene.is_gm else [*(n for n in draft.targets if n in everyone), *everyone]
    )
    return Goods(line, items.carried_by(line, owners))


def for_each_entry(line: MarkedLine, draft: FrameDraft, entries: Sequence[Entry]) -> list[FrameDraft]:
    """Money makes a move of its own, or else is the price of the first thing."""
    move = line.grammar.moves[draft.move]
    with_money = move.with_money
    if move.money_as_item:
        entries = [replace(each, money=False) for each in entries]
    listed = sorted((each for each in entries if with_money or not each.money), key=lambda each: each.money)
    drafts = [_with_entry(draft, entry, with_money) for entry in listed]
    for each in drafts:  # a list stands or falls together
        each.grounded |= any(entry.known for entry in listed)
    price = next((entry for entry in entries if entry.money and entry.count is not None), None)
    if drafts and price and not with_money:
        apiece = line[price.end].text in ("each", "apiece")
        for priced in drafts if apiece else drafts[:1]:
            count = priced.values.get("amount") if apiece else None
            priced.values["price"] = (price.count or 0) * (count if isinstance(count, int) else 1)
            priced.used.update(range(price.start, price.end))
            priced.grounded = True
    return [each for each in drafts if each.has("item") or each.has("amount")]


def _with_entry(draft: FrameDraft, entry: Entry, with_money: str | None) -> FrameDraft:
    made = deepcopy(draft)
    for name in ("item", "amount", "stat"):
        made.values.pop(name, None)
    made.used.update(range(entry.start, entry.end))
    made.start, made.end = min(draft.start, entry.start), max(draft.end, entry.end)
    made.sure |= entry.here
    made.item, made.other_items = None, entry.others
    if entry.money:
        made.move = with_money or draft.move
        made.values["stat"] = entry.name
    else:
        made.starts["item"] = entry.start
        made.values["item"], made.item = entry.name, Found(entry.end, entry.name, sure=entry.here)
    stated = {"amount": entry.count, "price": entry.price, "slots": entry.slots}
    made.values |= {name: value for name, value in stated.items() if value is not None}
    return made


def bare_sum(line: MarkedLine, words: range) -> Entry | None:
    """A number with no unit, where only money can be meant."""
    found = (
        each
        for at in words
        for each in reversed(slots.find(line, "number", at) or slots.find(line, "loss", at))
    )
    number = next(found, None)
    return (
        Entry(words.start, number.end, MONEY, int(str(number.value)), money=True, known=True)
        if number
        else None
    )


def for_each_score(line: MarkedLine, draft: FrameDraft, words: range) -> list[FrameDraft]:
    """As in "40 hp, armour 1 and d8+1"."""
    drafts = []
    for start, end, stat, value in scores_in(line, words):
        made = deepcopy(draft)
        made.values = {name: each for name, each in draft.values.items() if name not in ("amount", "dice")}
        made.values |= {"stat": stat, "dice" if stat == "damage" else "amount": value}
        made.used.update(range(start, end))
        made.end, made.grounded = max(draft.end, end), True
        drafts.append(made)
    return drafts


def scores_in(line: MarkedLine, words: range) -> Iterator[tuple[int, int, str, object]]:
    at = words.start
    while at < words.stop:
        found = _score_at(line, at)
        if found and line[at - 1].text not in ("not", "from", "than", "of"):
            yield at, *found
        at = found[0] if found else at + 1


def _score_at(line: MarkedLine, at: int) -> tuple[int, str, object] | None:
    if dice := slots.find(line, "dice", at):
        return dice[-1].end + (line[dice[-1].end].text == "damage"), "damage", dice[-1].value
    number = slots.find(line, "number", at)
    if number and (score := slots.find(line, "score", number[-1].end)) and not _is_in_a_name(line, at):
        return (score[0].end, str(score[0].value), number[-1].value) if score[0].value != "damage" else None
    for label in slots.find(line, "score", at):
        after = label.end
        while line[after].text in _BEFORE_A_SCORE and after < label.end + 5:
            after += 1
        if (number := slots.find(line, "number", after)) and label.value != "damage":
            return number[-1].end, str(label.value), number[-1].value
    return None


def _is_in_a_name(line: MarkedLine, at: int) -> bool:
    """As the 2 of "rat 2 hp 5" is."""
    return any(found.end == at + 1 for found in slots.find(line, "present", at - 1))
