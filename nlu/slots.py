"""The typed slots of a template. Each finder yields the values that can start at a word."""

from collections.abc import Callable, Iterator

from nlu import names
from nlu.english import DETERMINERS, ENGLISH, FUNCTION_WORDS, JOINERS, PREPOSITIONS, real_words, word_class
from nlu.line import PUNCTUATION, Found, Line, Who
from nlu.marks import number, shape

Finder = Callable[[Line, int], Iterator[Found]]
ITEM_KINDS = ("spell", "ranged", "melee", "ammo", "supply", "gear", "carried")
_PEACEFUL = word_class("peaceful", "reporting")
LONGEST_PHRASE = 12
_ENDS_A_PHRASE = PUNCTUATION | PREPOSITIONS | JOINERS | word_class("embedders")
_ASKING = frozenset({"how", "what", "when", "explain"})


def find(line: Line, kind: str, at: int) -> list[Found]:
    found = line.slots.get((kind, at))
    if found is None:
        if at >= len(line):
            return []
        finder = FINDERS.get(kind)
        found = line.slots[kind, at] = list(finder[1](line, at) if finder else _term(line, at, kind))
    return found


def field_of(kind: str) -> str:
    """The frame's field that a slot fills unless its template says otherwise."""
    return FINDERS[kind][0] if kind in FINDERS else kind


def carried_as(line: Line, word: str) -> str | None:
    """The carried item that a word stands for: by its name, part of its name, or its family."""
    mine = line.scene.mine
    items = [
        item for name in mine for figure in line.scene.party if figure.name == name for item in figure.items
    ]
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


def _term(line: Line, at: int, kind: str) -> Iterator[Found]:
    if found := line.marked(at, kind):
        yield found


def _item(*kinds: str) -> Finder:
    """A noun of these kinds, after any determiner and adjectives: "my trusty old bow"."""

    def finder(line: Line, at: int) -> Iterator[Found]:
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
            if start == at or not (names.is_content(line, head) or line[head].text == "other"):
                return

    return finder


def _is_part_of_an_item(line: Line, at: int, end: int) -> bool:
    """Neither word of "hand axe" or "needle arrow" is a weapon by itself."""
    inside = any((found := line.marked(at - back, *ITEM_KINDS)) and found.end > at for back in (1, 2))
    return inside or (line.marked(at, "melee") is not None and line.marked(end, "ammo") is not None)


def _as_carried(line: Line, head: int, found: Found) -> Found:
    name = str(found.value)
    carried = carried_as(line, name)
    if carried is None and found.end - head > 1 and found.kind != "spell":
        carried = carried_as(line, line[found.end - 1].text)
    return found._replace(value=carried or name, sure=carried is not None)


def _launcher(line: Line, at: int) -> Iterator[Found]:
    """Ammunition stands for the carried weapon that shoots it."""
    for found in _item("ammo")(line, at):
        weapons = (carried_as(line, kin) for kin in line.grammar.families.get(line[found.end - 1].stem, ()))
        yield found._replace(value=next(filter(None, weapons), ""))


def _thing(line: Line, at: int) -> Iterator[Found]:
    """Any short noun phrase, as an item."""
    start = end = at + (line[at].text in DETERMINERS)
    while end < start + 4 and (names.is_content(line, end) or (end > start and line[end].text == "of")):
        if line.marked(end, "friend") or (line.marked(end, "abstract") and not line.marked(end, *ITEM_KINDS)):
            break
        end += 1
        if line[end - 1].text != "of" and not line.marked(end, "abstract"):
            carried = carried_as(line, line.spelt(start, end))
            known = line.marked(start, *ITEM_KINDS)
            kind = known.kind if known and known.end == end else ""
            yield Found(end, carried or line.typed(start, end).lower(), kind, sure=carried is not None)


def _bare_thing(line: Line, at: int) -> Iterator[Found]:
    """The same with no determiner, as the name of a spell is said."""
    return iter(()) if line[at].text in DETERMINERS else _thing(line, at)


def _gear(line: Line, at: int) -> Iterator[Found]:
    """An item that the phrase files know or that someone carries, with its adjectives: "a silver dagger"."""
    ends = {found.end for found in _item(*ITEM_KINDS)(line, at)}
    things = [
        found for found in _thing(line, at) if found.end in ends or line[min(ends or [-2])].text == "of"
    ]
    yield from (found._replace(kind="gear") for found in things)
    if not things:
        yield from _item(*ITEM_KINDS)(line, at)


def _kind(line: Line, at: int) -> Iterator[Found]:
    """A kind of creature, in the singular, whether or not one is in the scene."""
    for end in range(at + 1, at + 5):
        if not names.is_content(line, end - 1):
            return
        heads = range(at, end)
        known = any((found := line.marked(head, "creature")) and found.end == end for head in heads)
        invented = line[end - 1].text not in real_words()
        known = known or invented or (line[end - 1].stem,) in line.roster.foes_by_name
        start = next((head for head in heads if line[head].text not in ENGLISH.words["describing"]), at)
        name = f"{line.spelt(start, end - 1)} {line[end - 1].stem}".strip()
        yield Found(end, name, "creature" if known else "")


