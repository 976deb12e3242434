"""Real chat with no game in it, from the BYU Chit-Chat Dataset: half to learn from, half to score on."""

from collections.abc import Iterator
from typing import Literal
from zlib import crc32

import chitchat_dataset


def small_talk(half: Literal["learning", "scoring"]) -> Iterator[str]:
    """Split by conversation, so that no scored line has a neighbour that was learnt."""
    for name, conversation in sorted(chitchat_dataset.Dataset().items()):
        if crc32(name.encode()) % 2 == (half == "scoring"):
            texts = (message["text"].strip() for turn in conversation["messages"] for message in turn)
            yield from filter(None, texts)
