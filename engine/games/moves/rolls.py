"""The roll behind every move: 2d6, its modifiers by name, and its band."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.games.moves.catalogue import gear
from engine.games.moves.model import (
    DEBILITIES,
    STATS,
    Adventurer,
    MovesTurn,
    modifier_for,
)
from engine.kernel.action import RISKY, Action
from engine.kernel.dice.faces import Dice
from engine.kernel.errors import Refused
from engine.kernel.house import Band, band_of
from engine.kernel.model import Option
from engine.kernel.modifiers import for_one
from engine.kernel.names import called
from engine.kernel.turn import Ambiguous
from engine.kernel.wording import signed
from engine.mechanics.who import able_heroes

AID, INTERFERENCE = 1, -2


class Term(NamedTuple):
    amount: int
    name: str

    def __str__(self) -> str:
        return f"{signed(self.amount)} {self.name}"


def term(turn: MovesTurn, name: str, amount: int) -> list[Term]:
    """A modifier under its name in the wording, or nothing if it is 0."""
    return [Term(amount, turn.text(f"terms.{name}"))] if amount else []


def stated(turn: MovesTurn, bonus: int) -> list[Term]:
    return term(turn, "bonus" if bonus > 0 else "penalty", bonus)


def own_terms(turn: MovesTurn, hero: Adventurer, move: str, stat: str | None) -> list[Term]:
    """All that the character's sheet adds to a roll."""
    terms = []
    if stat:
        terms.append(Term(modifier_for(hero.score(stat)), stat.upper()))
        if DEBILITIES[stat] in hero.conditions:
            terms.append(Term(-1, DEBILITIES[stat]))
    return [
        *terms,
        *term(turn, "forward", sum(bonus.amount for bonus in hero.forward if bonus.fits(move))),
        *term(turn, "ongoing", sum(bonus.amount for bonus in hero.ongoing if bonus.fits(move))),
        *term(turn, "clumsy", -sum(gear(turn.game.house, item).clumsy for item in hero.items)),
        *term(turn, "aid", AID * hero.aided),
        *term(turn, "interference", INTERFERENCE * hero.hindered),
    ]


def roll_move(
    turn: MovesTurn, hero: Adventurer, move: str, stat: str | None, situation: Sequence[Term] = ()
) -> Band:
    """Roll with every modifier, and use up those that last for one roll."""
    terms = [*own_terms(turn, hero, move, stat), *situation]
    hero.forward = [bonus for bonus in hero.forward if not bonus.fits(move)]
    hero.aided = hero.hindered = False
    return roll_2d6(turn, hero, move, turn.dice_of(hero), terms)


def roll_2d6(turn: MovesTurn, hero: Adventurer, move: str, dice: Dice, terms: Sequence[Term] = ()) -> Band:
    first, second = dice.several(2, 6)
    total = first + second + sum(each.amount for each in terms)
    band = band_of(total)
    working = " ".join([f"{first}+{second}", *map(str, terms)])
    verdicts = f"verdicts.{move}" if f"verdicts.{move}.{band}" in turn.rules.wording else "verdicts.check"
    verdict = turn.text(f"{verdicts}.{band}")
    if band == "miss":
        hero.xp += 1
        verdict = turn.text("roll.earns_xp", verdict=verdict, xp=hero.xp, needed=hero.xp_needed)
    line = "roll.named" if move == "rest" else "roll.sum"
    turn.say(line, hero=hero, working=working, total=total, band=band, verdict=verdict)
    return band


def check(turn: MovesTurn, action: Action) -> None:
    """The generic move. It changes only XP and one-use bonuses; the GM narrates the rest."""
    if action.actor and not called(action.actor, turn.game.party) and called(action.actor, turn.game.foes):
        raise Refused("check.foe")
    if action.stat is None and RISKY in action.tags:
        settled = action.but(tags=tuple(tag for tag in action.tags if tag != RISKY))
        options = [Option(label=stat.upper(), actions=(settled.but(stat=stat),)) for stat in STATS]
        raise Ambiguous(turn.text("check.which"), [*options, turn.option("check.no_stat", settled)])
    stat = turn.stat(action.stat) if action.stat else None
    for hero in able_heroes(turn, action):
        turn.say("check.begins", hero=hero, what=stat.upper() if stat else "2d6")
        roll_move(turn, hero, "check", stat, stated(turn, for_one(turn, action, hero).bonus))
