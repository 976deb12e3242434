"""A passage as the encoder's word pieces."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from tokenizers import BertWordPieceTokenizer

from nlu.tagger.features import Passage, WordKind

MOST_PIECES_A_WORD = 4
REMEMBERED_WORDS = 8192


class Pieces(NamedTuple):
    ids: list[int]
    kinds: list[int]
    firsts: list[int]  # for each word, the piece that carries its labels


class PieceMaker:
    def __init__(self, vocabulary: Path) -> None:
        self._tokenizer = BertWordPieceTokenizer(str(vocabulary))
        self._opening, self._unknown = map(self._tokenizer.token_to_id, ("[CLS]", "[UNK]"))
        self._split = lru_cache(REMEMBERED_WORDS)(self._pieces_of)

    def __call__(self, passage: Passage) -> Pieces:
        ids = [self._opening, *self._split(passage.speaker)]
        pieces = Pieces(ids, [WordKind.PLAIN] * len(ids), [])
        for word, kind in zip(passage.words, passage.kinds, strict=True):
            more = self._split(word)
            pieces.firsts.append(len(ids))
            ids += more
            pieces.kinds.extend([kind] * len(more))
        return pieces

    def _pieces_of(self, word: str) -> list[int]:
        ids: list[int] = self._tokenizer.encode(word, add_special_tokens=False).ids
        return ids[:MOST_PIECES_A_WORD] or [self._unknown]
