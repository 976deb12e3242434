"""Table manners that wrap every new move, whatever the rule set."""

from engine.kernel.action import PARTY, Action
from engine.kernel.model import AnyGame, Choice, Creature, Hero, Modifier
from engine.kernel.names import called
from engine.kernel.ruleset import Move
from engine.kernel.turn import AnyTurn, Speaker

REQUEST = "request"


def actor_of(game: AnyGame, speaker: Speaker, action: Action) -> Hero | None:
    """Who would act, without making anyone a character."""
    if action.actor and action.actor != PARTY:
        return next(iter(called(action.actor, game.party)), None)
    return game.hero_of(speaker.id)


def as_modified(turn: AnyTurn, move: Move, action: Action) -> Action:
    """With what the GM's call for this roll holds, and the waiting modifiers that fit it."""
    waiting = _waiting(turn, move, action)
    action = action.but(bonus=move.extra(action.bonus, action.tags))
    if request := _request(turn, action):
        called_for = request.options[0].actions[0]
        repeated = action.bonus == called_for.bonus  # "DEX at -1" said back is still -1
        called_for = called_for.but(stat=called_for.stat or action.stat)
        action = called_for.modified(0 if repeated else action.bonus, action.tags)
    for modifier in waiting:
        action = action.modified(move.extra(modifier.bonus, modifier.tags), modifier.tags)
    return action


def with_modifiers(turn: AnyTurn, move: Move, action: Action) -> Action:
    """The same, and uses them up."""
    modified = as_modified(turn, move, action)
    if request := _request(turn, action):
        turn.game.choices.remove(request)
    for modifier in _waiting(turn, move, action):
        turn.game.scene.waiting.remove(modifier)
    return modified


def for_one(turn: AnyTurn, action: Action, hero: Creature) -> Action:
    """One character's part in a group's move, which uses up the modifiers that wait for them alone."""
    move, waiting = turn.rules.moves[action.move], turn.game.scene.waiting
    if not (move.for_all or action.actor == PARTY):
        return action
    for modifier in [each for each in waiting if each.hero == hero.id and move.fits(each.bonus, each.tags)]:
        waiting.remove(modifier)
        action = action.modified(move.extra(modifier.bonus, modifier.tags), modifier.tags)
    return action


def _request(turn: AnyTurn, action: Action) -> Choice | None:
    hero = actor_of(turn.game, turn.speaker, action)
    if hero is None or (request := turn.open_choice(REQUEST, hero)) is None:
        return None
    called_for = request.options[0].actions[0]
    stat = turn.rules.stat_aliases.get(action.stat or "", action.stat)
    matches = action.move == called_for.move and (None in (stat, called_for.stat) or stat == called_for.stat)
    return request if matches else None


def _waiting(turn: AnyTurn, move: Move, action: Action) -> list[Modifier]:
    """In a group's move, a character's own modifiers are left for `for_one`."""
    hero = None if move.for_all or action.actor == PARTY else actor_of(turn.game, turn.speaker, action)
    mine = (each for each in turn.game.scene.waiting if each.hero in (None, hero and hero.id))
    return [each for each in mine if move.fits(each.bonus, each.tags)]


def waits_for_gm(turn: AnyTurn, move: Move, action: Action) -> bool:
    """At a table that has asked for it, hold a rest or a second go until the GM agrees."""
    game, hero = turn.game, actor_of(turn.game, turn.speaker, action)
    if game.leads(turn.speaker.id) or hero is None:
        return False
    if move.passes_time and game.settings.confirm_rests:
        prompt = turn.text("manners.confirm_rest", hero=hero)
    elif move.combat and game.settings.strict_turns and _yet_to_go(turn, hero):
        prompt = turn.text("manners.confirm_second_go", hero=hero)
    else:
        return False
    turn.require_say_over(hero)
    turn.acting = hero
    allowed = turn.option("manners.allow", action.but(actor=action.actor or hero.name))
    turn.close("permission", hero)
    turn.ask("permission", prompt, [allowed, turn.option("manners.deny")], of="gm")
    return True


def note_second_go(turn: AnyTurn, move: Move) -> None:
    if move.combat and turn.acting and (others := _yet_to_go(turn, turn.acting)):
        turn.say("manners.yet_to_go", others=others)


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
