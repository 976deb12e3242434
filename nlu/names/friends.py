"""Noun phrases that point at the party: "Hazel", "you all", "me"."""

from collections.abc import Iterator
from dataclasses import replace

from nlu.names.line import REACH, Found, MarkedLine, Who
from nlu.reading import PARTY
from nlu.text.english import FINITE, FUNCTION_WORDS, word_class

SHORTEST_NAME = 3  # letters
EVERYONE = Who((PARTY,), friendly=True)
_BODY = word_class("body")
_ASKERS = frozenset({"him", "his", "her", "you", "over"})  # "I hand it over"
_PRONOUNS = frozenset({"he", "she", "him", "her", "his", "your"})


def ally(line: MarkedLine, at: int) -> Iterator[Found]:
    """A party member, everyone, or the speaker."""
    word = line[at].text
    if found := line.marked(at + (word in ("the", "your", "our")), "friend"):  # "the torchbearer"
        yield found
        if line[found.end].text == "you":
            yield found._replace(end=found.end + 1)
        if line[found.end].text == "'s" and line[found.end + 1].stem in _BODY:
            yield found._replace(end=found.end + 2)
    elif (found := line.marked(at, "everyone")) and "let" not in (word, line[at - 1].text):
        if word == "you" and found.end == at + 1:
            yield _you(line, at)
        elif rest := _all_but(line, found.end):
            yield rest
        else:  # "you two" are not the whole of a larger party
            a_pair = not {"two", "both"}.isdisjoint(line.spelt(at, found.end).split())
            yield Found(found.end, replace(EVERYONE, vague=a_pair and len(line.scene.party) > 2))
    elif word in ("me", "myself", "self") or (word in ("herself", "himself") and line.scene.mine):
        yield Found(at + 1, Who(line.scene.mine[:1], friendly=True))
    elif word == "my" and (found := line.marked(at, "me")):  # "my character"
        yield Found(found.end, Who(line.scene.mine[:1], friendly=True))


def him(line: MarkedLine, at: int) -> Iterator[Found]:
    """A pronoun for a character. From the GM it is as vague as "you", unless a foe could be meant."""
    word, scene = line[at].text, line.scene
    if word not in _PRONOUNS:
        return
    if scene.is_gm:
        yield Found(at + 1, replace(EVERYONE, vague=True))
    elif word not in ("he", "she") and (named := named_before(line, at, but=scene.mine)):
        yield Found(at + 1, named)


def asker(line: MarkedLine, at: int) -> Iterator[Found]:
    """A player's "him": whoever is called in speech, spoke last or was spoken of; or their hireling."""
    scene = line.scene
    if line[at].text not in _ASKERS or scene.is_gm or line.first(0, at, "creature") is not None:
        return
    others = [each.name for each in scene.party if each.name not in scene.mine]
    called = [name for name in others if name in line.text]
    a_stranger = any(each.absent and each.name in scene.memory.creatures for each in scene.foes)
    a_stranger |= any(each.price and each.name in scene.memory.things for each in scene.memory.mentions)
    latest = (scene.memory.last_speaker,) if scene.memory.last_speaker else scene.memory.addressees[-1:]
    spoke = [name for name in others if name in latest and not a_stranger]
    if names := tuple(called or spoke or (() if a_stranger else scene.mine[1:])):
        yield Found(at + 1, Who(names, either=len(names) > 1, friendly=True))


def short_name(line: MarkedLine, at: int) -> Iterator[Found]:
    """The first letters of one character's name: "haze"."""
    word = line[at].text
    names = tuple(each.name for each in line.scene.party if each.name.casefold().startswith(word))
    if (
        len(names) == 1
        and len(word) >= SHORTEST_NAME
        and word not in FUNCTION_WORDS
        and not line.marks.get(at)
    ):
        yield Found(at + 1, Who(names, friendly=True))


def named_before(line: MarkedLine, at: int, but: tuple[str, ...] = ()) -> Who | None:
    """The character last named before this word."""
    for start in range(at - 1, max(-1, at - 2 * REACH), -1) if "#friend" in line.signs else ():
        found = line.marked(start, "friend")
        if found and isinstance(found.value, Who) and found.value.names[0] not in but:
            return found.value
    return None


def start_of_list(line: MarkedLine, at: int) -> int:
    """For the last name of "Pip, Odo and Hazel", where the first stands."""
    joints = {"and", "+"}
    while line.marked(at, "friend") and line[at - 1].text in joints and line.marked(at - 2, "friend"):
        at, joints = at - 2, joints | {","}
    return at


def _all_but(line: MarkedLine, at: int) -> Found | None:
    """The end of "everyone except Pip and Odo"."""
    exception = line.marked(at + (line[at].text == ","), "excepting")
    names = [each.name for each in line.scene.party if not each.down]
    end, start = at, exception.end if exception else len(line)
    while (friend := line.marked(start, "friend")) and isinstance(friend.value, Who):
        names, end = [name for name in names if name not in friend.value.names], friend.end
        start = end + 1 if line[end].text == "and" else len(line)
    return Found(end, Who(tuple(names), friendly=True, listed=True)) if end > at and names else None


def _you(line: MarkedLine, at: int) -> Found:
    """Everyone in "you are all"; whoever is called by name, or a player answers; else it is vague."""
    if line[at + 1].text in FINITE and line[at + 2].text in ("all", "each"):
        return Found(at + 1, EVERYONE)
    if named := line.marked(at + 1 + (line[at + 1].text == ","), "friend"):
        return named
    if (named := line.marked(0, "friend")) and not is_own(line, named) and not line.scene.is_gm:
        return named._replace(end=at + 1)
    answered = None if line.scene.may_narrate else line.scene.memory.last_speaker
    if answered and answered not in (PARTY, *line.scene.mine):
        return Found(at + 1, Who((answered,), friendly=True))
    return Found(at + 1, replace(EVERYONE, vague=True))


def means_their_own(line: MarkedLine, at: int) -> bool:
    """Those who post in the third person say "her" of their own character, if no one else has been named."""
    if line[at].text not in ("his", "her") or not line.scene.mine:
        return False
    return line.first(0, at, "foe", "creature") is None and not named_before(line, at, but=line.scene.mine)


def is_own(line: MarkedLine, friend: Found) -> bool:
    return isinstance(friend.value, Who) and friend.value.names == line.scene.mine[:1]
