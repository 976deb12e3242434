"""Lists of things and money: "a rope, two gems worth 50 pips and 20 coins", "it", "the lot"."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace

from nlu.names import items, values
from nlu.names.foes import is_content
from nlu.names.line import MarkedLine
from nlu.names.sums import MONEY, Sum, is_asked_for, last_sum, on_offer, sum_at
from nlu.reading import Scene
from nlu.text.english import DETERMINERS, FINITE, word_class
from nlu.text.tokens import STOPS

MOST_ENTRIES = 12
LONGEST_NOUN = 5
_ONE_THING, _SEVERAL_THINGS = frozenset({"it", "that", "this"}), frozenset({"them", "both", "those", "these"})
_INDEFINITE = frozenset({"a", "an", "some", "another"})
_SUBJECTS = frozenset({"i", "we", "you", "he", "she", "they", "nobody"})
_JOINTS = frozenset({",", "and", "+", "for", "to"})
_PORTIONS = word_class("portions")
_CHEAPEST = word_class("cheapest")
_NO_THINGS = word_class("no_things")


@dataclass(frozen=True, slots=True)
class Entry:
    start: int
    end: int
    name: str  # an item, or for money its tally
    count: int | None = None
    price: int | None = None
    slots: int | None = None
    money: bool = False
    known: bool = False  # it is carried, lies about, was spoken of, or is in the game's lists
    here: bool = False  # any of those but the last
    others: tuple[str, ...] = ()  # what else a pronoun could mean


class Goods:
    """Reads the entries of one line. `kit` holds what they must be among, if they are someone's own."""

    def __init__(self, line: MarkedLine, kit: Sequence[str] | None) -> None:
        self._line, self._kit = line, kit
        mentions = line.scene.memory.mentions[::-1]
        self._mentions = [each for each in mentions if each.sort == "thing" and not each.wanted]
        lying = [*line.scene.unclaimed, *(each.name for each in self._mentions)]
        self._at_hand = lying if kit is None else [*kit, *line.scene.unclaimed]

    @classmethod
    def as_written(cls, line: MarkedLine) -> "Goods":
        """With no scene, so that a new thing is not taken for one that is known already."""
        return cls(replace(line, scene=Scene()), None)

    def list_from(self, at: int, stop: int | None = None) -> list[Entry]:
        """The entry here, which ends at `stop` if that is known, and any that are listed after it."""
        line, found = self._line, list(self.entries(at, stop))
        while found and len(found) < MOST_ENTRIES:
            joint = found[-1].end + (line[found[-1].end].text == ",")
            joint += line[joint].text in ("and", "+", "plus")
            joined = joint > found[-1].end or self._are_two_things(joint - 1)
            more = next(self.entries(joint), None) if joined else None
            if more is None or not (self._is_listed(more) or self._is_jotted(found[-1], more)):
                break
            if found[-1].money and line[found[-1].end].text == "," and not more.known:
                break  # "for 15 coins, a real bargain"
            found.append(more)
        return found

    def all_in(self, words: Set[int]) -> list[Entry]:
        """Where every word belongs to the list, as in a command."""
        found: list[Entry] = []
        for at in sorted(words):
            if len(found) < MOST_ENTRIES and at >= (found[-1].end if found else 0):
                ends = (
                    n
                    for n in range(at, at + 2 * LONGEST_NOUN)
                    if n not in words or self._line[n].text in _JOINTS
                )
                stop = next(ends, at + 2 * LONGEST_NOUN)
                found += self.entries(at, stop) if stop > at else ()
        return found

    def entries(self, at: int, stop: int | None = None) -> Iterator[Entry]:
        """One, or for a pronoun such as "them" several."""
        line, word = self._line, self._line[at].text
        stands_alone = not is_content(line, at + 1)
        money = sum_at(line, at, stop)
        if money and self._is_the_heap(money, at):
            yield Entry(at, money.end, money.tally, known=True, here=True)
        elif money:
            here = money.amount is not None
            yield Entry(at, money.end, money.tally, money.amount, money=True, known=True, here=here)
        elif everything := line.marked(at, "everything"):
            yield from self._meant(at, everything.end)
        elif word in _SEVERAL_THINGS and stands_alone:
            yield from self._meant(at, at + 1)
        elif (other := line.marked(at, "the_other")) and not is_content(line, other.end):
            yield from self._the_only_one(at, other.end)
        elif word == "the" and line[at + 1].text in _CHEAPEST and not is_content(line, at + 2):
            yield from self._the_cheapest(at, at + 2 + (line[at + 2].text == "one"))
        elif (
            word == "it"
            or (word == "its" and stop == at + 1)
            or (word == "mine" and self._kit is not None)
            or (word in _ONE_THING and (stands_alone or stop == at + 1))
        ):
            yield from self.last_named(range(at, at + 1))
        elif line.spelt(at, at + 2) == "the thing":
            yield from self.last_named(range(at, at + 2))
        elif word == "one" and stands_alone and line[at + 1].text != "of":
            yield from self._another(at)
        elif entry := self._thing(at, stop):
            yield entry

    def _is_the_heap(self, money: Sum, at: int) -> bool:
        """As in "I take the pips", while some lie with the loot."""
        line = self._line
        whole = line[at].text == "the" and money.end == at + 2 and line[at - 1].text not in ("half", "of")
        return whole and self._kit is None and money.tally in line.scene.unclaimed

    def last_named(self, words: range) -> Iterator[Entry]:
        """The one thing that "it" means, with any others that it could."""
        meant = self._meant(words.start, words.stop)
        things = [each for each in meant if not each.money] or meant
        yield from (replace(first, others=tuple(each.name for each in things[1:])) for first in things[:1])

    def _the_only_one(self, at: int, end: int) -> Iterator[Entry]:
        """What is left of the things that were last spoken of."""
        left = [name for name in self._at_hand if name in self._line.scene.memory.things] or self._at_hand
        if self._kit is None and len(left) == 1:
            yield self._as_mentioned(Entry(at, end, left[0], known=True, here=True))

    def _the_cheapest(self, at: int, end: int) -> Iterator[Entry]:
        if ware := min(on_offer(self._line), key=lambda each: each.price or 0, default=None):
            yield Entry(
                at, end, ware.name if ware.count else ware.name.removesuffix("s"), known=True, here=True
            )

    def _another(self, at: int) -> Iterator[Entry]:
        """As in "Odo buys one as well"."""
        last, memory = self._line.scene.table_last, self._line.scene.memory
        if last and last.item and not memory.talk_since_move:
            yield Entry(at, at + 1, last.item, price=last.price, known=True, here=True)
        else:
            yield from (replace(each, count=None) for each in self.last_named(range(at, at + 1)))

    def is_at_hand(self, entry: Entry) -> bool:
        """As more than a word of the GM's story."""
        return entry.here and (entry.money or not {entry.name, f"{entry.name}s"}.isdisjoint(self._at_hand))

    def _thing(self, at: int, stop: int | None) -> Entry | None:
        line = self._line
        start, count = self._past_count(at)
        end = self._noun_end(start, stop)
        heads = line[end - 1].stem, line[self._head(start, end)].stem
        whole = line.marked(start, *items.ITEM_KINDS)  # "my bag" is no thing, but a bag of books is
        is_a_thing = _NO_THINGS.isdisjoint(heads) or (whole and whole.end == end > start + 1)
        a_verb = end == start + 1 and line[start].form == "past" and not whole  # "everything she's got"
        if end == start or a_verb or not is_a_thing or line[start].text in ("lot", "same"):
            return None
        typed = " ".join(line.typed(start, end).lower().split()).removesuffix("'s")[:60]
        name = self._at_hand_as(start, end)
        if self._kit is None and line[at].text in _INDEFINITE and name not in line.scene.unclaimed:
            # "A key" may be the brass key, but "a torch" is not the barrel of torches.
            same_noun = name and line.roster.key(name)[-1:] == (line[end - 1].stem,) and " of " not in name
            name = name if same_noun and end == start + 1 and name != f"{typed}s" else None
        elif self._kit is None and line[at].text in _INDEFINITE and self._is_another_sort(name, start, end):
            name = None
        listed = line.first(start, end, *items.ITEM_KINDS) is not None
        heard = self._kit is None and line[end - 1].stem in line.scene.memory.words
        if count == 1 and self._kit is None:
            count = None
        entry = Entry(
            at, end, name or typed, count, known=bool(name or heard or listed), here=bool(name or heard)
        )
        return self._with_details(self._as_mentioned(entry) if line[at].text not in _INDEFINITE else entry)

    def _past_count(self, at: int) -> tuple[int, int | None]:
        line, count = self._line, None
        for _ in range(3):  # "two of my torches", "the three gems", "Odo's bow"
            owner = line.marked(at, "friend")
            if counted := max(values.count(line, at), key=lambda found: found.end, default=None):
                at, count = counted.end, int(str(counted.value))
            elif owner:
                at = owner.end + (line[owner.end].text == "'s")
            elif line[at].text in DETERMINERS or line[at].text == "all":
                at += 1
            elif (kind := line.marked(at + (line[at].text == "dead"), "creature")) and self._owns_gear(
                kind.end
            ):
                at = kind.end + 1
            at += line[at].text in ("of", "x", "more")
        if line[at].stem in _PORTIONS and line[at + 1].text == "of":  # "a coil of rope"
            at += 2
        return at, count

    def _owns_gear(self, at: int) -> bool:
        """The knight's shield is a shield, but a rat's tail is no tail."""
        return self._line[at].text == "'s" and self._line.marked(at + 1, *items.ITEM_KINDS) is not None

    def _noun_end(self, start: int, stop: int | None) -> int:
        """With nothing else to go by, a noun that is known ends the phrase."""
        line, end, known_end = self._line, start, None
        while end < min(start + LONGEST_NOUN, max(stop or len(line), start + 1)):
            linked = end > start and line[end].text in ("of", "'s") and is_content(line, end + 1)
            goes_on = linked or is_content(line, end) or line.marked(end + 1, "unit")  # "a 10 ft pole"
            if not goes_on or line.marked(end, "friend", "worth"):
                break
            end += 1
            if self._are_two_things(end - 1):
                return end
            if not linked and line[end].text != "of" and self._is_known_noun(end - 1):
                whole = line.marked(end - 1, *items.ITEM_KINDS)  # "adventuring gear"
                known_end = whole.end if whole else end
        end -= end > start and line[end - 1].text == "of"
        if stop and end in (stop, stop - 1) and line[end].text == "of" and is_content(line, end + 1):
            return end + 2
        return end if stop or known_end is None else known_end

    def _are_two_things(self, at: int) -> bool:
        """As "axe rope" are, in a list with no commas."""
        return self._kit is not None and all(self._line[n].text in self._kit for n in (at, at + 1))

    def _is_known_noun(self, at: int) -> bool:
        line = self._line
        heads = (line.roster.key(name)[-1:] for name in self._at_hand)
        return bool(line.marked(at, *items.ITEM_KINDS)) or (line[at].stem,) in heads

    def _at_hand_as(self, start: int, end: int) -> str | None:
        """By the whole phrase, or else by its head: "my trusty old bow"."""
        line = self._line
        for words in (line.spelt(start, end), line[self._head(start, end)].text, line[end - 1].text):
            if name := items.among(line, self._at_hand, words):
                return name
        return None

    def _is_another_sort(self, name: str | None, start: int, end: int) -> bool:
        """As "a silver ring" is, beside a gold ring."""
        said, known = (
            {self._line[at].stem for at in range(start, end)},
            set(self._line.roster.key(name or "")),
        )
        return bool(said - known and known - said)

    def _head(self, start: int, end: int) -> int:
        return next((at for at in range(start + 1, end) if self._line[at].text == "of"), end) - 1

    def _as_mentioned(self, entry: Entry) -> Entry:
        mention = next((each for each in self._mentions if each.name == entry.name), None)
        if mention is None or self._kit is not None or entry.name in self._line.scene.unclaimed:
            return entry
        worth = None if mention.for_sale else mention.price  # a buyer may haggle
        one, noun = entry.name.removesuffix("s"), self._line[entry.end - 1].text
        if one != entry.name and (one.endswith(noun) or self._line[entry.start].text == "one"):
            return replace(entry, name=one, price=worth)  # "one of the potions", "the other potion"
        return replace(entry, count=entry.count or mention.count, price=worth)

    def _with_details(self, entry: Entry) -> Entry:
        """What follows it: "worth 200 pips", "(2 slots)", "x3"."""
        line = self._line
        for _ in range(3):
            at = entry.end + (line[entry.end].text == ",")
            worth = line.marked(at, "worth")
            at = worth.end if worth else at + (line[at].text == "x")
            if not (number := max(values.whole_number(line, at), key=lambda found: found.end, default=None)):
                break
            amount, tally = int(str(number.value)), line.marked(number.end, "tally")
            if line[number.end].stem == "slot":
                entry = replace(entry, slots=amount, end=number.end + 1)
            elif worth or (tally and line.typed(entry.end, entry.end + 1) in ("(", "[")):
                entry = replace(entry, price=amount, end=tally.end if tally else number.end)
            elif line[at - 1].text == "x":
                entry = replace(entry, count=amount, end=number.end)
        return entry

    def _meant(self, at: int, end: int) -> list[Entry]:
        """What was named earlier in the line, or else in the last line that named anything."""
        line, memory = self._line, self._line.scene.memory
        earlier = (
            items.among(line, self._at_hand, line[n].text)
            for n in range(at - 1, max(-1, at - 30), -1)
            if self._is_known_noun(n)
        )
        names = list(dict.fromkeys(filter(None, earlier)))[: 1 if line[at].text in _ONE_THING else None]
        if line.marked(at, "everything") and self._kit is None:
            names = list(dict.fromkeys((*names, *memory.things)))
        names = names or [name for name in memory.things if name in self._at_hand or name == MONEY]
        if self._kit is None and is_asked_for(line):
            names = [name for name in names if name != MONEY]
        return [
            Entry(at, end, MONEY, last_sum(line), money=True, known=True, here=True)
            if name == MONEY
            else self._as_mentioned(Entry(at, end, name, known=True, here=True))
            for name in names
        ]

    def _is_jotted(self, last: Entry, entry: Entry) -> bool:
        """In a list with no articles, as "chalk, twine, whetstone" is, any bare noun will do."""
        line = self._line
        bare = is_content(line, last.start) and is_content(line, entry.start) and not last.money
        ends = line[entry.end].text in STOPS | {",", "and"} and entry.end - entry.start < 3
        return bare and ends and self._kit is None and line[entry.start].form in ("base", "s")

    def _is_listed(self, entry: Entry) -> bool:
        """Tells "a key and a map" from "the key, and the door opens"."""
        line = self._line
        after, first = line[entry.end], line[entry.start]
        a_verb_follows = after.text in FINITE or (is_content(line, entry.end) and after.form in ("s", "past"))
        if a_verb_follows or after.text in _SUBJECTS:
            return False
        counted = first.text in _INDEFINITE or bool(line.marked(entry.start, "number"))
        opens_like_a_noun = counted or first.text in DETERMINERS or self._is_known_noun(entry.start)
        if entry.known and opens_like_a_noun and first.text not in _ONE_THING:
            return True
        ends_in_a_verb = line[entry.end - 1].form in ("s", "past") and line[entry.end - 2].text != "of"
        return counted and self._kit is None and not (first.text in ("a", "an") and ends_in_a_verb)
