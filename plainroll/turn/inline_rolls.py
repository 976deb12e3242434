"""Dice in double brackets, inside a sentence: "I leap [[2d6+1]] across"."""

import re

from plainroll.requests.registry import Roll

MAX_INLINE_ROLLS = 10

_INLINE_ROLL = re.compile(r"\[\[\s*([^\[\]]*\d*d[\d%f][^\[\]]*)\]\]", re.I)


def inline_rolls(text: str) -> list[Roll]:
    return [Roll(what=dice) for dice in _INLINE_ROLL.findall(text)[:MAX_INLINE_ROLLS]] if "[[" in text else []
