"""Rules out nearly every pattern before any is matched, by the words and marks that a line lacks."""

from collections.abc import Iterable

from nlu import slots
from nlu.english import FUNCTION_WORDS, word_class
from nlu.grammar import Pattern
from nlu.line import PUNCTUATION, Line
from nlu.templates import Choice, Node, Series, Slot, Words

Signs = frozenset[str]  # words, and kinds of mark written as "#kind"
_COMMON = FUNCTION_WORDS | PUNCTUATION | word_class("everyday") | {"#number", "#everyone", "#somebody"}


class Phrasebook:
    """Patterns, each filed under the rarest set of signs that it cannot match without."""

    def __init__(self, patterns: Iterable[Pattern]) -> None:
        self._filed: dict[str, list[tuple[Pattern, list[Signs]]]] = {}
        self._unfiled: list[Pattern] = []
        for pattern in patterns:
            needed = sorted(_essentials(pattern.node), key=_commonness)
            if not needed:
                self._unfiled.append(pattern)
            for sign in needed[0] if needed else ():
                self._filed.setdefault(sign, []).append((pattern, needed[1:]))

    def shortlist(self, signs: set[str]) -> set[Pattern]:
        filed = (entry for sign in signs & self._filed.keys() for entry in self._filed[sign])
        lacks = signs.isdisjoint
        return {pattern for pattern, needed in filed if not any(map(lacks, needed))}.union(self._unfiled)


def signs_of(line: Line) -> set[str]:
    words = {word.text for word in line.words} | {word.lemma for word in line.words}
    signs = words | {"#" + kind for marks in line.marks.values() for kind in marks}
    if not words.isdisjoint(line.roster.foe_words) or not line.grammar.families.keys().isdisjoint(words):
        signs.add("#creature")
    if any(line.text[word.start].isupper() and len(word.text) > 2 for word in line.words[1:]):
        signs.add("#capital")
    return signs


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
        case Choice(options=options):
            each = [sorted(_essentials(option), key=_commonness) for option in options]
            if all(each):
                return list({frozenset().union(*(sets[end] for sets in each)) for end in (0, -1)})
    return []
