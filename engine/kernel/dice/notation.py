"""Dice notation, from text to a tree."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from engine.kernel.errors import Refused

MAX_DICE = 1000
MAX_NESTING = 20
MAX_REPEATS = 20
MAX_SIDES = 1_000_000
MAX_LENGTH = 500

_LOOKALIKES = str.maketrans(
    {"\xa0": " ", "−": "-", "–": "-", "—": "-", "×": "*", "÷": "/", "≥": ">=", "≤": "<="}
)
_COMPARE = r"(>=|<=|>|<|=)"
_REPEATS = re.compile(r"\s*(\d+)\s*#", re.A)
_POOL = re.compile(r"\s*(^\d+ |\d*)d(\d+|%|f)", re.I | re.A)
_BEST_OR_WORST = re.compile(r"\s*([bw])\[(\d+)d(\d+)\]", re.I | re.A)
_NUMBER = re.compile(r"\s*(\d+)", re.A)
_NEGATIVE = re.compile(r"\s*-(\d+)(?![\dd])", re.I | re.A)
_WORD = re.compile(r"\s*([^\W\d]+)(?!\w)")
_OPEN, _CLOSE = re.compile(r"\s*\("), re.compile(r"\s*\)")
_PLUS_MINUS, _TIMES_OVER = re.compile(r"\s*([+-])"), re.compile(r"\s*([*/]|[xX](?=\s*[\d(]))")
_SELECT = re.compile(r"(kh|kl|dh|dl|k|d(?=\d)|h|l)(\d*)", re.I | re.A)
_EXPLODE = re.compile(rf"!(?:{_COMPARE}?(\d+))?", re.A)
_REROLL = re.compile(rf"(ro|rr|r){_COMPARE}?(\d+)", re.I | re.A)
_SUCCESS = re.compile(rf"\s*{_COMPARE}\s*(\d+)", re.A)
_EDGE = re.compile(r"\s+(?:with\s+)?(adv|dis)(?:advantage|antage|adv)?\b", re.I)
_LONE_D20 = re.compile(r"(?<![\w.])1?d20(?![\w!])", re.I)
_GAP_BEFORE_SUFFIX = re.compile(r"\s+(?=(?:[kd][hl]\d*|k\d+|r[or]?[<>=]*\d+)\b)", re.I | re.A)
_SELECT_IN_WORDS = re.compile(
    r"\s+(k|d)(?:eep|rop)\s+(?:the\s+)?(h|l)(?:igh|ow)(?:est|er)?\b(?:\s+(\d+)\b)?", re.I | re.A
)
_ANNOTATION = re.compile(r"\s*\[[^\W\d][^][]*\](?=\s*[-+*/)])")
_MORE_NOTATION = re.compile(r"[^\s#:,.?\[]|[.,]\d|\s*(?:[-+*/)!<>=^%]|\(?\d+\s*$|\([^)]*$)")
_NOTATION_IN_LABEL = re.compile(r"\b\d*d(?:\d+|%)|(?<![^\W\d])[-+]\s*\d+|(?<=[^\W\d])\+\d+", re.I)
_SELECT_ALIASES = {"k": "kh", "h": "kh", "l": "kl", "d": "dl"}


@dataclass(frozen=True, slots=True)
class Comparison:
    compare: str
    value: int

    def passes(self, face: int) -> bool:
        below, equal, above = face < self.value, face == self.value, face > self.value
        return (
            (below and "<" in self.compare)
            or (equal and "=" in self.compare)
            or (above and ">" in self.compare)
        )


@dataclass(frozen=True, slots=True)
class Pool:
    count: int
    sides: int
    style: Literal["plain", "fate", "d66"] = "plain"
    select: tuple[str, int] | None = None  # kh, kl, dh or dl, and how many
    explode: Comparison | None = None
    reroll: Comparison | None = None
    reroll_once: bool = False
    success: Comparison | None = None


@dataclass(frozen=True, slots=True)
class StatName:
    name: str


@dataclass(frozen=True, slots=True)
class Brackets:
    inner: "Node"


@dataclass(frozen=True, slots=True)
class Chain:
    """Operands of one precedence, each with the operator before it. The first has "" or a sign."""

    links: tuple[tuple[str, "Node"], ...]


Node = int | Pool | StatName | Brackets | Chain


@dataclass(frozen=True, slots=True)
class Notation:
    tree: Node
    text: str
    repeats: int = 1
    label: str = ""


def parse(text: str) -> Notation:
    if len(text) > MAX_LENGTH:
        raise Refused("dice.too_long", most=MAX_LENGTH)
    return _NotationParser(text.translate(_LOOKALIKES).strip()).notation()


class _NotationParser:
    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0

    def notation(self) -> Notation:
        repeats = int(found[1]) if (found := self._take(_REPEATS)) else 1
        if not 1 <= repeats <= MAX_REPEATS:
            raise Refused("dice.repeats", most=MAX_REPEATS)
        tree = self._sum(0)
        written, rest = self._text[: self._at], self._text[self._at :]
        if _MORE_NOTATION.match(rest):
            raise self._unreadable()
        if edge := _EDGE.match(rest):
            return _with_edge(written, edge[1].lower(), rest[edge.end() :])
        if stray := _NOTATION_IN_LABEL.search(rest.partition("#")[0]):
            raise Refused("dice.label_hides_dice", part=stray[0])
        return Notation(tree, written.strip(), repeats, rest.lstrip(" #:,.").strip())

    def _sum(self, depth: int) -> Node:
        sign = found[1] if (found := self._take(_PLUS_MINUS)) else ""
        links = [(sign, self._product(depth))]
        while found := self._take(_PLUS_MINUS):
            links.append((found[1], self._product(depth)))
        return Chain(tuple(links)) if sign or links[1:] else links[0][1]

    def _product(self, depth: int) -> Node:
        links = [("", self._annotated(depth))]
        while found := self._take(_TIMES_OVER):
            links.append(("/" if found[1] == "/" else "*", self._annotated(depth)))
        return Chain(tuple(links)) if links[1:] else links[0][1]

    def _annotated(self, depth: int) -> Node:
        """Passes over a note in the middle of a sum: `1d8[slashing] + 2d6`."""
        node = self._atom(depth)
        self._take(_ANNOTATION)
        return node

    def _atom(self, depth: int) -> Node:
        if self._take(_OPEN):
            return self._brackets(depth + 1)
        if found := self._take(_BEST_OR_WORST):
            return replace(_pool(found[2], found[3]), select=("kh" if found[1] in "bB" else "kl", 1))
        if found := self._take(_POOL):
            return self._suffixes(_pool(found[1], found[2]))
        if found := self._take(_NUMBER):
            return _bounded(found[1])
        if found := self._take(_NEGATIVE):
            return -_bounded(found[1])
        if self._at and (found := self._take(_WORD)):
            return StatName(found[1].lower())
        raise self._unreadable()

    def _brackets(self, depth: int) -> Node:
        if depth > MAX_NESTING:
            raise Refused("dice.too_deep", most=MAX_NESTING)
        inner = self._sum(depth)
        if not self._take(_CLOSE):
            raise Refused("dice.unclosed", text=self._text)
        return Brackets(inner)

    def _suffixes(self, pool: Pool) -> Pool:
        while True:
            self._take(_GAP_BEFORE_SUFFIX)
            if not pool.select and (found := self._take(_SELECT_IN_WORDS)):
                pool = _selecting(pool, (found[1] + found[2]).lower(), int(found[3] or 1))
            elif not pool.select and (found := self._take(_SELECT)):
                pool = _selecting(pool, found[1].lower(), int(found[2] or 1))
            elif not pool.explode and (found := self._take(_EXPLODE)):
                highest = {"plain": pool.sides, "fate": 1, "d66": 66}[pool.style]
                pool = replace(pool, explode=Comparison(found[1] or "=", int(found[2] or highest)))
            elif not pool.reroll and (found := self._take(_REROLL)):
                test = Comparison(found[2] or "=", int(found[3]))
                pool = replace(pool, reroll=test, reroll_once=found[1].lower() == "ro")
            elif found := self._take(_SUCCESS):
                return replace(pool, success=Comparison(found[1], int(found[2])))
            else:
                return pool

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self._text, self._at):
            self._at = found.end()
        return found

    def _unreadable(self) -> Refused:
        if rest := self._text[self._at :].strip():
            key = "dice.unreadable" if self._at else "dice.not_dice"
            return Refused(key, part=rest.split()[0], text=self._text)
        return Refused("dice.unfinished", text=self._text)


def _with_edge(written: str, edge: str, label: str) -> Notation:
    """Advantage doubles a lone d20. With other dice, games differ on what it means."""
    doubled, count = _LONE_D20.subn("2d20kh1" if edge == "adv" else "2d20kl1", written)
    if count != 1:
        raise Refused("dice.advantage")
    return _NotationParser(doubled + label).notation()


def _bounded(digits: str) -> int:
    if int(digits) > MAX_SIDES:
        raise Refused("dice.too_big", most=MAX_SIDES)
    return int(digits)


def _pool(count_text: str, sides_text: str) -> Pool:
    count = int(count_text or 1)
    if count > MAX_DICE:
        raise Refused("dice.too_many", most=MAX_DICE)
    special = {"%": Pool(count, 100), "f": Pool(count, 3, "fate"), "66": Pool(count, 6, "d66")}
    pool = special.get(sides_text.lower()) or Pool(count, _bounded(sides_text))
    if not pool.count or not pool.sides:
        raise Refused("dice.nothing", part=f"{count_text}d{sides_text}")
    return pool


def _selecting(pool: Pool, how: str, count: int) -> Pool:
    if count > pool.count:
        raise Refused("dice.selects_too_many", wanted=count, count=pool.count)
    return replace(pool, select=(_SELECT_ALIASES.get(how, how), count))
