"""Making, counting and moving items, for every move in which things change hands."""

from collections.abc import Sequence

from engine.kernel.action import MAX_AMOUNT, Thing
from engine.kernel.errors import Refused
from engine.kernel.model import MAX_ITEMS, Creature, Item
from engine.kernel.turn import AnyTurn
from engine.mechanics.catalogue import plain_name


def made(turn: AnyTurn, thing: Thing) -> list[Item]:
    count = 1 if thing.count is None else thing.count
    if count < 1:
        raise Refused("items.gain_what")
    item = turn.rules.item_for(turn.game, thing)
    if turn.rules.bundles(turn.game, item):
        return [item]
    if turn.rules.stacks(turn.game, item):
        return [item.model_copy(update={"count": count})]
    if count > MAX_ITEMS:
        raise Refused("limits.items", most=MAX_ITEMS)
    return [item] * count


def add_to(turn: AnyTurn, place: list[Item], items: Sequence[Item]) -> None:
    for item in items:
        alike = (each for each in place if _are_alike(each, item) and turn.rules.stacks(turn.game, item))
        if stack := next(alike, None):
            stack.count = min(MAX_AMOUNT, stack.count + item.count)
            stack.name = max(stack.name, item.name, key=len)  # the plural
        else:
            place.append(item.model_copy(update={"place": None}))


def remove_from(turn: AnyTurn, place: list[Item], thing: Thing) -> list[Item]:
    """As many as are wanted or as there are. With no count that is one item, or one whole stack."""
    taken: list[Item] = []
    wanted = thing.count
    while (wanted is None or wanted > 0) and (item := turn.among(place, thing.name)):
        count = min(item.count, wanted or item.count)
        taken.append(item.model_copy(update={"count": count}))
        item.count -= count
        place[:] = [each for each in place if each.count]
        wanted = (wanted or count) - count
    return taken


def hand_to(turn: AnyTurn, creature: Creature, items: Sequence[Item]) -> None:
    add_to(turn, creature.items, items)
    if len(creature.items) > MAX_ITEMS:
        raise Refused("limits.items", most=MAX_ITEMS)
    turn.rules.after_change(turn, creature, "items")


def take_from(turn: AnyTurn, creature: Creature, things: Sequence[Thing]) -> list[Item]:
    """All of them, or a refusal that names what is lacking. The caller says so, then calls `after_change`."""
    for name in [thing.name for thing in things] or [""]:
        turn.require_item(creature, name)
    taken: list[Item] = []
    for thing in things:
        if (item := turn.carried(creature, thing.name)) and turn.rules.bundles(turn.game, item):
            thing = thing.model_copy(update={"count": None})
        found = remove_from(turn, creature.items, thing)
        if (held := sum(item.count for item in found)) < (thing.count or 0) or not found:
            raise Refused("items.too_few", who=creature, held=held, item=thing.name)
        taken += found
    return taken


def named(turn: AnyTurn, items: Sequence[Item]) -> list[str]:
    """For a sentence: "the rope", "3 gems"."""
    counts: dict[str, int] = {}
    for item in items:
        noun = turn.rules.item_noun(turn.game, item)
        counts[noun] = counts.get(noun, 0) + item.count
    return [turn.text(_wording_for(noun, count), item=noun, count=count) for noun, count in counts.items()]


def _wording_for(noun: str, count: int) -> str:
    return "items.one" if count == 1 else "items.several" if noun.endswith("s") else "items.times"


def _are_alike(first: Item, second: Item) -> bool:
    same_state = (first.dots, first.traits) == (second.dots, second.traits)
    return same_state and plain_name(first.name) == plain_name(second.name)
