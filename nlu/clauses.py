"""Splits a line into clauses and judges each: who acts, and is it declared now?"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from nlu.english import DETERMINERS, FINITE, JOINERS, word_class
from nlu.line import PUNCTUATION, STOPS, Found, Line, Who
from nlu.reading import PARTY

Mood = Literal["declared", "proposed", "negated", "asked", "supposed", "planned", "past", "reported"]
Subject = Literal["nobody", "speaker", "party", "other"]

LONGEST_LEAD = 24
_PRONOUNS = word_class("pronouns")
_QUESTION_WORDS = word_class("question_words")
_EMBEDDERS = word_class("embedders", "question_words", "finite", "reporting")
_REPORTING = word_class("reporting")
_PREPARING = word_class("preparing")
_PURPOSE = frozenset({"to", "for"})
_ALONGSIDE = frozenset({"as", "while", "whilst"})
_MOODS: dict[str, Mood] = {
    "negation": "negated",
    "unreal": "supposed",
    "proposal": "proposed",
    "intent": "declared",
    "bygone": "past",
}


@dataclass(frozen=True, slots=True)
class Sentence:
    start: int
    end: int
    question: bool
    condition: int | None  # where an "if" or the like stands


@dataclass(frozen=True, slots=True)
class Clause:
    sentence: Sentence
    start: int
    end: int
    verb: int  # the first word after the subject, its auxiliaries and any padding
    subject: Subject = "nobody"
    actor: str | None = None
    mood: Mood = "declared"
    cue: int | None = None  # the word that set the mood
    helper: int | None = None  # its last auxiliary, which may be the main verb after all: "go for the rat"
    embedded: bool = False  # it runs on from the clause before with no pause or conjunction


def split(line: Line) -> list[Clause]:
    clauses: list[Clause] = []
    for sentence in _sentences(line):
        starts = list(_openings(line, sentence))
        previous: Clause | None = None
        judged: list[Clause] = []
        for start, end in zip(starts, [*starts[1:], sentence.end], strict=True):
            if previous and start < previous.verb + (
                previous.subject != "nobody" and line[start].text not in JOINERS
            ):
                judged[-1] = previous = replace(previous, end=end)
                continue
            previous = _inherit(line, _lead(line, Clause(sentence, start, end, start)), previous)
            judged.append(previous)
        clauses += _in_context(line, judged)
    return clauses


def _sentences(line: Line) -> Iterator[Sentence]:
    start = 0
    for end in range(len(line) + 1):
        if line[end].text in STOPS:
            if end > start:
                yield Sentence(start, end, line[end].text == "?", _condition(line, start, end))
            start = end + 1


def _condition(line: Line, at: int, end: int) -> int | None:
    while at < end:
        found = line.marked(at, "aside", "filler", "proposal", "condition")
        if found and found.kind == "condition":
            return at
        at = found.end if found else at + 1
    return None


def _openings(line: Line, sentence: Sentence) -> Iterator[int]:
    yield sentence.start
    for at in range(sentence.start + 1, sentence.end):
        word, before = line[at].text, line[at - 1].text
        if word in PUNCTUATION:
            continue
        if before in PUNCTUATION or (word in JOINERS and before not in JOINERS):
            yield at
        elif word in ("i", "we", "let", "you") or line.marked(at, "resuming"):
            if before not in JOINERS:
                yield at
        elif (
            word in _PURPOSE and line[at + 1].text not in DETERMINERS and _after_preparing(line, sentence, at)
        ):
            yield at


def _after_preparing(line: Line, sentence: Sentence, at: int) -> bool:
    """Whether "to" gives a purpose, as in "I draw my sword to stab it"."""
    if (
        line.marked(at - 1, "unreal", "negation") or line[at + 1].form != "base"
    ):  # "ready to", "close to dying"
        return False
    return any(line[back].lemma in _PREPARING for back in range(max(sentence.start, at - 8), at))


def _lead(line: Line, clause: Clause) -> Clause:
    """Reads up to the main verb."""
    at = clause.start + (clause.start > clause.sentence.start and line[clause.start].text in _PURPOSE)
    at = clause.start if line.marked(clause.start, "filler") else at
    while at < min(clause.sentence.end, clause.start + LONGEST_LEAD):
        marker = line.marked(at, *_MOODS, "filler", "aside")
        named = _subject(line, clause, at) if _may_be_subject(line, clause, at) else None
        if named and (marker is None or marker.end <= named.verb):
            clause, at = named, named.verb
        elif marker:
            clause, at = _with_marker(line, clause, at, marker), marker.end
        elif _is_padding(line, clause, at):
            at += 1
        else:
            break
    return _judge_verb(line, replace(clause, verb=at))


def _may_be_subject(line: Line, clause: Clause, at: int) -> bool:
    """A second subject displaces the first in "Dax, I stab it" and "I think we rest"."""
    return clause.subject == "nobody" or line[at].text in ("i", "we", "let")


def _is_padding(line: Line, clause: Clause, at: int) -> bool:
    word = line[at].text
    if word == ",":  # "I will, um, attack"
        return clause.subject != "nobody" and line[at - 1].text not in ("not", "do", "am")
    return word in JOINERS or (word.endswith("ly") and len(word) > 5)


def _subject(line: Line, clause: Clause, at: int) -> Clause | None:
    if found := line.marked(at, "we"):
        return replace(clause, subject="party", actor=PARTY, verb=found.end)
    if found := line.marked(at, "me"):
        return replace(clause, subject="speaker", actor=None, verb=found.end)
    if line[at].text in ("he", "she") and _is_own_character(line, at):
        return replace(clause, subject="speaker", actor=None, verb=at + 1)
    found = line.marked(at, "friend")
    if found is None or not isinstance(found.value, Who):
        return None
    if line.spelt(found.end, found.end + 2) in ("and i", "and me"):
        return replace(clause, subject="party", actor=PARTY, verb=found.end + 2)
    name, mine = found.value.names[0], line.scene.mine
    if name not in mine:
        return replace(clause, subject="other", verb=found.end, cue=at)
    end = found.end + (line[found.end].text in (":", "'s") and line[found.end + 1].form == "ing")
    return replace(clause, subject="speaker", actor=None if name == mine[0] else name, verb=end)


def _is_own_character(line: Line, pronoun: int) -> bool:
    """Whether the last of the party named before a "he" or "she" is the speaker's character."""
    for at in range(pronoun - 1, max(-1, pronoun - LONGEST_LEAD), -1):
        if (found := line.marked(at, "friend")) and isinstance(found.value, Who):
            return found.value.names == line.scene.mine[:1]
    return line.emote


