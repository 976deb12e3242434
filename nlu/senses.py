"""Tells the game's sense of a match from an everyday one: figures of speech, and words of real life."""

from bisect import bisect_left
from functools import cached_property

from nlu.clean import CODE
from nlu.leads import Clause
from nlu.line import Line
from nlu.matching import Fill, Match
from nlu.schema import Move

REACH = 40  # how far from a match its context is read; it keeps the cost of a line linear


class Senses:
    """Each objection is a sentence for players."""

    def __init__(self, line: Line) -> None:
        self._line = line

    @cached_property
    def _life(self) -> list[int]:
        return sorted(self._places("life") + self._line.signs.get(CODE, []))

    @cached_property
    def _workaday(self) -> list[int]:
        return sorted(self._places("workaday"))

    def figure_of_speech(self, match: Match, clause: Clause, move: Move) -> str | None:
        if move.hostile and (word := _figurative_word(self._line, match, clause)) is not None:
            return f"{self._line.quoted(word)} makes it a figure of speech."
        for at in range(max(clause.start, match.start - 3), match.end):
            idiom = self._line.marked(at, "idiom")
            overlaps = idiom and idiom.end > match.start and (at >= match.start or idiom.end >= match.end)
            if idiom and overlaps and not _outweighs(match, range(at, idiom.end)):
                return f"{self._line.quoted(at)} is a figure of speech."
        return None

    def real_life(self, match: Match, clause: Clause) -> str | None:
        """The more of the game a match names, the nearer a word of real life must stand to stop it."""
        far = range(match.start - REACH, match.end + REACH)
        near = range(match.start + 1, min(far.stop, max(clause.end, match.end)))
        own = clause.subject in ("speaker", "party") or self._line.emote
        if own and any(fill.found.sure for fill in match.fills):
            life = _within(self._life, range(match.start + 1, match.end))
        elif any(_is_of_the_game(fill, clause.subject == "party") for fill in match.fills):
            armed = own and any(fill.field == "item" for fill in match.fills)
            life = _within(self._life, near) or ([] if armed else _within(self._workaday, near))
        elif match.pattern.style == "asks":
            life = _within(self._life, near) or _within(self._workaday, near)
        else:
            life = _within(self._life, far) or _within(self._workaday, far)
        return f"{self._line.quoted(life[0])} sounds like real life, not the game." if life else None

    def is_all_story(self) -> bool:
        return not self._life and len(self._workaday) < 2

    def _places(self, kind: str) -> list[int]:
        """Where these marks stand, but for words that the table's own names have."""
        line = self._line
        return [at for at in line.signs.get("#" + kind, ()) if line[at].stem not in line.roster.words]


def _within(places: list[int], span: range) -> list[int]:
    return places[bisect_left(places, span.start) : bisect_left(places, span.stop)]


def _is_of_the_game(fill: Fill, durations: bool = True) -> bool:
    """A duration is weak evidence: people "sleep for the night" in real life too, though seldom as "we"."""
    found = fill.found
    if found.kind in ("length", "hours"):
        return durations
    return found.sure or found.kind not in ("", "number", "peril", "manner")


def _outweighs(match: Match, idiom: range) -> bool:
    """There is no idiom in "roll with DEX", nor in "shoot the bull" with a bull in the scene."""
    named = filter(_is_of_the_game, match.fills)
    return any(fill.found.sure or fill.start not in idiom for fill in named)


def _figurative_word(line: Line, match: Match, clause: Clause) -> int | None:
    """What makes a blow harmless: "hurl abuse at him", "shoot him a look", "hit him with a question"."""
    if any(fill.field == "item" and _is_of_the_game(fill) for fill in match.fills):
        aimed = any(fill.field == "targets" for fill in match.fills)
        return None if aimed else line.first(match.start, min(clause.end, match.end + 2), "nowhere")
    instrument = False
    for at in range(match.start + 1, min(clause.end, match.end + 4)):
        word = line[at]
        if at >= match.end and word.text in ("to", "for", "while", "as", "because"):
            break
        instrument = instrument or word.text == "with"
        kinds = ("figurative",) if instrument else ("figurative", "gesture")  # "with a grin" is only manner
        if line.marked(at, *kinds) and word.stem not in line.roster.words and line[at - 1].lemma != "let":
            return at
    return None
