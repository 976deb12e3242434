"""Noun phrases that point at a foe: "rat 2", "the wounded one", "him", "a cave troll"."""

from collections.abc import Iterator
from dataclasses import replace

from nlu.names import narrowing
from nlu.names.friends import is_own
from nlu.names.line import Finder, Found, MarkedLine, Who
from nlu.names.narrowing import standing
from nlu.names.numbers import number
from nlu.names.roster import LONGEST_NAME, NumberedFoe
from nlu.text.english import DETERMINERS, ENGLISH, FUNCTION_WORDS, JOINERS, word_class
from nlu.text.tokens import PUNCTUATION, STOPS

MOST_ADJECTIVES = 3
MOST_LISTED = 8
LOOK_BACK = 40
_DESCRIBING = word_class("describing", "wounded", "unhurt", "any") | set(ENGLISH.ordinals)
_COMRADES = word_class("comrades")
_BODY = word_class("body")
_OWNED = _BODY | word_class("outfit")
_PRONOUNS = frozenset({"it", "him", "her", "them", "he", "she", "they", "whoever"})
_POSSESSIVES = frozenset({"its", "his", "her", "their"})
_DICTATED = {"won": 1, "to": 2, "too": 2}
_EVERY = frozenset({"all", "both", "every", "each"})


def foe(line: MarkedLine, at: int) -> Iterator[Found]:
    """A foe of the scene, or a creature that the phrase files know."""
    if line[at].text == "the" and line[at + 1].stem in _BODY and line[at + 2].text == "of":
        at += 3  # "the foot of the cat"
    if line.marked(at, "friend") and (theirs := narrowing.theirs(line, at)):
        yield theirs
        return
    start = past_determiners(line, at)
    for head in range(start, start + MOST_ADJECTIVES + 1):
        if found := _scene_foe(line, at, start, head) or _new_foe(line, start, head):
            yield from with_possession(line, found)
            return
        if not _is_adjective(line, head, determined=start > at):
            return


def them(line: MarkedLine, at: int) -> Iterator[Found]:
    """A pronoun, or a noun as vague as one: "it", "his throat", "the big guy", "Hazel's attacker"."""
    word = line[at].text
    if word in _POSSESSIVES and line[at + 1].text in _COMRADES and (others := narrowing.comrades(line)):
        yield Found(at + 2, one_or_all(others, plural=False), sure=True)
        return
    if word in _POSSESSIVES or word == "the":
        for end in (at + 2, at + 3):
            if line[end - 1].stem in (_BODY if word == "the" else _OWNED):
                yield Found(end, _antecedent(line, at))
    if (
        word in ("the", "a")
        and line[at + 2].text in ("in", "of", "between")
        and line[at + 3].text in _POSSESSIVES
    ):
        yield Found(at + 4 + is_content(line, at + 4), _antecedent(line, at + 3))  # "the gap in its armour"
    if word in _PRONOUNS and not (word == "her" and line.marked(at + 1, "melee", "ranged")):
        yield Found(at + 1, _antecedent(line, at))
    if word == "both" and line[at + 1].text != "of" and not any(foe(line, at)):
        yield Found(at + 1, one_or_all(narrowing.last_spoken_of(line, at, plural=True), plural=True))
    if (rest := line.marked(at, "the_rest")) and (others := narrowing.the_rest(line, at)):
        yield Found(rest.end, one_or_all(others, plural=True, listed=True), sure=True)
    no_noun = not is_content(line, at + 2) or line[at + 2].form in ("s", "past")
    if word == "the" and line[at + 1].text in (*ENGLISH.ordinals, "other") and no_noun and standing(line):
        yield _described(line, at, at + 2, at + 2)  # "the second goes for Odo"
    yield from _by_description(line, at)


def _by_description(line: MarkedLine, at: int) -> Iterator[Found]:
    if assailant := narrowing.assailant(line, at) or narrowing.theirs(line, at):
        yield assailant
        return
    start = past_determiners(line, at)
    for head in range(start, start + MOST_ADJECTIVES + 1):
        if line.marked(head, "creature") and not line.marked(head, "somebody"):
            return
        vague = line.marked(head, "somebody")
        if (
            vague
            and (head > at or line[head].text != "one")
            and not (
                line[head].text == "one" and is_content(line, head + 1) and line.marked(head + 2, "somebody")
            )
        ):
            yield from with_possession(line, _described(line, at, head, vague.end))
            return
        if head > start and line[head].text == "of" and line[head - 1].text in _DESCRIBING:
            yield _described(
                line, at, head, head + 2 + (line[head + 1].text == "the")
            )  # "the nearer of the two"
            return
        if not (_is_adjective(line, head, determined=start > at) or narrowing.describes_a_foe(line, head)):
            return


