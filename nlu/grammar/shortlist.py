"""Rules out nearly every pattern before any is matched, by the words and marks that a line lacks."""

from collections.abc import Container, Iterable

from nlu.names import slots
from nlu.names.line import MarkedLine
from nlu.phrases.grammar import Pattern
from nlu.phrases.templates import Node, OneOf, Series, Slot, Words
from nlu.text.english import FUNCTION_WORDS, word_class
from nlu.text.tokens import PUNCTUATION

Signs = frozenset[str]  # words, and kinds of mark written as "#kind"
Shortlist = dict[Pattern, Container[int]]  # each pattern, and the words at which it could begin
LONGEST_MATCH = 24
_PERSONAL = frozenset({"subject", "party"})
_SUBJECTS = frozenset({"#me", "#we", "#friend", "#proposal", "#everyone", "going", "am", "my", "anyone"})
_COMMON = FUNCTION_WORDS | PUNCTUATION | word_class("everyday") | {"#number", "#everyone", "#somebody"}


class PatternIndex:
    """Patterns, each filed under the rarest set of signs that it cannot match without."""

    def __init__(self, patterns: Iterable[Pattern]) -> None:
        self._filed: dict[str, list[tuple[Pattern, list[Signs]]]] = {}
        self._unfiled: list[Pattern] = []
        for pattern in patterns:
            needed = sorted(_essentials(pattern.node), key=_commonness)
            if not needed:
                self._unfiled.append(pattern)
            for sign in needed[0] if needed else ():
                self._filed.setdefault(sign, []).append((pattern, needed))

    def shortlist(self, line: MarkedLine) -> Shortlist:
        signs = set(line.signs)
        lacks = signs.isdisjoint
        filed = (entry for sign in signs & self._filed.keys() for entry in self._filed[sign])
        fitting = {pattern: needed for pattern, needed in filed if not any(map(lacks, needed))}
        if lacks(_SUBJECTS):
            fitting = {
                each: needed for each, needed in fitting.items() if _PERSONAL.isdisjoint(each.rule.needs)
            }
        fitting |= {pattern: [] for pattern in self._unfiled}
        return {each: at for each, needed in fitting.items() if (at := _starts(line, signs, each, needed))}


def _starts(line: MarkedLine, signs: set[str], pattern: Pattern, needed: list[Signs]) -> Container[int]:
    """A match begins before the last of each sign that it needs, and not long before the first."""
    earliest, latest = 0, len(line)
    for options in needed:
        places = [at for sign in signs & options for at in line.signs[sign]]
        earliest, latest = max(earliest, min(places) - LONGEST_MATCH), min(latest, max(places))
    if pattern.leading_slots != ():
        return range(earliest, latest + 1)
    return [
        at
        for word in signs.intersection(pattern.openers)
        for at in line.signs[word]
        if earliest <= at <= latest
    ]


def _commonness(signs: Signs) -> tuple[int, int]:
    return len(signs & _COMMON), len(signs)


def _essentials(node: Node) -> list[Signs]:
    """Sets such that every match has a sign from each."""
    match node:
        case Words(words):
            return [words]
        case Slot(kind):
            return [signs] if (signs := slots.signs(kind)) else []
        case Series(parts):
            return [signs for part in parts for signs in _essentials(part)]
        case OneOf(options=options):
            each = [sorted(_essentials(option), key=_commonness) for option in options]
            if all(each):
                return list({frozenset().union(*(sets[end] for sets in each)) for end in (0, -1)})
    return []