def _known_kind(line: Line, at: int) -> Iterator[Found]:
    return (found for found in find(line, "any_kind", at) if found.kind)


def _number(line: Line, at: int) -> Iterator[Found]:
    value = number(line[at].text)
    if value is not None and value == int(value) and line[at].text[0] not in "+-":
        yield Found(at + 1, int(value))
        if scale := {"hundred": 100, "thousand": 1000, "k": 1000, "dozen": 12}.get(line[at + 1].text):
            yield Found(at + 2, int(value) * scale)


def _count(line: Line, at: int) -> Iterator[Found]:
    """A number, or words that stand for one: "a", "a pair of"."""
    yield from _number(line, at)
    if found := line.marked(at, "how_many"):
        yield Found(found.end, int(str(found.value)))


def _dice(line: Line, at: int) -> Iterator[Found]:
    """Notation, also as dictated: "2d6+dex", "two d6 plus one", "a d 20"."""
    count = number(line[at].text) if shape(line[at].text) == "number" else None
    end = at + (count is not None or line[at].text in ("a", "an"))
    notation = line[end].text
    if (
        line[end + 1].text == "sided"
        and line[end + 2].text in ("dice", "die")
        and (sides := number(notation))
    ):
        notation, end = f"d{sides:.0f}", end + 2
    elif notation == "d" and (sides := number(line[end + 1].text)):
        notation, end = f"d{sides:.0f}", end + 1
    if not notation or shape(notation) != "dice":
        return
    if notation.startswith("d"):
        notation = f"{count or 1:.0f}{notation}"
    elif count is not None:
        return
    yield Found(end := end + 1, notation, "dice")
    for _ in range(4):
        if bonus := line.marked(end, "bonus"):
            notation, end = f"{notation}{bonus.value:+}", bonus.end
        elif line[end].text in ("+", "plus") and (stat := line.marked(end + 1, "stat")):
            notation, end = f"{notation}+{stat.value}", stat.end
        else:
            return
        yield Found(end, notation, "dice")


def _score(line: Line, at: int) -> Iterator[Found]:
    """Any number on a sheet: an attribute, HP, money, or the maximum of one."""
    most = line[at].text in ("max", "maximum")
    if found := line.marked(at + most, "stat", "score"):
        yield found._replace(value=f"max_{found.value}" if most else found.value)


def _tag(line: Line, at: int) -> Iterator[Found]:
    before = line[at - 1 - (line[at - 1].text in ("a", "an", "any", "with", "have", "at"))].text
    if before not in ("no", "not", "without", "never"):
        yield from _term(line, at, "tag")


def _name(line: Line, at: int) -> Iterator[Found]:
    """A name of up to four words, as typed."""
    for end in range(at + 1, at + 5):
        word = line[end - 1].text
        if not word.isalpha() or (word in FUNCTION_WORDS and (end == at + 1 or word not in ("the", "of"))):
            return
        yield Found(end, line.typed(at, end))


def _proper_name(line: Line, at: int) -> Iterator[Found]:
    """The same, but capitalised or no English word, so that "call me later" renames nobody."""
    for found in _name(line, at):
        typed = str(found.value)
        if (typed[0].isupper() and not line.text.isupper()) or typed.lower() not in real_words():
            if " " not in typed or typed.split()[-1][0].isupper():
                yield found


def _unclaimed(line: Line, at: int) -> Iterator[Found]:
    """A party member whom nobody plays."""
    free = {figure.name for figure in line.scene.party if figure.player is None}
    for found in _term(line, at, "friend"):
        if isinstance(found.value, Who) and found.value.names[0] in free:
            yield found._replace(value=found.value.names[0])


def _player(line: Line, at: int) -> Iterator[Found]:
    """Someone at the table, as typed."""
    start = at + (line[at].text == "@")
    if found := line.marked(start, "friend"):
        yield Found(found.end, line.typed(start, found.end))
    yield from _proper_name(line, start)


def _phrase(line: Line, at: int) -> Iterator[Found]:
    """Words as typed, to the end of the clause or to any preposition before it."""
    for end in range(at + 1, at + LONGEST_PHRASE):
        if line[end - 1].text in _ENDS_A_PHRASE - {"of", "in"} or (
            end > at + 1 and line.marked(end - 1, "tag", "bonus")
        ):
            return
        if line[end - 1].text not in FUNCTION_WORDS:
            after = line[end].text
            if after in _ENDS_A_PHRASE or line.marked(end, "tag", "bonus", "aside"):
                yield Found(end, line.typed(at, end))


