"""A line as the pipeline's components see it: its words, and what each component has found in them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from nlu.english import Form
from nlu.grammar import Grammar
from nlu.reading import Scene
from nlu.roster import Roster

STOPS = frozenset({".", "?", ""})
PUNCTUATION = STOPS | {",", ":"}


class Word(NamedTuple):
    text: str
    lemma: str
    form: Form
    start: int  # in the line's text
    end: int

    @property
    def stem(self) -> str:
        """Without a plural or third-person s."""
        return self.lemma if self.form == "s" else self.text


@dataclass(frozen=True, slots=True)
class Who:
    """The figures that a noun phrase points at."""

    names: tuple[str, ...] = ()
    either: bool = False  # it means just one of them
    friendly: bool = False
    vague: bool = False  # a bare "you": the whole party, or one of it


class Found(NamedTuple):
    """A value, and the index just past the words that gave it."""

    end: int
    value: str | int | float | Who
    kind: str = ""
    sure: bool = False  # it is in the scene: a foe that is there, an item that is carried


NO_WORD = Word("", "", "base", 0, 0)


@dataclass(slots=True)
class Line:
    text: str
    words: list[Word]
    scene: Scene
    roster: Roster
    grammar: Grammar
    emote: bool = False
    marks: dict[int, dict[str, Found]] = field(default_factory=dict)  # by first word and kind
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
        return next((at for at in range(start, end) if self.marked(at, *kinds)), None)

    def skip(self, at: int, *kinds: str) -> int:
        while found := self.marked(at, *kinds):
            at = found.end
        return at

    def spelt(self, start: int, end: int) -> str:
        return " ".join(word.text for word in self.words[start:end])

    def typed(self, start: int, end: int) -> str:
        return self.text[self[start].start : self[end - 1].end]


Finder = Callable[[Line, int], Iterator[Found]]  # yields the values of one kind that can start at a word