def _with_marker(line: Line, clause: Clause, at: int, marker: Found) -> Clause:
    mood = _MOODS.get(marker.kind)
    if line[at].text == "no" and marker.end == at + 1:  # "no, I stab it", but "no short rest"
        pause = line[at + 1].text in PUNCTUATION or line.marked(at + 1, "me", "we", "filler", "intent")
        mood = None if pause and line[at + 1].text != "time" else "negated"
    if mood is None:
        return clause
    if clause.subject == "nobody" and line[at].text in FINITE and line[at + 1].text in ("i", "we"):
        mood = "proposed" if mood == "proposed" else "asked"
    words = {word.text for word in line.words[at : marker.end]}
    if clause.subject == "nobody" and words & {"we", "us", "anyone", "everyone", "you"}:
        clause = replace(clause, subject="party", actor=PARTY)
    elif clause.subject == "nobody" and words & {"i", "me", "going", "am"}:
        clause = replace(clause, subject="speaker")
    if mood == "declared":
        return replace(clause, helper=at)
    return replace(clause, mood=mood, cue=at) if clause.mood in ("declared", "proposed") else clause


def _judge_verb(line: Line, clause: Clause) -> Clause:
    verb = line[clause.verb]
    if clause.mood != "declared" and verb.text not in _QUESTION_WORDS:
        return clause
    if clause.subject == "nobody":
        inverted = verb.text in FINITE and line[clause.verb + 1].text in _PRONOUNS | {"there", "the"}
        if verb.text in _QUESTION_WORDS or inverted:
            return replace(clause, mood="asked", cue=clause.verb)
        if verb.text in _PRONOUNS or (verb.text in DETERMINERS and _has_verb(line, clause)):
            return replace(clause, subject="other", cue=clause.verb)
    if verb.form == "past" and not line.scene.past_tense and clause.subject != "nobody":
        return replace(clause, mood="past", cue=clause.verb)
    return clause


def _has_verb(line: Line, clause: Clause) -> bool:
    """Tells "the rat runs off" from a fragment such as "a short rest"."""
    rest = line.words[clause.verb + 2 : min(clause.end, clause.verb + 6)]
    return any(word.text in FINITE or word.form in ("s", "past") for word in rest)


