"""Foes coming and going."""

from typing import Any

from engine.kernel.action import MAX_NAME, Action
from engine.kernel.errors import Refused
from engine.kernel.model import DEAD, FLED, MAX_FOES, AnyGame, Foe
from engine.kernel.names import bare, called, kind_of
from engine.kernel.ruleset import F
from engine.kernel.sheet import Sheet
from engine.kernel.turn import AnyTurn
from engine.mechanics.catalogue import Catalogue


def appear(turn: AnyTurn, action: Action) -> None:
    name, count = action.name or action.target, 1 if action.amount is None else action.amount
    if not name or count < 1:
        raise Refused("foes.which")
    if len(turn.game.foes) + count > MAX_FOES:
        raise Refused("limits.foes", most=MAX_FOES)
    foes = [turn.add_foe(each) for each in free_names(turn, bare(name)[: MAX_NAME - 4], count)]
    numbers = turn.rules.foe_line(turn.game, foes[0])
    key = "foes.appeared_guessed" if foes[0].guessed else "foes.appeared"
    turn.say(key, names=[foe.name for foe in foes], numbers=numbers)
    turn.rules.foes_appeared(turn, foes)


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
    turn.game.foes.clear()
    turn.game.scene.waiting.clear()
    turn.say("foes.cleared")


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


def free_names(turn: AnyTurn, name: str, count: int) -> list[str]:
    """A lone newcomer keeps its name. Several, or one more of a kind, are numbered."""
    taken = {creature.name.casefold() for creature in turn.game.creatures}
    kin = sum(kind_of(each) == kind_of(name) for each in taken)
    if count == 1 and name.casefold() not in taken and (not kin or kind_of(name) != name.casefold()):
        return [name]
    numbered = (f"{name} {n}" for n in range(kin + 1, kin + count + len(taken) + 1))
    return [each for each in numbered if each.casefold() not in taken][:count]


def _named_foes(turn: AnyTurn, action: Action) -> list[Foe]:
    foes: list[Foe] = []
    for name in action.targets:
        if not called(name, turn.game.foes):
            raise Refused("who.unknown", name=name)
        foes += [foe for foe in called(name, turn.game.standing_foes) if foe not in foes]
    return foes
