"""A line as the sieve and the tagger see it. Training goes through this too, so the two cannot drift."""

import re
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from nlu.names.friends import is_own
from nlu.names.line import MarkedLine
from nlu.text.tokens import CODE, STOPS

LONGEST_PASSAGE = 80  # words; attention is quadratic, so a longer line is read a passage at a time
_SIGNS_KEPT = frozenset('"()[]*!,.?:;-')
_FAMILIAR_DICE = re.compile(r"\d*+d[\w%!*+-]++")  # the corpus has no brackets or spaces in its notation


class WordKind(IntEnum):
    """What the scene and the speller know of a word."""

    PLAIN = 0
    ME = 1
    ALLY = 2
    FOE = 3
    CARRIED = 4
    MENDED = 5
    CAPITAL = 6


class Passage(NamedTuple):
    start: int  # in the line
    speaker: str  # "player", "narrator" or "anyone", and then "*" for an emote
    words: tuple[str, ...]
    kinds: tuple[WordKind, ...]


def passages(line: MarkedLine) -> Iterator[Passage]:
    """The line in pieces, each ending with a sentence where it can."""
    scene, start = line.scene, 0
    speaker = (
        "player" if not scene.may_narrate else "narrator" if scene.is_gm and not scene.mine else "anyone"
    )
    words, kinds = _words_and_kinds(line)
    while start < len(line):
        end = min(start + LONGEST_PASSAGE, len(line))
        if end < len(line):
            ends = range(end, end - LONGEST_PASSAGE // 2, -1)
            end = next((at for at in ends if line[at - 1].text in STOPS), end)
        yield Passage(start, speaker + "*" * line.emote, tuple(words[start:end]), tuple(kinds[start:end]))
        start = end


def _words_and_kinds(line: MarkedLine) -> tuple[list[str], list[WordKind]]:
    """The party's names can be anything, so stock names replace them. Other words keep their meaning."""
    words, kinds = [], []
    named, named_until = WordKind.PLAIN, 0
    for at, (text, _, _, start, end) in enumerate(line.words):
        typed = line.text[start:end]
        if at >= named_until:
            named, named_until = _scene_kind(line, at)
        if named in (WordKind.ME, WordKind.ALLY):
            text = "alex" if named == WordKind.ME else "sam"
        elif text in (",", "."):
            text = typed[0] if typed[0] in _SIGNS_KEPT else ";" if text == "." else "~"
        elif line.marked(at, "dice") and not _FAMILIAR_DICE.fullmatch(text):
            text = "2d6"
        words.append("link" if text == CODE else text)
        kinds.append(named or _spelling_kind(line, at, typed))
    return words, kinds


def _scene_kind(line: MarkedLine, at: int) -> tuple[WordKind, int]:
    found = line.marked(at, "friend", "foe", "carried")
    creature = line.marked(at, "creature")
    if found is None or (creature and creature.end > found.end):  # the bandit king is none of the bandits
        return WordKind.PLAIN, at + 1
    if found.kind == "friend":
        return WordKind.ME if is_own(line, found) else WordKind.ALLY, found.end
    return WordKind.FOE if found.kind == "foe" else WordKind.CARRIED, found.end


def _spelling_kind(line: MarkedLine, at: int, typed: str) -> WordKind:
    if not typed.isalpha():
        return WordKind.PLAIN
    if typed.lower() != line[at].text:
        return WordKind.MENDED
    return WordKind.CAPITAL if typed[1:].islower() and typed[0].isupper() and at else WordKind.PLAIN
