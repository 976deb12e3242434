"""Runs the trained encoder, and turns its probabilities into tagged spans."""

import json
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from nlu.phrases.labels import EVENTS, IN_PASSING, MOODS, ROLES
from nlu.tagger.features import Passage
from nlu.tagger.pieces import PieceMaker
from nlu.tagger.sieve import Sieve

WEIGHTS = Path(__file__).with_name("weights")
FAINTEST_TRIGGER = 0.1
FAINTEST_HUNCH = 0.15  # of a passage in which no one word is a trigger
FAINTEST_RUNNER_UP = 0.01
_DEEDS = np.array([at for at, label in enumerate(EVENTS) if label not in IN_PASSING])

Probabilities = NDArray[np.float32]


class Tag(NamedTuple):
    start: int
    end: int
    label: str
    confidence: float
    mood: str = MOODS[0]
    runner_up: str = ""  # the event that a trigger is next likeliest to be


class TaggerModel:
    """Its outputs, by word: an event or none; the start or rest of a role, or none; a mood.

    For the passage as a whole it also gives each event's chance of being anywhere in it.
    """

    def __init__(self, folder: Path) -> None:
        card = json.loads((folder / "card.json").read_text("utf-8"))
        self.sieve = Sieve(np.load(folder / "sieve.npy").astype(np.float32), card["sieve_threshold"])
        self._pieces = PieceMaker(folder / "vocab.txt")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False  # it would keep a plan for each length of input
        self._session = onnxruntime.InferenceSession(
            folder / "tagger.onnx", options, providers=["CPUExecutionProvider"]
        )

    def tag(self, passage: Passage) -> tuple[list[Tag], list[Tag]]:
        """The passage's triggers, and its roles."""
        ids, kinds, firsts = self._pieces(passage)
        inputs = {"ids": np.array([ids], np.int64), "kinds": np.array([kinds], np.int64)}
        events, roles, moods, anywhere = (output[0] for output in self._session.run(None, inputs))
        triggers = list(_triggers(events[firsts], moods[firsts], anywhere, passage.start))
        return triggers, list(_roles(roles[firsts], passage.start)) if triggers else []


@cache
def shipped_model() -> TaggerModel:
    return TaggerModel(WEIGHTS)


def _triggers(
    events: Probabilities, moods: Probabilities, anywhere: Probabilities, offset: int
) -> Iterator[Tag]:
    """Belief in one event can be split between words, so its likeliest run takes the passage's own figure."""
    likeliest = np.where(events[:, 0] <= 1 - FAINTEST_TRIGGER, events[:, 1:].argmax(axis=1), -1)
    if not np.isin(likeliest, _DEEDS).any():  # "Pip 3, Odo 5" has no word for its event
        beliefs = (events[:, 1:].max(axis=0) + anywhere) / 2
        if beliefs[hunch := _DEEDS[beliefs[_DEEDS].argmax()]] >= FAINTEST_HUNCH:
            likeliest[events[:, hunch + 1].argmax()] = hunch
    for event, start, end in _runs(likeliest.tolist()):
        chances = events[:, event + 1]
        peak = start + int(chances[start:end].argmax())
        confidence = float(1 - events[peak, 0])
        if chances[peak] == chances.max():
            confidence = (confidence + float(anywhere[event])) / 2
        second = next(each for each in np.argsort(-events[peak, 1:]) if each != event)
        runner_up = EVENTS[second] if events[peak, second + 1] >= FAINTEST_RUNNER_UP else ""
        mood = MOODS[moods[peak].argmax()]
        yield Tag(offset + start, offset + end, EVENTS[event], confidence, mood, runner_up)


def _runs(labels: list[int]) -> Iterator[tuple[int, int, int]]:
    start = 0
    for label, run in groupby(labels):
        end = start + len(list(run))
        if label >= 0:
            yield label, start, end
        start = end


def _roles(roles: Probabilities, offset: int) -> Iterator[Tag]:
    opening, inside = roles[:, 1::2], roles[:, 2::2]
    either = opening + inside
    likeliest = np.where(either.max(axis=1) > roles[:, 0], either.argmax(axis=1), -1)
    for role, start, end in _runs(likeliest.tolist()):
        starts = [start, *(at for at in range(start + 1, end) if opening[at, role] > inside[at, role])]
        for first, last in zip(starts, [*starts[1:], end], strict=True):
            yield Tag(offset + first, offset + last, ROLES[role], float(either[first:last, role].mean()))
