"""Noun phrases that point at a foe: "rat 2", "the wounded one", "him", "a cave troll"."""

from collections.abc import Iterator
from dataclasses import replace

from rapidfuzz.distance import OSA

from nlu.names.friends import ally, is_own
from nlu.names.line import Finder, Found, MarkedLine, Who
from nlu.names.numbers import number
from nlu.names.roster import LONGEST_NAME, NumberedFoe
from nlu.text.english import DETERMINERS, ENGLISH, FUNCTION_WORDS, real_words, word_class
from nlu.text.tokens import STOPS

MOST_ADJECTIVES = 3
MOST_LISTED = 8
LOOK_BACK = 40
_WOUNDED = word_class("wounded")
_UNHURT = word_class("unhurt")
_DESCRIBING = word_class("describing", "wounded", "unhurt", "any") | set(ENGLISH.ordinals)
_ANY = word_class("any")
_BODY = word_class("body")
_PRONOUNS = frozenset({"it", "him", "her", "them", "he", "she", "they"})
_POSSESSIVES = frozenset({"its", "his", "her", "their"})
_DICTATED = {"won": 1, "to": 2, "too": 2}
_EVERY = frozenset({"all", "both", "every", "each"})


def foe(line: MarkedLine, at: int) -> Iterator[Found]:
    """A foe of the scene, or a creature that the phrase files know."""
    if line[at].text == "the" and line[at + 1].stem in _BODY and line[at + 2].text == "of":
        at += 3  # "the foot of the cat"
    start = _past_determiners(line, at)
    for head in range(start, start + MOST_ADJECTIVES + 1):
        if found := _scene_foe(line, at, start, head) or _new_foe(line, start, head):
            yield from _with_possession(line, found)
            return
        if not _is_adjective(line, head, determined=start > at):
            return


def them(line: MarkedLine, at: int) -> Iterator[Found]:
    """A pronoun, or a noun as vague as one: "it", "his throat", "the big guy"."""
    word = line[at].text
    if word in _POSSESSIVES or word == "the":
        for end in (at + 2, at + 3):
            if line[end - 1].stem in _BODY:
                yield Found(end, _antecedent(line, at))
    if word in _PRONOUNS:
        yield Found(at + 1, _antecedent(line, at))
    start = _past_determiners(line, at)
    for head in range(start, start + MOST_ADJECTIVES + 1):
        if line.marked(head, "creature"):
            return
        if (vague := line.marked(head, "somebody")) and (head > at or line[head].text != "one"):
            yield from _with_possession(line, _described(line, at, head, vague.end))
            return
        if not _is_adjective(line, head, determined=start > at):
            return


def plainly_them(line: MarkedLine, at: int) -> Iterator[Found]:
    """The same with no word that we do not know: "the big guy", but not "the hay guys"."""
    for found in them(line, at):
        words = (word.text for word in line.words[at : found.end - 1])
        if all(word in FUNCTION_WORDS or word in _DESCRIBING for word in words):
            yield found


def stranger(line: MarkedLine, at: int) -> Iterator[Found]:
    """Any other noun phrase that could name a foe: "the innkeeper", "Grimjaw"."""
    start = _past_determiners(line, at)
    if line[at].text in ("my", "our", "your") or any(any(find(line, at)) for find in (foe, them, ally)):
        return
    if start == at and not (line.typed(at, at + 1).istitle() and len(line[at].text) > 2):
        return
    if foes := _misspelt(line, start):
        yield from _with_possession(line, Found(start + 1, Who(foes, either=len(foes) > 1)))
        return
    end = start
    while end <= start + MOST_ADJECTIVES and is_content(line, end):
        end += 1
    if end > start and line.first(start, end, "melee", "ranged", "ammo") is None:
        common = line[end - 1].text in real_words() and line.typed(end - 1, end).islower()
        yield from _with_possession(line, Found(end, Who((_new_name(line, start, end),), thing=common)))


def _misspelt(line: MarkedLine, at: int) -> tuple[str, ...]:
    """The foes whose name a slip or autocorrect could have turned into this word."""
    word = line[at].text
    return tuple(
        foe.figure.name
        for foe in standing(line)
        for name in foe.kind[-1:]
        if is_content(line, at) and OSA.distance(word, name) <= 1 + (word[:3] == name[:3] and len(name) > 4)
    )


