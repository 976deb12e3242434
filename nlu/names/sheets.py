"""The slots of a question about a sheet: whose it is, and what is asked."""

from collections.abc import Iterator
from dataclasses import replace

from nlu.names import foes, items
from nlu.names.friends import EVERYONE
from nlu.names.line import Finder, Found, MarkedLine, Who

_MEASURES = frozenset({"score", "modifier", "mod", "bonus", "stat", "total", "count", "value", "rating"})
_DEGREES = frozenset({"current", "max", "maximum", "total", "full", "free", "empty", "spare", "more"})
_SOME = frozenset({"any", "enough", "more"})


def bearer(line: MarkedLine, at: int) -> Iterator[Found]:
    """The speaker, the party, a character or foes that are here. "You" is a person, and never a sheet."""
    if line[at].text in ("i", "me"):
        yield Found(at + 1, Who(friendly=True))
    elif found := line.marked(at, "we"):
        yield Found(found.end, EVERYONE)
    elif found := line.marked(at + (line[at].text in ("the", "my", "our")), "friend"):
        if line.scene.addressed or not _names_a_player(line, found):
            yield _all_of(found)
    else:
        yield from (_all_of(found) for found in foes.foe(line, at) if found.sure)


def bearers(line: MarkedLine, at: int) -> Iterator[Found]:
    """The same as a possessive."""
    if line[at].text in ("my", "our"):
        yield Found(at + 1, EVERYONE if line[at].text == "our" else Who(friendly=True))
    for found in bearer(line, at) if line[at].text not in ("i", "me", "we") else ():
        yield found._replace(end=found.end + (line[found.end].text == "'s"))


def topic(line: MarkedLine, at: int) -> Iterator[Found]:
    """A number or a fact: "max HP", "DEX modifier", "alignment"."""
    start = at + (line[at].text in _DEGREES | _SOME)
    if found := line.marked(start, "stat", "score", "tally", "counter", "fact"):
        if found.kind == "fact":  # an everyday word, and so no sign that the line is about the game
            found = found._replace(kind="")
        yield found
        if line[found.end].text in _MEASURES:
            yield found._replace(end=found.end + 1)


def belonging(line: MarkedLine, at: int) -> Iterator[Found]:
    """A thing that the game knows or someone carries, in the asker's words: each sheet has its own."""
    start = at + (line[at].text in _SOME)
    head = start + (line[start].text in ("a", "an", "the", "my", "our", "some", "that"))
    for found in items.gear(line, start):
        yield found._replace(value=line.spelt(head, found.end))


def held(line: MarkedLine, at: int) -> Iterator[Found]:
    """One that someone in the party has, since "who has the key?" is asked of real keys too."""
    carried = [item for figure in line.scene.party for item in figure.items]
    for found in belonging(line, at):
        if line.scene.addressed or items.among(line, carried, str(found.value)):
            yield found


def that_condition(line: MarkedLine, at: int) -> Iterator[Found]:
    """The "it" of "clear it", while the party has just one condition."""
    conditions = {name for figure in line.scene.party for name in figure.conditions}
    if line[at].text in ("it", "that") and len(conditions) == 1:
        yield Found(at + 1, conditions.pop(), "ailment", sure=True)


def _names_a_player(line: MarkedLine, friend: Found) -> bool:
    """Ben has money and a level of his own."""
    word = line[friend.end - 1].text
    players = {name for each in line.scene.party for name in line.roster.key(each.player or "")[:1]}
    characters = {part for each in line.scene.party for part in line.roster.key(each.name)}
    return not {word, word.removesuffix("s")}.isdisjoint(players - characters)


def _all_of(found: Found) -> Found:
    """An answer can be about each rat, so there is no need to ask which."""
    return found._replace(value=replace(found.value, either=False)) if isinstance(found.value, Who) else found


def that_score(marker: str) -> Finder:
    """Words that stand for the score which the last line spoke of."""

    def finder(line: MarkedLine, at: int) -> Iterator[Found]:
        if (score := line.scene.memory.score) and (words := line.marked(at, marker)):
            yield Found(words.end, score, "score")

    return finder
