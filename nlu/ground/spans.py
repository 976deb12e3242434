"""The tagger's roles, stretched or cut to fit the names in the line."""

from collections.abc import Iterator

from spacy.tokens import SpanGroup

from nlu.names import slots
from nlu.names.foes import is_content
from nlu.names.friends import start_of_list
from nlu.names.line import MarkedLine
from nlu.text.tokens import STOPS

RoleSpan = tuple[str, range]
_PEOPLE = ("actor", "target", "recipient")


def fitted_roles(line: MarkedLine, spans: SpanGroup) -> list[RoleSpan]:
    roles: list[RoleSpan] = []
    for span in spans:
        start = max([_true_start(line, span.start, spans), *(words.stop for _, words in roles[-1:])])
        start += line[start].text == "'s"
        if start < span.end:
            roles += _fitted(line, span.label_, range(start, span.end))
    return roles


def _fitted(line: MarkedLine, role: str, words: range) -> Iterator[RoleSpan]:
    """A number is part of "rat 1", but in "Pip 2, Hazel 4" it is an amount. A name may have two words."""
    last = words.stop - 1
    if role in _PEOPLE and line.marked(last, "number") and line.marked(last - 1, "friend") and len(words) > 1:
        yield from ((role, words[:-1]), ("amount", words[-1:]))
    elif role in _PEOPLE and line.marked(words.stop, "number") and line.marked(last, "foe"):
        ends = (found.end for found in slots.find(line, "present", last))
        yield role, range(words.start, max(words.stop, next(ends, 0)))
    elif role == "amount" and line.marked(last, "number", "dice") and line.marked(words.stop, "stat"):
        yield from ((role, words), ("stat", range(words.stop, words.stop + 1)))
    elif role == "name" and is_content(line, words.stop) and line[words.stop + 1].text in STOPS:
        yield role, range(words.start, words.stop + (line[words.stop].form == "base"))
    else:
        yield role, words


def _true_start(line: MarkedLine, start: int, roles: SpanGroup) -> int:
    """The tagger may mark only the end of "let's", of "Hazel and Odo", or of "a pair of eels"."""
    if line.spelt(start - 1, start + 1) == "let us":
        return start - 1
    first = start_of_list(line, start)
    for at in range(start - 3, start) if "of" in (line[start - 1].text, line[start].text) else ():
        if (count := line.marked(at, "how_many")) and count.end >= start:
            first = min(first, at)
    return start if any(first < span.end <= start for span in roles) else first
