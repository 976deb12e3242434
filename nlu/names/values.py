"""Numbers, dice and free text, as slots."""

import re
from collections.abc import Iterator
from itertools import islice

from nlu.names.line import Found, MarkedLine
from nlu.names.numbers import number, shape
from nlu.text.english import ENGLISH, FUNCTION_WORDS, JOINERS, PREPOSITIONS, real_words, word_class
from nlu.text.reminders import read_reminder
from nlu.text.times import hours_and_place
from nlu.text.tokens import PUNCTUATION

LONGEST_PHRASE = 12
_ENDS_A_PHRASE = PUNCTUATION | PREPOSITIONS | JOINERS | word_class("embedders")
_UNCOUNTED = re.compile(r"d[\d%f]")
_LETTERS = re.compile(r"[a-z]+")
_ASKING = frozenset({"how", "what", "when", "explain"})


def whole_number(line: MarkedLine, at: int) -> Iterator[Found]:
    value = number(line[at].text)
    if value is not None and value == int(value) and line[at].text[0] not in "+-":
        yield Found(at + 1, int(value))
        if line[at].text.endswith("ty") and 0 < (ones := ENGLISH.numbers.get(line[at + 1].text, 0)) < 10:
            yield Found(at + 2, int(value) + ones)
        if scale := {"hundred": 100, "thousand": 1000, "k": 1000, "dozen": 12}.get(line[at + 1].text):
            yield Found(at + 2, int(value) * scale)


def loss(line: MarkedLine, at: int) -> Iterator[Found]:
    """The 3 of "-3"."""
    if line[at].text.startswith("-") and (value := number(line[at].text)):
        yield Found(at + 1, -int(value))


def plus(line: MarkedLine, at: int) -> Iterator[Found]:
    """The 3 of "+3"."""
    if line[at].text.startswith("+") and (value := number(line[at].text)):
        yield Found(at + 1, int(value))


def count(line: MarkedLine, at: int) -> Iterator[Found]:
    """A number, or words that stand for one: "a", "a pair of"."""
    yield from (
        each
        for each in whole_number(line, at)
        if not line.marked(each.end, "unit") and line[each.end].text != "hp"
    )
    if found := line.marked(at, "how_many"):
        yield Found(found.end, int(str(found.value)))


def of_them(line: MarkedLine, at: int) -> Iterator[Found]:
    """A count that comes late: "wolves, five of them", "wolves x5"."""
    times = line[at - 1].text == "x"
    return (each for each in count(line, at) if times or line.spelt(each.end, each.end + 2) == "of them")


def dice(line: MarkedLine, at: int) -> Iterator[Found]:
    """Notation, also as dictated: "2d6+dex", "two d6 plus one", "a d 20"."""
    many = number(line[at].text) if shape(line[at].text) == "number" else None
    end = at + (many is not None or line[at].text in ("a", "an"))
    notation = line[end].text
    if line[end + 1].text in ("sided", "sider") and (sides := number(notation)):
        notation, end = f"d{sides:.0f}", end + 1 + (line[end + 2].text in ("dice", "die"))
    elif (
        notation in ("dice", "die")
        and line[end + 1].text in ("of", "with")
        and (sides := number(line[end + 2].text))
    ):
        notation, end = f"d{sides:.0f}", end + 2 + (line[end + 3].stem in ("face", "side"))
    elif notation == "d" and (sides := number(line[end + 1].text)):
        notation, end = f"d{sides:.0f}", end + 1
    if not notation or shape(notation) != "dice" or line[end + 1].text == "=":  # "1d20 = 20" is a result
        return
    if _UNCOUNTED.match(notation):
        notation = f"{many or 1:.0f}{notation}"
    elif many is not None:
        return
    yield Found(end + 1, _with_stats(line, notation), "dice")
    yield from _continued(line, notation, end)


def _continued(line: MarkedLine, die: str, at: int) -> Iterator[Found]:
    """The notation that goes on from a word which was not joined to it: "a d 20 plus 1", "2d6+dex"."""
    offset = line[at].end - len(die)
    text = die + line.text[line[at].end : line[at + LONGEST_PHRASE].end or None]
    for _, stop, notation in islice(line.grammar.find_dice(text, line.grammar.terms["stat"]), 1):
        end = next(
            n for n in range(at + 1, len(line) + 1) if n == len(line) or line[n].start >= offset + stop
        )
        if end > at + 1:
            yield Found(end, _with_stats(line, notation.lower()), "dice")


def _with_stats(line: MarkedLine, notation: str) -> str:
    """By the names that the rules have for them: "dex" for "dexterity"."""
    stats = line.grammar.terms["stat"]
    return _LETTERS.sub(lambda word: stats.get(word[0], word[0]), notation)


def score(line: MarkedLine, at: int) -> Iterator[Found]:
    """Any number on a sheet: an attribute, HP, money, or the maximum of one."""
    most = line[at].text in ("max", "maximum")
    if found := line.marked(at + most, "stat", "score"):
        yield found._replace(value=f"max_{found.value}" if most else found.value)


def added_stat(line: MarkedLine, at: int) -> Iterator[Found]:
    """The DEX of "+dex"."""
    if line[at].text == "+" and (found := line.marked(at + 1, "stat")):
        yield found


