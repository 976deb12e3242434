"""Keeps the table's memory in step with what is said and done."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from adapters.messages import Text
from engine.kernel.action import Action
from engine.kernel.model import AnyGame, Hero
from engine.kernel.names import called
from engine.kernel.registry import rule_set
from nlu.memory import Memory, Noticed
from plainroll.present.spoilers import Spoilers

_NEW_SCENE = ("clear_scene", "travel")


def after_line(memory: Memory, noticed: Noticed, line: Text) -> Memory:
    """Places and creatures are shown again in recaps, look-ups and menus, so none is kept from a spoiler."""
    if hidden := Spoilers(line):
        bystanders = (
            each for each in noticed.bystanders if not hidden.covers_any_of(f"{each.name} {each.kind}")
        )
        shown = "".join(f" {span.text}" for span in line if "spoiler" not in span.styles).casefold()
        mentions = (m for m in noticed.mentions if m.sort != "creature" or f" {m.name.casefold()}" in shown)
        place = noticed.place and hidden.left_out_of(noticed.place)
        noticed = replace(
            noticed, place=place, bystanders=tuple(bystanders), mentions=tuple(mentions), scraps=""
        )
    return memory.after(noticed)


def after_actions(
    memory: Memory, before: AnyGame, game: AnyGame, player: str, actions: Sequence[Action]
) -> Memory:
    if any(map(_changes_the_scene, actions)):
        memory = memory.in_a_new_scene()
    arrived = [foe for foe in game.foes if before.creature(foe.id) is None]
    involved = [
        foe
        for action in actions
        for name in (*action.actors, *action.targets)
        for foe in called(name, game.foes)
    ]
    blows = (blow for action in actions for blow in _blows(game, player, action))
    memory = memory.after_move(blows, tuple(dict.fromkeys(foe.name for foe in involved or arrived)))
    kinds = [each.kind for action in actions for each in action.meets] + [foe.kind for foe in arrived]
    things = [thing.name for action in actions for thing in action.things]
    taken = [thing.name for action in actions if action.move in ("gain", "buy") for thing in action.things]
    memory = memory.without(kinds, "creature").without(taken, "thing")
    aimed_with_it = any(rule_set(game.rules).moves[each.move].takes for each in actions)
    return replace(memory, things=tuple(things)) if things and not aimed_with_it else memory


def after_loot(memory: Memory, before: AnyGame, game: AnyGame) -> Memory:
    """What has just been laid out is what "it" and "everything" mean."""
    fresh = dict.fromkeys(item.name for item in game.scene.loot if item not in before.scene.loot)
    grew = len(game.scene.loot) > len(before.scene.loot)
    return replace(memory, things=tuple(fresh)) if grew and fresh else memory


def _changes_the_scene(action: Action) -> bool:
    """As does any stretch of time that is longer than a breather."""
    takes_hours = (
        action.length in ("hour", "watch", "day", "week", "long", "full") or (action.hours or 0) >= 1
    )
    return action.move in _NEW_SCENE or takes_hours


def _blows(game: AnyGame, player: str, action: Action) -> Iterator[tuple[str, str]]:
    """Whatever someone of one side aims at someone of the other."""
    own = game.hero_of(player)
    attackers = [each for name in action.actors for each in called(name, game.creatures)[:1]] or (
        [own] if own else []
    )
    for victim in (each for name in action.targets for each in called(name, game.creatures)[:1]):
        yield from (
            (by.name, victim.name) for by in attackers if isinstance(by, Hero) != isinstance(victim, Hero)
        )
