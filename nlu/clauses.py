"""Splits a line into clauses and judges each in its context: who acts, and is it declared now?"""

from collections.abc import Iterator
from dataclasses import replace

from nlu.english import DETERMINERS, FINITE, FUNCTION_WORDS, JOINERS, PREPOSITIONS, word_class
from nlu.leads import PRONOUNS, PURPOSE, Clause, Sentence, read_lead
from nlu.line import PUNCTUATION, STOPS, Line

_EMBEDDERS = word_class("embedders", "question_words", "finite", "reporting")
_REPORTING = word_class("reporting")
_PREPARING = word_class("preparing")
_NO_VERB = DETERMINERS | PRONOUNS
_SETTING_THE_SCENE = frozenset({"before", "since", "while", "because", "as"})
_BEFORE_A_NOUN = DETERMINERS - {"my", "a"} | {"no", "'s"}
_AFTER_AN_ASIDE = PUNCTUATION | JOINERS | {"with", "by"}
_ALONGSIDE = frozenset({"as", "while", "whilst"})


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
            previous = _inherit(line, read_lead(line, Clause(sentence, start, end, start)), previous)
            judged.append(previous)
        clauses += _in_context(line, judged)
    return clauses


def _sentences(line: Line) -> Iterator[Sentence]:
    start = 0
    for end in range(len(line) + 1):
        if line[end].text in STOPS:
            if end > start:
                question = line[end].text == "?" or _ends_in_a_query(line, end)
                yield Sentence(start, end, question, _condition(line, start, end))
            start = end + 1


def _ends_in_a_query(line: Line, end: int) -> bool:
    """A question without its mark: "we resting or what"."""
    starts = range(end - 5, end) if "#querying" in line.signs else ()
    return any((found := line.marked(at, "querying")) and found.end == end for at in starts)


def _condition(line: Line, at: int, end: int) -> int | None:
    while at < end and "#condition" in line.signs:
        found = line.marked(at, "aside", "filler", "proposal", "no_condition", "condition")
        goes_on = found and found.kind == "aside" and line[at].text == "if" and _goes_on(line, found.end)
        if found and (found.kind == "condition" or goes_on):
            return at
        at = found.end if found else at + 1
    return None


def _goes_on(line: Line, at: int) -> bool:
    """Tells "if we can get there" from a polite "if we can"."""
    return line[at].text not in _AFTER_AN_ASIDE and not line.marked(at, "me", "we", "aside")


def _openings(line: Line, sentence: Sentence) -> Iterator[int]:
    yield sentence.start
    for at in range(sentence.start + 1, sentence.end):
        word, before = line[at].text, line[at - 1].text
        if word in PUNCTUATION:
            continue
        if before in PUNCTUATION or (word in JOINERS and before not in JOINERS):
            yield at
        elif (
            word in ("i", "we", "let") or line.marked(at, "resuming") or _names_a_subject(line, sentence, at)
        ):
            if before not in JOINERS:
                yield at
        elif (word == "by" and line[at + 1].form == "ing") or (
            word in PURPOSE and _gives_purpose(line, sentence, at)
        ):  # "I respond by stabbing it"
            yield at


def _names_a_subject(line: Line, sentence: Sentence, at: int) -> bool:
    """As in "feathers fly as Pip stabs it" and "in a rage Pip stabs it"."""
    before, named = line[at - 1].text, line.marked(at, "friend")
    if before in _ALONGSIDE:
        return bool(named) or line[at].text in ("he", "she")
    if line[at].text in ("he", "she"):
        return before not in FUNCTION_WORDS and line[at + 1].form == "s"
    fronted = line[sentence.start].text in PREPOSITIONS and before not in FUNCTION_WORDS
    return fronted and named is not None and line[named.end].form == "s"


def _gives_purpose(line: Line, sentence: Sentence, at: int) -> bool:
    """As in "I draw my sword to stab it", but not "ready to stab it" or "I run to Dax"."""
    verb = line[at + 1]
    if verb.form != "base" or verb.text in _NO_VERB or line.marked(at + 1, "friend", "number", "creature"):
        return False
    lead_up = range(max(sentence.start, at - 8), at)
    if line[at].text != "to":  # a learner's "I use the sling for shoot it"
        return any(line[back].lemma == "use" for back in lead_up)
    verbs = (
        line[back].lemma
        for back in lead_up
        if line[back - 1].text not in _BEFORE_A_NOUN and (line[back].form != "past" or line.scene.past_tense)
    )
    return not line.marked(at - 1, "unreal", "negation") and not _PREPARING.isdisjoint(verbs)


