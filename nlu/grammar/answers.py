"""Answers to an open question: by number, by an option's words, or by yes and no."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from nlu.evidence import LIKELY, Candidate
from nlu.grammar.leads import Clause
from nlu.names import slots
from nlu.names.line import MarkedLine, Who
from nlu.reading import OWN_WORDS, Answer, Question, Reading
from nlu.text.english import ENGLISH, FINITE, word_class
from nlu.text.tokens import PUNCTUATION

LONGEST_ANSWER = 14
_ENOUGH_OF_A_QUESTION = 5  # words, since a long option is known by its opening
_CHOOSING = word_class("choosing", "determiners", "links")
_LISTING = {"and", "then", "&", "+", "plus", "it", "its", "ask", "questions", "options", "numbers"}
_PICKING = {"take", "pick", "choose", "select", "go", "want", "please"}
_PRAISE = ENGLISH.markers["praise"]  # "nice one" picks no first option
_NEGATORS = word_class("negators") | {"no"}
_QUESTIONING = word_class("question_words") | {"if"}
_NO_ROLL = word_class("prepositions") - {"for", "as", "with"} | {"her", "his", "my", "aside", "away"}


class Answered(NamedTuple):
    answer: Answer
    outright: bool  # the words hold nothing else, so they cannot be a new move

    def reading(self, line: MarkedLine) -> Reading:
        return Reading("act", why=f"“{line.typed(0, len(line))}” answers the question.", answer=self.answer)


def answer(line: MarkedLine, end: int) -> Answered | None:
    """The answer in the line's words before `end`."""
    words = [word.stem for word in line.words[:end]]
    if not 0 < end <= LONGEST_ANSWER or words[:2] in ([praise, "one"] for praise in _PRAISE):
        return None
    if "?" in words or not _QUESTIONING.isdisjoint(words[:1]):
        return _by_asking(line, end)
    found = [each for question in line.scene.questions if (each := _answer(line, question, end))]
    return max(found, key=lambda each: each.outright, default=None)


def loose_answer(line: MarkedLine, clauses: list[Clause]) -> Answered | None:
    """Among other words: "I'll eat the ammo, arrows are cheap"; or to a call, "she makes her save"."""
    echoes = line.text.strip() == "🎲" or 0 < line.skip(0, "echoing") == len(line)
    for question in line.scene.questions:
        if question.call and (
            (echoes and question.fresh)
            or _ends_with_yes(line, clauses)
            or any(_takes_the_roll(line, each) for each in clauses)
        ):
            return Answered(Answer(question.id, 0), False)
    pause = next((at for at in range(2, len(line) - 1) if line[at].text in PUNCTUATION), 0)
    for question in line.scene.questions if 0 < pause <= LONGEST_ANSWER and line[pause].text != "?" else ():
        if (
            _takes_loose_words(question)
            and len(question.options) > 2
            and (by_words := _by_words(line, question, pause))
        ):
            return Answered(Answer(question.id, by_words[0]), False)
    return None


def by_trying(line: MarkedLine, candidates: Iterable[Candidate]) -> Answered | None:
    """One who has just been asked to roll, and tells of trying the feat, makes that roll."""
    call = next((each for each in line.scene.questions if each.call and each.fresh), None)
    feats = (each for each in candidates if each.draft.doubt == "risk" and not each.objection)
    tries = call and any((each.confidence or 0) >= LIKELY for each in feats)
    return Answered(Answer(call.id, 0), False) if call and tries else None


def in_own_words(line: MarkedLine) -> Reading | None:
    """For a line that is nothing else. A question, or mere padding such as "lol", is still no answer."""
    question = next((each for each in line.scene.questions if each.takes_words), None)
    padding = line.skip(0, "filler", "trailer", "yes", "no") >= len(line) or not (
        _content(line, len(line)) or any(word.text == "keep" for word in line.words)  # "keep that"
    )
    if question is None or padding or "?" in line.signs:
        return None
    return Answered(Answer(question.id, OWN_WORDS), True).reading(line)


