"""Finds dice notation among other words, in a sentence or a stat block.

What looks like more of the notation is found with it even if it cannot be read. `parse` then refuses it by
name, where the readable half alone would have been a wrong number.
"""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from engine.kernel.dice.labels import ARITHMETIC
from engine.kernel.dice.notation import BEST_OF, MAX_LENGTH, NotationReader
from engine.kernel.dice.spelling import (
    ADDING,
    ANY_CASE,
    DIE,
    NUMBER,
    NUMBER_WORD,
    WHOSE,
    number,
    plain_signs,
    sign,
)
from engine.kernel.dice.tree import Brackets, SumList
from engine.kernel.errors import Refused

LONGEST_RUN_UP = 40  # characters before the first die, as in "the best of 2d10"

_DIE = re.compile(rf"{DIE}|(?<=\dx)\d*+d\d++", ANY_CASE)
_SCALED = r"(?:half(?: of)?|double|twice|triple) (?:an? )?"
_RUN_UP = re.compile(
    rf"(?<![\w+-])(?:[bw] ?\[ ?|\(|\d{{1,7}}(?: ?[+*x] ?|[-#])|{NUMBER} (?:plus|minus|times) |(?:max|min)\("
    rf"|{BEST_OF}|{_SCALED}|[a-z]{{1,12}}\+){{1,20}}$",
    ANY_CASE,
)
_OPERAND = rf"\s*+(?:{NUMBER}|(?:an? )?d[\d%f]|[bw] ?\[|\(\s*+\d*+d?\d|-\d)"
# Signs that in a sentence are punctuation or plain words, unless a stat follows
_PAUSE = re.compile(
    rf"(?:\n|=(?<![<>!]=)|(?<= )<3|!(?![-+<>=\d]|[kd][hl\d]| (?:damage|dmg)| [+*] ?\d)|/(?= ?\d*+d\d)"
    rf"|(?:[-/<>]|(?<!\*)\*++|\bplus\b|\bminus\b)(?!=|{_OPERAND})|\+(?! ?[\w(+-]))"
    rf"(?= ?{WHOSE}(?P<word>[a-z]*+))",
    ANY_CASE,
)
_STRAY = re.compile(
    rf"(?: for [a-z ]{{1,40}}?)?,? \(?(?:{ARITHMETIC}|(?<=[a-z] )with (?:dis)?advantage\b)"
    r"| ?[\^%] ?\d++| (?:p|twice)\b(?![.']\w)| \d++(?=[.!]?$)",
    ANY_CASE,
)
_REST_OF_WORD = re.compile(r"(?:[.,](?=\d)|[^\s,.;:?!\"'*_)\]—–-])\S*+")
_NEXT_WORD = re.compile(r" ?\S*+")
_PLURAL = re.compile(r"'?s\b", ANY_CASE)
_SIGN = re.compile(
    rf" ?({ADDING}|[*/]|\b(?:times|multiplied by|divided by)\b(?= \w)) ?{WHOSE}(?:an? )?", ANY_CASE
)
_NUMBER_WORD = re.compile(rf"\b({NUMBER_WORD})(?: (?=d\d))?", ANY_CASE)


class FoundDice(NamedTuple):
    start: int
    end: int
    text: str  # for `parse`, with signs in place of words: "2d6+1"


def has_dice(text: str) -> bool:
    return _DIE.search(text) is not None


def find_dice(text: str, stats: Collection[str] = ()) -> Iterator[FoundDice]:
    """Each expression that holds a die. `stats` are the lower-case words that may be added to one."""
    plain, at = plain_signs(text.replace("—", "\n")), 0  # a long dash is a pause
    while die := _DIE.search(plain, at):
        run_up = _RUN_UP.search(plain, max(at, die.start() - LONGEST_RUN_UP), die.start())
        found = _read(plain, run_up.start() if run_up else die.start(), die.end(), stats)
        if found.end - found.start == MAX_LENGTH and (rest := _REST_OF_WORD.match(plain, found.end)):
            found = found._replace(end=rest.end())  # or what is cut off would be thousands of words
        at = found.end
        yield found


def dice_at(text: str, at: int = 0, stats: Collection[str] = ()) -> FoundDice | None:
    """The expression that begins just there, if any does."""
    found = next(find_dice(text[at : at + MAX_LENGTH], stats), None)
    return found._replace(start=at, end=at + found.end) if found and found.start == 0 else None


def _read(text: str, start: int, first_die_end: int, stats: Collection[str]) -> FoundDice:
    pauses = _PAUSE.finditer(text, first_die_end, start + MAX_LENGTH)
    stop = next((each.start() for each in pauses if not _adds_a_stat(each, stats)), start + MAX_LENGTH)
    candidate = text[start:stop]
    reader = NotationReader(candidate)
    try:
        tree = reader.notation().tree
        read = len(candidate) - len(reader.rest)
        in_brackets = isinstance(tree, Brackets) or (isinstance(tree, SumList) and not tree.select)
        more = _STRAY.match(text, start + read) or _REST_OF_WORD.match(candidate, read)
        length = read + (len(more[0]) if more else 0)
    except Refused:
        read = max(len(candidate) - len(reader.rest), first_die_end - start - 1)
        in_brackets = ")" not in candidate[:read]
        length = next(_NEXT_WORD.finditer(candidate, read)).end()
    if in_brackets and text[start] == "(":  # the sentence's own: "a bite (d6)"
        return _read(text, start + 1, first_die_end, stats)
    written = text[start : max(first_die_end, start + length)].rstrip(" ,.;:?")
    plural = _PLURAL.fullmatch(written, first_die_end - start)  # "two d6s"
    return FoundDice(start, start + len(written), _in_signs(written[: plural.start() if plural else None]))


def _adds_a_stat(pause: re.Match[str], stats: Collection[str]) -> bool:
    return pause[0].lower() in ("-", "*", "plus", "minus") and pause["word"].lower() in stats


def _in_signs(written: str) -> str:
    signed = _SIGN.sub(lambda found: sign(found[1]), written)
    return _NUMBER_WORD.sub(lambda found: str(number(found[1])), signed)