def _rest(line: Line, at: int) -> Iterator[Found]:
    """All the rest of the line, as typed."""
    start = line[at - 1].end if at else 0
    if text := line.text[start:].strip().lstrip(":,-— "):
        yield Found(len(line), text)


def _until(line: Line, at: int) -> Iterator[Found]:
    if line[at].text in ("until", "till", "while"):
        end = next(
            (e for e in range(at, at + LONGEST_PHRASE) if line[e].text in PUNCTUATION), at + LONGEST_PHRASE
        )
        yield Found(end, line.typed(at, end))


def _question(line: Line, at: int) -> Iterator[Found]:
    if line[at].text in _ASKING or line[len(line) - 1].text == "?":
        yield from _rest(line, at)


def _word(line: Line, at: int) -> Iterator[Found]:
    if line[at].text.isalpha() and line[at].text not in FUNCTION_WORDS:
        yield Found(at + 1, line.typed(at, at + 1).lower())


def _verb(line: Line, at: int) -> Iterator[Found]:
    """Any verb but a harmless one, for constructions whose nouns carry the meaning."""
    word = line[at]
    if (
        names.is_content(line, at)
        and word.lemma not in _PEACEFUL
        and not line.marked(at, "friend", "creature")
    ):
        yield Found(at + 1, word.lemma)


def _adverb(line: Line, at: int) -> Iterator[Found]:
    if line[at].text.endswith("ly") or line[at].text in ("now", "then", "also", "just"):
        yield Found(at + 1, line[at].text)


def _owner(line: Line, at: int) -> Iterator[Found]:
    """A possessive: "my", "Rowan's", "the ogre's"."""
    if line[at].text == "my":
        yield Found(at + 1, Who(friendly=True))
    for found in find(line, "anyone", at):
        yield found._replace(end=found.end + (line[found.end].text == "'s"))
    if named := line.roster.friends.get((line[at].text.removesuffix("s"),)):
        yield Found(at + 1, Who(tuple(named), friendly=True))


def _subject(line: Line, at: int) -> Iterator[Found]:
    """Party members as a sentence's subject, where "I" leaves the sheet to the speaker's own."""
    if line[at].text == "i":
        yield Found(at + 1, Who(friendly=True))
    yield from find(line, "ally", at)


def _own(line: Line, at: int) -> Iterator[Found]:
    """The speaker's character, by name."""
    mine = line.scene.mine[:1]
    return (f for f in _term(line, at, "friend") if isinstance(f.value, Who) and f.value.names == mine)


def _part_of_a_foe(line: Line, at: int) -> Iterator[Found]:
    return (found for found in find(line, "foe", at) if line[found.end - 1].stem in ENGLISH.words["body"])


def _either(*kinds: str) -> Finder:
    return lambda line, at: (found for kind in kinds for found in find(line, kind, at))


FINDERS: dict[str, tuple[str, Finder]] = {
    "foe": ("targets", names.listed(names.foe)),
    "present": ("targets", lambda line, at: (found for found in find(line, "foe", at) if found.sure)),
    "wounded_part": ("targets", _part_of_a_foe),
    "them": ("targets", names.them),
    "stranger": ("targets", names.stranger),
    "ally": ("targets", names.listed(names.ally)),
    "own": ("targets", _own),
    "hero": ("targets", _subject),
    "anyone": ("targets", _either("foe", "ally")),
    "target": ("targets", _either("foe", "them", "ally")),
    "owner": ("targets", _owner),
    "melee": ("item", _item("melee")),
    "ranged": ("item", _item("ranged")),
    "weapon": ("item", _item("ranged", "melee")),
    "ammo": ("item", _launcher),
    "spell": ("item", _item("spell")),
    "carried_weapon": ("item", lambda line, at: (found for found in find(line, "weapon", at) if found.sure)),
    "carried_spell": ("item", lambda line, at: (found for found in find(line, "spell", at) if found.sure)),
    "until": ("text", _until),
    "carried": ("item", lambda line, at: (found for found in find(line, "gear", at) if found.sure)),
    "gear": ("item", _gear),
    "bare_thing": ("item", _bare_thing),
    "supply": ("item", _item("supply")),
    "verb": ("_", _verb),
    "thing": ("item", _thing),
    "kind": ("name", _known_kind),
    "any_kind": ("name", _kind),
    "name": ("name", _name),
    "proper_name": ("name", _proper_name),
    "unclaimed": ("name", _unclaimed),
    "player": ("name", _player),
    "number": ("amount", _number),
    "signed": ("amount", _either("number", "bonus")),
    "count": ("amount", _count),
    "dice": ("dice", _dice),
    "score": ("stat", _score),
    "tag": ("tags", _tag),
    "phrase": ("text", _phrase),
    "text": ("text", _rest),
    "question": ("text", _question),
    "word": ("name", _word),
    "adverb": ("_", _adverb),
    "friend": ("targets", names.listed(lambda line, at: _term(line, at, "friend"))),
}
