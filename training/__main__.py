"""Trains the sieve and the tagger, exports them and scores them. `./run train` runs this."""

import shutil
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random
from time import monotonic
from zlib import crc32

import numpy as np
import torch
import typer
from huggingface_hub import hf_hub_download

from nlu.parser import Parser
from nlu.tagger.model import WEIGHTS, TaggerModel
from nlu.tagger.pieces import PieceMaker
from nlu.tagger.sieve import Sieve
from plainroll.language import grammar
from training import card, scoring
from training.examples import Example, examples
from training.learner import Learner
from training.markup import MarkedMessage, Piece, read_file, voices
from training.network import export
from training.sieve import fit_sieve
from training.small_talk import small_talk
from training.variation import Variation

RULES = "mausritter"  # its lexicon has spells too
ONE_HELD_OUT_IN = 25
TALK_FOR_THE_SIEVE = 25_000
TALK_LET_THROUGH = 0.25  # the sieve is set to pass this share of it
TALK_TO_MINE = 14_000  # what the sieve likes best of the rest
MINED, UNMINED = 2200, 2200  # lines of small talk in each epoch
WELL_KNOWN = 450  # marks of one event; a message with a rarer event is mostly shown twice an epoch
LONGEST_TALK = 200  # characters


class Run:
    def __init__(self, seed: int) -> None:
        torch.manual_seed(seed)
        self._chance, self._began = Random(seed), monotonic()
        self._parser = Parser(grammar(RULES))
        corpus = [message for path in voices() for message in read_file(path)]
        self._learnt = [message for message in corpus if not _is_held_out(message)]
        self._vary = Variation(self._parser, self._learnt, self._chance)
        self._held_out = self._examples(list(filter(_is_held_out, corpus)) * 3)
        lines = sorted({line for line in small_talk("learning") if len(line) <= LONGEST_TALK})
        self._talk = [MarkedMessage((Piece(line),), self._chance.random() < 0.2) for line in lines]
        self._chance.shuffle(self._talk)
        self._say(f"{len(corpus):,} messages in {len(voices())} voices")

    def sieve(self, folder: Path) -> tuple[float, list[MarkedMessage]]:
        """Returns its threshold, and the small talk that looks most like play to it."""
        learnt, rest = self._talk[:TALK_FOR_THE_SIEVE], self._talk[TALK_FOR_THE_SIEVE:]
        with_events = [each for each in self._learnt if each.events]  # again, since to lose one costs most
        weights = fit_sieve(self._examples(self._learnt + with_events + learnt), self._chance)
        np.save(folder / "sieve.npy", weights)
        sieve = Sieve(weights.astype(np.float32), 0)
        scores = {each: max((sieve.score(e.passage) for e in self._plain(each)), default=0) for each in rest}
        lowest = round(float(np.quantile(list(scores.values()), 1 - TALK_LET_THROUGH)), 3)
        lost = np.mean([sieve.score(each.passage) < lowest for each in self._held_out if each.events])
        self._say(f"the sieve stops {lost:.1%} of held-out messages with an event")
        return lowest, sorted(scores, key=scores.__getitem__, reverse=True)[:TALK_TO_MINE]

    def tagger(self, folder: Path, epochs: int, suspects: Sequence[MarkedMessage]) -> None:
        """Silence is learnt from the real lines that the half-trained network takes for moves."""
        vocabulary = hf_hub_download(card.BASE_MODEL, "vocab.txt", revision=card.BASE_REVISION)
        shutil.copyfile(vocabulary, folder / "vocab.txt")
        learner = Learner(PieceMaker(folder / "vocab.txt"), epochs, self._chance)
        pool = [example for message in suspects for example in self._plain(message)]
        mined: list[Example] = []
        for epoch in range(1, epochs + 1):
            talk = self._chance.sample(suspects, UNMINED // 2) + self._chance.sample(self._talk, UNMINED // 2)
            loss = learner.epoch(self._examples(self._learnt + self._rarer() + talk) + mined)
            if epoch % 2 and epoch < epochs:
                mined = [pool[at] for at in learner.likest_events(pool, MINED)]
            self._say(f"epoch {epoch} of {epochs}: loss {loss:.3f}")
        export(learner.network, folder / "tagger.onnx")

    def score(self, folder: Path) -> None:
        model = TaggerModel(folder)
        self._say("on held-out messages:\n" + scoring.on_held_out(model, self._held_out))
        self._say(scoring.on_small_talk(Parser(grammar(RULES), model), small_talk("scoring")))

    def _rarer(self) -> list[MarkedMessage]:
        """Messages for a second showing. The rarer one's rarest event, the likelier it is among them."""
        marks = Counter(event for message in self._learnt for event in message.events)
        return [
            each
            for each in self._learnt
            if each.events and self._chance.random() < WELL_KNOWN / min(marks[e] for e in each.events) - 0.25
        ]

    def _examples(self, messages: Iterable[MarkedMessage]) -> list[Example]:
        return [example for each in messages for example in examples(self._parser, *self._vary(each))]

    def _plain(self, message: MarkedMessage) -> Iterable[Example]:
        return examples(self._parser, message, scoring.table(message.from_gm))

    def _say(self, words: str) -> None:
        print(f"{(monotonic() - self._began) / 60:4.1f} min  {words}", flush=True)


def _is_held_out(message: MarkedMessage) -> bool:
    return crc32(message.text.encode()) % ONE_HELD_OUT_IN == 0


def main(into: Path = WEIGHTS, seed: int = 1, epochs: int = 5) -> None:
    """Train the sieve and the tagger on the corpus, export them and score them."""
    into.mkdir(parents=True, exist_ok=True)
    sources, run = card.sources(), Run(seed)
    lowest, suspects = run.sieve(into)
    run.tagger(into, epochs, suspects)
    card.write_card(into, sources, seed, lowest)
    run.score(into)


if __name__ == "__main__":
    typer.run(main)
