"""Sentence templates: `word`, `(this|that)`, `[optional]`, `<list>`, `{slot}`, `{field:slot}` and `...`."""

import re
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

LONGEST_GAP = 7
_PIECE = re.compile(r"\{[^}]*\}|<[^>]*>|\.\.\.|[()\[\]|]|[^\s()\[\]|{<]+")
_CLOSERS = {"(": ")", "[": "]"}


@dataclass(frozen=True, slots=True)
class Words:
    """Any one of these words."""

    words: frozenset[str]


@dataclass(frozen=True, slots=True)
class Slot:
    kind: str
    field: str | None = None  # by default the kind's usual field; "_" fills none

    @classmethod
    def parse(cls, text: str) -> "Slot":
        filled, _, kind = text.rpartition(":")
        return cls(kind, filled or None)


@dataclass(frozen=True, slots=True)
class Gap:
    """A few words of any kind, within the sentence."""


@dataclass(frozen=True, slots=True)
class Series:
    parts: tuple["Node", ...]


@dataclass(frozen=True, slots=True)
class OneOf:
    """Options that must begin with a word are filed under it, so that a long list costs one look-up."""

    options: tuple["Node", ...]
    by_word: dict[str, list["Node"]] = field(default_factory=dict)
    unfiled: list["Node"] = field(default_factory=list)

    def __post_init__(self) -> None:
        for option in self.options:
            first = openers(option)
            words = [opener for opener in first if isinstance(opener, str)]
            if len(words) < len(first):
                self.unfiled.append(option)
                continue
            for word in words:
                self.by_word.setdefault(word, []).append(option)


Node = Words | Slot | Gap | Series | OneOf
NOTHING = Series(())


class Compiler:
    def __init__(self, lists: Mapping[str, Sequence[str]]) -> None:
        self._lists = lists
        self._compiled: dict[str, Node] = {}

    def compile(self, template: str) -> Node:
        pieces = deque(_PIECE.findall(template))
        node = self._choice(pieces)
        if pieces:
            raise ValueError(f"The template {template!r} has a stray {pieces[0]!r}.")
        return node

    def _choice(self, pieces: deque[str]) -> Node:
        options = [self._series(pieces)]
        while pieces and pieces[0] == "|":
            pieces.popleft()
            options.append(self._series(pieces))
        return _one_of(options)

    def _series(self, pieces: deque[str]) -> Node:
        parts = []
        while pieces and pieces[0] not in "|)]":
            parts.append(self._part(pieces.popleft(), pieces))
        return parts[0] if len(parts) == 1 else Series(tuple(parts))

    def _part(self, piece: str, pieces: deque[str]) -> Node:
        if piece in _CLOSERS:
            inner = self._choice(pieces)
            if not pieces or pieces.popleft() != _CLOSERS[piece]:
                raise ValueError(f"A template lacks its {_CLOSERS[piece]!r}.")
            return inner if piece == "(" else OneOf((inner, NOTHING))
        if piece.startswith("<"):
            return self._list(piece[1:-1])
        if piece.startswith("{"):
            return Slot.parse(piece[1:-1])
        return Gap() if piece == "..." else Words(frozenset([piece]))

    def _list(self, name: str) -> Node:
        if name not in self._lists:
            raise ValueError(f"A template uses <{name}>, which no phrase file has under `lists`.")
        if name not in self._compiled:
            self._compiled[name] = _one_of([self.compile(phrase) for phrase in self._lists[name]])
        return self._compiled[name]


def alternatives(template: str) -> Iterator[str]:
    """The parts that an outermost `|` separates."""
    depth = start = 0
    for at, sign in enumerate(template):
        depth += (sign in "([") - (sign in ")]")
        if sign == "|" and depth == 0:
            yield template[start:at].strip()
            start = at + 1
    yield template[start:].strip()


def _one_of(options: list[Node]) -> Node:
    """Single words are pooled into one set."""
    words = frozenset(word for option in options if isinstance(option, Words) for word in option.words)
    pooled = [option for option in options if not isinstance(option, Words)] + [Words(words)] * bool(words)
    return pooled[0] if len(pooled) == 1 else OneOf(tuple(pooled))


def leaves(node: Node) -> Iterator[Words | Slot | Gap]:
    if isinstance(node, Series | OneOf):
        for child in node.parts if isinstance(node, Series) else node.options:
            yield from leaves(child)
    else:
        yield node


def openers(node: Node) -> set[str | Slot | None]:
    """The words and slots that a match can begin with; None if it can be empty."""
    match node:
        case Words(words):
            return set(words)
        case Slot(kind):
            return {Slot(kind)}
        case Gap():
            return {Slot("...")}
        case OneOf(options=options):
            return {opener for option in options for opener in openers(option)}
        case Series((first, *rest)):
            found = openers(first)
            return found - {None} | openers(Series(tuple(rest))) if None in found else found
    return {None}
