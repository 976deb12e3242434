"""Foes that a line does not plainly name: unknown nouns, new names, nicknames, or no words at all."""

from collections.abc import Iterator

from rapidfuzz.distance import OSA

from nlu.names import narrowing
from nlu.names.foes import (
    MOST_ADJECTIVES,
    foe,
    is_content,
    new_name,
    one_or_all,
    past_determiners,
    them,
    with_possession,
)
from nlu.names.friends import ally
from nlu.names.line import Found, MarkedLine, Who
from nlu.names.narrowing import standing
from nlu.text.english import DETERMINERS, ENGLISH, real_words

_PERSON_ENDINGS = tuple(ENGLISH.words["person_endings"])


def stranger(line: MarkedLine, at: int) -> Iterator[Found]:
    """Any other noun phrase that could name a foe: "the innkeeper", "Grimjaw"."""
    start = past_determiners(line, at)
    if line[at].text in ("my", "our", "your") or any(any(find(line, at)) for find in (foe, them, ally)):
        return
    if start == at and not (line.typed(at, at + 1).istitle() and len(line[at].text) > 2):
        return
    if start == at and (known := next(nicknamed(line, at), None)):
        yield known
        return
    if foes := _misspelt(line, start):
        yield from with_possession(line, Found(start + 1, Who(foes, either=len(foes) > 1)))
        return
    end = start
    while end <= start + MOST_ADJECTIVES and is_content(line, end):
        end += 1
    if end > start and line.first(start, end, "melee", "ranged", "ammo") is None:
        noun = line[end - 1].text
        common = (
            noun in real_words() and line.typed(end - 1, end).islower() and not noun.endswith(_PERSON_ENDINGS)
        )
        unplaced = start == at and bool(standing(line))  # a bare name may be that of a foe who is here
        yield from with_possession(
            line, Found(end, Who((new_name(line, start, end),), thing=common or unplaced))
        )


def newly_named(line: MarkedLine, at: int) -> Iterator[Found]:
    """Someone whom the GM brings up by name alone: "Mother Harrow"."""
    for found in stranger(line, at) if line.scene.is_gm and line.typed(at, at + 1).istitle() else ():
        if line[at].text not in DETERMINERS and line.typed(at, found.end).istitle():
            yield Found(found.end, Who((line.typed(at, found.end),)), "creature")


def nicknamed(line: MarkedLine, at: int) -> Iterator[Found]:
    """A word that the GM has said of just one foe, as its name: "Baldy"."""
    if (
        is_content(line, at)
        and line[at - 1].text not in DETERMINERS
        and len(fitting := narrowing.by_words(line, standing(line), [line[at].stem])) == 1
    ):
        yield Found(at + 1, Who((fitting[0].figure.name,)))


def unspoken(line: MarkedLine, at: int) -> Iterator[Found]:
    """A GM who types in scraps leaves out the subject: "snake rears up", and then "strikes at Odo"."""
    if _opens_with_a_verb(line, at) and (meant := narrowing.in_mind(line)):
        yield Found(at + 1, one_or_all(meant, plural=False), sure=True)


def still_the_subject(line: MarkedLine, at: int) -> Iterator[Found]:
    """The same where a character could be meant as well, as in "and takes 4"."""
    return unspoken(line, at) if line.scene.memory.telling_of_a_foe else iter(())


def whichever(line: MarkedLine, at: int) -> Iterator[Found]:
    """For a line that points at none: the foe in mind, or else any that stands."""
    if foes := [foe for foe in narrowing.in_mind(line) if not foe.figure.absent] or standing(line):
        yield Found(at + 1, one_or_all(foes, plural=False))


def by_number(line: MarkedLine, at: int) -> Iterator[Found]:
    """As in "2 goes for Odo"."""
    if foes := [foe for foe in standing(line) if str(foe.number) == line[at].text]:
        yield Found(at + 1, one_or_all(foes, plural=False), sure=True)


def _opens_with_a_verb(line: MarkedLine, at: int) -> bool:
    is_a_name = line.marked(at, "creature", "friend", "foe")
    return at == line.skip(0, "filler") and line[at].form == "s" and not is_a_name


def more_of_a_kind(line: MarkedLine, at: int) -> Iterator[Found]:
    """As in "two more", "another one": of the kind last spoken of, or else the only kind that is here."""
    if line[at].text in ("more", "another") and line.first(at + 1, at + 3, "creature") is None:
        kinds = {foe.kind for foe in narrowing.in_mind(line)[:1] or standing(line)}
        if len(kinds) == 1:
            yield Found(at + 1, " ".join(kinds.pop()), "creature")


def left_behind(line: MarkedLine, at: int) -> Iterator[Found]:
    """All the foes that stand, if the line speaks of none of them."""
    if standing(line) and line.signs.keys().isdisjoint(("#present", "they", "them", "it")):
        yield Found(at + 1, Who(tuple(foe.figure.name for foe in standing(line)), listed=True), sure=True)


def _misspelt(line: MarkedLine, at: int) -> tuple[str, ...]:
    """The foes whose name a slip or autocorrect could have turned into this word."""
    word = line[at].text
    return tuple(
        foe.figure.name
        for foe in standing(line)
        for name in foe.kind[-1:]
        if is_content(line, at) and OSA.distance(word, name) <= 1 + (word[:3] == name[:3] and len(name) > 4)
    )