def _by_asking(line: MarkedLine, end: int) -> Answered | None:
    """A question is an answer only where an option is worded so: "is there a trap?", "why it ended"."""
    for question in line.scene.questions:
        if found := _by_words(line, question, end):
            option, outright = found
            spans = filter(None, (_span(line, way, end) for way in question.options[option]))
            opening = max((len(span) for span in spans if span.start == 0), default=0)
            asks = question.options[option][0].endswith("?") or (opening and line[0].text in _QUESTIONING)
            if asks and (outright or opening >= _ENOUGH_OF_A_QUESTION):
                return Answered(Answer(question.id, option), True)
    return None


def _is_plainly_meant(line: MarkedLine, question: Question, end: int) -> bool:
    """For a strict question, "spear" and "I'll take the spear" are answers, but "nice spear" is talk."""
    words = [word for word in line.words[:end] if word.text not in PUNCTUATION]
    labels = (
        line.roster.key(way) for ways in question.options for way in (ways if question.fresh else ways[:2])
    )
    if tuple(word.stem for word in words) in labels:
        return question.fresh or bool(_content(line, end))  # much later, "good" is only a remark
    picks = line.spelt(0, 2) == "i am" or any(word.lemma in _PICKING for word in words)
    return question.fresh and picks and bool(_content(line, end))


def _takes_loose_words(question: Question) -> bool:
    return question.fresh and not question.strict


def _ends_with_yes(line: MarkedLine, clauses: list[Clause]) -> bool:
    """As in "sorry, was cooking. ok go"."""
    last = clauses[-1].sentence if clauses else None
    return bool(
        last
        and not last.question
        and line.marked(last.start, "yes")
        and line.skip(last.start, "yes", "trailer") >= last.end
    )


def _takes_the_roll(line: MarkedLine, clause: Clause) -> bool:
    if (clause.mood != "declared" and (clause.mood, line[clause.verb].form) != ("past", "ing")) or (
        clause.subject == "other" and line[clause.cue or 0].text not in ("he", "she")
    ):
        return False
    if line.first(clause.start, clause.end, "stat", "dice") is not None:
        return False  # it may be another roll
    rolls = line[clause.verb].lemma == "roll" and line[clause.verb + 1].text not in _NO_ROLL
    return rolls or line.first(clause.start, clause.end, "taking_the_roll") is not None


def _answer(line: MarkedLine, question: Question, end: int) -> Answered | None:
    if question.several and (listed := _by_a_list(line, question, end)):
        return Answered(Answer(question.id, listed[0], tuple(listed[1:])), True)
    by_words = _by_figure(line, question, end) or _by_words(line, question, end)
    if by_words and by_words[1] and (not question.strict or _is_plainly_meant(line, question, end)):
        return Answered(Answer(question.id, by_words[0]), True)
    option = _by_number(line, question, end)
    if option is None and question.fresh:
        option = _by_yes_or_no(line, question, end)
    if option is not None:
        return Answered(Answer(question.id, option), True)
    return (
        Answered(Answer(question.id, by_words[0]), False)
        if by_words and _takes_loose_words(question)
        else None
    )


def _content(line: MarkedLine, end: int, skipped: Container[int] = ()) -> list[str]:
    """The words that are neither padding nor a way of saying "I choose"."""
    words, at = [], 0
    while at < end:
        padding = line.marked(at, "filler", "trailer", "intent", "yes")
        word = line[at]
        if not (padding or at in skipped or word.text in PUNCTUATION or word.lemma in _CHOOSING):
            words.append(word.text)
        at = padding.end if padding else at + 1
    return words


def _by_number(line: MarkedLine, question: Question, end: int) -> int | None:
    words = _content(line, end)
    if words[1:] == ["one"] and words[0] in (*ENGLISH.ordinals, "last"):
        words.pop()
    named = any(word.text in ("option", "choice") for word in line.words[:end])
    if len(words) != 1 or not (question.fresh or named or words[0].isdecimal()):
        return None
    word, count = words[0], len(question.options)
    place = (
        int(word) if word.isdecimal() else (ENGLISH.numbers | ENGLISH.ordinals | {"last": count}).get(word, 0)
    )
    return place - 1 if 0 < place <= count else None


