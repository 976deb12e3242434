"""Rolls parsed notation, keeping each die so that the sum can be shown."""

import operator
from collections.abc import Mapping
from dataclasses import dataclass, replace

from engine.kernel.dice.faces import Dice
from engine.kernel.dice.notation import MAX_DICE, Brackets, Chain, Node, Notation, Pool, StatName, parse
from engine.kernel.errors import Refused

MAX_TOTAL = 10**15
MAX_DICE_SHOWN = 40

_OPERATIONS = {
    "": operator.add,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}
_SYMBOLS = {"": "", "+": "+", "-": "−", "*": "×", "/": "÷"}


@dataclass(frozen=True, slots=True)
class Die:
    face: int
    kept: bool = True
    exploded: bool = False


@dataclass(frozen=True, slots=True)
class Rolled:
    total: int
    working: str  # "(4+3) + 1 DEX"; dice that do not count stand in square brackets
    dice: tuple[Die, ...] = ()

    def __str__(self) -> str:
        total = _number(self.total)
        return total if self.working == total else f"{self.working} = {total}"


def roll(text: str, dice: Dice, stats: Mapping[str, int] | None = None) -> Rolled:
    """Roll notation that the rules or a sheet hold, such as a damage die."""
    return roll_all(replace(parse(text), repeats=1), dice, stats)[0]


def roll_all(notation: Notation, dice: Dice, stats: Mapping[str, int] | None = None) -> list[Rolled]:
    """One result a repeat, all from one budget of dice."""
    stats = stats or {}
    if unknown := next((name for name in _stats_in(notation.tree) if name not in stats), None):
        if not stats:
            raise Refused("dice.no_stats", name=unknown)
        raise Refused("dice.unknown_stat", name=unknown, stats=[stat.upper() for stat in stats])
    roller = _Roller(dice, stats)
    return [roller.node(notation.tree, alone=True) for _ in range(notation.repeats)]


def typical(node: Node) -> float:
    """Roughly what notation comes to, for telling the stronger of two blows."""
    match node:
        case Pool(select=("kh" | "kl" as how, kept)):
            return kept * (node.sides + 1) * (2 if how == "kh" else 1) / 3
        case Pool():
            return node.count * (node.sides + 1) / 2
        case Chain():
            total = 0.0
            for symbol, link in node.links:
                total = total if symbol == "/" else _OPERATIONS[symbol](total, typical(link))
            return total
        case Brackets():
            return typical(node.inner)
    return node if isinstance(node, int) else 0


class _Roller:
    def __init__(self, dice: Dice, stats: Mapping[str, int]) -> None:
        self._dice = dice
        self._stats = stats
        self._budget = MAX_DICE

    def node(self, node: Node, *, alone: bool = False) -> Rolled:
        match node:
            case Pool():
                return _summed(node, self._pool(node), alone)
            case Chain():
                return self._chain(node)
            case Brackets():
                inner = self.node(node.inner, alone=True)
                return replace(inner, working=f"({inner.working})")
            case StatName():
                return self._stat(node.name)
            case int():
                return Rolled(node, _number(node))

    def _stat(self, name: str) -> Rolled:
        value = self._stats[name]
        return Rolled(value, f"{_number(value)} {name.upper()}")

    def _chain(self, chain: Chain) -> Rolled:
        total, working, dice = 0, "", list[Die]()
        for symbol, node in chain.links:
            part = self.node(node)
            if symbol == "/" and part.total == 0:
                raise Refused("dice.divides_by_zero")
            total = _OPERATIONS[symbol](total, part.total)
            if abs(total) > MAX_TOTAL:
                raise Refused("dice.too_big", most=MAX_TOTAL)
            working += f" {_SYMBOLS[symbol]} {part.working}" if working else _SYMBOLS[symbol] + part.working
            dice += part.dice
        return Rolled(total, working.replace("+ −", "− "), tuple(dice))

    def _pool(self, pool: Pool) -> list[Die]:
        dice: list[Die] = []
        owed = pool.count
        while owed:
            face, rerolled = self._face(pool), False
            while pool.reroll and pool.reroll.passes(face) and not (rerolled and pool.reroll_once):
                dice.append(Die(face, kept=False))
                face, rerolled = self._face(pool), True
            explodes = pool.explode is not None and pool.explode.passes(face)
            dice.append(Die(face, exploded=explodes))
            owed -= not explodes
        return _selected(dice, *pool.select) if pool.select else dice

    def _face(self, pool: Pool) -> int:
        self._budget -= 1
        if self._budget < 0:
            raise Refused("dice.too_many", most=MAX_DICE)
        face = self._dice.roll(pool.sides)
        if pool.style == "d66":
            return face * 10 + self._dice.roll(pool.sides)
        return face - 2 if pool.style == "fate" else face


def _stats_in(node: Node) -> list[str]:
    match node:
        case Chain():
            return [name for _, link in node.links for name in _stats_in(link)]
        case Brackets():
            return _stats_in(node.inner)
    return [node.name] if isinstance(node, StatName) else []


def _selected(dice: list[Die], how: str, count: int) -> list[Die]:
    ranked = sorted((n for n, die in enumerate(dice) if die.kept), key=lambda n: dice[n].face)
    if how.endswith("h"):
        ranked.reverse()
    dropped = set(ranked[count:] if how.startswith("k") else ranked[:count])
    return [replace(die, kept=False) if n in dropped else die for n, die in enumerate(dice)]


def _summed(pool: Pool, dice: list[Die], alone: bool) -> Rolled:
    kept = [die.face for die in dice if die.kept]
    total = sum(map(pool.success.passes, kept)) if pool.success else sum(kept)
    shown = [_shown(pool, die) for die in dice[:MAX_DICE_SHOWN]] + ["…"] * (len(dice) > MAX_DICE_SHOWN)
    adds_up = not pool.success and pool.style != "fate" and len(kept) == len(dice)
    working = ("+" if adds_up else " ").join(shown)
    return Rolled(total, working if alone or len(dice) == 1 else f"({working})", tuple(dice))


def _shown(pool: Pool, die: Die) -> str:
    text = "−0+"[die.face + 1] if pool.style == "fate" else str(die.face)
    text += "!" * die.exploded
    if not die.kept:
        return f"[{text}]"
    return text + "✓" * bool(pool.success and pool.success.passes(die.face))


def _number(number: int) -> str:
    return str(number).replace("-", "−")
