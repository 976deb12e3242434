"""Fits the network to examples, an epoch at a time."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from torch.nn.utils.rnn import pad_sequence

from nlu.phrases.labels import EVENTS
from nlu.tagger.pieces import PieceMaker
from training.examples import UNLABELLED, Example
from training.network import Network

PIECES_A_BATCH = 640
ENCODER_RATE, HEAD_RATE = 2e-4, 2e-3
WARM_UP = 0.04  # of the whole run


class Batch(NamedTuple):
    numbers: list[int]  # of its examples
    ids: Tensor
    kinds: Tensor
    labels: Tensor  # for each piece its event, role and mood
    anywhere: Tensor


class Learner:
    def __init__(self, pieces: PieceMaker, epochs: int, chance: Random) -> None:
        self.network = Network()
        self._pieces, self._epochs, self._chance, self._done = pieces, epochs, chance, 0
        network = self.network
        heads = [
            each for part in (network.kinds, network.by_word, network.anywhere) for each in part.parameters()
        ]
        body = [each for each in network.encoder.parameters() if each.requires_grad]
        self._optimiser = torch.optim.AdamW([{"params": body}, {"params": heads}], fused=True)
        # Half precision doubles the speed where the processor has it, and is far slower where it has not.
        self._precision = torch.autocast("cpu", torch.bfloat16, torch.cpu._is_avx512_bf16_supported())

    def epoch(self, examples: Sequence[Example]) -> float:
        """Returns the mean loss."""
        self.network.train()
        batches, total = list(self._batches(examples)), 0.0
        self._chance.shuffle(batches)
        for number, batch in enumerate(batches, 1):
            self._set_rates((self._done + number / len(batches)) / self._epochs)
            loss = self._loss(batch)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0, foreach=True)
            self._optimiser.step()
            self._optimiser.zero_grad()
            total += loss.item()
        self._done += 1
        return total / len(batches)

    @torch.no_grad()
    def likest_events(self, examples: Sequence[Example], count: int) -> list[int]:
        """The numbers of the examples in which the network most believes that it sees an event."""
        self.network.eval()
        belief: dict[int, float] = {}
        for batch in self._batches(examples):
            belief.update(zip(batch.numbers, self._outputs(batch)[-1].amax(dim=1).tolist(), strict=True))
        return sorted(belief, key=belief.__getitem__, reverse=True)[:count]

    def _set_rates(self, progress: float) -> None:
        share = min(progress / WARM_UP, (1 - progress) / (1 - WARM_UP))
        for group, rate in zip(self._optimiser.param_groups, (ENCODER_RATE, HEAD_RATE), strict=True):
            group["lr"] = rate * share

    def _outputs(self, batch: Batch) -> list[Tensor]:
        with self._precision:
            return [each.float() for each in self.network(batch.ids, batch.kinds, batch.ids != 0)]

    def _loss(self, batch: Batch) -> Tensor:
        *by_word, anywhere = self._outputs(batch)
        events, roles, moods = (
            cross_entropy(output.flatten(0, 1), batch.labels[..., head].flatten(), reduction="sum")
            for head, output in enumerate(by_word)
        )
        whole = binary_cross_entropy_with_logits(anywhere, batch.anywhere, reduction="sum")
        return (events + whole + 0.4 * roles + 0.5 * moods) / 40

    def _batches(self, examples: Sequence[Example]) -> Iterator[Batch]:
        """Examples of like length go together, since padding costs as much as words."""
        pieces = [self._pieces(example.passage) for example in examples]
        order = sorted(range(len(examples)), key=lambda at: len(pieces[at].ids) + self._chance.random())
        while order:
            count = max(1, PIECES_A_BATCH // len(pieces[order[-1]].ids))
            order, numbers = order[:-count], order[-count:]
            ids = pad_sequence([torch.tensor(pieces[at].ids) for at in numbers], batch_first=True)
            kinds = pad_sequence([torch.tensor(pieces[at].kinds) for at in numbers], batch_first=True)
            labels = torch.full((*ids.shape, 3), UNLABELLED)
            anywhere = torch.zeros(len(numbers), len(EVENTS))
            for row, at in enumerate(numbers):
                labels[row, pieces[at].firsts] = torch.tensor(examples[at].labels)
                anywhere[row, [event - 1 for event in examples[at].events]] = 1
            yield Batch(numbers, ids, kinds, labels, anywhere)
