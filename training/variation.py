"""Multiplies the corpus: each time a message is used, it gets other names, slips, company and a new scene."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from string import ascii_lowercase

from nlu.names.items import ITEM_KINDS
from nlu.parser import Parser
from nlu.reading import Figure, Scene
from nlu.text.english import FUNCTION_WORDS
from training.markup import MarkedMessage, Piece
from training.reframing import Reframing
from training.remarks import Remarks

PARTY = ("Wren", "Bram", "Tilda", "Osk")
NAMED_FOES = ("Vargo", "Malgra")
_CAST = re.compile(rf"\b({'|'.join(PARTY + NAMED_FOES)})", re.IGNORECASE)
_SYLLABLES = "ka ri mor el an tho sy bel dra gu ne vik lo za fen ir ash pe ul yor ja mi to cas".split()  # noqa: SIM905
_WORD = re.compile(r"[A-Za-z]{4,}")
_GM_ONLY = frozenset({"arrive", "leave", "yield", "die", "strike", "call", "mention", "thing", "reach"})
_PLAIN_NOUN = re.compile(r"the ([a-z]+)", re.IGNORECASE)


class Variation:
    def __init__(self, parser: Parser, corpus: Sequence[MarkedMessage], chance: Random) -> None:
        self._parser, self._chance, self._reframed = parser, chance, Reframing(corpus, chance)
        self._with_a_remark = Remarks(corpus, chance)
        unmarked = [each for each in corpus if not each.events]
        self._company = {gm: [each for each in unmarked if each.from_gm == gm] for gm in (False, True)}
        self._nouns: dict[MarkedMessage, tuple[list[str], list[str]]] = {}

    def __call__(self, message: MarkedMessage) -> tuple[MarkedMessage, Scene]:
        names = {name: self._invented_name() for name in PARTY + NAMED_FOES}
        if message.from_gm and _GM_ONLY.issuperset(message.events) and self._happens(0.06):
            message = MarkedMessage((Piece(message.text),))  # from a player it is only talk
        else:
            message = self._reframed(message)
        message = self._with_a_remark(message)
        scene = self._scene(message, names)
        pieces = [
            replace(piece, text=_CAST.sub(lambda name: names[name[0].title()], self._numbered(piece, scene)))
            for piece in self._in_company(message)
        ]
        return replace(message, pieces=tuple(self._carelessly(pieces))), scene

    def _happens(self, chance: float) -> bool:
        return self._chance.random() < chance

    def _numbered(self, piece: Piece, scene: Scene) -> str:
        """At a table, "the rat" is as often "rat 2", or just "rat"."""
        noun = _PLAIN_NOUN.fullmatch(piece.text) if piece.label in ("actor", "target") else None
        if not noun or Figure(noun[1].lower()) not in scene.foes or self._happens(0.7):
            return piece.text
        text = noun[1] + self._chance.choice(("", " 1", " 2", " 2", " 3"))
        return text.capitalize() if piece.text[0].isupper() else text

    def _invented_name(self) -> str:
        return "".join(self._chance.choices(_SYLLABLES, k=self._chance.choice((2, 2, 3)))).title()

    def _scene(self, message: MarkedMessage, names: dict[str, str]) -> Scene:
        """The scene holds some of what the message names, whether or not the message is a move."""
        creatures, things = self._nouns.get(message) or self._nouns.setdefault(message, self._named(message))
        foes = [name for name in creatures if self._happens(0.6)]
        foes += [names[name] for name in NAMED_FOES if self._happens(0.7)]
        items = tuple(name for name in things if self._happens(0.55))
        # Now and then a character goes by a name that the table has not been told.
        party = tuple(Figure(names[name] if self._happens(0.9) else f"{name}x", items) for name in PARTY)
        has_gm = self._happens(0.88)
        is_gm = message.from_gm and has_gm
        mine = () if is_gm else (party[0].name,) if not message.from_gm else ("Nobody",)
        return Scene(mine, party, tuple(map(Figure, foes)), is_gm=is_gm, has_gm=has_gm)

    def _named(self, message: MarkedMessage) -> tuple[list[str], list[str]]:
        """Its creatures and things: those that the phrase files know, and sometimes another of its nouns."""
        line = self._parser.marked(message.text, Scene())
        creatures, things = (
            [str(found.value) for at in line.marks if (found := line.marked(at, *kinds))]
            for kinds in (("creature",), ITEM_KINDS)
        )
        for piece in message.pieces:
            noun = piece.text.split("'")[0].rpartition(" ")[2].lower()
            if not noun.isalpha() or noun in FUNCTION_WORDS or _CAST.match(noun):
                continue
            if piece.label == ("actor" if message.from_gm else "target") and self._happens(0.3):
                creatures.append(noun)
            elif piece.label == "item" and "take" not in message.events and self._happens(0.3):
                things.append(noun)
        after_the = [word.stem for at, word in enumerate(line.words) if line[at - 1].text == "the"]
        if after_the and self._happens(0.08):
            self._chance.choice((creatures, things)).append(self._chance.choice(after_the))
        return creatures, things

    def _in_company(self, message: MarkedMessage) -> list[Piece]:
        pieces = list(message.pieces)
        if self._happens(0.1):
            pieces.insert(0, Piece(self._other_talk(message).rstrip(".") + self._chance.choice((". ", "\n"))))
        if self._happens(0.07):
            pieces.append(Piece(self._chance.choice((". ", "\n")) + self._other_talk(message)))
        return pieces

    def _other_talk(self, message: MarkedMessage) -> str:
        return min((each.text for each in self._chance.choices(self._company[message.from_gm], k=2)), key=len)

    def _carelessly(self, pieces: list[Piece]) -> list[Piece]:
        if self._happens(0.3):
            if pieces[-1].text[-1].isalpha():
                pieces.append(Piece("."))
            else:
                pieces[-1] = replace(pieces[-1], text=pieces[-1].text.rstrip("."))
        if self._happens(0.15):
            pieces = [replace(piece, text=piece.text.lower()) for piece in pieces]
        if self._happens(0.1):
            pieces = [replace(piece, text=piece.text.replace(", ", " ")) for piece in pieces]
        if self._happens(0.15):
            at = self._chance.randrange(len(pieces))
            pieces[at] = replace(pieces[at], text=self._with_a_typo(pieces[at].text))
        return pieces

    def _with_a_typo(self, text: str) -> str:
        if not (words := list(_WORD.finditer(text))):
            return text
        word = self._chance.choice(words)
        at = self._chance.randrange(word.start() + 1, word.end() - 1)
        first, second = text[at], text[at + 1]
        slips = (second + first, second, first * 2 + second, self._chance.choice(ascii_lowercase) + second)
        return text[:at] + self._chance.choice(slips) + text[at + 2 :]
