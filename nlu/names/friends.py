"""Noun phrases that point at the party: "Hazel", "you all", "me"."""

from collections.abc import Iterator
from dataclasses import replace

from nlu.names.line import Found, MarkedLine, Who
from nlu.reading import PARTY
from nlu.text.english import word_class

EVERYONE = Who((PARTY,), friendly=True)
_BODY = word_class("body")


def ally(line: MarkedLine, at: int) -> Iterator[Found]:
    """A party member, everyone, or the speaker."""
    word = line[at].text
    if found := line.marked(at, "friend"):
        yield found
        if line[found.end].text == "you":
            yield found._replace(end=found.end + 1)
        if line[found.end].text == "'s" and line[found.end + 1].stem in _BODY:
            yield found._replace(end=found.end + 2)
    elif found := line.marked(at, "everyone"):
        yield _you(line, at) if word == "you" and found.end == at + 1 else Found(found.end, EVERYONE)
    elif word in ("me", "myself", "self") or (word in ("herself", "himself") and line.scene.mine):
        yield Found(at + 1, Who(line.scene.mine[:1], friendly=True))


def _you(line: MarkedLine, at: int) -> Found:
    """Whoever is called by name just after or at the start of the line; else perhaps all of them."""
    if named := line.marked(at + 1 + (line[at + 1].text == ","), "friend"):
        return named
    if (named := line.marked(0, "friend")) and not is_own(line, named):
        return named._replace(end=at + 1)
    return Found(at + 1, replace(EVERYONE, vague=True))


def is_own(line: MarkedLine, friend: Found) -> bool:
    return isinstance(friend.value, Who) and friend.value.names == line.scene.mine[:1]