def listed(find: Finder) -> Finder:
    """Lets a finder take several: "Pip, Odo and Hazel", "rats 1 and 2"."""

    def find_all(line: MarkedLine, at: int) -> Iterator[Found]:
        for found in find(line, at):
            yield found
            for _ in range(MOST_LISTED):
                joint = found.end + (line[found.end].text == ",")
                joint += line[joint].text == "and"
                more = next(find(line, joint), None) if joint > found.end else None
                if more is None or not isinstance(found.value, Who) or not isinstance(more.value, Who):
                    break
                names = tuple(dict.fromkeys(found.value.names + more.value.names))
                who = replace(found.value, names=names, either=found.value.either or more.value.either)
                yield (found := found._replace(end=more.end, value=who))

    return find_all


def is_content(line: MarkedLine, at: int) -> bool:
    word = line[at].text
    if not word.isalpha() or word in FUNCTION_WORDS or (word.endswith("ly") and len(word) > 5):
        return False
    return not line.marked(at, "tag", "trailer", "power", "bonus")


def standing(line: MarkedLine) -> list[NumberedFoe]:
    return [foe for foe in line.roster.foes if not foe.figure.down]


def _past_determiners(line: MarkedLine, at: int) -> int:
    start = at
    if line[start].text in _EVERY or (line[start].text == "one" and line[start + 1].text == "of"):
        start += 1 + (line[start + 1].text == "of")
    elif line[start].text == "the" and line[start + 1].text in _DESCRIBING and line[start + 2].text == "of":
        start += 3  # "the first of the rats"
    return start + (line[start].text in DETERMINERS)


def _is_adjective(line: MarkedLine, at: int, determined: bool) -> bool:
    word = line[at].text
    return word in _DESCRIBING or (determined and (is_content(line, at) or bool(line.marked(at, "number"))))


def _scene_foe(line: MarkedLine, at: int, start: int, head: int) -> Found | None:
    foes, end = _named(line, head)
    longer = line.marked(head, "creature")
    if (
        not foes
        or (longer and longer.end > end)
        or (line[end].form == "base" and line.marked(end, "creature"))
    ):
        return None
    plural = line[end - 1].text != line[end - 1].stem and line[end].stem not in _BODY
    plural = (plural and not (line[at].text in ("one", "the") and start - at > 1)) or line[at].text in _EVERY
    numbered, past = _numbered(line, foes, end, determined=start > at)
    if len(numbered) > plural:  # in "fireball rats 2" the number is no rat's
        return Found(past, Who(numbered), sure=True)
    before = [word.text for word in line.words[at:head]]
    names = tuple(foe.figure.name for foe in _narrowed(line, foes, before + _relative(line, end)))
    return Found(end, Who(names, either=len(names) > 1 and not plural), sure=True)


def _named(line: MarkedLine, head: int) -> tuple[list[NumberedFoe], int]:
    """The scene's foes that go by the words here: a name, a loose word for it, or its first letters."""
    roster, word = line.roster, line[head].stem
    if word in roster.words:
        for end in range(min(head + LONGEST_NAME, len(line)), head, -1):
            if foes := roster.foes_by_name.get(tuple(word.stem for word in line.words[head:end])):
                modifier = (
                    foes[0].kind[-1] != line[end - 1].stem
                )  # "the shadow" may be the hound; "shadows" not
                return ([] if modifier and line[end - 1].form == "s" else foes), end
    kin = line.grammar.families.get(word, ())
    foes = [foe for foe in roster.foes if foe.kind and foe.kind[-1] in kin]
    if not foes and len(word) == 1 and line[head].end == line[head + 1].start:  # "r2" for rat 2
        foes = [foe for foe in roster.foes if foe.number and foe.kind[-1][0] == word]
    if not foes and len(word) > 2 and word not in FUNCTION_WORDS and not line.marks.get(head):
        foes = [foe for foe in roster.foes if foe.kind and foe.kind[-1].startswith(word)]
    return foes, head + 1


def _numbered(
    line: MarkedLine, foes: list[NumberedFoe], end: int, determined: bool
) -> tuple[tuple[str, ...], int]:
    names: list[str] = []
    at = end + (line[end].text in ("number", "no", "nr"))
    dictated = not determined and line[at + 1].text in ("", ".", ",", "with") and _DICTATED.get(line[at].text)
    while len(names) < MOST_LISTED and (wanted := dictated or number(line[at].text)) is not None:
        named = [
            foe.figure.name for foe in foes if (foe.number or 1) == wanted and (foe.number or len(foes) > 1)
        ]
        if not named or line[at].text[0] in "+-" or line.marked(at, "hours", "power"):
            break
        names += named
        end = at + 1
        if line[end].text != "and":
            break
        at = end + 1
    return tuple(names), end


