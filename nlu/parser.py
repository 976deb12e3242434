"""Reads a chat line in its scene. One parser serves any number of games, from one thread."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from spacy.tokens import Doc

from nlu.corpus_format import corpus_line
from nlu.grammar import commands
from nlu.names.line import MarkedLine
from nlu.notice.narration import moves_things
from nlu.notice.prices import with_prices
from nlu.phrases.grammar import Grammar
from nlu.pipeline import AFTER_MARKING, LONGEST_LINE, TableLanguage
from nlu.reading import Frame, Overlay, Reading, Scene
from nlu.tagger.model import TaggerModel
from nlu.text.english import FUNCTION_WORDS
from nlu.text.tokens import Aside, asides, speech_in, words_of

NO_OVERLAY = Overlay()
LONGEST_SCRAP = 48  # characters


class Parser:
    def __init__(self, grammar: Grammar, model: TaggerModel | None = None) -> None:
        self.nlp = TableLanguage(grammar, model)

    def read(self, text: str, scene: Scene, overlay: Overlay = NO_OVERLAY) -> Reading:
        if len(text) > LONGEST_LINE:
            return Reading(
                "ignore", why=f"It is longer than {LONGEST_LINE:,} characters; send the move alone."
            )
        reading = self._with_spoken_prices(self._read(text, scene, overlay), text, scene, overlay)
        if scene.is_gm and reading.decision != "act" and len(text) <= LONGEST_SCRAP:
            reading = self._with_earlier_scraps(reading, text, scene, overlay)
        for aside in asides(text) if reading.decision != "act" else ():
            if bookkeeping := self._of_an_aside(aside, scene, overlay):
                return replace(bookkeeping, noticed=reading.noticed)
        return reading

    def _read(self, text: str, scene: Scene, overlay: Overlay) -> Reading:
        with self.analysed(text, scene, overlay) as doc:
            reading: Reading = doc._.reading
            return reading

    def _with_spoken_prices(self, reading: Reading, text: str, scene: Scene, overlay: Overlay) -> Reading:
        if not (scene.is_gm and (said := speech_in(text))) or moves_things(self.nlp.grammar, reading):
            return reading
        line = self.marked(said, scene, overlay)
        return replace(reading, noticed=with_prices(line, reading.noticed, in_speech=True))

    def _with_earlier_scraps(self, alone: Reading, text: str, scene: Scene, overlay: Overlay) -> Reading:
        """A GM may send one sentence as several messages: "damage is", and then "Pip 3, Odo 5"."""
        whole = f"{scene.memory.scraps} {text}".strip()
        joined = self._read(whole, scene, overlay) if scene.memory.scraps and not scene.wary else alone
        first, rest = joined.frames[:1], joined.frames[1:]
        is_offered = alone.doubt == "unsure" and all(each.move == alone.frames[0].move for each in first)
        if joined.decision == "act" and first and not (joined.then or is_offered):
            return Reading("ask", first, joined.why, "unsure", sequels=(rest,), noticed=alone.noticed)
        scraps = whole if len(whole) <= 2 * LONGEST_SCRAP else text
        return replace(alone, noticed=replace(alone.noticed, scraps=scraps))

    def _of_an_aside(self, aside: Aside, scene: Scene, overlay: Overlay) -> Reading | None:
        """People put bookkeeping and answers in brackets, and rolls, which are only offered.

        In double ones, "ok" is about something else.
        """
        reading, moves = self._read(aside.text, scene, overlay), self.nlp.grammar.moves
        if reading.decision == "act" and any(moves[each.move].from_the_gm for each in reading.frames):
            return Reading("ask", reading.frames[:1], reading.why, "unsure")
        bookkeeping = all(moves[frame.move].aside for frame in reading.frames)
        answers = reading.answer is not None and "roll" not in aside.text.lower()
        return (
            reading if reading.decision == "act" and bookkeeping and not (answers and aside.double) else None
        )

    def fill(self, move: str, arguments: str, scene: Scene, overlay: Overlay = NO_OVERLAY) -> list[Frame]:
        """The frame of a command such as "/attack rat 2 dagger", or one for each entry of its list."""
        return commands.fill(self.marked(arguments[:LONGEST_LINE], scene, overlay), move)

    def corpus_line(self, text: str, scene: Scene, with_marks: bool) -> str:
        with self.analysed(text, scene) as doc:
            return corpus_line(doc, with_marks)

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
