"""Purses and the stash's money. A game names the tally that is its money in `money`."""

from collections.abc import Sequence

from engine.kernel.action import EACH, MAX_AMOUNT, SHARED, STASH, Action
from engine.kernel.errors import Refused
from engine.kernel.model import Creature, Hero
from engine.kernel.turn import AnyTurn
from engine.kernel.wording import unit_for
from engine.mechanics.catalogue import plain_name

MONEY = "money"  # as an action's stat: whatever this game pays in


def is_money(turn: AnyTurn, name: str | None) -> bool:
    return turn.rules.money is not None and plain_name(name or "") in (MONEY, plain_name(turn.rules.money))


def worded(turn: AnyTurn, amount: int) -> str:
    return f"{amount} {unit_for(amount, _unit(turn))}"


def spend(turn: AnyTurn, hero: Creature, cost: int) -> int:
    """Takes it from the purse, or adds a negative cost, and tells what the purse then holds."""
    unit = _unit(turn)
    if not isinstance(hero, Hero):
        raise Refused("money.no_purse", who=hero)
    if cost > (held := getattr(hero, unit)):
        raise Refused("money.too_little", who=hero, held=worded(turn, held), cost=worded(turn, cost))
    setattr(hero, unit, min(MAX_AMOUNT, held - cost))
    return int(getattr(hero, unit))


def book(turn: AnyTurn, heroes: Sequence[Creature], amounts: Sequence[int], action: Action) -> None:
    """Money that is found or paid out. `action.name` is the payee, and `action.text` what it is for."""
    total, scene = sum(amounts), turn.game.scene
    details = {"payee": action.name, "purpose": action.text, "sum": worded(turn, abs(total))}
    if STASH in action.tags:
        if abs(total) > scene.stashed_money:
            raise Refused("money.stash_too_small", held=worded(turn, scene.stashed_money))
        scene.stashed_money -= abs(total)
        if total < 0:
            paid = turn.rules.wording.assembled("money.paid", who=turn.text("money.stash"), **details)
            turn.say("money.changed", what=paid, purses=turn.text("money.left", left=scene.stashed_money))
            return
    purses = [spend(turn, hero, -amount) for hero, amount in zip(heroes, amounts, strict=True)]
    if len(heroes) == 1:
        key = "money.paid" if total < 0 else "money.withdrawn" if STASH in action.tags else "money.got"
        shown = turn.text("money.left" if total < 0 else "money.now", left=purses[0])
    else:
        even = len(set(amounts)) == 1
        key = f"money.{'each' if even else 'together'}_{'paid' if total < 0 else 'got'}"
        details["sum"] = worded(turn, abs(amounts[0] if even else total))
        shown = ", ".join(f"{hero} {purse}" for hero, purse in zip(heroes, purses, strict=True))
    turn.say(
        "money.changed", what=turn.rules.wording.assembled(key, who=list(heroes), **details), purses=shown
    )
    for hero in heroes:
        turn.rules.after_change(turn, hero, _unit(turn))


def hand_over(turn: AnyTurn, giver: Hero, takers: Sequence[Creature], action: Action) -> None:
    """Money, or another tally such as ammo. Several takers each get it, unless it is to be shared."""
    tally = turn.rules.money if is_money(turn, action.stat) else action.stat
    if tally not in turn.rules.tallies or tally is None:
        raise Refused("items.not_givable", what=action.stat)
    if action.amount is None or action.amount < 1:
        raise Refused("money.how_much")
    sharing = SHARED in action.tags and EACH not in action.tags
    amounts = shares(action.amount, len(takers)) if sharing else [action.amount] * len(takers)
    if sum(amounts) > (held := getattr(giver, tally)):
        raise Refused("numbers.not_enough", who=giver, held=held, what=unit_for(held, tally))
    for taker, amount in zip(takers, amounts, strict=True):
        move(giver, taker, tally, amount)
        what, left = unit_for(amount, tally), getattr(giver, tally)
        turn.say("items.paid", giver=giver, taker=taker, amount=amount, what=what, left=left)
    for creature in (giver, *takers):
        turn.rules.after_change(turn, creature, tally)


def stash(turn: AnyTurn, hero: Hero, amount: int | None) -> None:
    if amount is None or amount < 1:
        raise Refused("money.how_much")
    left, scene = spend(turn, hero, amount), turn.game.scene
    scene.stashed_money = min(MAX_AMOUNT, scene.stashed_money + amount)
    turn.say("money.stashed", who=hero, sum=worded(turn, amount), held=scene.stashed_money, left=left)
    turn.rules.after_change(turn, hero, _unit(turn))


def shares(amount: int, among: int) -> list[int]:
    """The first get, or pay, what does not divide."""
    share, spare = divmod(abs(amount), among)
    return [(share + (n < spare)) * (-1 if amount < 0 else 1) for n in range(among)]


def move(giver: Creature, taker: Creature, tally: str, amount: int) -> None:
    setattr(giver, tally, getattr(giver, tally) - amount)
    if isinstance(taker, Hero):
        setattr(taker, tally, min(MAX_AMOUNT, getattr(taker, tally) + amount))


def _unit(turn: AnyTurn) -> str:
    if turn.rules.money is None:
        raise Refused("money.none", game=turn.rules.title)
    return turn.rules.money
