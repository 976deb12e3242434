"""The card beside the weights says what they were made from, so that a test can tell when they are stale."""

import json
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from nlu.phrases.labels import EVENTS, MOODS, ROLES
from nlu.tagger.features import WordKind
from training.markup import read_file, voices

BASE_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
BASE_REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
WEIGHT_FILES = ("tagger.onnx", "vocab.txt", "sieve.npy")


def sources() -> dict[str, str]:
    """Fingerprints of the corpus's messages and of the labels. Comments in the corpus do not count."""
    messages = (message for path in voices() for message in read_file(path))
    return {
        "corpus": _fingerprint(repr(message).encode() for message in messages),
        "labels": _fingerprint(name.encode() for name in (*EVENTS, *ROLES, *MOODS, *WordKind.__members__)),
    }


def weights(folder: Path) -> dict[str, str]:
    return {"weights": _fingerprint((folder / name).read_bytes() for name in WEIGHT_FILES)}


def write_card(folder: Path, made_from: dict[str, str], seed: int, sieve_threshold: float) -> None:
    base = {"base_model": BASE_MODEL, "base_revision": BASE_REVISION}
    card = {**base, "seed": seed, **made_from, **weights(folder), "sieve_threshold": sieve_threshold}
    (folder / "card.json").write_text(json.dumps(card, indent=2) + "\n", encoding="utf-8")


def _fingerprint(parts: Iterable[bytes]) -> str:
    return sha256(b"\n".join(parts)).hexdigest()
