"""The tagger as PyTorch trains it, and its export to ONNX."""

from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn
from transformers import BertModel, logging

from nlu.phrases.labels import EVENTS, MOODS, ROLES
from nlu.tagger.features import WordKind
from training.card import BASE_MODEL, BASE_REVISION

OUTPUTS = {"events": 1 + len(EVENTS), "roles": 1 + 2 * len(ROLES), "moods": len(MOODS)}


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        logging.set_verbosity_error()  # it would warn that the base model's pooler goes unused
        self.encoder = BertModel.from_pretrained(
            BASE_MODEL,
            revision=BASE_REVISION,
            add_pooling_layer=False,
            attention_probs_dropout_prob=0.0,
            attn_implementation="eager",  # on short lines the fused kind is many times slower
        )
        embeddings, width = self.encoder.embeddings, self.encoder.config.hidden_size
        embeddings.word_embeddings.requires_grad_(False)  # or the corpus's words would drift from the rest
        self.kinds = nn.Embedding(len(WordKind), width, _weight=torch.zeros(len(WordKind), width))
        self.by_word = nn.Linear(width, sum(OUTPUTS.values()))
        self.anywhere = nn.Linear(width, len(EVENTS))
        nn.init.constant_(self.anywhere.bias, -5)  # any one event is rare

    def forward(self, ids: Tensor, kinds: Tensor, mask: Tensor | None = None) -> tuple[Tensor, ...]:
        words = self.encoder.embeddings.word_embeddings(ids) + self.kinds(kinds)
        states = self.encoder(inputs_embeds=words, attention_mask=mask).last_hidden_state
        anywhere = self.anywhere(states)
        if mask is not None:
            anywhere = anywhere.masked_fill(~mask.unsqueeze(-1), -1e4)
        return *self.by_word(states).split(list(OUTPUTS.values()), dim=-1), anywhere.amax(dim=1)


class _Probabilities(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, ids: Tensor, kinds: Tensor) -> tuple[Tensor, ...]:
        *by_word, anywhere = self.network(ids, kinds)
        return *(each.softmax(dim=-1) for each in by_word), anywhere.sigmoid()


def export(network: Network, path: Path) -> None:
    """With 8-bit weights, a quarter of the size and twice the speed."""
    sample = torch.ones((1, 8), dtype=torch.long)
    with TemporaryDirectory() as folder:
        exact = Path(folder, "exact.onnx")
        torch.onnx.export(
            _Probabilities(network).eval(),
            (sample, sample.clone()),
            exact,
            input_names=["ids", "kinds"],
            output_names=[*OUTPUTS, "anywhere"],
            dynamic_axes={name: {1: "pieces"} for name in ("ids", "kinds", *OUTPUTS)},
            opset_version=17,
            dynamo=False,
        )
        # The reduced range keeps sums from overflowing on processors without VNNI.
        quantize_dynamic(exact, path, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True)
