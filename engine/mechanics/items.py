"""Things changing hands."""

from engine.kernel.action import PARTY, Action
from engine.kernel.errors import Refused
from engine.kernel.model import MAX_ITEMS, Creature, Hero, Item
from engine.kernel.names import called
from engine.kernel.turn import AnyTurn
from engine.kernel.wording import unit_for
from engine.mechanics.who import able


def give(turn: AnyTurn, action: Action) -> None:
    if turn.game.gm == turn.speaker.id and not action.actor and not turn.game.hero_of(turn.speaker.id):
        gain(turn, action)  # a GM gives from the world's store
        return
    giver = able(turn.hero(action))
    if not action.targets:
        raise Refused("items.to_whom")
    taker = turn.targets(action)[0]
    if taker is giver:
        raise Refused("items.to_whom")
    if action.stat in turn.rules.tallies:
        _give_tally(turn, giver, taker, action.stat, action.amount)
        return
    item = turn.require_item(giver, action.item)
    turn.say("items.given", giver=giver, taker=taker, item=turn.rules.item_noun(turn.game, item))
    _take_from(turn, giver, [item])
    hand_to(turn, taker, [item])


def gain(turn: AnyTurn, action: Action) -> None:
    count = 1 if action.amount is None else action.amount
    if not action.item or count < 1:
        raise Refused("items.gain_what")
    if count > MAX_ITEMS:
        raise Refused("limits.items", most=MAX_ITEMS)
    taker = turn.targets(action)[0]
    turn.require_say_over(taker)
    turn.say("items.gained", who=taker, item=action.item if count == 1 else f"{action.item} ×{count}")
    hand_to(turn, taker, [Item(name=action.item) for _ in range(count)])


def drop(turn: AnyTurn, action: Action) -> None:
    owner = turn.targets(action)[0]
    turn.require_say_over(owner)
    item = turn.require_item(owner, action.item)
    turn.say("items.dropped", who=owner, item=turn.rules.item_noun(turn.game, item))
    _take_from(turn, owner, [item])


def loot(turn: AnyTurn, action: Action) -> None:
    """Take one named thing from the fallen, or all that they had."""
    hero = able(turn.hero(action))
    fallen = [each for each in turn.game.creatures if each.lootable]
    bodies = called(action.target, fallen) if action.target and action.target != PARTY else fallen
    if not bodies:
        raise Refused("items.not_fallen")
    laden = [each for each in bodies if (turn.carried(each, action.item) if action.item else each.items)]
    body = (laden or bodies)[-1]
    items = [turn.require_item(body, action.item)] if action.item else list(body.items)
    found = [item.name for item in items]
    for tally in turn.rules.tallies if isinstance(body, Hero) and not action.item else ():
        if amount := getattr(body, tally):
            _move_tally(body, hero, tally, amount)
            found.append(f"{amount} {unit_for(amount, tally)}")
    if not found:
        raise Refused("items.nothing_on", who=body)
    turn.say("items.looted", hero=hero, who=body, found=found)
    _take_from(turn, body, items)
    hand_to(turn, hero, items)


def hand_to(turn: AnyTurn, creature: Creature, items: list[Item]) -> None:
    if len(creature.items) + len(items) > MAX_ITEMS:
        raise Refused("limits.items", most=MAX_ITEMS)
    creature.items += [item.model_copy(update={"place": None}) for item in items]
    turn.rules.after_change(turn, creature, "items")


def _take_from(turn: AnyTurn, creature: Creature, items: list[Item]) -> None:
    creature.items = [item for item in creature.items if not any(item is taken for taken in items)]
    turn.rules.after_change(turn, creature, "items")


def _give_tally(turn: AnyTurn, giver: Hero, taker: Creature, tally: str, amount: int | None) -> None:
    held = getattr(giver, tally)
    if amount is None or not 0 < amount <= held:
        raise Refused("numbers.not_enough", who=giver, held=held, what=unit_for(held, tally))
    _move_tally(giver, taker, tally, amount)
    what = unit_for(amount, tally)
    turn.say("items.paid", giver=giver, taker=taker, amount=amount, what=what, left=held - amount)
    for creature in (giver, taker):
        turn.rules.after_change(turn, creature, tally)


def _move_tally(giver: Creature, taker: Creature, tally: str, amount: int) -> None:
    setattr(giver, tally, getattr(giver, tally) - amount)
    if isinstance(taker, Hero):
        setattr(taker, tally, getattr(taker, tally) + amount)
