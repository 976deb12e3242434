"""Typos, missing spaces and taught words. A real word is hardly ever corrected."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from nlu.text.english import ENGLISH, FUNCTION_WORDS, Form, analyse, inflections, real_words
from nlu.text.tokens import tokenise

LONGEST_WORD = 24
REMEMBERED_WORDS = 8192


class Word(NamedTuple):
    text: str
    lemma: str
    form: Form
    start: int  # in the message
    end: int

    @property
    def stem(self) -> str:
        """Without a plural or third-person s."""
        return self.lemma if self.form == "s" else self.text


class TableWords(NamedTuple):
    """What one table adds to the dictionary."""

    spellings: frozenset[str]
    things: tuple[str, ...]  # those of one word
    taught: dict[str, tuple[str, ...]]
    characters: frozenset[str]  # what each is called, in one word


class Speller:
    def __init__(self, vocabulary: frozenset[str], stats: Collection[str]) -> None:
        self._stats = stats
        markers = {word for phrases in ENGLISH.markers.values() for p in phrases for word in p.split()}
        self._known = vocabulary | markers | FUNCTION_WORDS | set(ENGLISH.numbers) | set(ENGLISH.ordinals)
        self._real = real_words()
        self._by_initial: dict[str, list[str]] = {}
        inflected = {form for word in vocabulary for form in inflections(word)} & self._real
        for word in sorted(vocabulary) + sorted((self._known | inflected) - vocabulary):
            self._by_initial.setdefault(word[0], []).append(word)
        self._by_tail = {word[1:]: word for word in sorted(vocabulary) if len(word) > 4}
        self.analyse = lru_cache(REMEMBERED_WORDS)(lambda word: analyse(word, self._known))

    def stem(self, word: str) -> str:
        lemma, form = self.analyse(word)
        return lemma if form == "s" else word

    def words(self, message: str, table: TableWords) -> Iterator[Word]:
        tokens = tokenise(message)
        for at, (text, start, end) in enumerate(tokens):
            if text.isdecimal() and message[start - 1 : start] == "-" and tokens[at - 1].text in self._stats:
                text = "-" + text  # a penalty in "dex-1", but not in "rat-1"
            elif at > 1 and tokens[at - 1].text == "my" and tokens[at - 2].text == "with":
                text = self._instrument(text, table)
            elif text.endswith("in") and self._lacks_a_g(text, table):
                text += "g"
            for word in self._as_meant(text, table):
                lemma, form = self.analyse(word)
                if table.taught and (meaning := table.taught.get(word)):
                    yield from (Word(part, *self.analyse(part), start, end) for part in meaning)
                elif table.taught and (meaning := _inflected_meaning(word, table)):
                    form = "past" if word.endswith("ed") else "ing" if word.endswith("ing") else "s"
                    yield Word(meaning[0], meaning[0], form, start, end)
                    yield from (Word(part, *self.analyse(part), start, end) for part in meaning[1:])
                else:
                    yield Word(word, lemma, form, start, end)

    def _as_meant(self, word: str, table: TableWords) -> tuple[str, ...]:
        if self._lacks_an_apostrophe(word, table):
            return word[:-1], "'s"
        return (word,) if self._is_sound(word, table) else self._mended(word, table)

    def _lacks_an_apostrophe(self, word: str, table: TableWords) -> bool:
        """As in "odos tail". But "marks" is a verb even beside a Mark, and short names start many words."""
        if word[-1] != "s" or word[:-1] not in table.characters or word in table.spellings:
            return False
        of_the_game = word in self._known or word[:-1] in self._known
        return not of_the_game and (len(word) > 4 or word not in self._real)

    def _lacks_a_g(self, word: str, table: TableWords) -> bool:
        """As in "rollin"."""
        lemma, form = self.analyse(word + "g")
        return form == "ing" and lemma in self._known and not (word in self._known or word in table.spellings)

    def _instrument(self, word: str, table: TableWords) -> str:
        """After "with my", even a real word may be a slip for something carried."""
        if word in table.spellings or (word in self._known and word not in FUNCTION_WORDS):
            return word
        return _nearest(word, table.things, 1) or word

    def _is_sound(self, word: str, table: TableWords) -> bool:
        if word in self._real or word in self._known or word in table.spellings:
            return True
        if not (2 < len(word) <= LONGEST_WORD and word.isalpha()):
            return True
        stem, (lemma, _) = self.stem(word), self.analyse(word)
        if lemma in self._known and (word in ENGLISH.irregular or word in inflections(lemma)):
            return True
        return stem in self._known or stem in table.spellings or bool(_inflected_meaning(word, table))

    def _mended(self, word: str, table: TableWords) -> tuple[str, ...]:
        names = sorted(name for name in table.spellings if name[0] in word[:2])
        if len(short := [name for name in names if name.startswith(word)]) == 1:
            return (short[0],)
        lexicon = self._by_initial.get(word[0], [])
        swapped = word[1] + word[0] + word[2:]
        if swapped in self._known:
            return (swapped,)
        if near := _scrambled(word, names) or _scrambled(word, lexicon):
            return (near,)
        if len(word) > 3 and (near := _nearest(word, names, 1)):
            return (near,)
        if halves := self._halves(word, table):
            return halves
        if len(word) > 3 and (near := _nearest(word, lexicon, 1)):
            return (near,)
        if near := self._by_tail.get(word[1:]) or self._by_tail.get(word):  # a slip in the first letter
            return (near,)
        return ((len(word) > 6 and _nearest(word, names, 2)) or word,)

    def _halves(self, word: str, table: TableWords) -> tuple[str, str] | None:
        for cut in range(1 if word[0] == "i" else 2, len(word) - 1):
            halves = word[:cut], word[cut:]
            known = all(self.stem(half) in self._known or half in table.spellings for half in halves)
            if known and all(len(half) > 2 or half in ("i", "my", "at", "we", "it", "up") for half in halves):
                return halves
        return None


def _nearest(word: str, choices: Collection[str], edits: int) -> str | None:
    best = process.extractOne(word, choices, scorer=OSA.distance, score_cutoff=edits)
    return best[0] if best else None


def _scrambled(word: str, choices: Collection[str]) -> str | None:
    """The likeliest slips: two letters swapped, or a letter doubled or undoubled."""
    near = process.extract(word, choices, scorer=OSA.distance, score_cutoff=1, limit=8)
    slips = (choice for choice, _, _ in near if set(choice) == set(word))
    return min(slips, key=lambda choice: len(choice) != len(word), default=None)


def _inflected_meaning(word: str, table: TableWords) -> tuple[str, ...] | None:
    for ending in ("s", "es", "ing", "ed", "d") if table.taught else ():
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            for candidate in (stem, stem + "e", stem[:-1] if stem[-2:] == stem[-1:] * 2 else stem):
                if candidate in table.taught:
                    return table.taught[candidate]
    return None
