"""A cheap test that spares the tagger most chatter: weights for words and pairs, summed over a window."""

from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from nlu.tagger.features import Passage

BUCKETS = 2**16
WINDOW = 6  # words


def buckets(passage: Passage) -> list[tuple[int, ...]]:
    """For each word, where the weights of its features are kept."""
    narrates = not passage.speaker.startswith("player")
    befores = (passage.speaker, *passage.words)
    features = (
        (word, f"{before} {word}", f"{word[:4]}-", f"#{kind:d}{narrates:d}")
        for before, word, kind in zip(befores, passage.words, passage.kinds, strict=False)
    )
    return [tuple(crc32(feature.encode()) % BUCKETS for feature in each) for each in features]


class Sieve:
    def __init__(self, weights: NDArray[np.float32], threshold: float) -> None:
        self._weights, self._threshold = weights, threshold
        self._window = np.ones(WINDOW, np.float32)

    def score(self, passage: Passage) -> float:
        by_word = self._weights[np.array(buckets(passage))].sum(axis=1)
        return float(np.convolve(by_word, self._window).max())

    def passes(self, passage: Passage) -> bool:
        return self.score(passage) >= self._threshold
