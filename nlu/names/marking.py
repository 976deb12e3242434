"""The components that write `doc.spans` "terms", "names" and "quantities", and index them.

A span's label is its kind, such as "stat", and its id is what it stands for, such as "dex".
"""

from spacy.matcher import Matcher, PhraseMatcher
from spacy.tokens import Doc, Span
from spacy.vocab import Vocab

from nlu.names.line import Found, MarkedLine, Who
from nlu.names.numbers import number, shape
from nlu.names.roster import LONGEST_NAME
from nlu.phrases.grammar import Grammar
from nlu.text.english import ENGLISH
from nlu.text.tokens import words_of

_NUMBER = {"SHAPE": "number"}
_HOUR = {"NORM": {"IN": ["hour", "h"]}}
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


class TermMarker:
    """Marks the phrase files' nouns and terms, and English's own markers of subject and mood."""

    def __init__(self, vocab: Vocab, grammar: Grammar) -> None:
        self._matcher = PhraseMatcher(vocab, attr="NORM")
        self._meanings: dict[int, tuple[int, int]] = {}
        markers = {kind: dict.fromkeys(phrases, "") for kind, phrases in ENGLISH.markers.items()}
        for kind, values in (*grammar.terms.items(), *markers.items()):
            for phrase, value in values.items():
                key = vocab.strings.add(f"{kind}/{value}")
                self._meanings[key] = vocab.strings.add(kind), vocab.strings.add(value)
                self._matcher.add(f"{kind}/{value}", [Doc(vocab, words=list(words_of(phrase)))])

    def __call__(self, doc: Doc) -> Doc:
        found = ((start, end, *self._meanings[key]) for key, start, end in self._matcher(doc))
        doc.spans["terms"] = [Span(doc, start, end, kind, span_id=value) for start, end, kind, value in found]
        return doc


def mark_names(doc: Doc) -> Doc:
    """Marks the party, the foes that are there, what is carried, and the game's own nouns."""
    line: MarkedLine = doc._.line
    roster, spans = line.roster, []
    for start, word in enumerate(line.words):
        if word.text not in roster.words and word.lemma not in roster.words:
            continue
        for end in range(start + 1, min(start + LONGEST_NAME, len(line)) + 1):
            words = line.words[start:end]
            stems = tuple(word.stem for word in words)
            if tuple(word.text for word in words) in roster.friends:
                spans.append(Span(doc, start, end, "friend"))
            if stems in roster.foes_by_name:
                spans.append(Span(doc, start, end, "foe"))
            spans += (
                Span(doc, start, end, kind, span_id=name)
                for kind, name in roster.things.get(stems, {}).items()
            )
    doc.spans["names"] = spans
    return doc


class QuantityMarker:
    """Marks dice and numbers, and those that come with a unit: hours, a spell's power, a bonus."""

    def __init__(self, vocab: Vocab) -> None:
        self._matcher = Matcher(vocab)
        for kind, patterns in _QUANTITIES.items():
            self._matcher.add(kind, patterns)

    def __call__(self, doc: Doc) -> Doc:
        line: MarkedLine = doc._.line
        spans = [
            Span(doc, at, at + 1, "dice" if kind == "dice" else "number", span_id=word.text)
            for at, word in enumerate(line.words)
            if (kind := shape(word.text)) != "word"
        ]
        if spans or any(word.lemma == "hour" for word in line.words):
            spans += (
                Span(doc, start, end, kind)
                for kind, start, end in self._matcher(doc)
                if line[end - 1].text != "power" or number(line[end].text) is None  # "rat 1 power 2"
            )
        doc.spans["quantities"] = spans
        return doc


def index_spans(doc: Doc) -> Doc:
    """Files each span under its first word, and each word and kind of span under where it stands."""
    line: MarkedLine = doc._.line
    for group in ("terms", "names", "quantities"):
        for span in doc.spans[group]:
            start, end, kind = span.start, span.end, span.label_
            if kind == "friend":
                _mark_friend(line, start, end)
            elif kind in _QUANTITIES and group == "quantities":
                line.mark(start, Found(end, _quantity(line, start, end, kind), kind))
            else:
                line.mark(start, Found(end, span.id_, kind))
    _index_signs(line)
    return doc


def _mark_friend(line: MarkedLine, start: int, end: int) -> None:
    names = line.roster.friends[tuple(word.text for word in line.words[start:end])]
    if end == start + 1:  # the name Pip is not the singular of pips
        line.marks[start] = {kind: m for kind, m in line.marks.get(start, {}).items() if m.end > end}
    line.mark(start, Found(end, Who(tuple(names), len(names) > 1, True), "friend", sure=True))


def _quantity(line: MarkedLine, start: int, end: int, kind: str) -> float:
    words = [word.text for word in line.words[start:end]]
    value = next((n for word in words if (n := number(word)) is not None), 1)
    if line.spelt(max(0, end - 3), end) == "half an hour":
        value = 0.5
    if not _NEGATIVE.isdisjoint(words):
        value = -value
    return value * _HOURS_IN.get(line[end - 1].stem, 1) if kind == "hours" else int(value)


def _index_signs(line: MarkedLine) -> None:
    signs, foes, families = line.signs, line.roster.foe_words, line.grammar.families
    for at, (text, lemma, *_) in enumerate(line.words):
        signs[text].append(at)
        if lemma != text:
            signs[lemma].append(at)
        foe = text in foes or lemma in foes or lemma in families
        if foe and (len(text) > 1 or line[at + 1].text.isdecimal()):  # a lone letter is a foe only in "r2"
            signs["#present"].append(at)
    for at, marks in line.marks.items():
        for kind in marks:
            signs["#" + kind].append(at)
    if line.emote or line.scene.addressed:
        signs["#me"].append(0)
