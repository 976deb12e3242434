"""Keeping one player from running ahead of the table, whatever the rule set."""

from engine.kernel.action import Action
from engine.kernel.model import Hero
from engine.kernel.ruleset import Move
from engine.kernel.turn import AnyTurn, actor_of


def waits_for_gm(turn: AnyTurn, move: Move, action: Action) -> bool:
    """At a table that has asked for it, hold a rest or a second go until the GM agrees."""
    game, hero = turn.game, actor_of(turn.game, turn.speaker, action)
    if game.leads(turn.speaker.id) or hero is None:
        return False
    if move.passes_time and game.settings.confirm_rests:
        prompt = turn.text("turn_taking.confirm_rest", hero=hero)
    elif move.combat and game.settings.strict_turns and _yet_to_go(turn, hero):
        prompt = turn.text("turn_taking.confirm_second_go", hero=hero)
    else:
        return False
    turn.require_say_over(hero)
    turn.acting = hero
    allowed = turn.option("turn_taking.allow", action.but(actor=action.actor or hero.name))
    turn.close("permission", hero)
    turn.ask("permission", prompt, [allowed, turn.option("turn_taking.deny")], of="gm")
    return True


def note_second_go(turn: AnyTurn, move: Move) -> None:
    if move.combat and turn.acting and (others := _yet_to_go(turn, turn.acting)):
        turn.say("turn_taking.yet_to_go", others=others)


def _yet_to_go(turn: AnyTurn, hero: Hero) -> list[Hero]:
    """If the last move was also this character's go, those who have not had one lately."""
    moves = turn.rules.moves
    steps = [step for step in turn.game.history if step.action]
    goes = [s for s in steps if s.action and s.action.move in moves and moves[s.action.move].combat]
    if not goes or goes[-1] is not steps[-1] or goes[-1].hero != hero.id or not turn.game.standing_foes:
        return []
    others = [each for each in turn.game.present if each.standing and not each.companion and each is not hero]
    lately = {step.hero for step in goes[-len(others) - 1 :]}
    return [each for each in others if each.id not in lately]
