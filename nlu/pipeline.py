"""A blank English spaCy pipeline with our own components: terms, names and quantities."""

from collections.abc import Callable

import spacy
from spacy.attrs import NORM, SHAPE  # type: ignore[import-not-found]  # compiled, with no stub
from spacy.language import Language
from spacy.tokens import Doc
from spacy.vocab import Vocab

from nlu import marks
from nlu.grammar import Grammar
from nlu.line import Line


@Language.factory("plainroll_terms")
def _terms(nlp: Language, name: str) -> marks.Terms:
    return marks.Terms(nlp.vocab)


@Language.factory("plainroll_quantities")
def _quantities(nlp: Language, name: str) -> marks.Quantities:
    return marks.Quantities(nlp.vocab)


Language.component("plainroll_names", func=marks.mark_names)


class Pipeline:
    def __init__(self, grammar: Grammar, stem: Callable[[str], str]) -> None:
        # Only the attributes that our patterns read are worked out for a new word, and by our own rules.
        self._nlp = spacy.blank("en", vocab=Vocab(lex_attr_getters={NORM: stem, SHAPE: marks.shape}))
        terms = self._nlp.add_pipe("plainroll_terms")
        assert isinstance(terms, marks.Terms)
        terms.learn(grammar)
        for name in ("plainroll_names", "plainroll_quantities"):
            self._nlp.add_pipe(name)

    def mark(self, line: Line) -> None:
        """The zone frees every word that the line brought in; the marks are plain data."""
        with self._nlp.vocab.memory_zone():
            self._nlp(
                Doc(self._nlp.vocab, words=[word.text for word in line.words], user_data={"line": line})
            )