def _by_a_list(line: MarkedLine, question: Question, end: int) -> list[int]:
    """Several options and nothing else: "1, 3 and 6", "I take it and strike back"."""
    spans = ((_span(line, way, end), n) for n, ways in enumerate(question.options) for way in ways)
    hits = [(span, n) for span, n in spans if span]
    hits += [
        (range(at, at + 1), int(word.text) - 1)
        for at, word in enumerate(line.words[:end])
        if word.text.isdecimal() and 0 < int(word.text) <= len(question.options)
    ]
    used, picked = set[int](), list[tuple[int, int]]()
    for span, option in sorted(hits, key=lambda hit: -len(hit[0])):
        if used.isdisjoint(span):
            used.update(span)
            picked.append((span.start, option))
    rest = [word for word in _content(line, end, used) if word not in _LISTING]
    return [option for _, option in sorted(picked)] if len(picked) > 1 and not rest else []


def _by_figure(line: MarkedLine, question: Question, end: int) -> tuple[int, bool] | None:
    """Where the options are foes, any way of pointing at one will do: "the wounded rat"."""
    labels = [ways[:1] for ways in question.options]
    for at in range(min(end, 4)):
        for found in slots.find(line, "present", at) + slots.find(line, "them", at):
            whole = not _content(line, end, range(at, found.end))
            if whole and isinstance(found.value, Who) and found.end > at + 1 and found.value.names in labels:
                return labels.index(found.value.names), True
    return None


def _by_yes_or_no(line: MarkedLine, question: Question, end: int) -> int | None:
    said, at = set(), 0
    while at < end:
        found = line.marked(at, "yes", "no", "trailer", "filler")
        if found is None and line[at].text not in PUNCTUATION:
            return None
        if found and found.kind in ("yes", "no"):
            said.add(found.kind)
        at = found.end if found else at + 1
    return _option_for(question, "no" if "no" in said else "yes") if said else None


def _option_for(question: Question, word: str) -> int | None:
    return next((n for n, ways in enumerate(question.options) if word in map(str.lower, ways)), None)


def _by_words(line: MarkedLine, question: Question, end: int) -> tuple[int, bool] | None:
    """The option whose words cover most of the line. A negated option means the one that says no."""
    hits = [
        (span, option)
        for option, ways in enumerate(question.options)
        for way in ways
        if way.lower() not in ("yes", "no") and (span := _span(line, way, end))
    ] or ([] if question.strict else _by_one_word(line, question, end))
    kept = [hit for hit in hits if not _is_negated(line, hit[0])]
    if not hits:
        return None
    span, option = max(kept or hits, key=lambda hit: len(hit[0]))
    if any(other != option and (s.stop <= span.start or s.start >= span.stop) for s, other in kept):
        return None
    rest = [word for word in _content(line, end, span) if word not in _NEGATORS]
    rest = [word for word in rest if word not in line.roster.key(" ".join(question.options[option]))]
    remark = not FINITE.isdisjoint(rest) or any(
        word.text in ("is", "was") for word in line.words[: span.start]
    )
    if len(rest) > 3 or remark or line.first(0, end, "condition") is not None:
        return None
    chosen = option if kept else _option_for(question, "no")
    return None if chosen is None else (chosen, not rest)


def _span(line: MarkedLine, phrase: str, end: int) -> range | None:
    """Where the phrase's words stand in order, with at most an article between them."""
    key = [word for word in line.roster.key(phrase) if word not in ("the", "a", "an")]
    words = [(at, word) for at, word in enumerate(line.words[:end]) if word.text not in ("the", "a", "an")]
    for start in range(len(words) - len(key) + 1 if key else 0):
        window = words[start : start + len(key)]
        if all(wanted in (word.stem, word.lemma) for wanted, (_, word) in zip(key, window, strict=True)):
            return range(window[0][0], window[-1][0] + 1)
    return None


def _by_one_word(line: MarkedLine, question: Question, end: int) -> list[tuple[range, int]]:
    """A word that only one label has picks that option: "weak" for "Weak shot"."""
    labels = [set(line.roster.key(ways[0])) for ways in question.options if ways]
    content = _content(line, end)
    hits = []
    for at, word in enumerate(line.words[:end]):
        owners = [option for option, label in enumerate(labels) if word.stem in label]
        if len(owners) == 1 and content == [word.text] and word.text.isalpha() and word.text not in _NEGATORS:
            hits.append((range(at, at + 1), owners[0]))
    return hits


def _is_negated(line: MarkedLine, span: range) -> bool:
    for at in range(span.start - 1, max(-1, span.start - 5), -1):
        if line[at].text in PUNCTUATION:
            return False
        if line[at].text in _NEGATORS:
            return True
    return False
