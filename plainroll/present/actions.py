"""An action in a few plain words, for asking whether it was meant."""

from collections.abc import Sequence
from itertools import groupby

from engine.kernel.action import EACH, PARTY, SHARED, UNARMED, Action, Thing
from engine.kernel.model import AnyGame
from engine.kernel.modifiers import described
from engine.kernel.names import called, is_proper
from engine.kernel.play import folded
from engine.kernel.registry import rule_set
from engine.kernel.wording import counted, span_of, unit_for
from engine.mechanics.money import MONEY
from plainroll.words import words


def describe_all(actions: Sequence[Action], game: AnyGame) -> str:
    """Actions of one kind share their verb: "bring in the knight and 2 soldiers"."""
    phrases = []
    for key, alike in groupby(folded(game, actions), lambda action: _key(action, game)):
        verb = rule_set(game.rules).wording.assembled(key)
        first, *others = (describe(action, game) for action in alike)
        phrases.append(words("ask.and").join([first, *(each.removeprefix(f"{verb} ") for each in others)]))
    return words("ask.then").join(phrases)


def describe(action: Action, game: AnyGame) -> str:
    """By the move's reply under `asks`, or else by its name."""
    rules, targets = rule_set(game.rules), [name_of(name, game) for name in action.targets]
    takes = rules.moves[action.move].takes if action.move in rules.moves else ()
    tags = tuple(tag for tag in action.tags if tag in takes or action.move == "modify")
    return rules.wording.assembled(
        _key(action, game),
        move=action.move.replace("_", " "),
        actor=[name_of(name, game) for name in action.actors],
        targets=targets,
        whose=words("ask.whose", who=targets) if targets else words("ask.your"),
        things=[_thing(each) for each in action.things],
        item=action.item != UNARMED and action.item,
        unarmed=action.item == UNARMED and action.item,
        name=action.name,
        length=action.length,
        modifiers=described(action.bonus, tags),
        **_quantities(action, game),
    )


def name_of(name: str, game: AnyGame) -> str:
    """With its article, if it takes one."""
    if name in (PARTY, words("ask.whom")):
        return words("ask.everyone") if name == PARTY else name
    found = called(name, game.creatures)
    if len(found) == 1:
        return str(found[0])
    return name if is_proper(name) or name[-1].isdigit() else f"the {name}"


def _key(action: Action, game: AnyGame) -> str:
    """The most particular reply that the game has."""
    rules, less = rule_set(game.rules), (action.amount or 0) < 0
    applies = {
        "_paid": less and action.stat in (MONEY, rules.money) and not action.targets,
        "_less": less,
        "_by_all": action.actor == PARTY,
        "_by": action.actor not in (None, PARTY),
        "_for": bool(action.targets),
        "": True,
    }
    keys = (f"asks.{action.move}{suffix}" for suffix, holds in applies.items() if holds)
    return next((key for key in keys if key in rules.wording), "asks.other")


def _quantities(action: Action, game: AnyGame) -> dict[str, object]:
    rules = rule_set(game.rules)
    stat = (rules.money if action.stat == MONEY else action.stat) or ""
    unit = stat.upper() if stat in (*rules.stats, "hp", "xp") else stat.replace("_", " ")
    found: dict[str, object] = {"stat": unit, "amount": action.dice}
    if action.name:
        found["kinds"] = name_of(action.name, game)
    if action.amount is not None:
        size = abs(action.amount)
        found["amount"] = action.dice or str(size)
        found["sum"] = unit and f"{size} {unit_for(size, unit)}"
        found["span"] = action.length and counted(size, action.length)
        if action.name and size > 1:
            found["kinds"] = counted(size, action.name)
    if action.hours:
        found["span"] = span_of(action.hours)
    if action.price is not None:
        found["price"] = f"{action.price} {unit_for(action.price, rules.money or '')}"
    if stat in (*rules.tallies, "xp") and (EACH in action.tags or PARTY in action.targets):
        each = EACH in action.tags or (stat == "xp" and SHARED not in action.tags)
        found["each"] = words("ask.each" if each else "ask.shared")
    return found


def _thing(thing: Thing) -> str:
    return f"{thing.count} {thing.name}" if thing.count and thing.count > 1 else f"the {thing.name}"