def _relative(line: MarkedLine, end: int) -> list[str]:
    """The words of a clause such as "that is wounded"."""
    return [word.text for word in line.words[end : end + 4]] if line[end].text in ("that", "who") else []


def _narrowed(line: MarkedLine, foes: list[NumberedFoe], words: list[str]) -> list[NumberedFoe]:
    last = line.scene.my_last or line.scene.table_last
    recent = last.targets if last else ()
    everyone, foes = foes, [foe for foe in foes if not foe.figure.down] or foes
    for word in words:
        if word in ENGLISH.ordinals:
            place = ENGLISH.ordinals[word]
            fitting = [foe for foe in everyone if foe.number == place] or foes[place - 1 :][:1]
        elif word in _WOUNDED or word in _UNHURT:
            fitting = [foe for foe in foes if foe.figure.wounded == (word in _WOUNDED)]
        elif word in ("other", "another", "next", "same"):
            fitting = [foe for foe in foes if (foe.figure.name in recent) == (word == "same")]
        else:
            fitting = foes[:1] if word in _ANY else foes[-1:] if word == "last" else foes
        foes = fitting or foes
    return foes


def _new_foe(line: MarkedLine, start: int, head: int) -> Found | None:
    if not line.marked(head, "creature") or line.marked(head, "friend"):
        return None
    end = head
    while end < head + LONGEST_NAME and (more := line.marked(end, "creature")):
        if end > head and line[end].form != "base" and line[end - 1].form != "base":
            break
        end = more.end
    name = _new_name(line, start, end)
    if line[end].text.isdecimal() and not line.marked(end, "power", "hours"):
        return Found(end + 1, Who((f"{name} {line[end].text}",)), "creature")
    return Found(end, Who((name,)), "creature")


def _new_name(line: MarkedLine, start: int, end: int) -> str:
    while start < end - 1 and line[start].text in _DESCRIBING and not line.marked(start, "creature"):
        start += 1
    return line.spelt(start, end)


def _with_possession(line: MarkedLine, found: Found) -> Iterator[Found]:
    """A blow at "the ogre's left knee" is a blow at the ogre."""
    yield found
    owned = found.end + (line[found.end].text == "'s")
    for end in (owned + 1, owned + 2):
        if line[end - 1].stem in _BODY and (end == owned + 1 or _is_adjective(line, owned, determined=True)):
            yield found._replace(end=end)


def _described(line: MarkedLine, at: int, head: int, end: int) -> Found:
    words = [word.text for word in line.words[at:head]] + _relative(line, end)
    foes = standing(line)
    if "other" in words or not ENGLISH.ordinals.keys().isdisjoint(words):
        foes = _siblings(line) or foes
    fitting = _narrowed(line, foes, words)
    if len(fitting) == len(standing(line)) != 1:
        return Found(end, _antecedent(line, at) if len(words) < 2 else Who())
    return Found(end, Who(tuple(foe.figure.name for foe in fitting), either=len(fitting) > 1))


def _siblings(line: MarkedLine) -> list[NumberedFoe]:
    """For "the other one": foes of the kind last aimed at, or else those that have numbers."""
    last = line.scene.my_last or line.scene.table_last
    kinds = {foe.kind for foe in line.roster.foes if last and foe.figure.name in last.targets}
    alike = [
        foe for foe in standing(line) if foe.kind in kinds and last and foe.figure.name not in last.targets
    ]
    if alike:
        return [foe for foe in standing(line) if foe.kind in kinds]
    return [] if kinds else [foe for foe in standing(line) if foe.number]


def _antecedent(line: MarkedLine, at: int) -> Who:
    """The foe last named in the line, else the last one aimed at, else the only one."""
    latest: Found | None = None
    for start in range(max(0, at - LOOK_BACK), at):
        if latest is None or start >= latest.end:
            latest = next((found for found in foe(line, start) if found.end <= at), latest)
    if latest and isinstance(latest.value, Who):
        return latest.value
    for start in range(at - 1, max(-1, at - 12), -1) if line[at].text in ("him", "her") else ():
        if line[start].text in STOPS and line[at - 1].text != "on":  # "Hold on, Odo! Heal on him"
            break
        if (
            (friend := line.marked(start, "friend"))
            and isinstance(friend.value, Who)
            and not is_own(line, friend)
        ):
            return friend.value
    names = tuple(foe.figure.name for foe in standing(line))
    for last in (line.scene.my_last, line.scene.table_last):
        if (
            last
            and len(last.targets) == 1
            and last.targets[0] in names
            and line[at].text not in ("them", "they")
        ):
            return Who(last.targets)
    return Who(names) if len(names) == 1 else Who()
