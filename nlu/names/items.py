"""Noun phrases that name a thing, and the carried item that they mean: "my blade", "an arrow"."""

from collections.abc import Iterator, Sequence

from nlu.names import foes
from nlu.names.line import UNSAID, Finder, Found, MarkedLine
from nlu.names.numbers import number
from nlu.text.english import DETERMINERS, word_class
from nlu.text.tokens import speech_in, words_of

ITEM_KINDS = ("spell", "ranged", "melee", "ammo", "supply", "gear", "carried")
_NO_WEAPONS = word_class("body", "manners")


def carried_as(line: MarkedLine, word: str) -> str | None:
    return among(line, carried_by(line, line.scene.mine), word)


def carried_by(line: MarkedLine, owners: Sequence[str]) -> list[str]:
    party = line.scene.party
    return [item for name in owners for figure in party if figure.name == name for item in figure.items]


def named_in(line: MarkedLine) -> tuple[str, ...]:
    """What anyone carries, in speech too: "Have you still got that rope?"."""
    named = [line[at].text for at in sorted(line.marks) if line.marked(at, *ITEM_KINDS)]
    if not named and '"' not in line.text:
        return ()
    kit = carried_by(line, (*line.scene.mine, *(each.name for each in line.scene.party)))
    heads = {name.rpartition(" ")[2].lower() for name in kit}
    named += [word for word in words_of(speech_in(line.text)) if word in heads]
    return tuple(dict.fromkeys(filter(None, (among(line, kit, word) for word in named))))


def asked_for(line: MarkedLine, at: int) -> Iterator[Found]:
    """Words that hand over what a companion has just spoken of: "here you go"."""
    scene, words = line.scene, line.marked(at, "handing")
    own = [name for name in scene.memory.things if name in carried_by(line, scene.mine)]
    if words and len(own) == 1 and scene.memory.last_speaker not in (None, *scene.mine):
        yield Found(words.end, own[0], UNSAID, sure=True)


def that_spell(line: MarkedLine, at: int) -> Iterator[Found]:
    """As in "I cast it": the speaker's only spell, or the one that was just spoken of."""
    spells = line.grammar.terms.get("spell", {}) if line[at].text == "it" else {}
    carried = list(dict.fromkeys(filter(None, (carried_as(line, name) for name in spells.values()))))
    meant = [name for name in carried if name in line.scene.memory.things] or carried
    if len(meant) == 1:
        yield Found(at + 1, meant[0], "spell", sure=True)


def among(line: MarkedLine, items: Sequence[str], word: str) -> str | None:
    """The item that a word stands for: by its name, part of its name, or its family."""
    keys = {"".join(line.roster.key(item)): item for item in reversed(items)}
    wanted = "".join(line.roster.key(word))
    if wanted in keys:
        return keys[wanted]
    for kin in (wanted, *line.grammar.families.get(wanted, ())):
        for item in items:
            key = line.roster.key(item)
            if kin in key or (len(kin) > 3 and "".join(key).endswith(kin)):
                return item
    return None


def of_kind(*kinds: str) -> Finder:
    """A noun of these kinds, after any determiner and adjectives: "my trusty old bow"."""

    def finder(line: MarkedLine, at: int) -> Iterator[Found]:
        counted = number(line[at].text) is not None and not line.marked(at, "power")
        start = at + (line[at].text in DETERMINERS or counted)
        start += 2 * (line[start].text == "of" and line[start + 1].text in DETERMINERS)
        for head in range(start, start + 3):
            longest, found = line.marked(head, *ITEM_KINDS), line.marked(head, *kinds)
            if (
                found
                and longest
                and longest.end == found.end
                and not _is_part_of_an_item(line, head, found.end)
            ):
                yield _as_carried(line, head, found)
            if start == at or not (foes.is_content(line, head) or line[head].text == "other"):
                return

    return finder


def _is_part_of_an_item(line: MarkedLine, at: int, end: int) -> bool:
    """Neither word of "hand axe" or "needle arrow" is a weapon by itself."""
    inside = any((found := line.marked(at - back, *ITEM_KINDS)) and found.end > at for back in (1, 2))
    verb = line[end].text == "out" and line[end + 1].text in DETERMINERS  # "whip out the bow"
    return inside or verb or (line.marked(at, "melee") is not None and line.marked(end, "ammo") is not None)


def _as_carried(line: MarkedLine, head: int, found: Found) -> Found:
    name = str(found.value)
    carried = carried_as(line, name)
    if carried is None and found.end - head > 1 and found.kind != "spell":
        carried = carried_as(line, line[found.end - 1].text)
    if carried is None and line[found.end - 1].form == "s" and found.kind == "supply":
        name = line.spelt(head, found.end)
    return found._replace(value=carried or name, sure=carried is not None)


def launcher(line: MarkedLine, at: int) -> Iterator[Found]:
    """Ammunition stands for the carried weapon that shoots it."""
    for found in of_kind("ammo")(line, at):
        weapons = (carried_as(line, kin) for kin in line.grammar.families.get(line[found.end - 1].stem, ()))
        yield found._replace(value=next(filter(None, weapons), ""))


def thing(line: MarkedLine, at: int) -> Iterator[Found]:
    """Any short noun phrase, as an item."""
    start = end = at + (line[at].text in DETERMINERS)
    while end < start + 4 and (foes.is_content(line, end) or (end > start and line[end].text == "of")):
        if line.marked(end, "friend"):
            break
        end += 1
        if line[end - 1].text != "of":
            carried = carried_as(line, line.spelt(start, end))
            known = line.marked(start, *ITEM_KINDS)
            kind = known.kind if known and known.end == end else ""
            yield Found(end, carried or line.typed(start, end).lower(), kind, sure=carried is not None)


def gear(line: MarkedLine, at: int) -> Iterator[Found]:
    """An item that the phrase files know or that someone carries, with its adjectives: "a silver dagger"."""
    ends = {found.end for found in of_kind(*ITEM_KINDS)(line, at)}
    things = [found for found in thing(line, at) if found.end in ends or line[min(ends or [-2])].text == "of"]
    yield from (found._replace(kind="gear") for found in things)
    if not things:
        yield from of_kind(*ITEM_KINDS)(line, at)


def tool(line: MarkedLine, at: int) -> Iterator[Found]:
    """Something carried that is not made for fighting, and so would be improvised."""
    made_for_it = any(of_kind("melee", "ranged", "ammo", "spell")(line, at))
    return (found for found in gear(line, at) if found.sure and not made_for_it)


def improvised(line: MarkedLine, at: int) -> Iterator[Found]:
    """Something that is snatched up to hit with: "a chair"."""
    whole = (
        list(thing(line, at))[-1:] if line[at].text in ("a", "an", "the") and not any(gear(line, at)) else []
    )
    return (each for each in whole if not any(word.stem in _NO_WEAPONS for word in line.words[at : each.end]))


def two_weapons(line: MarkedLine, at: int) -> Iterator[Found]:
    """As in "with dagger and needle"."""
    for first in of_kind("melee")(line, at):
        joined = line[first.end].text in ("and", "+")
        for second in of_kind("melee")(line, first.end + 1) if joined and first.sure else ():
            if second.sure and not foes.is_content(line, second.end):
                yield Found(second.end, "two_weapons")
