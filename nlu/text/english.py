"""General English: the word lists in data/, inflection, and which words are real."""

from collections.abc import Container, Iterator
from functools import cache
from importlib.resources import files
from typing import Annotated, Literal

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict
from spellchecker import SpellChecker

Form = Literal["base", "s", "ing", "past"]
VOWELS = frozenset("aeiouy")


def _split(value: object) -> object:
    """A long list may be written as one string with commas."""
    if isinstance(value, str):
        return tuple(phrase for part in value.split(",") if (phrase := " ".join(part.split())))
    return value


Phrases = Annotated[tuple[str, ...], BeforeValidator(_split)]


class English(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    texting: dict[str, str]
    numbers: dict[str, int]
    ordinals: dict[str, int]
    irregular: dict[str, str]
    real_words: Phrases
    words: dict[str, Phrases]
    markers: dict[str, Phrases]
    follow_ups: dict[str, tuple[str, ...]]


def _load() -> English:
    folder = files("nlu.text") / "data"
    parts = (yaml.load(path.read_text("utf-8"), yaml.CBaseLoader) for path in folder.iterdir())
    return English.model_validate({key: value for part in parts for key, value in part.items()})


ENGLISH = _load()


def word_class(*names: str) -> frozenset[str]:
    return frozenset(word for name in names for word in ENGLISH.words[name])


DETERMINERS = word_class("determiners")
PREPOSITIONS = word_class("prepositions")
FINITE = word_class("finite")
JOINERS = word_class("joiners")
FUNCTION_WORDS = word_class(
    "determiners", "prepositions", "finite", "joiners", "pronouns", "question_words", "adverbs", "embedders"
)


@cache
def real_words() -> frozenset[str]:
    """Words that are never taken for a typo."""
    return frozenset(SpellChecker().word_frequency.keys()) | frozenset(ENGLISH.real_words)


def analyse(word: str, preferred: Container[str]) -> tuple[str, Form]:
    """A word's dictionary form and its inflection. Of two possible stems, a preferred one wins."""
    if word in ENGLISH.irregular:
        return ENGLISH.irregular[word], "s" if word.endswith(("s", "men", "ice")) else "past"
    stems = list(_stems(word))
    for known in (preferred, real_words()):
        for stem, form in stems:
            if stem in known:
                return stem, form
    if stems and stems[0][1] == "s" and word not in real_words():
        return stems[0]  # the plural of an invented name
    return word, "base"


def _stems(word: str) -> Iterator[tuple[str, Form]]:
    if len(word) < 4 or word in FUNCTION_WORDS or word.endswith(("ss", "us", "eed")):
        return
    if word.endswith("s"):
        yield word[:-1], "s"
        if word.endswith("es"):
            yield from ((stem, "s") for stem in (word[:-2], word[:-3] + "y", word[:-3] + "f"))
    elif word.endswith("ing"):
        yield from ((stem, "ing") for stem in _unsuffixed(word[:-3]))
    elif word.endswith("ed"):
        yield from ((stem, "past") for stem in _unsuffixed(word[:-2]))


def _unsuffixed(stem: str) -> tuple[str, ...]:
    if VOWELS.isdisjoint(stem) or len(stem) < 2:
        return ()
    if stem[-1] == stem[-2]:
        return stem, stem[:-1]
    if stem[-1] == "i":
        return (stem[:-1] + "y", stem + "e")
    short_vowel = stem[-2] in VOWELS and stem[-1] not in VOWELS  # "staring" is stare; star would double its r
    return (stem + "e", stem) if short_vowel else (stem, stem + "e")


def inflections(word: str) -> set[str]:
    """Spellings that the word may take. Not all are English; the false ones never occur."""
    doubled = word + word[-1]
    plural = word + ("es" if word.endswith(("s", "sh", "ch", "x")) else "s")
    stem = word.removesuffix("e")
    endings = {base + ending for base in (stem, doubled) for ending in ("ing", "ed")}
    return {word, plural, *endings, *(past for past, base in ENGLISH.irregular.items() if base == word)}
