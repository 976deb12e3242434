"""Hazards, healing, debilities and using things."""

from engine.games.moves.catalogue import Equipment, gear
from engine.games.moves.harm import RolledDamage, hurt, require_healable, restore, rolled
from engine.games.moves.model import CONDITIONS, DEBILITIES, Adventurer, Fighter, MovesTurn
from engine.games.moves.rolls import able
from engine.kernel.action import Action
from engine.kernel.errors import Refused
from engine.kernel.model import DEAD


def damage(turn: MovesTurn, action: Action) -> None:
    """A hazard is rolled once, and each target subtracts their own armour."""
    targets = subjects(turn, action)
    if action.stat not in (None, "hp"):
        raise Refused("harm.not_to_stats")
    if dead := [each for each in targets if each.status == DEAD]:
        raise Refused("fight.dead", who=dead[0])
    blow = RolledDamage(*_amount(turn, action), ignores_armour="ignores_armour" in action.tags)
    for target in targets:
        hurt(turn, target, blow)


def heal(turn: MovesTurn, action: Action) -> None:
    """With no amount, in full."""
    targets = subjects(turn, action)
    if action.stat not in (None, "hp"):
        cure(turn, action)
        return
    for target in targets:
        require_healable(target)
    in_full = action.dice is None and action.amount is None
    amount = (
        (max(each.max_hp for each in targets), turn.text("harm.in_full"))
        if in_full
        else _amount(turn, action)
    )
    for target in targets:
        restore(turn, target, *amount)


def afflict(turn: MovesTurn, action: Action) -> None:
    condition = _condition(turn, action)
    stat = next((stat for stat, debility in DEBILITIES.items() if debility == condition), None)
    for target in subjects(turn, action):
        if condition in target.conditions:
            turn.say("conditions.already", who=target, condition=condition)
            continue
        target.conditions.append(condition)
        if stat and isinstance(target, Adventurer):
            turn.say("conditions.debility", who=target, condition=condition, stat=stat.upper())
        else:
            turn.say("conditions.gained", who=target, condition=condition)


def cure(turn: MovesTurn, action: Action) -> None:
    """With no name, every condition."""
    wanted = [_condition(turn, action)] if action.name or action.stat else CONDITIONS
    targets = subjects(turn, action)
    cures = [(target, held) for target in targets for held in target.conditions if held in wanted]
    if not cures:
        raise Refused("conditions.not_held", who=targets)
    for target, condition in cures:
        target.conditions.remove(condition)
        turn.say("conditions.cured", who=target, condition=condition)


def use(turn: MovesTurn, action: Action) -> None:
    hero = able(turn.hero(action))
    item = turn.require_item(hero, action.item)
    traits = gear(turn.game.house, item)
    if traits.heals or traits.cures:
        patient = turn.targets(action)[0] if action.targets else hero
        if patient is hero and traits.for_others:
            raise Refused("use.for_others", item=item.name)
        turn.say("use.begins" if patient is hero else "use.on", hero=hero, item=item.name, patient=patient)
        _treat(turn, patient, item.name, traits, action)
    else:
        turn.say("use.begins" if traits.uses else "use.plain", hero=hero, item=item.name)
    if traits.uses:
        item.dots += 1
        if item.dots < traits.uses:
            turn.say("use.left", item=item.name, left=traits.uses - item.dots)
        else:
            hero.items = [each for each in hero.items if each is not item]
            turn.say("use.spent", item=item.name)
            turn.rules.after_change(turn, hero, "items")


def subjects(turn: MovesTurn, action: Action) -> list[Fighter]:
    """Those whose sheets are to change, if the speaker may change them."""
    targets = turn.targets(action)
    for target in targets:
        turn.require_say_over(target)
    return targets


def _treat(turn: MovesTurn, patient: Fighter, name: str, traits: Equipment, action: Action) -> None:
    """A potion gives HP or lifts one debility: the one named, or the oldest if no HP is missing."""
    require_healable(patient)
    held = [each for each in patient.conditions if each in DEBILITIES.values()] if traits.cures else []
    if traits.cures and (action.name or action.stat):
        held = [each for each in held if each == _condition(turn, action)]
    elif traits.heals and patient.wounded:
        restore(turn, patient, traits.heals, turn.text("use.heals", amount=traits.heals))
        return
    if not held:
        raise Refused("use.no_need", who=patient, item=name)
    patient.conditions.remove(held[0])
    turn.say("conditions.cured", who=patient, condition=held[0])


def _amount(turn: MovesTurn, action: Action) -> tuple[int, str]:
    if action.dice:
        return rolled(turn, action.dice)
    if action.amount is None or action.amount < 0:
        raise Refused("harm.how_much")
    return action.amount, str(action.amount)


def _condition(turn: MovesTurn, action: Action) -> str:
    if action.stat and not action.name:
        return DEBILITIES[turn.stat(action.stat)]
    if (name := (action.name or "").casefold()) not in CONDITIONS:
        raise Refused("conditions.which", known=list(CONDITIONS))
    return name
