"""Whom a sentence is about, where that may be a foe as well as a mouse."""

from collections.abc import Iterable
from typing import TypeVar

from engine.games.mausritter import catalogue
from engine.games.mausritter.model import Beast, Fighter, Mouse, MouseTurn
from engine.kernel.action import PARTY, Action
from engine.kernel.errors import Refused
from engine.kernel.model import Item
from engine.kernel.names import called
from engine.mechanics.who import able, alive

F = TypeVar("F", bound=Fighter)


def actor(turn: MouseTurn, action: Action) -> Mouse:
    return able(turn.hero(action))


def names_a_foe(turn: MouseTurn, name: str | None) -> bool:
    """One that is here, or one from the bestiary that is about to be."""
    if name is None or name == PARTY:
        return False
    if found := called(name, turn.game.creatures):
        return isinstance(found[0], Beast)
    return catalogue.foe_key(turn.game.house, name) is not None


def actors(turn: MouseTurn, action: Action) -> list[Mouse | Beast]:
    """The speaker's mouse, the party, or a foe that the GM speaks for."""
    if not names_a_foe(turn, action.actor):
        return list(turn.heroes(action))
    foe = turn.opponent(action, action.actor)
    turn.require_say_over(foe)
    return [foe]


def subjects(turn: MouseTurn, action: Action) -> list[Mouse | Beast]:
    """Whose sheets a move changes: the speaker's own, or anyone's for the GM."""
    found = in_order(turn.targets(action))
    for creature in found:
        turn.require_say_over(alive(creature))
    return found


def in_order(creatures: Iterable[F]) -> list[F]:
    """Each once, in the order of joining."""
    return [creature for _, creature in sorted({each.id: each for each in creatures}.items())]


def as_mouse(creature: Fighter) -> Mouse:
    if not isinstance(creature, Mouse):
        raise Refused("unable.not_a_mouse", who=creature)
    return creature


def owner_and_item(turn: MouseTurn, action: Action) -> tuple[Mouse, Item]:
    """A GM need not say whose it is, if only one mouse has such a thing."""
    if not (action.targets or action.actor or turn.game.hero_of(turn.speaker.id)) and turn.game.present:
        owners = [mouse for mouse in turn.game.present if action.item and turn.carried(mouse, action.item)]
        if len(owners) != 1:
            raise Refused("gear.whose")
        action = action.but(targets=(owners[0].name,))
    owner = as_mouse(subjects(turn, action)[0])
    return owner, turn.require_item(owner, action.item)