def plainly_them(line: MarkedLine, at: int) -> Iterator[Found]:
    """The same with no word that we do not know: "the big guy", but not "the hay guys"."""
    for found in them(line, at):
        words = (word.text for word in line.words[at : found.end - 1])
        if all(word in FUNCTION_WORDS or word in _DESCRIBING for word in words):
            yield found


def listed(find: Finder) -> Finder:
    """Lets a finder take several: "Pip, Odo and Hazel", "rats 1 and 2"."""

    def find_all(line: MarkedLine, at: int) -> Iterator[Found]:
        for found in find(line, at):
            yield found
            for _ in range(MOST_LISTED):
                joint = found.end + (line[found.end].text == ",")
                joint += line[joint].text in ("and", "+")
                more = next(find(line, joint), None) if joint > found.end else None
                if more is None or not isinstance(found.value, Who) or not isinstance(more.value, Who):
                    break
                if more.value.vague or more.value.names == found.value.names:  # "Odo, you ..."
                    yield found._replace(end=more.end)
                    break
                names = tuple(dict.fromkeys(found.value.names + more.value.names))
                who = replace(
                    found.value, names=names, either=found.value.either or more.value.either, listed=True
                )
                yield (found := found._replace(end=more.end, value=who))

    return find_all


def is_content(line: MarkedLine, at: int) -> bool:
    word = line[at].text
    if (
        not word.isalpha()
        or word in FUNCTION_WORDS
        or word in ENGLISH.numbers
        or (word.endswith("ly") and len(word) > 5)
    ):
        return False
    return not line.marked(at, "tag", "trailer", "power", "bonus")


def past_determiners(line: MarkedLine, at: int) -> int:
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
        or (line[end].form == line[end - 1].form == "base" and line.marked(end, "creature"))
    ):
        return None
    heads_off = line[end + 1].text in ("for", "off")  # "the rats head for the door"
    owns = line[end].stem in _BODY and not heads_off
    plural = line[end - 1].text != line[end - 1].stem and not owns
    plural = (plural and not (line[at].text in ("one", "the") and start - at > 1)) or line[at].text in _EVERY
    place = ENGLISH.ordinals.get(line[head - 1].text, 0)
    if (line[at].text in ("a", "an") or at == start) and place > len(foes):  # "a third rat" is one more
        return Found(end, Who((f"{' '.join(foes[0].kind)} {place}",)), "creature", sure=True)
    numbered, past = _numbered(line, foes, end, determined=start > at)
    if len(numbered) > plural:  # in "fireball rats 2" the number is no rat's
        return Found(past, Who(numbered, listed=len(numbered) > 1), sure=True)
    fitting, end = narrowing.narrowed(line, foes, range(at + (plural and line[at].text == "any"), head), end)
    every = line[at].text in _EVERY or line[head - 1].text == "two"
    return Found(end, one_or_all(fitting, plural, every), sure=True)


def one_or_all(foes: list[NumberedFoe], plural: bool, listed: bool = False) -> Who:
    """Of several alike that have only been spoken of, the first will do."""
    names = tuple(dict.fromkeys(foe.figure.name for foe in foes))
    if not plural and all(foe.figure.absent and foe.kind == foes[0].kind for foe in foes):
        names = names[:1]
    return Who(names, either=len(names) > 1 and not plural, listed=listed and len(names) > 1)


def _named(line: MarkedLine, head: int) -> tuple[list[NumberedFoe], int]:
    """The scene's foes that go by the words here: a name, a loose word for it, or its first letters."""
    roster, word = line.roster, line[head].stem
    if word in roster.words:
        for end in range(min(head + LONGEST_NAME, len(line)), head, -1):
            if foes := roster.foes_by_name.get(tuple(word.stem for word in line.words[head:end])):
                # "The shadow" may be the shadow hound, but "shadows" may not.
                modifier = not foes[0].kind[-1].endswith(line[end - 1].stem)
                return ([] if modifier and line[end - 1].form == "s" else foes), end
    here = [foe for foe in roster.foes if foe.kind and not foe.figure.absent]
    foes = [foe for kin in line.grammar.families.get(word, ()) for foe in roster.foes_by_name.get((kin,), ())]
    if not foes and len(word) == 1 and line[head].end == line[head + 1].start:  # "r2" for rat 2
        foes = [foe for foe in here if foe.number and foe.kind[-1][0] == word]
    if not foes and len(word) > 2 and word not in FUNCTION_WORDS and not line.marks.get(head):
        foes = [foe for foe in here if foe.kind[-1].startswith(word)]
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
        if names and line.marked(at + 1, "score", "tally"):  # "5 to rat 1 and 2 damage to Odo"
            break
        names += named
        end = at + 1
        if line[end].text != "and":
            break
        at = end + 1
    return tuple(names), end


