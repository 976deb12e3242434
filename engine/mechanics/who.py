"""Whom a move is about, and whether they are fit for it."""

from typing import TypeVar

from engine.kernel.action import Action
from engine.kernel.errors import Refused
from engine.kernel.model import DEAD, Creature, FoeT, HeroT, SceneT
from engine.kernel.turn import Turn

C = TypeVar("C", bound=Creature)


def able(creature: C) -> C:
    if not creature.standing:
        raise unable(creature)
    return creature


def alive(creature: C) -> C:
    if creature.status == DEAD:
        raise unable(creature)
    return creature


def unable(creature: Creature) -> Refused:
    return Refused(creature.why_unable or "who.cannot_act", who=creature, status=creature.status)


def able_heroes(turn: Turn[HeroT, FoeT, SceneT], action: Action) -> list[HeroT]:
    """Who acts, where "we" leaves out those who cannot."""
    everyone = turn.heroes(action)
    return [hero for hero in everyone if hero.standing] or [able(everyone[0])]


def subjects(turn: Turn[HeroT, FoeT, SceneT], action: Action) -> list[HeroT | FoeT]:
    """Whose sheets a move changes: the speaker's own, or anyone's for the GM."""
    found = turn.targets(action)
    for creature in found:
        turn.require_say_over(creature)
    return found