def name(line: MarkedLine, at: int) -> Iterator[Found]:
    """A name of up to four words, as typed."""
    for end in range(at + 1, at + 5):
        word = line[end - 1].text
        linking = end > at + 1 and word in ("the", "of")
        if not word.isalpha() or word in ("called", "named") or (word in FUNCTION_WORDS and not linking):
            return
        if (
            end > at + 1
            and line.typed(end - 1, end).islower()
            and (word.endswith("ly") or line.marked(end - 1, "trailer"))
        ):
            return
        yield Found(end, line.typed(at, end).removesuffix("'s"))


def proper_name(line: MarkedLine, at: int) -> Iterator[Found]:
    """The same, but capitalised or no English word, so that "call me later" renames nobody."""
    for found in name(line, at):
        typed = str(found.value)
        capitals = typed[0].isupper() and typed.split()[-1][0].isupper() and not line.text.isupper()
        if capitals or (" " not in typed and typed.lower() not in real_words()):
            yield found


def bestowed_name(line: MarkedLine, at: int) -> Iterator[Found]:
    """To call someone "a morsel" gives no name."""
    return name(line, at) if line[at - 1].text not in ("a", "an") else iter(())


def given_name(line: MarkedLine, at: int) -> Iterator[Found]:
    """As in "a snake called Old Sallow"."""
    if line[at].text in ("called", "named"):
        yield from reversed(list(proper_name(line, at + 1)))


def payee(line: MarkedLine, at: int) -> Iterator[Found]:
    """Someone outside the party: "the ferryman", "Marisol"."""
    start = at + (line[at].text in ("the", "a", "an"))
    names = name(line, start) if start > at else proper_name(line, at)
    initials = {each.name[0].lower() for each in line.scene.party if each.name not in line.scene.mine}
    a_pet_name = start == at and line.typed(at, at + 1)[:1] in initials  # "izzy" for Isolde
    ours = a_pet_name or line.marked(start, "friend", "tally")
    for found in names if not (ours or line.marked(at, "the_same")) else ():
        if line[found.end - 1].text not in ("the", "of"):
            yield found._replace(value=f"the {found.value}" if start > at else found.value)
        if line[found.end].text == "'s":
            return


def clock(line: MarkedLine, at: int) -> Iterator[Found]:
    """One of the table's clocks, by its whole name."""
    for name in line.scene.clocks:
        key = line.roster.key(name.casefold().removesuffix(" clock"))
        if key and key == tuple(word.stem for word in line.words[at : at + len(key)]):
            yield Found(at + len(key), name, "clock", sure=True)


def purpose(line: MarkedLine, at: int) -> Iterator[Found]:
    """As in "for the crossing"."""
    a_purchase = line[at + 1].text in ("a", "an") and line.marked(at + 2, "gear", "melee", "ranged", "supply")
    if line[at].text in ("for", "on") and not (a_purchase or line.marked(at + 1, "number", "friend")):
        yield from (each._replace(value=line.typed(at, each.end)) for each in islice(phrase(line, at + 1), 1))


def phrase(line: MarkedLine, at: int) -> Iterator[Found]:
    """Words as typed, to the end of the clause or to any preposition before it."""
    for end in range(at + 1, at + LONGEST_PHRASE):
        if line[end - 1].text in _ENDS_A_PHRASE - {"of", "in"} or (
            end > at + 1 and line.marked(end - 1, "tag", "bonus")
        ):
            return
        if line[end - 1].text not in FUNCTION_WORDS:
            after = line[end].text
            if after in _ENDS_A_PHRASE or line.marked(end, "tag", "bonus", "trailer"):
                yield Found(end, line.typed(at, end))


def remainder(line: MarkedLine, at: int) -> Iterator[Found]:
    """All the rest of the line, as typed."""
    start = line[at - 1].end if at else 0
    if text := line.text[start:].strip().lstrip(":,-— "):
        yield Found(len(line), text)


def reminder(line: MarkedLine, at: int) -> Iterator[Found]:
    """The rest of the line, if it begins or ends with a time: "Ben in an hour to post"."""
    return (found for found in remainder(line, at) if read_reminder(str(found.value)))


def hours_of_day(line: MarkedLine, at: int) -> Iterator[Found]:
    """The rest of the line, if it begins with two times: "10pm to 8am Berlin time"."""
    return (found for found in remainder(line, at) if hours_and_place(str(found.value)))


def until(line: MarkedLine, at: int) -> Iterator[Found]:
    if line[at].text in ("until", "till", "while"):
        end = next(
            (e for e in range(at, at + LONGEST_PHRASE) if line[e].text in PUNCTUATION), at + LONGEST_PHRASE
        )
        yield Found(end, line.typed(at, end))


def question(line: MarkedLine, at: int) -> Iterator[Found]:
    asked = line[len(line) - 1].text == "?" and not line.marked(at, "filler") and line[at].text != ","
    if asked or line[at].text in _ASKING:
        yield from remainder(line, at)


def any_word(line: MarkedLine, at: int) -> Iterator[Found]:
    if line[at].text.isalpha() and line[at].text not in FUNCTION_WORDS:
        yield Found(at + 1, line.typed(at, at + 1).lower())


def dash(line: MarkedLine, at: int) -> Iterator[Found]:
    if line[at].text == "," and line.typed(at, at + 1)[0] in "-—":
        yield Found(at + 1, "")
