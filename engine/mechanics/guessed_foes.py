"""A foe whose numbers are a guess drops only if the GM agrees."""

from collections.abc import Sequence

from engine.kernel.action import Action
from engine.kernel.model import AnyGame, Creature, Foe
from engine.kernel.turn import AnyTurn

_DROPS = "drops"  # the kind of choice


def needs_verdict(game: AnyGame, creature: Creature) -> bool:
    return isinstance(creature, Foe) and creature.guessed and game.gm is not None


def awaits_verdict(game: AnyGame, foe: Creature) -> bool:
    return any((choice.kind, choice.about) == (_DROPS, foe.id) for choice in game.choices)


def ask_for_verdict(
    turn: AnyTurn,
    foe: Creature,
    *,
    drops: str,
    fights_on: str,
    then: Sequence[Action] = (),
    continues: bool = False,
) -> None:
    """`drops` and `fights_on` name the move behind each answer. `then` follows if the foe fights on."""
    if awaits_verdict(turn.game, foe):
        return
    options = [
        turn.option("drops.dies", Action(move=drops, targets=(foe.name,))),
        turn.option("drops.lives", Action(move=fights_on, targets=(foe.name,)), *then),
    ]
    turn.ask(_DROPS, turn.text("drops.prompt", foe=foe), options, of="gm", about=foe, continues=continues)


def close_verdict(game: AnyGame, foe: Creature) -> None:
    game.choices = [choice for choice in game.choices if (choice.kind, choice.about) != (_DROPS, foe.id)]