def _inherit(line: Line, clause: Clause, previous: Clause | None) -> Clause:
    """A clause with no subject of its own goes on from the one before."""
    if previous is None:
        return clause
    opener, before = line[clause.start].text, line[clause.start - 1]
    if before.text not in PUNCTUATION and opener not in JOINERS | PURPOSE:
        return _run_on(line, replace(clause, embedded=True), previous)
    if _is_quoted(line, clause, previous):
        return replace(clause, mood="reported", cue=previous.verb)
    if line[previous.verb].text == "one" and line[previous.verb + 1].text == "more" and opener == "and":
        return replace(clause, mood="supposed", cue=previous.verb)  # "one more hit and I rest"
    if opener == "or" and clause.subject != "nobody" and previous.mood != "proposed":
        return replace(clause, mood="supposed", cue=clause.start)  # "go away or I attack"
    if opener == "to" and before.text == ":":
        return replace(clause, mood="reported", cue=clause.start)
    if clause.subject != "nobody":
        reported = previous.mood == "reported" and clause.helper is None
        carries = (reported or previous.mood == "asked") and opener in ("and", "or")
        return replace(clause, mood=previous.mood, cue=previous.cue) if carries else clause
    if previous.subject == "party" and line[previous.verb].text in FINITE and before.text == ",":
        return clause  # "we have time, levelling up"
    if previous.subject == "nobody" and previous.mood == "declared":
        return _after_fragment(line, clause, previous)
    tight = opener in ("and", "or", "to", "for", "nor") or line[clause.verb].form != "base"
    if previous.subject == "other" and not (tight or opener == "then" or _hails(line, previous)):
        return clause
    if clause.mood == "declared" and (tight or previous.mood not in ("negated", "asked", "past")):
        clause = replace(clause, mood=previous.mood, cue=previous.cue)
    return replace(clause, subject=previous.subject, actor=previous.actor)


def _is_quoted(line: Line, clause: Clause, previous: Clause) -> bool:
    """Speech without its quotation marks: "Rowan says: I will kill the ogre"."""
    speaks = (
        previous.subject != "nobody"
        and previous.mood != "negated"
        and line[previous.verb].lemma in _REPORTING
    )
    at_once = clause.start - previous.verb < 4 and line[clause.start].text not in JOINERS
    return speaks and at_once and line[clause.verb].form != "ing"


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
    if before.text in _ALONGSIDE and previous.mood == "declared" and clause.subject == "speaker":
        return clause
    if before.text == "because" and clause.helper is not None and line[clause.helper].text == "going":
        return clause
    if line.marked(clause.start - 2, "quoting"):
        return replace(clause, mood="reported", cue=clause.start - 1)
    if (
        before.text in _EMBEDDERS
        or before.lemma in _EMBEDDERS
        or (before.text in PRONOUNS and _lacks_subject(line, clause))
    ):
        return replace(clause, mood="reported", cue=clause.start - 1)
    opening = clause.sentence.start
    if opening in (previous.start, previous.cue) and line[opening].text in _SETTING_THE_SCENE:
        return replace(clause, embedded=False)  # "before we go in I stab it"
    if previous.mood in ("asked", "reported") or line[previous.verb].lemma in _REPORTING:
        return replace(clause, mood="reported", cue=previous.verb)
    if clause.helper is None and _is_punctuated(line, clause.sentence) and _is_a_statement(line, previous):
        return replace(clause, mood="reported", cue=previous.verb)  # "He is the one I hit."
    return clause


def _is_a_statement(line: Line, clause: Clause) -> bool:
    """Not a mere opening phrase, such as "with a roar"."""
    words = [word.text for word in line.words[clause.verb : clause.end]] or [""]
    return words[0] not in PREPOSITIONS and (clause.subject != "nobody" or not FINITE.isdisjoint(words))


def _is_punctuated(line: Line, sentence: Sentence) -> bool:
    """Whoever writes capitals and full stops would not run two sentences together."""
    return line[sentence.end].text == "." and line.text[line[sentence.start].start].isupper()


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
        fronted = clause.subject == "nobody" and line[clause.verb].text in PREPOSITIONS | DETERMINERS
        if own is not None and (own <= clause.verb or fronted):
            when = own


def _other_time(line: Line, clause: Clause) -> int | None:
    at = line.first(clause.start, clause.end, "elsewhen")
    if at is None or line.marked(at, "tag") or line[at - 1].text == "into":  # "I knock it into next week"
        return None
    return None if line.spelt(at - 1, at + 2) == "and after this" else at


def _is_query(line: Line, clause: Clause) -> bool:
    """Whether a closing question mark belongs to this clause and not to those before it."""
    if line.marked(clause.start, "querying") and clause.start > clause.sentence.start:
        return False
    tag = clause.verb >= clause.end and line[clause.start].text in ("ok", "alright")
    return tag or clause.mood in ("asked", "proposed") or line[clause.verb].text in FINITE


def _governs(line: Line, condition: int, clause: Clause) -> bool:
    """A condition covers its sentence, except across a fresh start.

    So "no idea if it works but I stab it" and "I stab it, and if it lives I run" both stab it.
    """
    if condition >= clause.end:
        return line[condition - 1].text not in ("and", "but", "then", "so")
    return condition >= clause.start or line[clause.start].text not in ("but", "so")
