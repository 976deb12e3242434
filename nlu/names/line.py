"""A line's words and spans, indexed by where they start, which is how the later stages look them up."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from nlu.names.roster import Roster
from nlu.phrases.grammar import Grammar
from nlu.reading import Scene
from nlu.text.spelling import Word
from nlu.text.tokens import STOPS

LONGEST_RUN_UP = 7  # words before a noun: "the foot of the big fat grey cat"
UNSAID = "unsaid"  # the kind of a thing that is meant, though no word names it
REACH = 40  # how far from a move its context is read; it keeps the cost of a line linear


@dataclass(frozen=True, slots=True)
class Who:
    """The figures that a noun phrase points at."""

    names: tuple[str, ...] = ()
    either: bool = False  # it means just one of them
    friendly: bool = False
    thing: bool = False  # a common noun that is no known creature: "the crust"
    vague: bool = False  # a bare "you": the whole party, or one of it
    listed: bool = False  # each was named, or they were "both" or "all"


class Found(NamedTuple):
    """A value, and the index just past the words that gave it."""

    end: int
    value: str | int | float | Who
    kind: str = ""
    sure: bool = False  # it is in the scene: a foe that is there, an item that is carried


NO_WORD = Word("", "", "base", 0, 0)


@dataclass(slots=True)
class MarkedLine:
    text: str
    words: list[Word]
    scene: Scene
    roster: Roster
    grammar: Grammar
    emote: bool = False
    marks: dict[int, dict[str, Found]] = field(default_factory=dict)  # by first word and kind
    # Where each word stands, and each kind of mark, written as "#kind"
    signs: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list))
    leads_to: dict[frozenset[str], set[int]] = field(default_factory=dict)  # worked out on demand
    slots: dict[tuple[str, int], list[Found]] = field(default_factory=dict)  # worked out on demand

    def __getitem__(self, at: int) -> Word:
        return self.words[at] if 0 <= at < len(self.words) else NO_WORD

    def __len__(self) -> int:
        return len(self.words)

    def mark(self, at: int, found: Found) -> None:
        """Of two marks of one kind that start together, the longer is kept."""
        here = self.marks.setdefault(at, {})
        if found.kind not in here or here[found.kind].end <= found.end:
            here[found.kind] = found

    def marked(self, at: int, *kinds: str) -> Found | None:
        """The longest mark of these kinds that starts here; of equals, the kind named first."""
        best = None
        if here := self.marks.get(at):
            for kind in kinds:
                if (found := here.get(kind)) and (best is None or found.end > best.end):
                    best = found
        return best

    def first(self, start: int, end: int, *kinds: str) -> int | None:
        """Where the first mark of these kinds starts, between two words."""
        for at in range(start, end):
            if at in self.marks and self.marked(at, *kinds):
                return at
        return None

    def skip(self, at: int, *kinds: str) -> int:
        while found := self.marked(at, *kinds):
            at = found.end
        return at

    def shortly_before(self, signs: frozenset[str]) -> set[int]:
        """The words from which a noun phrase could reach one of these signs."""
        if (starts := self.leads_to.get(signs)) is None:
            starts = self.leads_to[signs] = set()
            for sign in signs & self.signs.keys():
                for at in self.signs[sign]:
                    starts.update(range(at - LONGEST_RUN_UP, at + 1))
        return starts

    def sentence(self, at: int) -> range:
        """The words between two stops, as far as `REACH` each way."""
        start = next((n + 1 for n in range(at - 1, at - REACH, -1) if self[n].text in STOPS), at - REACH)
        end = next((n for n in range(at, at + REACH) if self[n].text in STOPS), at + REACH)
        return range(start, end)

    def spelt(self, start: int, end: int) -> str:
        return " ".join(word.text for word in self.words[start:end])

    def quoted(self, at: int | None) -> str:
        """The word here, or the longest marked phrase that it begins."""
        start = at or 0
        end = max((mark.end for mark in self.marks.get(start, {}).values()), default=start + 1)
        return f"“{self.typed(start, end)}”"

    def typed(self, start: int, end: int) -> str:
        return self.text[self[start].start : self[end - 1].end]


Finder = Callable[
    [MarkedLine, int], Iterator[Found]
]  # yields the values of one kind that can start at a word
