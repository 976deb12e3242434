"""Puts a message's deed among other words: some that cancel it, and some that only seem to."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

import yaml

from nlu.text.english import FUNCTION_WORDS
from training.markup import MarkedMessage, Piece

LONGEST = 110  # characters; a longer message has company enough
_FRAMES: dict[str, list[str]] = yaml.safe_load(Path(__file__).with_name("frames.yaml").read_text("utf-8"))
_SUBJECT = re.compile(r"(?:(I)(?:'ll| will|'m going to|'m gonna)?|Wren|He|She) (?=([a-z]+))", re.IGNORECASE)
_NO_DEED = FUNCTION_WORDS | {"think", "guess", "want", "wanna", "need", "mean", "know", "said", "don"}
_JOINS = (" and ", ", then ", " and then ", ", and ")


class Deed(NamedTuple):
    """A declaration without its subject: "stab the rat", or in the third person "stabs the rat"."""

    pieces: tuple[Piece, ...]
    first_person: bool


class Reframing:
    def __init__(self, messages: Iterable[MarkedMessage], chance: Random) -> None:
        self._chance = chance
        deeds = list(filter(None, map(_deed_of, messages)))
        self._deeds = {each: [deed for deed in deeds if deed.first_person == each] for each in (False, True)}

    def __call__(self, message: MarkedMessage) -> MarkedMessage:
        if len(message.text) > LONGEST:
            return message
        if message.text[0].islower() and self._happens(0.12):
            reaction = Piece(self._pick("reactions") + self._chance.choice((" ", " ", ", ", ". ")))
            return replace(message, pieces=(reaction, *message.pieces))
        return message if message.from_gm else self._reworded(message)

    def _reworded(self, message: MarkedMessage) -> MarkedMessage:
        deed, pieces = _deed_of(message), message.pieces
        if deed and deed.first_person and self._happens(0.5):
            pieces = self._in_another_frame(deed, only_one=len(message.events) == 1)
        if deed and any(piece.label for piece in pieces) and self._happens(0.15):
            second = self._chance.choice(self._deeds[deed.first_person] or [deed])
            pieces = (*_unstopped(pieces), Piece(self._chance.choice(_JOINS)), *second.pieces)
        if re.match(r"I\b", message.text, re.IGNORECASE):
            if self._happens(0.22):
                pieces = (Piece(self._pick("before")), *pieces)
            if self._happens(0.22) and not message.text.endswith("?"):
                pieces = (*_unstopped(pieces), Piece(self._pick("after")))
        return replace(message, pieces=pieces)

    def _in_another_frame(self, deed: Deed, only_one: bool) -> tuple[Piece, ...]:
        words = "".join(piece.text for piece in deed.pieces)
        if only_one and "," not in words and self._happens(0.35):
            return (Piece(self._pick("undeclared").format(words)),)
        before, subject, after = self._pick("declared").rpartition("I")
        return tuple(
            filter(_has_text, (Piece(before), Piece(subject, "actor"), Piece(after + " "), *deed.pieces))
        )

    def _pick(self, kind: str) -> str:
        return self._chance.choice(_FRAMES[kind])

    def _happens(self, chance: float) -> bool:
        return self._chance.random() < chance


def _deed_of(message: MarkedMessage) -> Deed | None:
    """Only from one short sentence that opens with its subject and declares something now."""
    subject, text = _SUBJECT.match(message.text), message.text.rstrip(".!")
    if not subject or message.from_gm or not message.events or message.pieces[0].label != "actor":
        return None
    plain = len(text) <= LONGEST and not re.search(r'[.!?"\n]', text) and subject[2].lower() not in _NO_DEED
    if not plain or any(piece.mood != "declared" for piece in message.pieces):
        return None
    pieces, skipped = [], subject.end()
    for piece in _unstopped(message.pieces):
        pieces.append(replace(piece, text=piece.text[skipped:]))
        skipped = max(0, skipped - len(piece.text))
    return Deed(tuple(filter(_has_text, pieces)), first_person=bool(subject[1]))


def _unstopped(pieces: tuple[Piece, ...]) -> tuple[Piece, ...]:
    return tuple(filter(_has_text, (*pieces[:-1], replace(pieces[-1], text=pieces[-1].text.rstrip(".!")))))


def _has_text(piece: Piece) -> bool:
    return bool(piece.text)
