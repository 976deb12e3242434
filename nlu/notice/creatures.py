"""The creatures of the GM's story: who is about, what they are called, and what is said of each."""

from collections.abc import Iterator, Sequence

from nlu.evidence import LIKELY
from nlu.ground.events import TaggedEvent
from nlu.memory import Bystander, Mention
from nlu.names import slots
from nlu.names.foes import is_content
from nlu.names.line import Found, MarkedLine, Who
from nlu.text.english import DETERMINERS
from nlu.text.tokens import STOPS

MOST_OF_A_KIND = 12
LONGEST_NAME = 50  # characters
LONGEST_RUN_UP = 3  # words between an article and its noun
_CONTINUING = frozenset({"he", "she", "it", "his", "her", "its"})


def named(line: MarkedLine, slot: str) -> Iterator[tuple[int, int, Who]]:
    """Each noun phrase of that slot, with its start and end."""
    end = 0
    for at in sorted(line.shortly_before(slots.signs(slot))):
        found = slots.find(line, slot, at)[-1:] if at >= end else []
        for who in _whos(found):
            end = found[0].end
            yield at, end, who


def figures_in(line: MarkedLine, slot: str) -> tuple[str, ...]:
    """Each in the order of its last naming."""
    names = [name for _, _, who in named(line, slot) for name in who.names]
    return tuple(dict.fromkeys(reversed(names)))[::-1]


def tagged_creatures(line: MarkedLine, nouns: Sequence[range]) -> Iterator[Mention]:
    for words in nouns:
        ends = (
            at for at in words if is_content(line, at) and not (at + 1 in words and is_content(line, at + 1))
        )
        head = next(_heads(line, words), next(ends, None))
        if head is not None and line[head + 1].stem != "one":  # "a skinny one" is of a kind named before
            yield from _mention(line, words.start, head)


def _heads(line: MarkedLine, words: range) -> Iterator[int]:
    for kind in ("creature", "somebody"):
        yield from (at for at in (*words, words.stop) if line.marked(at, kind) and line[at].stem != "one")


def known_creatures(line: MarkedLine) -> Iterator[Mention]:
    """Those that the phrase files know, in case the tagger has passed them over."""
    for head in line.signs.get("#creature", ()):
        if line.marked(head - 1, "creature") and line[head - 1].form == "base":
            continue
        start = head
        while head - start < LONGEST_RUN_UP and (is_content(line, start - 1) or line[start - 1].text == "of"):
            start -= 1
        counted = next((at for at in range(start - 1, head) if slots.find(line, "count", at)), head)
        yield from _mention(line, counted, head)


def bystanders(line: MarkedLine, events: Sequence[TaggedEvent], new: list[Mention]) -> Iterator[Bystander]:
    """Names that are given to those who are not in the scene."""
    here = {figure.name for figure in (*line.scene.foes, *line.scene.party) if not figure.absent}
    for event in (each for each in events if each.label == "dub" and each.confidence >= LIKELY):
        about = [at for words in event.roles.get("target", ()) for at in words]
        found = [
            each
            for at in about
            for slot in ("present", "them", "friend")
            for each in slots.find(line, slot, at)
        ]
        known = [name for who in _whos(found[:1]) for name in who.names]
        nouns = [line[at].stem for at in reversed(about) if is_content(line, at)]
        kind = next(
            iter([*(name.rstrip(" 0123456789") for name in known), *(each.name for each in new), *nouns]),
            "stranger",
        )
        for words in event.roles.get("name", ())[:1] if here.isdisjoint(known) else ():
            name = line.typed(words.start, words.stop).strip("\"'")[:LONGEST_NAME]
            yield Bystander(name.title() if name.islower() else name, kind[:LONGEST_NAME] or "stranger")


def engagements(line: MarkedLine) -> Iterator[tuple[str, str]]:
    """A foe and then a character in one sentence: "rat 2 has Hazel pinned"."""
    for start, end, foes in named(line, "present"):
        friend = line.first(end, line.sentence(start).stop, "friend")
        if friend is not None and line.first(end, friend, "foe") is None and not foes.either:
            heroes = _whos([line.marks[friend]["friend"]])
            yield from ((foe, hero.names[0]) for foe in foes.names for hero in heroes)


def descriptions(line: MarkedLine, new: Sequence[Mention]) -> Iterator[tuple[str, str]]:
    """Each word goes to the foe last named before it, until a sentence begins with something else."""
    starts = {at: who.names[0] if len(who.names) == 1 else None for at, _, who in named(line, "present")}
    for each in new:
        starts |= _members(line, each) if (each.count or 1) > 1 else _introduction(line, each)
    in_mind = line.scene.memory.creatures
    foe = in_mind[0] if len(in_mind) == 1 else None
    for at, word in enumerate(line.words) if starts or foe else ():
        if at in starts or (line[at - 1].text in STOPS and word.text not in _CONTINUING):
            foe = starts.get(at)
        if foe and is_content(line, at) and not line.marked(at, "friend", "foe", "somebody"):
            yield foe, word.stem[:LONGEST_NAME]


def _introduction(line: MarkedLine, one: Mention) -> dict[int, str]:
    """Where the words for it begin: "a one-eyed mastiff"."""
    head = next((at for at, word in enumerate(line.words) if word.stem == one.name.rpartition(" ")[2]), 0)
    articles = (at for at in range(head, head - LONGEST_RUN_UP - 2, -1) if line[at].text in DETERMINERS)
    return {next(articles, head): one.name}


def _members(line: MarkedLine, group: Mention) -> dict[int, str]:
    """Where each of a new group is described: "two rats, a fat one and one in a hat"."""
    earlier = sum(
        foe.kind == line.roster.key(group.name) and not foe.figure.absent for foe in line.roster.foes
    )
    ones = [
        at
        for at, word in enumerate(line.words)
        if word.text in ("one", "other") and line[at + 1].text != "of"
    ]
    starts = [at - (line[at - 2].text in DETERMINERS) for at in ones if line[at - 1].text != "other"]
    return {at: f"{group.name} {earlier + n}" for n, at in enumerate(starts[: group.count], 1)}


def _mention(line: MarkedLine, start: int, head: int) -> Iterator[Mention]:
    """Its name has no adjectives, which are seldom part of its kind."""
    if line.marked(head, "friend", "number") or _is_known(line, head):
        return
    head += line[head].text.endswith("ed") and is_content(line, head + 1)  # "a one-eyed mastiff"
    end = found.end if (found := line.marked(head, "creature")) else head + 1
    if line[end - 1].form == "base" and (second := line.marked(end, "creature")):
        end = second.end  # "the goblin archer"
    name = f"{line.spelt(head, end - 1)} {line[end - 1].stem}".strip()[:LONGEST_NAME]
    stated = [int(str(each.value)) for each in slots.find(line, "count", start + (line[start].text == "the"))]
    yield Mention(
        name, "creature", min(max([2, *stated]), MOST_OF_A_KIND) if line[end - 1].form == "s" else 1
    )


def _is_known(line: MarkedLine, at: int) -> bool:
    """It is standing in the scene, or has come up before and has no new count."""
    names = {name for who in _whos(slots.find(line, "present", at)) for name in who.names}
    figures = [figure for figure in line.scene.foes if figure.name in names]
    counted = any(line.marked(n, "number", "how_many") for n in range(at - LONGEST_RUN_UP, at))
    return any(not counted or not (figure.absent or figure.down) for figure in figures)


def _whos(found: Sequence[Found]) -> list[Who]:
    return [each.value for each in found if isinstance(each.value, Who)]