def _inherit(line: Line, clause: Clause, previous: Clause | None) -> Clause:
    """A clause with no subject of its own goes on from the one before."""
    if previous is None:
        return clause
    opener, before = line[clause.start].text, line[clause.start - 1]
    if before.text not in PUNCTUATION and opener not in JOINERS | _PURPOSE:
        return _run_on(line, replace(clause, embedded=True), previous)
    if previous.subject != "nobody" and line[previous.verb].lemma in _REPORTING and opener not in JOINERS:
        if clause.start - previous.verb < 4 and line[clause.verb].form != "ing":
            return replace(clause, mood="reported", cue=previous.verb)
    if clause.subject != "nobody":
        carries = previous.mood in ("asked", "reported") and opener in ("and", "or")
        return replace(clause, mood=previous.mood, cue=previous.cue) if carries else clause
    if previous.subject == "nobody" and previous.mood == "declared":
        return _after_fragment(line, clause, previous)
    tight = opener in ("and", "or", "to", "for", "nor") or line[clause.verb].form != "base"
    if previous.subject == "other" and not (tight or opener == "then" or _hails(line, previous)):
        return clause
    if clause.mood == "declared" and (tight or previous.mood not in ("negated", "asked", "past")):
        clause = replace(clause, mood=previous.mood, cue=previous.cue)
    return replace(clause, subject=previous.subject, actor=previous.actor)


def _hails(line: Line, clause: Clause) -> bool:
    """Whether the clause only calls someone by name: "Ben", "Ben your turn"."""
    named = clause.subject == "other" and line.marked(clause.cue or 0, "friend") is not None
    return named and (clause.verb >= clause.end or line[clause.verb].text in ("your", "you"))


def _after_fragment(line: Line, clause: Clause, previous: Clause) -> Clause:
    """An order to someone by name, or a second verb of an unknown subject, is not the speaker's deed."""
    hailed = line[clause.start - 1].text == ":" and clause.start - previous.verb == 2
    first, second = line[previous.verb], line[previous.verb + 1]
    someone = first.form == "base" and second.form in ("s", "past") and line[clause.verb].form == second.form
    if (hailed and not line.marked(previous.verb, "heading")) or someone:
        return replace(clause, subject="other", cue=previous.verb)
    return clause


def _run_on(line: Line, clause: Clause, previous: Clause) -> Clause:
    before = line[clause.start - 1]
    if before.text in _ALONGSIDE and previous.mood == "declared" and line[clause.start].text == "i":
        return clause
    if (
        before.text in _EMBEDDERS
        or before.lemma in _EMBEDDERS
        or (before.text in _PRONOUNS and _lacks_subject(line, clause))
    ):
        return replace(clause, mood="reported", cue=clause.start - 1)
    if previous.mood in ("asked", "reported") or line[previous.verb].lemma in _REPORTING:
        return replace(clause, mood="reported", cue=previous.verb)
    return clause


def _lacks_subject(line: Line, clause: Clause) -> bool:
    return line[clause.start].text not in ("i", "we", "let", "you")


def _in_context(line: Line, clauses: list[Clause]) -> Iterator[Clause]:
    """Applies what holds for the whole sentence: a condition, a time other than now, a question mark."""
    sentence = clauses[0].sentence
    asks_later = max((clause.start for clause in clauses if _is_query(line, clause)), default=-1)
    when: int | None = None
    for clause in clauses:
        if clause.subject != "nobody" and line[clause.start].text in ("but", "so"):
            when = None
        own = _other_time(line, clause)
        if line.first(clause.start, min(clause.verb + 1, clause.end), "now") is not None:
            when = None
        if clause.subject == "nobody" and clause.end == clauses[-1].start and _hails(line, clauses[-1]):
            yield replace(clause, subject="other", cue=clauses[-1].cue)  # "stab it, Dax"
        elif clause.mood not in ("declared", "proposed"):
            yield clause
        elif sentence.condition is not None and _governs(line, sentence.condition, clause):
            yield replace(clause, mood="supposed", cue=sentence.condition)
        elif own is not None or when is not None:
            yield replace(clause, mood="planned", cue=when if own is None else own)
        elif sentence.question and asks_later <= clause.start:
            yield replace(clause, mood="proposed", cue=sentence.end)
        else:
            yield clause
        if own is not None and own <= clause.verb:
            when = own


def _other_time(line: Line, clause: Clause) -> int | None:
    at = line.first(clause.start, clause.end, "elsewhen")
    return None if at is None or line.marked(at, "tag") else at


def _is_query(line: Line, clause: Clause) -> bool:
    """Whether a closing question mark belongs to this clause and not to those before it."""
    tag = clause.verb >= clause.end and line[clause.start].text in ("ok", "alright")
    return tag or clause.mood in ("asked", "proposed") or line[clause.verb].text in FINITE


def _governs(line: Line, condition: int, clause: Clause) -> bool:
    """A condition covers its sentence, up to a fresh start: "no idea if it works but I stab it"."""
    return condition >= clause.start or line[clause.start].text not in ("but", "so")
