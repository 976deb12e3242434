"""A clause up to its main verb: the subject, and the auxiliaries that say whether it happens now."""

from dataclasses import dataclass, replace
from typing import Literal

from nlu.names.line import Found, MarkedLine, Who
from nlu.reading import PARTY
from nlu.text.english import DETERMINERS, FINITE, FUNCTION_WORDS, JOINERS, word_class
from nlu.text.tokens import PUNCTUATION

Mood = Literal["declared", "proposed", "negated", "asked", "supposed", "planned", "past", "reported"]
Subject = Literal["nobody", "speaker", "party", "other"]

LONGEST_LEAD = 24
SUBJECT_WORDS = frozenset({"i", "we", "let"})
_PRONOUNS = word_class("pronouns")
_QUESTION_WORDS = word_class("question_words")
_MODALS = frozenset({"might", "could", "can", "should"})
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


def read_lead(line: MarkedLine, clause: Clause) -> Clause:
    """Reads up to the main verb."""
    at = clause.start
    while at < min(clause.sentence.end, clause.start + LONGEST_LEAD):
        marker = line.marked(at, *_MOODS, "filler", "trailer")
        named = _subject(line, clause, at) if _may_be_subject(line, clause, at) else None
        if named and (marker is None or marker.end <= named.verb):
            clause, at = named, named.verb
        elif marker:
            clause, at = _with_marker(line, clause, at, marker), marker.end
        elif _is_padding(line, clause, at):
            at += 1
        else:
            break
    return _judge_verb(line, replace(clause, verb=at) if at != clause.verb else clause)


def _may_be_subject(line: MarkedLine, clause: Clause, at: int) -> bool:
    """A second subject displaces the first in "Dax, I stab it" and "I think we rest", not "I can, I stab"."""
    if clause.subject in ("speaker", "party") and line[at - 1].text == ",":
        return False
    return clause.subject == "nobody" or line[at].text in SUBJECT_WORDS


def _is_padding(line: MarkedLine, clause: Clause, at: int) -> bool:
    word = line[at].text
    if word == ":":  # "Ben: dex save"
        return clause.subject == "other"
    if word == ",":  # "I will, um, attack"
        called = clause.subject == "other" and line[at + 1].text in DETERMINERS  # "Pip, the snake bites you"
        return not called and clause.subject != "nobody" and line[at - 1].text not in ("not", "do", "am")
    return word in JOINERS or (word.endswith("ly") and len(word) > 5)


def _subject(line: MarkedLine, clause: Clause, at: int) -> Clause | None:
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


def _is_own_character(line: MarkedLine, pronoun: int) -> bool:
    """Whether the last of the party named before a "he" or "she" is the speaker's character."""
    for at in range(pronoun - 1, max(-1, pronoun - LONGEST_LEAD), -1):
        if (found := line.marked(at, "friend")) and isinstance(found.value, Who):
            return found.value.names == line.scene.mine[:1]
    return line.emote


def _with_marker(line: MarkedLine, clause: Clause, at: int, marker: Found) -> Clause:
    mood = _MOODS.get(marker.kind)
    if line[at].text == "no" and marker.end == at + 1:  # "no, I stab it", but "no short rest"
        mood = None if _is_a_pause(line, at + 1) else "negated"
    elif line.marked(at, "praise") and clause.subject == "nobody":  # "nice, I stab it", but "nice attack"
        alone = _is_a_pause(line, at + 1) or line[at + 1].text in FUNCTION_WORDS | {"enough"}
        mood = None if alone else "reported"
    if mood is None:
        return clause
    if clause.subject == "nobody" and line[at].text in FINITE and line[at + 1].text in ("i", "we"):
        mood = "proposed" if mood == "proposed" else "asked"
    words = {word.text for word in line.words[at : marker.end]}
    if clause.subject == "nobody" and words & {"we", "us", "anyone", "everyone", "you"}:
        clause = replace(clause, subject="party", actor=PARTY)
    elif clause.subject == "nobody" and words & {"i", "me", "my", "going", "am"}:
        clause = replace(clause, subject="speaker")
    if mood == "declared":
        return replace(clause, helper=at)
    if clause.mood == "proposed" and line[at].text in _MODALS:  # "perhaps we might"
        return clause
    return replace(clause, mood=mood, cue=at) if clause.mood in ("declared", "proposed") else clause


def _is_a_pause(line: MarkedLine, at: int) -> bool:
    return line[at].text in PUNCTUATION or bool(line.marked(at, "me", "we", "friend", "filler", "intent"))


def _judge_verb(line: MarkedLine, clause: Clause) -> Clause:
    verb = line[clause.verb]
    if clause.mood != "declared" and verb.text not in _QUESTION_WORDS:
        return clause
    if verb.text in ("who", "which") and line[clause.verb - 1].text == "," and not clause.sentence.question:
        return clause  # "the rats, who flee"
    if clause.subject == "nobody":
        after = line[clause.verb + 1].text
        inverted = verb.text in FINITE and (after in _PRONOUNS or (after == "the" and verb.text != "do"))
        if verb.text in _QUESTION_WORDS or inverted:
            return replace(clause, mood="asked", cue=clause.verb)
        if verb.text in _PRONOUNS or (verb.text in DETERMINERS and _has_verb(line, clause)):
            return replace(clause, subject="other", cue=clause.verb)
    if verb.form == "past" and not line.scene.past_tense and clause.subject != "nobody":
        return replace(clause, mood="past", cue=clause.verb)
    return clause


def _has_verb(line: MarkedLine, clause: Clause) -> bool:
    """Tells "the rat runs off" from a fragment such as "a short rest"."""
    rest = line.words[clause.verb + 2 : min(clause.end, clause.verb + 6)]
    return any(word.text in FINITE or word.form in ("s", "past") for word in rest)
