"""Fits the sieve's weights, to tell messages with an event from all other talk."""

from collections.abc import Sequence
from random import Random

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn.functional import binary_cross_entropy_with_logits, conv1d
from torch.nn.utils.rnn import pad_sequence

from nlu.tagger.sieve import BUCKETS, WINDOW, buckets
from training.examples import Example

EPOCHS, BATCH = 5, 256


def fit_sieve(examples: Sequence[Example], chance: Random) -> NDArray[np.float16]:
    rows = [(torch.tensor(buckets(each.passage)), float(bool(each.events))) for each in examples]
    weights, bias = torch.zeros(BUCKETS + 1, requires_grad=True), torch.zeros(1, requires_grad=True)
    optimiser = torch.optim.Adagrad([weights, bias], lr=0.15, initial_accumulator_value=1e-5)
    for _ in range(EPOCHS):
        chance.shuffle(rows)
        for start in range(0, len(rows), BATCH):
            features, wanted = zip(*rows[start : start + BATCH], strict=True)
            padded = pad_sequence(list(features), batch_first=True, padding_value=BUCKETS)
            by_word = (weights[padded] * (padded < BUCKETS)).sum(dim=-1).unsqueeze(1)
            scores = conv1d(by_word, torch.ones(1, 1, WINDOW), padding=WINDOW - 1).amax(dim=(1, 2)) + bias
            optimiser.zero_grad()
            binary_cross_entropy_with_logits(scores, torch.tensor(wanted)).backward()
            optimiser.step()
    return weights.detach()[:BUCKETS].numpy().astype(np.float16)
