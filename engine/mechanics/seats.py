"""Who plays whom."""

from engine.kernel.action import PARTY, Action
from engine.kernel.errors import Refused
from engine.kernel.model import DEAD, Hero
from engine.kernel.turn import AnyTurn
from engine.mechanics.cast import require_free


def join(turn: AnyTurn, action: Action) -> None:
    """Claim a character that has no player, or make one."""
    mine = turn.game.hero_of(turn.speaker.id)
    wanted = (action.name or "").casefold()
    waiting = next((h for h in turn.game.party if h.player is None and h.name.casefold() == wanted), None)
    if mine and mine.status != DEAD and not waiting:
        if action.name and wanted != mine.name.casefold():
            raise Refused("seats.has_one", hero=mine, name=action.name)
        raise Refused("seats.already", hero=mine)
    if waiting is None:
        new_character(turn, action)
        return
    if not waiting.companion:
        turn.unseat(mine)
    waiting.player, waiting.away, turn.acting = turn.speaker.id, False, waiting
    turn.say("seats.claimed", player=turn.speaker.name, hero=waiting)


def new_character(turn: AnyTurn, action: Action) -> None:
    if action.name:
        require_free(turn, action.name)
    turn.unseat(turn.game.hero_of(turn.speaker.id))
    turn.acting = turn.seat_new(action.name or turn.speaker.name, action)


def away(turn: AnyTurn, action: Action) -> None:
    turn.say("seats.away", who=_mark(turn, action, is_away=True))


def back(turn: AnyTurn, action: Action) -> None:
    turn.say("seats.back", who=_mark(turn, action, is_away=False))


def _mark(turn: AnyTurn, action: Action, *, is_away: bool) -> list[Hero]:
    """Anyone may: whoever is away is not there to say so."""
    heroes = turn.game.party if action.target == PARTY else [turn.hero_named(n) for n in action.targets]
    if not heroes and not action.actor and not turn.game.hero_of(turn.speaker.id):
        raise Refused("who.no_character")
    heroes = heroes or [turn.hero(action)]
    for hero in heroes:
        hero.away = is_away
    return heroes
