"""The names at one table, indexed by the words that people use for them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from nlu.reading import Figure, Overlay
from nlu.text.english import ENGLISH, FUNCTION_WORDS
from nlu.text.spelling import TableWords
from nlu.text.tokens import words_of

Key = tuple[str, ...]
LONGEST_NAME = 6
REMEMBERED_TABLES = 256


@dataclass(frozen=True, slots=True)
class NumberedFoe:
    figure: Figure
    kind: Key  # its name without its number
    number: int | None


class Roster:
    def __init__(
        self,
        party: tuple[Figure, ...],
        foes: tuple[Figure, ...],
        overlay: Overlay,
        stem: Callable[[str], str],
    ) -> None:
        self._stem = stem
        self._keys: dict[str, Key] = {}
        self._keys = {item: self.key(item) for figure in party for item in figure.items}
        self.house_moves = overlay.moves
        self.foes = [self._foe(figure) for figure in foes]
        self.foes_by_name: dict[Key, list[NumberedFoe]] = {}
        self.friends: dict[Key, list[str]] = {}
        self.things: dict[Key, dict[str, str]] = {}  # its kinds, each with its proper spelling
        self._index_foes()
        self._index_friends(party)
        self._index_things(party, overlay)
        self.words = frozenset(
            word for key in (*self.foes_by_name, *self.friends, *self.things) for word in key
        )
        foe_words = (word for key in self.foes_by_name for word in key)
        self.foe_words = frozenset(
            word[:end] for word in foe_words for end in (1, *range(3, len(word)), None)
        )
        triggers = (word for _, ways in overlay.moves for way in ways for word in words_of(way))
        taught = {key[0]: words_of(means) for word, means in overlay.taught if (key := words_of(word))}
        things = tuple(key[0] for key in self.things if len(key) == 1)
        self.dictionary = TableWords(self.words.union(taught, triggers), things, taught)

    def key(self, name: str) -> Key:
        return self._keys.get(name) or tuple(self._stem(word) for word in words_of(name))[:LONGEST_NAME]

    def _foe(self, figure: Figure) -> NumberedFoe:
        key = self.key(figure.name)
        if len(key) > 1 and key[-1].isdecimal():
            return NumberedFoe(figure, key[:-1], int(key[-1]))
        return NumberedFoe(figure, key, None)

    def _index_foes(self) -> None:
        for foe in self.foes:
            self.foes_by_name.setdefault(foe.kind, []).append(foe)
        whole = set(self.foes_by_name)
        for foe in self.foes:
            for part in _parts(foe.kind) - whole:
                self.foes_by_name.setdefault(part, []).append(foe)

    def _index_friends(self, party: tuple[Figure, ...]) -> None:
        """A whole name beats part of another, and both beat a player's name."""
        whole = [(words_of(figure.name), figure.name) for figure in party]
        parts = [(part, name) for key, name in whole for part in _parts(key)]
        players = [(words_of(figure.player)[:1], figure.name) for figure in party if figure.player]
        for group in (whole, parts, players):
            taken = set(self.friends)
            for key, name in group:
                if key and key not in taken and not (len(key) == 1 and key[0] in FUNCTION_WORDS):
                    self.friends.setdefault(key, []).append(name)

    def _index_things(self, party: tuple[Figure, ...], overlay: Overlay) -> None:
        kinds: dict[str, Iterable[str]] = {
            "carried": (item for figure in party for item in figure.items),
            "melee": overlay.weapons,
            "ranged": overlay.ranged,
            "spell": overlay.spells,
            "gear": overlay.items,
            "creature": overlay.foes,
            "table": overlay.tables,
            "house_move": (name for name, _ in overlay.moves),
        }
        for kind, names in kinds.items():
            for name in names:
                self.things.setdefault(self.key(name), {})[kind] = name


def _parts(key: Key) -> set[Key]:
    """Short forms: "hound" and "shadow" for the shadow hound."""
    usable = [word for word in key if word not in FUNCTION_WORDS and word not in ENGLISH.numbers]
    parts: set[Key] = {(word,) for word in usable if len(word) > 2 and word.isalpha()}
    return (parts | {key[start:] for start in range(1, len(key) - 1)}) - {key}
