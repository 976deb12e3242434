"""Rules out nearly every pattern before any is matched, by the words and marks that a line lacks."""

from collections.abc import Container, Iterable

from nlu import slots
from nlu.english import FUNCTION_WORDS, word_class
from nlu.grammar import Pattern
from nlu.line import PUNCTUATION, Line
from nlu.templates import Choice, Node, Series, Slot, Words

Signs = frozenset[str]  # words, and kinds of mark written as "#kind"
Shortlist = dict[Pattern, Container[int]]  # each pattern, and the words at which it could begin
LONGEST_MATCH = 24
_PERSONAL = frozenset({"subject", "speaker", "party"})
_SUBJECTS = frozenset({"#me", "#we", "#friend", "#proposal", "#everyone", "going", "am", "my", "anyone"})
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
                self._filed.setdefault(sign, []).append((pattern, needed))

    def shortlist(self, line: Line) -> Shortlist:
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


def _starts(line: Line, signs: set[str], pattern: Pattern, needed: list[Signs]) -> Container[int]:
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


def index_signs(line: Line) -> None:
    signs, foes, families = line.signs, line.roster.foe_words, line.grammar.families
    for at, (text, lemma, _, start, _) in enumerate(line.words):
        signs[text].append(at)
        if lemma != text:
            signs[lemma].append(at)
        foe = text in foes or lemma in foes or lemma in families
        if foe and (len(text) > 1 or line[at + 1].text.isdecimal()):  # a lone letter is a foe only in "r2"
            signs["#present"].append(at)
        if at and line.text[start].isupper() and text not in FUNCTION_WORDS:
            signs["#capital"].append(at)
    for at, marks in line.marks.items():
        for kind in marks:
            signs["#" + kind].append(at)
    if line.emote or line.scene.addressed:
        signs["#me"].append(0)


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
