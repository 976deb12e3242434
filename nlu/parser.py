"""Reads a chat line in its scene. One parser serves any number of games, from one thread."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from spacy.tokens import Doc

from nlu.grammar import commands
from nlu.names.line import MarkedLine
from nlu.phrases.grammar import Grammar
from nlu.pipeline import AFTER_MARKING, LONGEST_LINE, TableLanguage
from nlu.reading import Frame, Overlay, Reading, Scene
from nlu.tagger.model import TaggerModel
from nlu.text.english import FUNCTION_WORDS
from nlu.text.tokens import words_of

NO_OVERLAY = Overlay()


class Parser:
    def __init__(self, grammar: Grammar, model: TaggerModel | None = None) -> None:
        self.nlp = TableLanguage(grammar, model)

    def read(self, text: str, scene: Scene, overlay: Overlay = NO_OVERLAY) -> Reading:
        if len(text) > LONGEST_LINE:
            return Reading(
                "ignore", why=f"It is longer than {LONGEST_LINE:,} characters; send the move alone."
            )
        with self.analysed(text, scene, overlay) as doc:
            reading: Reading = doc._.reading
            return reading

    def fill(self, move: str, arguments: str, scene: Scene, overlay: Overlay = NO_OVERLAY) -> Frame:
        """The frame of a command such as "/attack rat 2 dagger"."""
        return commands.fill(self.marked(arguments[:LONGEST_LINE], scene, overlay), move)

    def knows(self, word: str) -> bool:
        """Whether a word or phrase means something to the grammar, and so can be what a taught word means."""
        content = [each for each in words_of(word[:LONGEST_LINE]) if each not in FUNCTION_WORDS]
        known, analyse = self.nlp.grammar.vocabulary, self.nlp.speller.analyse
        return bool(content) and all(each in known or analyse(each)[0] in known for each in content)

    def marked(self, text: str, scene: Scene, overlay: Overlay = NO_OVERLAY) -> MarkedLine:
        """The line with its names, terms and quantities, before any move is looked for."""
        with self.analysed(text, scene, overlay, skipping=AFTER_MARKING) as doc:
            line: MarkedLine = doc._.line
            return line

    @contextmanager
    def analysed(
        self, text: str, scene: Scene, overlay: Overlay = NO_OVERLAY, skipping: Sequence[str] = ()
    ) -> Iterator[Doc]:
        """The `Doc` is good only inside the block, whose end frees every word that the line brought in."""
        with self.nlp.vocab.memory_zone():
            yield self.nlp(self.nlp.make_doc_in(text, scene, overlay), disable=skipping)
