"""What the GM's story brings in: creatures, things, names and places."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from nlu.ground.events import TaggedEvent
from nlu.memory import Mention, Noticed
from nlu.names import items, slots
from nlu.names.foes import is_content
from nlu.names.friends import start_of_list
from nlu.names.goods import Entry, Goods
from nlu.names.line import MarkedLine, Who
from nlu.names.narrowing import in_mind, standing
from nlu.names.sums import MONEY
from nlu.notice import creatures
from nlu.notice.creatures import LONGEST_NAME, figures_in
from nlu.notice.prices import with_prices
from nlu.phrases.grammar import Grammar
from nlu.reading import PARTY, Reading
from nlu.text.english import DETERMINERS

# Remembering costs nothing, but a new place makes the table forget.
FAINTEST_MENTION, FAINTEST_PLACE = 0.25, 0.6
_STOCKING = frozenset({"has", "have", "got", "sells", "selling"})


def narrated(line: MarkedLine, events: Sequence[TaggedEvent], reading: Reading, noticed: Noticed) -> Noticed:
    played = reading.frames if reading.decision == "act" else ()
    arrivals = [
        Mention(each.name, "creature", each.amount) for each in played if each.move == "appear" and each.name
    ]
    nouns = _nouns(events, "mention", "actor", () if arrivals else ("arrive",))
    tagged = _each_once(creatures.tagged_creatures(line, nouns))
    new = _each_once([*tagged, *(() if played else creatures.known_creatures(line))])
    bystanders = tuple(creatures.bystanders(line, events, new))
    new = [each for each in new if each.count != 1 or all(each.name != one.kind for one in bystanders)]
    moved = moves_things(line.grammar, reading)
    things = [] if moved else _things(line, events)
    foremost = [each.name for each in bystanders]
    foremost += [each.name for each in new if each in tagged or not standing(line)]
    noticed = replace(
        noticed,
        mentions=(*new, *things),
        bystanders=bystanders,
        creatures=_in_mind(line, foremost),
        things=_things_in_mind(line, things),
        blows=tuple(creatures.engagements(line)),
        descriptions=tuple(creatures.descriptions(line, (*arrivals, *new)[::-1])),
        words=tuple(word.stem[:LONGEST_NAME] for at, word in enumerate(line.words) if is_content(line, at)),
        about_a_foe=_is_about_a_foe(line),
        place=next(_places(line, events), None),
        addressed=_addressed(line),
    )
    return noticed if moved else with_prices(line, noticed)


def _nouns(events: Sequence[TaggedEvent], in_passing: str, role: str, labels: Sequence[str]) -> list[range]:
    """Those that are marked as there in passing, and those of an event that was not played."""
    likely = [each for each in events if each.confidence >= FAINTEST_MENTION]
    unplayed = [words for each in likely if each.label in labels for words in each.roles.get(role, ())]
    return [each.trigger for each in likely if each.label == in_passing] + unplayed


def moves_things(grammar: Grammar, reading: Reading) -> bool:
    """Or states a purse, which is then no sum that lies there."""
    moves = (grammar.moves[each.move] for each in reading.frames)
    return reading.decision == "act" and any(move.narrated or move.lists == "scores" for move in moves)


def _in_mind(line: MarkedLine, newcomers: list[str]) -> tuple[str, ...]:
    """In a fight, a creature in passing does not displace the foe that was last spoken of."""
    foes = figures_in(line, "present")
    if newcomers and not foes and standing(line):
        foes = line.scene.memory.creatures or tuple(foe.figure.name for foe in standing(line))
    return (*newcomers, *foes)


def _things_in_mind(line: MarkedLine, things: list[Mention]) -> tuple[str, ...]:
    """A character's own thing counts if nothing else is named, or only a sum that is offered for it."""
    names = tuple(each.name for each in things)
    return (*items.named_in(line), *names) if set(names) <= {MONEY} else names


def _is_about_a_foe(line: MarkedLine) -> bool | None:
    first = line.first(0, len(line), "foe", "friend", "everyone")
    if first is None:
        return True if line[line.skip(0, "filler")].text == "it" and in_mind(line) else None
    return line.marked(first, "foe") is not None


def _addressed(line: MarkedLine) -> tuple[str, ...]:
    """The character who is named last, with any that are listed before them."""
    last = max(line.signs.get("#friend", ()), default=None)
    found = slots.find(line, "friend", start_of_list(line, last)) if last is not None else []
    if found and isinstance(found[-1].value, Who):
        return found[-1].value.names
    return (PARTY,) * _speaks_to_all(line)


def _speaks_to_all(line: MarkedLine) -> bool:
    return any(
        line.marks[at]["everyone"].end > at + 1 or line[at].text != "you"
        for at in line.signs.get("#everyone", ())
    )


def _things(line: MarkedLine, events: Sequence[TaggedEvent]) -> list[Mention]:
    """Those that are tagged, and any known gear or sum of money."""
    goods = Goods.as_written(line)
    entries: list[Entry] = []
    for words in _nouns(events, "thing", "item", ("award", "drop", "lose", "die", "yield")):
        entries += goods.list_from(words.start - (line[words.start - 1].text in DETERMINERS), words.stop)
    for at, word in enumerate(line.words):
        several = word.form == "s" and line.marked(at, *items.ITEM_KINDS) and line[at - 1].text in _STOCKING
        opens = word.text in ("a", "an", "some") or line.marked(at, "number") or several
        if opens and not any(each.start <= at < each.end for each in entries):
            entries += (e for e in goods.entries(at) if e.money or line.marked(e.end - 1, *items.ITEM_KINDS))
    entries.sort(key=lambda each: each.start)
    things = (each for each in entries if line[each.end].stem != "one")  # "a fat one" only describes
    return _each_once(_as_mention(each) for each in things if each.count or not each.money)


def _as_mention(entry: Entry) -> Mention:
    if entry.money:
        return Mention(MONEY, "money", entry.count)
    return Mention(entry.name, "thing", entry.count, entry.price)


def _each_once(mentions: Iterable[Mention]) -> list[Mention]:
    firsts: dict[str, Mention] = {}
    for mention in mentions:
        firsts.setdefault(mention.name, mention)
    return list(firsts.values())


def _places(line: MarkedLine, events: Sequence[TaggedEvent]) -> Iterator[str]:
    for event in events:
        if event.label == "reach" and event.confidence >= FAINTEST_PLACE:
            yield from (
                line.typed(each.start, each.stop)[:LONGEST_NAME] for each in event.roles.get("place", ())
            )
