"""Correcting a sheet by hand."""

import re

from engine.kernel.action import EACH, PARTY, SHARED, Action, Score
from engine.kernel.dice.notation import parse_amount
from engine.kernel.errors import Refused
from engine.kernel.model import Creature, Foe, Hero
from engine.kernel.turn import AnyTurn
from engine.kernel.wording import signed, unit_for
from engine.mechanics import money, who

MAX_BY_HAND = 99_999  # well short of what a sheet holds, so that play can add to it

_LABELS = {"hp": "HP", "max_hp": "max HP", "xp": "XP"}


def set_number(turn: AnyTurn, action: Action) -> None:
    for creature in who.subjects(turn, action):
        set_score(turn, creature, Score(stat=action.stat, amount=action.amount, dice=action.dice))


def set_score(turn: AnyTurn, creature: Creature, score: Score) -> None:
    if score.stat == "damage" and score.dice:
        old, creature.damage = creature.damage, re.sub(r"^1(?=d)", "", parse_amount(score.dice).text)
        _report(turn, creature, "damage", old or turn.text("none"), creature.damage)
    elif score.amount is None:
        raise Refused("numbers.to_what")
    else:
        _write(turn, creature, _field(turn, creature, score.stat), score.amount)


def adjust(turn: AnyTurn, action: Action) -> None:
    """Add or take away. A tally such as money is shared among "the party"; XP only if that is said."""
    if action.amount is None:
        raise Refused("numbers.to_what")
    is_money = money.is_money(turn, action.stat)
    we_pay = is_money and action.actor == PARTY and not action.targets  # which any player may say
    subjects = turn.targets(action) if we_pay else who.subjects(turn, action)
    for_all = PARTY in (*action.targets, action.actor)
    if for_all:
        subjects = [each for each in subjects if not (isinstance(each, Hero) and each.companion)] or subjects
    amounts = [action.amount] * len(subjects)
    divisible = for_all and (is_money or action.stat in turn.rules.tallies)
    if (divisible or SHARED in action.tags) and EACH not in action.tags:
        amounts = money.shares(action.amount, len(subjects))
    if is_money:
        money.book(turn, subjects, amounts, action)
        return
    first_line = len(turn.events)
    for creature, amount in zip(subjects, amounts, strict=True):
        field = _field(turn, creature, action.stat)
        old = _read(creature, field)
        if field in turn.rules.tallies and old + amount < 0:
            raise Refused("numbers.not_enough", who=creature, held=old, what=unit_for(old, field))
        ceiling = creature.max_hp if field == "hp" else max(old, MAX_BY_HAND)
        _write(
            turn,
            creature,
            field,
            max(_floor(turn, creature, field), min(ceiling, old + amount)),
            change=amount,
        )
    if len(subjects) > 1 and len(set(amounts)) == 1:
        _in_one_line(turn, first_line, f"{signed(amounts[0])} {_label(subjects[0], field)}")


def _in_one_line(turn: AnyTurn, first_line: int, what: str) -> None:
    """Replaces the characters' lines with one for them all, ahead of anything that followed from them."""
    said, turn.events = turn.events[first_line:], turn.events[:first_line]
    if totals := [f"{each.values['who']} {each.values['new']}" for each in said if each.key == "numbers.set"]:
        turn.say("numbers.each", what=what, totals=", ".join(totals))
    turn.events += [each for each in said if each.key != "numbers.set"]


def _field(turn: AnyTurn, creature: Creature, name: str | None) -> str:
    prefix = "max_" if name and name.startswith("max_") else ""
    stat = (turn.rules.money if money.is_money(turn, name) else name) or ""
    stat = stat.removeprefix(prefix)
    field = prefix + turn.rules.stat_aliases.get(stat, stat)
    own = ["level", "xp", *turn.rules.tallies] if isinstance(creature, Hero) else []
    fields = ["hp", "max_hp", "armour", *creature.stats, *own]
    if field not in fields and field.removeprefix("max_") not in creature.stats:
        raise Refused("numbers.which", who=creature, fields=[_label(creature, each) for each in fields])
    return field


def _floor(turn: AnyTurn, creature: Creature, field: str) -> int:
    return turn.rules.lowest_stat if field.removeprefix("max_") in creature.stats else 0


def _read(creature: Creature, field: str) -> int:
    if field in creature.stats:
        return creature.stats[field]
    if (stat := field.removeprefix("max_")) in creature.max_stats:
        return creature.max_stats[stat]
    return int(getattr(creature, field))


def _write(turn: AnyTurn, creature: Creature, field: str, value: int, change: int | None = None) -> None:
    """A current value above its maximum lifts it, and a lowered maximum pulls the current value down."""
    least = 1 if field in ("max_hp", "level") else _floor(turn, creature, field)
    if value < least:
        raise Refused("numbers.too_low", what=_label(creature, field), least=least)
    if value > MAX_BY_HAND and change is None:
        raise Refused("numbers.too_high", what=_label(creature, field), most=MAX_BY_HAND)
    old, stat = _read(creature, field), field.removeprefix("max_")
    if stat == "hp":
        fresh_foe = isinstance(creature, Foe) and not creature.wounded and value > 0 and change is None
        creature.hp, creature.max_hp = _pair(creature.hp, creature.max_hp, value, field != stat or fresh_foe)
    elif stat in creature.stats:
        pair = _pair(creature.stats[stat], creature.max_stats[stat], value, field != stat)
        creature.stats[stat], creature.max_stats[stat] = pair
    else:
        setattr(creature, field, value)
    _report(turn, creature, field, old, value, change)


def _pair(current: int, maximum: int, value: int, sets_maximum: bool) -> tuple[int, int]:
    if sets_maximum:
        return (value if current == maximum else min(current, value)), value
    return value, max(maximum, value)


def _report(
    turn: AnyTurn, creature: Creature, field: str, old: object, new: object, change: int | None = None
) -> None:
    what = _label(creature, field)
    if change is not None:
        what = f"{signed(change)} {unit_for(change, what)},"
    if isinstance(creature, Foe):
        creature.guessed = False
        turn.say("numbers.foe_set", who=creature, what=what, old=old, new=new)
    else:
        turn.say("numbers.set", who=creature, what=what, old=old, new=new)
    turn.rules.after_change(turn, creature, field)


def _label(creature: Creature, field: str) -> str:
    stat = field.removeprefix("max_")
    if stat in creature.stats:
        return field.replace(stat, stat.upper()).replace("_", " ")
    return _LABELS.get(field, field)
