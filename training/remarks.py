"""Puts a remark beside a message, so that the tagger does not take a quip or a reason for a sign of talk."""

import re
from collections.abc import Iterable
from dataclasses import replace
from random import Random

from training.markup import MarkedMessage, Piece

LONGEST_MESSAGE = 110  # characters; a longer one has company enough
_OPENING = re.compile(r"[^\n\"()*]{2,45}(?:[,.!?] |,? so )")
_CLOSING = re.compile(r"[,.!] (?!and |then )[^\n\"()*]{2,45}")


class Remarks:
    """They are the unmarked first and last clauses of messages with an event, and so cancel none."""

    def __init__(self, messages: Iterable[MarkedMessage], chance: Random) -> None:
        self._chance = chance
        self._openings: dict[bool, list[str]] = {False: [], True: []}  # by whether they are the GM's
        self._closings: dict[bool, list[str]] = {False: [], True: []}
        for message in (each for each in messages if each.events):
            first, last = message.pieces[0], message.pieces[-1]
            if not first.label and _OPENING.fullmatch(first.text):
                self._openings[message.from_gm].append(first.text)
            if not last.label and _CLOSING.fullmatch(last.text) and "?" not in last.text:
                self._closings[message.from_gm].append(last.text)

    def __call__(self, message: MarkedMessage) -> MarkedMessage:
        pieces, draw = message.pieces, self._chance.random()
        openings, closings = self._openings[message.from_gm], self._closings[message.from_gm]
        if len(message.text) > LONGEST_MESSAGE:
            return message
        if draw < 0.16 and openings and message.text[0].isalnum():
            uncapped = replace(pieces[0], text=pieces[0].text[0].lower() + pieces[0].text[1:])
            pieces = (Piece(self._chance.choice(openings)), uncapped, *pieces[1:])
        elif draw > 0.9 and closings and message.text.rstrip(".!")[-1:].isalnum():
            unstopped = replace(pieces[-1], text=pieces[-1].text.rstrip(".!"))
            pieces = (*pieces[:-1], unstopped, Piece(self._chance.choice(closings)))
        return replace(message, pieces=tuple(piece for piece in pieces if piece.text))
