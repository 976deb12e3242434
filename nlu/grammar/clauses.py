"""Splits a line into clauses and judges each in its context: who acts, and is it declared now?"""

from collections.abc import Iterator
from dataclasses import replace

from spacy.tokens import Doc

from nlu.grammar.leads import SUBJECT_WORDS, Clause, Sentence, read_lead
from nlu.names.line import MarkedLine
from nlu.text.english import FINITE, JOINERS, word_class
from nlu.text.tokens import PUNCTUATION, STOPS

_EMBEDDERS = word_class("embedders", "question_words", "finite", "reporting")
_REPORTING = word_class("reporting")


def clauses_of(doc: Doc) -> list[Clause]:
    """Worked out when a stage first asks, since most chatter never needs them."""
    if doc._.clauses is None:
        doc._.clauses = [clause for each in _sentences(doc._.line) for clause in _split(doc._.line, each)]
    clauses: list[Clause] = doc._.clauses
    return clauses


def _sentences(line: MarkedLine) -> Iterator[Sentence]:
    start = 0
    for end in range(len(line) + 1):
        if line[end].text in STOPS:
            if end > start:
                yield Sentence(start, end, _asks(line, start, end), _condition(line, start, end))
            start = end + 1


def _asks(line: MarkedLine, start: int, end: int) -> bool:
    """People often leave out the question mark."""
    pauses = (at for at in range(start, end) if line[at].text == ",")
    tagged_on = any(line.spelt(at + 1, at + 3) in ("is that", "does that", "would that") for at in pauses)
    return line[end].text == "?" or tagged_on or line.spelt(end - 2, end) in ("or nah", "or what")


def _condition(line: MarkedLine, at: int, end: int) -> int | None:
    while at < end and "#condition" in line.signs:
        found = line.marked(at, "trailer", "proposal", "no_condition", "condition")
        if found and found.kind == "condition":
            return at
        at = found.end if found else at + 1
    return None


def _split(line: MarkedLine, sentence: Sentence) -> Iterator[Clause]:
    starts = [at for at in range(sentence.start, sentence.end) if at == sentence.start or _opens(line, at)]
    clauses: list[Clause] = []
    for start, end in zip(starts, [*starts[1:], sentence.end], strict=True):
        last = clauses[-1] if clauses else None
        afresh = line[start].text in JOINERS or line[start].text in SUBJECT_WORDS
        if last and start < last.verb + (last.subject != "nobody" and not afresh):
            clauses[-1] = replace(last, end=end)  # still the words before its verb
        else:
            clause = read_lead(line, Clause(sentence, start, end, start))
            clauses.append(_going_on_from(line, last, clause) if last else clause)
    return _in_context(line, clauses)


def _opens(line: MarkedLine, at: int) -> bool:
    word, before = line[at].text, line[at - 1].text
    if word in PUNCTUATION or before in JOINERS:
        return False
    return before in PUNCTUATION or word in JOINERS or word in SUBJECT_WORDS


def _going_on_from(line: MarkedLine, previous: Clause, clause: Clause) -> Clause:
    """A clause may be what the one before reports, or share its subject and mood."""
    opener, before = line[clause.start].text, line[clause.start - 1]
    if previous.subject != "nobody" and line[previous.verb].lemma in _REPORTING and opener not in JOINERS:
        return replace(clause, mood="reported", cue=previous.verb)
    if before.text not in PUNCTUATION and opener not in JOINERS:
        if before.lemma in _EMBEDDERS or previous.mood in ("asked", "reported"):
            return replace(clause, mood="reported", cue=clause.start - 1, embedded=True)
        return replace(clause, embedded=True)
    if clause.subject != "nobody":
        return replace(clause, mood="supposed", cue=clause.start) if opener == "or" else clause
    tight = opener in JOINERS or line[clause.verb].form != "base"
    carries = tight or previous.mood not in ("asked", "past")
    if previous.mood == "negated":  # a denial stops at a comma: "I never wrote it down, adding it now"
        carries = opener in JOINERS - {"so"}
    if clause.mood == "declared" and carries:
        clause = replace(clause, mood=previous.mood, cue=previous.cue)
    if previous.subject == "other" and not (tight or _hails(line, previous)):
        return clause
    return replace(clause, subject=previous.subject, actor=previous.actor)


def _hails(line: MarkedLine, clause: Clause) -> bool:
    """Whether the clause only calls someone by name."""
    named = clause.subject == "other" and line.marked(clause.cue or 0, "friend") is not None
    return named and clause.verb >= clause.end


def _in_context(line: MarkedLine, clauses: list[Clause]) -> Iterator[Clause]:
    """Applies what holds for the whole sentence: a condition, a time other than now, a question mark."""
    sentence, last = clauses[0].sentence, clauses[-1]
    last_asks = last.mood in ("asked", "proposed") or line[last.verb].text in FINITE
    for clause in clauses:
        when = line.first(_with_its_opening(line, clause), clause.end, "elsewhen")
        if clause.subject == "nobody" and clause.end == last.start and _hails(line, last):
            yield replace(clause, subject="other", cue=last.cue)  # "stab it, Dax"
        elif clause.mood not in ("declared", "proposed"):
            yield clause
        elif sentence.condition is not None and _governs(line, sentence.condition, clause):
            yield replace(clause, mood="supposed", cue=sentence.condition)
        elif when is not None and not line.marked(when, "tag"):
            yield replace(clause, mood="planned", cue=when)
        elif sentence.question and (clause is last or not last_asks):
            yield replace(clause, mood="proposed", cue=sentence.end)
        else:
            yield clause


def _with_its_opening(line: MarkedLine, clause: Clause) -> int:
    """Where the clause starts, counting a time just before its subject: "next turn, I shoot"."""
    end = clause.start - (line[clause.start - 1].text == ",")
    for at in range(max(clause.sentence.start, end - 3), end):
        opens = at < clause.sentence.start + 2 or line[at - 1].text in PUNCTUATION | JOINERS
        if opens and (found := line.marked(at, "elsewhen")) and found.end == end:
            return at
    return clause.start


def _governs(line: MarkedLine, condition: int, clause: Clause) -> bool:
    """A condition covers its sentence, except across a fresh start.

    So "no idea if it works but I stab it" and "I stab it, and if it lives I run" both stab it.
    """
    if condition >= clause.end:
        return line[condition - 1].text not in ("and", "but", "then", "so")
    return condition >= clause.start or line[clause.start].text not in ("but", "so")
