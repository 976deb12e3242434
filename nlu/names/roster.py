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
        creatures: frozenset[str],
    ) -> None:
        self._stem, self._creatures = stem, creatures
        self._keys: dict[str, Key] = {}
        self._keys = {item: self.key(item) for figure in party for item in figure.items}
        self.house_moves, self.without = overlay.moves, overlay.without
        self.foes = [self._foe(figure, figure.name) for figure in foes]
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
        characters = frozenset(key[0] for key in self.friends if len(key) == 1)
        self.dictionary = TableWords(self.words.union(taught, triggers), things, taught, characters)

    def key(self, name: str) -> Key:
        return self._keys.get(name) or tuple(self._stem(word) for word in words_of(name))[:LONGEST_NAME]

    def _foe(self, figure: Figure, name: str) -> NumberedFoe:
        key = self.key(name)
        if len(key) > 1 and key[-1].isdecimal():
            return NumberedFoe(figure, key[:-1], int(key[-1]))
        return NumberedFoe(figure, key, None)

    def _index_foes(self) -> None:
        """A name or a nickname beats a part of another's, and anyone who is here beats the absent."""
        nicknamed = [self._foe(foe.figure, name) for foe in self.foes for name in foe.figure.nicknames]
        for absent in (False, True):
            foes = [foe for foe in (*self.foes, *nicknamed) if foe.figure.absent == absent and foe.kind]
            whole = [(foe.kind, foe) for foe in foes]
            parts = [(part, foe) for foe in foes for part in _parts(foe.kind) | self._heads(foe.kind[-1])]
            for group in (whole, parts):
                taken = {key for key, known in self.foes_by_name.items() if not (absent and _all_down(known))}
                for key, foe in group:
                    known = self.foes_by_name.setdefault(key, [])
                    if key not in taken and all(each.figure is not foe.figure for each in known):
                        known.append(foe)

    def _heads(self, word: str) -> set[Key]:
        """The creature that a compound ends in: "hound" for a hellhound."""
        return {(word[cut:],) for cut in range(3, len(word) - 2) if word[cut:] in self._creatures}

    def _index_friends(self, party: tuple[Figure, ...]) -> None:
        """A whole name beats a nickname or part of a name, and those beat a player's name."""
        whole = [(words_of(figure.name), figure.name) for figure in party]
        nicknames = [(words_of(each), figure.name) for figure in party for each in figure.nicknames]
        parts = [(part, name) for key, name in whole for part in _parts(key)]
        players = [(words_of(figure.player)[:1], figure.name) for figure in party if figure.player]
        for group in (whole, nicknames, parts, players):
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
            "stat": overlay.stats,
            "counter": (*overlay.stats, *overlay.counters),
            "house_move": (name for name, _ in overlay.moves),
        }
        for kind, names in kinds.items():
            for name in names:
                self.things.setdefault(self.key(name), {})[kind] = name


def _all_down(foes: list[NumberedFoe]) -> bool:
    return all(foe.figure.down for foe in foes)


def _parts(key: Key) -> set[Key]:
    """Short forms: "hound" and "shadow" for the shadow hound."""
    usable = [word for word in key if word not in FUNCTION_WORDS and word not in ENGLISH.numbers]
    parts: set[Key] = {(word,) for word in usable if len(word) > 2 and word.isalpha()}
    return (parts | {key[start:] for start in range(1, len(key) - 1)}) - {key}
