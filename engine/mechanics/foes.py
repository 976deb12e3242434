"""Foes coming and going."""

from itertools import product
from typing import Any

from engine.kernel.action import MAX_NAME, Action
from engine.kernel.errors import Refused
from engine.kernel.model import DEAD, FLED, MAX_FOES, AnyGame, Foe
from engine.kernel.names import bare, called, free_names, is_proper, kind_of
from engine.kernel.ruleset import F
from engine.kernel.sheet import Sheet
from engine.kernel.turn import AnyTurn
from engine.mechanics.belongings import named
from engine.mechanics.catalogue import Catalogue
from engine.mechanics.corrections import set_score


def appear(turn: AnyTurn, action: Action) -> None:
    """So many of the kind in `name`. Targets are their own names, or with no kind those who come back."""
    foes = [turn.opponent(action, each.name) for each in action.meets] or _arrivals(turn, action)
    turn.rules.foes_appeared(turn, foes)


def _arrivals(turn: AnyTurn, action: Action) -> list[Foe]:
    kind, count = action.name or action.target, 1 if action.amount is None else action.amount
    if not kind or count < 1:
        raise Refused("foes.which")
    if len(turn.game.foes) + count > MAX_FOES:
        raise Refused("limits.foes", most=MAX_FOES)
    known = (name for foe in (*turn.game.offstage, *turn.game.foes) for name in (foe.name, *foe.nicknames))
    by_name = [name for name in known if is_proper(name) and name.casefold() == kind.casefold()]
    foes = [foe for name in action.targets or by_name[:1] if (foe := turn.bring_back(name))]
    if not foes:
        kind, given = bare(kind)[: MAX_NAME - 4], action.targets if action.name else ()
        names = [*given, *free_names(kind, max(0, count - len(given)), turn.game.creatures)]
        foes = [turn.add_foe(name, kind if name in given else None) for name in names]
    said = len(turn.events)
    for foe, score in product(foes, action.scores):
        set_score(turn, foe, score)
    del turn.events[said:]  # the announcement has the new numbers
    turn.announce(foes)
    return foes


def leave(turn: AnyTurn, action: Action) -> None:
    foes = _named_foes(turn, action) if action.targets else turn.game.standing_foes
    if not foes:
        raise Refused("who.no_target")
    turn.say("foes.left", foes=foes)
    for foe in foes:
        foe.status = FLED


def kill(turn: AnyTurn, action: Action) -> None:
    for creature in turn.targets(action) if action.targets else [turn.opponent(action)]:
        creature.status, creature.hp = DEAD, 0
        turn.say("foes.killed", who=creature)
        turn.rules.after_change(turn, creature, "status")


def clear_scene(turn: AnyTurn, _action: Action) -> None:
    """Those with names of their own are kept, for a later scene."""
    game = turn.game
    known = [foe for foe in game.foes if any(map(is_proper, (foe.name, *foe.nicknames)))]
    game.offstage = sorted([*game.offstage, *known][-MAX_FOES:], key=lambda foe: foe.id)
    turn.say("foes.cleared")
    if game.scene.loot:
        turn.say("items.left_behind", things=named(turn, game.scene.loot))
    game.foes, game.scene.waiting, game.scene.loot = [], [], []


def from_bestiary(foe_type: type[F], bestiary: Catalogue[Any], game: AnyGame, sheet: Sheet) -> F:
    """A foe with the fields of its entry, for the sheet to fill. With no entry and no HP, it is a guess."""
    kind = kind_of(sheet.name)
    listed = bestiary.find(kind, game.house.foes)
    entry = bestiary.entry(listed, game.house.foes)
    return foe_type(
        **entry.model_dump(exclude={"aliases"}),
        id=game.new_id(),
        name=sheet.name,
        kind=kind,
        max_hp=entry.hp if listed or not sheet.hp else sheet.hp,
        guessed=listed is None and sheet.hp is None and sheet.max_hp is None,
    )


def _named_foes(turn: AnyTurn, action: Action) -> list[Foe]:
    foes: list[Foe] = []
    for name in action.targets:
        if not called(name, turn.game.foes):
            raise Refused("who.unknown", name=name)
        foes += [foe for foe in called(name, turn.game.standing_foes) if foe not in foes]
    return foes
