"""Telling a new blow from the GM's account of one that the rules have just dealt."""

from engine.kernel.action import Action
from engine.kernel.model import AnyGame
from engine.kernel.names import called
from engine.kernel.registry import rule_set

_STEPS_BACK = 3


def already_dealt(game: AnyGame, blow: Action) -> bool:
    """Whether the target was just hurt in their own attack, and the GM has made no move since."""
    victims = called(blow.target, game.party) if blow.target and blow.move in ("strike", "damage") else []
    if not victims:
        return False
    victim, piece = victims[0], f"party/{victims[0].id}"
    recent = game.history[-_STEPS_BACK:]
    hurt = [step for step in recent if "hp" in (step.before.get(piece) or {})]
    if not hurt or any(step.player == game.gm for step in recent[recent.index(hurt[-1]) + 1 :]):
        return False
    first = next(step for step in game.history if step.move == hurt[-1].move)
    if first.hero != victim.id or first.action is None:
        return False
    move = rule_set(game.rules).moves.get(first.action.move)
    if blow.move == "damage":
        same_blow = (hurt[-1].before[piece] or {})["hp"] == victim.hp + (blow.amount or 0)
    else:
        same_blow = not (blow.actor and first.action.target) or blow.actor == first.action.target
    return move is not None and move.combat and same_blow