def _new_foe(line: MarkedLine, start: int, head: int) -> Found | None:
    if not line.marked(head, "creature") or line.marked(head, "friend"):
        return None
    if line.marked(head, "somebody") and line[start - 1].text in ("the", "their") and standing(line):
        return None  # "the leader" is one of those who are here
    end = head
    while end < head + LONGEST_NAME and (more := line.marked(end, "creature")):
        if end > head and (line[end - 1].form == "s" or "base" not in (line[end].form, line[end - 1].form)):
            break
        end = more.end
    name = new_name(line, start, end)
    owned = {line[end + 1].stem, line[end + 2].stem}
    if (
        line[end].text == "'s"
        and is_content(line, end + 1)
        and owned.isdisjoint(_OWNED)
        and line[end + 1].form != "ing"
    ):
        return None  # "the hermit's cairn"
    if (
        line[end].text.isalpha()
        and line.typed(end, end + 1).istitle()
        and is_content(line, end)
        and not line.marks.get(end)
    ):
        return Found(end + 1, Who((line.typed(head, end + 1).title(),)), "creature")  # "Captain Berrin"
    if line[end].text.isdecimal() and not line.marked(end, "power", "hours"):
        return Found(end + 1, Who((f"{name} {line[end].text}",)), "creature")
    return Found(end, Who((name,)), "creature")


def new_name(line: MarkedLine, start: int, end: int) -> str:
    while start < end - 1 and line[start].text in _DESCRIBING and not line.marked(start, "creature"):
        start += 1
    last = line.typed(end - 1, end)
    proper = last.istitle() and line[end - 2].text not in STOPS and not line.marked(end - 1, "creature")
    return line.spelt(start, end).title() if proper else line.spelt(start, end)


def with_possession(line: MarkedLine, found: Found) -> Iterator[Found]:
    """A blow at "the ogre's left knee" is a blow at the ogre."""
    yield found
    owned = found.end + (line[found.end].text == "'s")
    for end in (owned + 1, owned + 2):
        if line[end - 1].stem in _BODY and (end == owned + 1 or _is_adjective(line, owned, determined=True)):
            yield found._replace(end=end)


def _described(line: MarkedLine, at: int, head: int, end: int) -> Found:
    words = [word.text for word in line.words[at:head]]
    foes = standing(line) + [foe for foe in narrowing.in_mind(line) if foe.figure.absent]
    if "other" in words or not ENGLISH.ordinals.keys().isdisjoint(words):
        foes = narrowing.siblings(line) or foes
    fitting, end = narrowing.narrowed(line, foes, range(at, head), end)
    if line[at].text == "all" and line[head].form == "s" and fitting:  # "all the enemies"
        return Found(end, one_or_all(fitting, plural=True, listed=True), sure=True)
    if len(fitting) == len(standing(line)) != 1 and not any(foe.figure.absent for foe in fitting):
        return Found(end, _antecedent(line, at) if len(words) < 2 else Who())
    plural = line[head].form == "s" and line.marked(head, "somebody") is not None
    return Found(end, one_or_all(fitting, plural), sure=len(fitting) == 1 and len(foes) > 1)


def _strikes_again(line: MarkedLine, at: int) -> bool:
    return bool(standing(line)) and line[at + 1].text == "again"


def _antecedent(line: MarkedLine, at: int) -> Who:
    """The foe last named in the line, else a companion named just before, else what the table has in mind."""
    latest: Found | None = None
    for start in range(max(0, at - LOOK_BACK), at):
        if (latest is None or start >= latest.end) and "'s" not in (line[start].text, line[start - 1].text):
            described = narrowing.by_relation(line, start) or narrowing.assailant(line, start)
            named = (*foe(line, start), *filter(None, [described]))
            found = next((found for found in named if found.end <= at), latest)
            # In "The rat once ate a wasp. He bites Pip" the wasp is no one's subject.
            in_passing = found and not found.sure and line[start - 1].text not in PUNCTUATION | JOINERS
            latest = latest if in_passing and latest and line[at].text in ("he", "she", "they") else found
    if (
        latest
        and isinstance(latest.value, Who)
        and (latest.sure or line.scene.is_gm or not _strikes_again(line, at))
    ):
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
    plural = line[at].text in ("them", "they", "their")
    return one_or_all(narrowing.last_spoken_of(line, at, plural), plural and line[at - 2].text != "one")
