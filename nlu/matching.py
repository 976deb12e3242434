"""Matches compiled templates against a line, from a given word."""

from collections.abc import Iterator
from typing import NamedTuple

from nlu import slots
from nlu.english import word_class
from nlu.grammar import Pattern, Patterns
from nlu.line import PUNCTUATION, Found, Line
from nlu.templates import LONGEST_GAP, Choice, Node, Series, Slot, Words

GAP = "..."
_NEVER_SKIPPED = PUNCTUATION | word_class("negators", "joiners")


class Fill(NamedTuple):
    field: str
    start: int
    found: Found


class Match(NamedTuple):
    pattern: Pattern
    start: int
    end: int
    fills: tuple[Fill, ...]


Progress = tuple[int, tuple[Fill, ...]]


class Matching:
    def __init__(self, line: Line) -> None:
        self._line = line
        self._present = {form for word in line.words for form in (word.text, word.lemma)}
        self._possible: dict[Pattern, bool] = {}
        self._slot_led: dict[Patterns, list[tuple[str, list[Pattern]]]] = {}
        self._verb = -1

    def at(self, patterns: Patterns, start: int) -> list[Match]:
        """Every match from this word: the longest first, then by rank."""
        matches = []
        for pattern in self._candidates(patterns, start):
            self._verb = start if pattern.style == "does" else -1
            matches += [Match(pattern, start, *done) for done in self._match(pattern.node, start, ())]
        return sorted(matches, key=lambda match: (-match.end, match.pattern.rank))

    def _candidates(self, patterns: Patterns, start: int) -> Iterator[Pattern]:
        word = self._line[start]
        found = [p for form in {word.text, word.lemma} for p in patterns.by_word.get(form, ())]
        if patterns not in self._slot_led:
            viable = ((kind, list(filter(self._is_possible, led))) for kind, led in patterns.by_slot.items())
            self._slot_led[patterns] = [(kind, led) for kind, led in viable if led]
        for kind, led in self._slot_led[patterns]:
            if slots.find(self._line, kind, start):
                found += led
        return filter(self._is_possible, dict.fromkeys(found))

    def _is_possible(self, pattern: Pattern) -> bool:
        possible = self._possible.get(pattern)
        if possible is None:
            possible = self._possible[pattern] = not any(map(self._present.isdisjoint, pattern.essentials))
        return possible

    def _match(self, node: Node, at: int, fills: tuple[Fill, ...]) -> list[Progress]:
        if isinstance(node, Words):
            return [(at + 1, fills)] if self._fits(node, at) else []
        if isinstance(node, Series):
            reached = [(at, fills)]
            for part in node.parts:
                reached = [step for so_far in reached for step in self._match(part, *so_far)]
                if not reached:
                    break
            return reached
        if isinstance(node, Choice):
            return [step for option in node.options for step in self._match(option, at, fills)]
        if isinstance(node, Slot):
            field = node.field or slots.field_of(node.kind)
            return [(f.end, (*fills, Fill(field, at, f))) for f in slots.find(self._line, node.kind, at)]
        end = at
        while end < at + LONGEST_GAP and self._line[end].text not in _NEVER_SKIPPED:
            end += 1
        return [(at, fills)] + [
            (stop, (*fills, Fill(GAP, at, Found(stop, "")))) for stop in range(at + 1, end + 1)
        ]

    def _fits(self, node: Words, at: int) -> bool:
        """A deed's verb may take any form, since its clause judges the tense. Other words may add an s."""
        word = self._line[at]
        if word.text in node.words:
            return True
        inflects = (
            word.form == "s" or at == self._verb or (word.form == "past" and self._line.scene.past_tense)
        )
        return inflects and word.lemma in node.words
