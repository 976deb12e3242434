"""Which of several foes is meant: by its state, its place in the fight, or what was said of it."""

from collections.abc import Iterable

from nlu.names.friends import is_own
from nlu.names.line import REACH, Found, MarkedLine, Who
from nlu.names.roster import NumberedFoe
from nlu.text.english import ENGLISH, FUNCTION_WORDS, JOINERS, word_class
from nlu.text.tokens import PUNCTUATION

LONGEST_DESCRIPTION = 7  # words after the noun
SHORTEST_LIKENESS = 3  # letters that a nickname shares with its word: "fatty", "fat"
_WOUNDED, _UNHURT, _ANY = word_class("wounded"), word_class("unhurt"), word_class("any")
_NEAREST, _ASSAILANTS = word_class("nearest"), word_class("assailants")
_COMRADES = word_class("comrades")
_RELATIVES = frozenset({"that", "who", "which"})
_BESIDE = frozenset({"on", "by", "near", "next", "beside", "behind", "in", "with", "closest", "nearest"})


def standing(line: MarkedLine) -> list[NumberedFoe]:
    return [foe for foe in line.roster.foes if not (foe.figure.down or foe.figure.absent)]


def narrowed(
    line: MarkedLine, foes: list[NumberedFoe], before: range, end: int
) -> tuple[list[NumberedFoe], int]:
    """By the words before the noun and any description after it. Also gives the end of that description."""
    everyone, foes = foes, [foe for foe in foes if not foe.figure.down] or foes
    after = _description(line, end)
    if len(foes) > 1 and (related := _related(line, foes, after)):
        return related
    words = [word.text for word in line.words[before.start : before.stop]]
    for word in words + [line[at].text for at in after if line[end].text in _RELATIVES]:
        foes = _by_state(line, everyone, foes, word) or foes
    if len(foes) > 1:
        foes = by_words(line, foes, [line[at].stem for at in before]) or foes
    for at in after if len(foes) > 1 else ():
        if fitting := by_words(line, foes, [line[at].stem]):
            foes, end = fitting, at + 1
    return foes, end


def by_words(line: MarkedLine, foes: list[NumberedFoe], words: Iterable[str]) -> list[NumberedFoe]:
    """Those of whom the GM has said one of these words."""
    wanted = [word for word in words if word not in FUNCTION_WORDS]
    fitting = {
        name
        for name, said in line.scene.memory.descriptions
        if any(
            word == said
            or (len(said) >= SHORTEST_LIKENESS and word.startswith(said) and len(word) - len(said) < 4)
            for word in wanted
        )
    }
    return [foe for foe in foes if _goes_by(foe, fitting)]


def describes_a_foe(line: MarkedLine, at: int) -> bool:
    return bool(line.scene.memory.descriptions and by_words(line, standing(line), [line[at].stem]))


def by_relation(line: MarkedLine, at: int) -> Found | None:
    """As in "the man who is giving Isolde trouble"."""
    vague = line.marked(at + 1, "somebody") if line[at].text == "the" else None
    related = vague and _related(line, standing(line), _description(line, vague.end))
    return Found(related[1], Who((related[0][0].figure.name,)), sure=True) if related else None


def theirs(line: MarkedLine, at: int) -> Found | None:
    """The foe that a character is fighting: "Odo's rat", "Hazel's one"."""
    friend = line.marked(at, "friend")
    if not (friend and line[friend.end].text == "'s" and isinstance(friend.value, Who)):
        return None
    noun = line[friend.end + 1].text
    kind = (
        standing(line)
        if line.marked(friend.end + 1, "somebody")
        else line.roster.foes_by_name.get((noun,), [])
    )
    fought = _fighting(line, kind, friend.value.names, struck_first=False)
    return Found(friend.end + 2, Who((fought[0].figure.name,)), sure=True) if fought else None


def assailant(line: MarkedLine, at: int) -> Found | None:
    """As in "Hazel's attacker", "my opponent"."""
    friend = line.marked(at, "friend")
    noun = friend.end + 1 if friend else at + 1
    if line[noun].stem not in _ASSAILANTS or not (friend or line[at].text in ("my", "his", "her")):
        return None
    victims = friend.value.names if friend and isinstance(friend.value, Who) else _last_named(line, at)
    foes = _fighting(line, standing(line), victims, struck_first=True)
    if not foes and line[at].text in ("his", "her"):  # it is whoever was struck last
        foes = in_mind(line)[:1]
    return Found(noun + 1, Who(tuple(foe.figure.name for foe in foes)), sure=bool(foes))


def in_mind(line: MarkedLine) -> list[NumberedFoe]:
    """The creatures of the last line that spoke of any."""
    names = set(line.scene.memory.creatures)
    spoken_of = {line.roster.key(name) for name in names}
    return [
        foe
        for foe in line.roster.foes
        if not foe.figure.down and (_goes_by(foe, names) or (foe.figure.absent and foe.kind in spoken_of))
    ]


def last_spoken_of(line: MarkedLine, at: int, plural: bool) -> list[NumberedFoe]:
    """For a pronoun that nothing in its own line explains."""
    scene, foes = line.scene, standing(line)
    following = {word.text for word in line.words[at : at + 4]}
    own = [foe for foe in foes if scene.my_last and scene.my_last.targets == (foe.figure.name,)]
    if "back" in following and (hit_me := _fighting(line, foes, scene.mine[:1], struck_first=True)):
        return hit_me
    if "again" in following and own:
        return own
    if (meant := in_mind(line)) and (len(meant) > 1 or not plural):
        return meant
    others = [foe for foe in foes if scene.table_last and scene.table_last.targets == (foe.figure.name,)]
    return foes if plural else own or others or (foes if len(foes) == 1 else [])


