"""Matches compiled templates against a line, from a given word."""

from collections.abc import Container
from typing import NamedTuple

from nlu.grammar.shortlist import Shortlist
from nlu.names import slots
from nlu.names.line import Found, MarkedLine
from nlu.phrases.grammar import Pattern, Style
from nlu.phrases.templates import LONGEST_GAP, Node, OneOf, Series, Slot, Words
from nlu.text.english import word_class
from nlu.text.tokens import PUNCTUATION

GAP = "..."
_NEVER_SKIPPED = PUNCTUATION | word_class("negators", "joiners")


class Fill(NamedTuple):
    field: str
    start: int
    found: Found


class TemplateMatch(NamedTuple):
    pattern: Pattern
    start: int
    end: int
    fills: tuple[Fill, ...]


Progress = tuple[int, tuple[Fill, ...]]


class Matching:
    def __init__(self, line: MarkedLine, shortlist: Shortlist) -> None:
        self._line = line
        self._verb = -1
        self._by_style: dict[str, list[tuple[Pattern, Container[int]]]] = {
            "does": [],
            "says": [],
            "opens": [],
        }
        for pattern, starts in shortlist.items():
            self._by_style["says" if pattern.style == "asks" else pattern.style].append((pattern, starts))

    def at(self, style: Style, start: int) -> list[TemplateMatch]:
        """Every match from this word: the longest first, then by rank. Statements include questions."""
        if not self._by_style[style]:
            return []
        word, matches = self._line[start], []
        self._verb = start if style == "does" else -1
        for pattern, starts in self._by_style[style]:
            if start not in starts:
                continue
            if (
                word.text in pattern.openers
                or word.lemma in pattern.openers
                or self._slot_leads(pattern, start)
            ):
                matches += [
                    TemplateMatch(pattern, start, *done) for done in self._match(pattern.node, start, ())
                ]
        return sorted(matches, key=lambda match: (-match.end, match.pattern.rank))

    def _slot_leads(self, pattern: Pattern, at: int) -> bool:
        kinds = pattern.leading_slots
        return kinds is None or (bool(kinds) and any(slots.find(self._line, kind, at) for kind in kinds))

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
        if isinstance(node, OneOf):
            word = self._line[at]
            inflected = node.by_word.get(word.lemma, []) if word.lemma != word.text else []
            options = node.by_word.get(word.text, []) + inflected + node.unfiled
            return [step for option in options for step in self._match(option, at, fills)]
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
        verb = at == self._verb or (word.form == "ing" and at - 1 == self._verb >= 0)  # "long resting"
        inflects = verb or word.form == "s" or (word.form == "past" and self._line.scene.past_tense)
        return inflects and word.lemma in node.words
