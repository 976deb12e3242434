"""The pipeline components that mark terms, names and quantities in a line."""

import re

from spacy.matcher import Matcher, PhraseMatcher
from spacy.tokens import Doc
from spacy.vocab import Vocab

from nlu.clean import DIE, words_of
from nlu.english import ENGLISH, inflections
from nlu.grammar import Grammar
from nlu.line import PUNCTUATION, Found, Line, Who
from nlu.roster import LONGEST_NAME

_SHAPES = re.compile(rf"(?P<dice>{DIE}.*)|(?P<signed>[+-]\d+)|(?P<number>\d+(?:\.\d+)?)")
_NUMBER = {"SHAPE": "number"}
_HOUR = {"NORM": {"IN": ["hour", "hr", "hrs", "h", "ours"]}}
_WHOLE = {"NORM": {"IN": ["full", "whole", "more", "solid", "good"]}, "OP": "?"}
_HOURS_IN = {"minute": 1 / 60, "day": 24, "week": 168}
_POWER = {"NORM": {"IN": ["power", "pow", "pwr", "p", "level"]}}
_QUANTITIES: dict[str, list[list[dict[str, object]]]] = {
    "hours": [
        [{**_NUMBER}, {**_WHOLE}, {**_HOUR}],
        [{"NORM": "half", "OP": "?"}, {"NORM": "an"}, {**_HOUR}],
        [{**_NUMBER}, {**_WHOLE}, {"NORM": {"IN": list(_HOURS_IN)}}],
    ],
    "power": [
        [{**_POWER}, {"NORM": {"IN": ["of", "level", ":", "="]}, "OP": "?"}, {**_NUMBER}],
        [{**_NUMBER}, {"ORTH": {"IN": ["power", "dice", "die", "dot", "dots", "charges"]}}],
    ],
    "bonus": [
        [{"SHAPE": "signed"}],
        [{"NORM": {"IN": ["plus", "minus", "negative", "less"]}}, {**_NUMBER}],
        [{"NORM": {"IN": ["bonus", "penalty"]}}, {"NORM": "of"}, {**_NUMBER}],
        [
            {**_NUMBER},
            {"NORM": "point", "OP": "?"},
            {"NORM": "of", "OP": "?"},
            {"NORM": {"IN": ["bonus", "penalty"]}},
        ],
    ],
}
_NEGATIVE = frozenset({"minus", "negative", "less", "penalty"})


def shape(word: str) -> str:
    """A token's SHAPE, as the quantity patterns see it."""
    if word in ENGLISH.numbers:
        return "number"
    if (word.isalpha() and word != "df") or word in PUNCTUATION:
        return "word"
    found = _SHAPES.fullmatch(word)
    return (found and found.lastgroup) or "word"


def number(word: str) -> float | None:
    if word in ENGLISH.numbers:
        return ENGLISH.numbers[word]
    return float(word) if word[-1:].isdecimal() and shape(word) in ("number", "signed") else None


def line_of(doc: Doc) -> Line:
    line: Line = doc.user_data["line"]
    return line


class Terms:
    """Marks the phrase files' nouns and terms, and English's own markers of mood, idiom and real life."""

    def __init__(self, vocab: Vocab) -> None:
        self._vocab = vocab
        self._matcher = PhraseMatcher(vocab, attr="NORM")
        self._meanings: dict[int, tuple[str, str]] = {}

    def learn(self, grammar: Grammar) -> None:
        for kind, values in grammar.terms.items():
            for phrase, value in values.items():
                self._add(kind, value, words_of(phrase))
        for kind, phrases in {**ENGLISH.markers, "life": ENGLISH.life}.items():
            for phrase in phrases:
                self._add(kind, "", words_of(phrase))
        for verb, *rest in map(words_of, ENGLISH.idioms):
            for form in inflections(verb):
                self._add("idiom", "", (form, *rest))

    def _add(self, kind: str, value: str, words: tuple[str, ...]) -> None:
        label = f"{kind}/{value}"
        self._meanings[self._vocab.strings.add(label)] = kind, value
        self._matcher.add(label, [Doc(self._vocab, words=list(words))])

    def __call__(self, doc: Doc) -> Doc:
        line = line_of(doc)
        for label, start, end in self._matcher(doc):
            kind, value = self._meanings[label]
            line.mark(start, Found(end, value, kind))
        return doc


def mark_names(doc: Doc) -> Doc:
    """Marks the party's names, what they carry, and the game's own nouns."""
    line = line_of(doc)
    roster = line.roster
    for start, word in enumerate(line.words):
        if word.text not in roster.words and word.lemma not in roster.words:
            continue
        for end in range(start + 1, min(start + LONGEST_NAME, len(line)) + 1):
            words = line.words[start:end]
            if names := roster.friends.get(tuple(word.text for word in words)):
                if end == start + 1:  # the name Pip is not the singular of pips
                    line.marks[start] = {k: m for k, m in line.marks.get(start, {}).items() if m.end > end}
                line.mark(start, Found(end, Who(tuple(names), len(names) > 1, True), "friend", sure=True))
            for kind, name in roster.things.get(tuple(word.stem for word in words), {}).items():
                line.mark(start, Found(end, name, kind))
    return doc


class Quantities:
    """Marks numbers that come with a unit: hours, a spell's power, a bonus."""

    def __init__(self, vocab: Vocab) -> None:
        self._matcher = Matcher(vocab)
        self._kinds = {vocab.strings.add(kind): kind for kind in _QUANTITIES}
        for kind, patterns in _QUANTITIES.items():
            self._matcher.add(kind, patterns)

    def __call__(self, doc: Doc) -> Doc:
        line = line_of(doc)
        counted = False
        for at, word in enumerate(line.words):
            if (kind := shape(word.text)) != "word":
                line.mark(at, Found(at + 1, word.text, "dice" if kind == "dice" else "number"))
            counted = counted or kind in ("number", "signed") or word.lemma == "hour"
        if not counted:
            return doc
        for label, start, end in self._matcher(doc):
            words = [word.text for word in line.words[start:end]]
            if words[-1] == "power" and line.marked(end, "number"):  # "rat 1 power 2"
                continue
            value = next((n for word in words if (n := number(word)) is not None), 1)
            if words[-2:] == ["an", "hour"] and end > 2 and line[end - 3].text == "half":
                value = 0.5
            if not _NEGATIVE.isdisjoint(words):
                value = -value
            value *= _HOURS_IN.get(line[end - 1].stem, 1)
            kind = self._kinds[label]
            line.mark(start, Found(end, value if kind == "hours" else int(value), kind))
        return doc