def siblings(line: MarkedLine) -> list[NumberedFoe]:
    """For "the other one": foes of the kind last aimed at, or else those that have numbers."""
    recent = _aimed_at(line)
    kinds = {foe.kind for foe in line.roster.foes if foe.figure.name in recent}
    if any(foe.kind in kinds and foe.figure.name not in recent for foe in standing(line)):
        return [foe for foe in standing(line) if foe.kind in kinds]
    return [] if kinds else [foe for foe in standing(line) if foe.number]


def comrades(line: MarkedLine) -> list[NumberedFoe]:
    """For "his buddy": others of the kind last spoken of."""
    meant = in_mind(line)[:1]
    return [foe for foe in standing(line) for one in meant if foe.kind == one.kind and foe is not one]


def the_rest(line: MarkedLine, at: int) -> list[NumberedFoe]:
    """Those that stand, but for any that the line has named already."""
    named = {name for n in range(at - REACH, at) if line.marked(n, "foe") for name in _names_at(line, n)}
    return [foe for foe in standing(line) if foe.figure.name not in named]


def _names_at(line: MarkedLine, at: int) -> list[str]:
    kind = line.roster.foes_by_name.get((line[at].stem,), [])
    return [
        foe.figure.name for foe in [each for each in kind if str(each.number) == line[at + 1].text] or kind
    ]


def _aimed_at(line: MarkedLine) -> tuple[str, ...]:
    last = line.scene.my_last or line.scene.table_last
    here = {foe.figure.name for foe in line.roster.foes}
    named = last.targets if last and not here.isdisjoint(last.targets) else ()
    return named or line.scene.memory.creatures


def _by_state(
    line: MarkedLine, everyone: list[NumberedFoe], foes: list[NumberedFoe], word: str
) -> list[NumberedFoe]:
    if word in ENGLISH.ordinals:
        place = ENGLISH.ordinals[word]
        return [foe for foe in everyone if foe.number == place] or foes[place - 1 :][:1]
    if word in _WOUNDED or word in _UNHURT:
        return [foe for foe in foes if foe.figure.wounded == (word in _WOUNDED)]
    if word in ("other", "another", "next", "same"):
        return [foe for foe in foes if (foe.figure.name in _aimed_at(line)) == (word == "same")]
    if word in _NEAREST:
        return _fighting(line, foes, line.scene.mine[:1], struck_first=True)
    return foes[:1] if word in _ANY else foes[-1:] if word == "last" else foes


def _description(line: MarkedLine, start: int) -> range:
    """The words after a noun that may say which one it is."""
    first = line[start]
    opens = first.text in _RELATIVES | _BESIDE or first.form == "ing" or line.marked(start, "friend", "me")
    if not opens or line.spelt(start, start + 2) in ("with my", "with his", "with her"):
        return range(start, start)
    ends = (
        at for at in range(start + 1, start + LONGEST_DESCRIPTION) if line[at].text in PUNCTUATION | JOINERS
    )
    return range(start, next(ends, start + LONGEST_DESCRIPTION))


def _related(line: MarkedLine, foes: list[NumberedFoe], words: range) -> tuple[list[NumberedFoe], int] | None:
    """By a character in the description: "on Hazel", "that bit me", "Odo shot"."""
    for at in words:
        friend = line.marked(at, "friend")
        if friend and isinstance(friend.value, Who):
            names, end = friend.value.names, friend.end
        elif line[at].text in ("my", "his", "her") and line[at + 1].text in _COMRADES:
            others = (each.name for each in line.scene.party if each.name not in line.scene.mine)
            names, end = tuple(others), at + 2
        elif line[at].text in ("me", "i", "him", "her", "he", "she", "you"):
            names, end = _last_named(line, at), at + 1
        else:
            continue
        is_subject = at == words.start or (at == words.start + 1 and line[words.start].text in _RELATIVES)
        fitting = _fighting(line, foes, names, struck_first=not is_subject)
        return (fitting, end) if fitting else None
    return None


def _last_named(line: MarkedLine, at: int) -> tuple[str, ...]:
    """Whom a pronoun inside a description stands for: mostly the speaker's own character."""
    scene = line.scene
    for start in range(at - 1, -1, -1) if line[at].text not in ("me", "i", "my") else ():
        if (
            (friend := line.marked(start, "friend"))
            and isinstance(friend.value, Who)
            and not is_own(line, friend)
        ):
            return friend.value.names
        if friend or at - start > 20:
            break
    return scene.mine[:1] or scene.memory.addressees[-1:]


def _fighting(
    line: MarkedLine, foes: list[NumberedFoe], heroes: tuple[str, ...], *, struck_first: bool
) -> list[NumberedFoe]:
    """The foe that last struck one of them, or that they last struck; failing that, the other way round."""
    blows = line.scene.memory.blows[::-1]
    by_foes = [by for by, victim in blows if victim in heroes]
    at_foes = [victim for by, victim in blows if by in heroes]
    for name in by_foes + at_foes if struck_first else at_foes + by_foes:
        if fitting := [foe for foe in foes if _goes_by(foe, {name})]:
            return fitting[:1]
    return []


def _goes_by(foe: NumberedFoe, names: set[str]) -> bool:
    """Memory holds the name that it had at the time."""
    return not names.isdisjoint((foe.figure.name, *foe.figure.nicknames))
