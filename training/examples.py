"""A marked message as the tagger's input and the labels that it should give, word by word."""

from collections.abc import Iterator
from typing import NamedTuple

from nlu.parser import Parser
from nlu.phrases.labels import EVENTS, MOODS, ROLES
from nlu.reading import Scene
from nlu.tagger.features import Passage, passages
from nlu.text.tokens import normalise
from training.markup import MarkedMessage

UNLABELLED = -100  # what PyTorch's losses skip


class WordLabels(NamedTuple):
    """Indexes into the tagger's outputs."""

    event: int = 0
    role: int = 0
    mood: int = UNLABELLED


class Example(NamedTuple):
    passage: Passage
    labels: list[WordLabels]

    @property
    def events(self) -> set[int]:
        return {word.event for word in self.labels} - {0}


def examples(parser: Parser, message: MarkedMessage, scene: Scene) -> Iterator[Example]:
    texts = [normalise(piece.text) for piece in message.pieces]
    piece_at = [number for number, text in enumerate(texts) for _ in text]
    line = parser.marked("".join(texts), scene)
    # Talk teaches nothing about roles, or else an event that the tagger doubts would come without them.
    unmarked = WordLabels() if message.events else WordLabels(role=UNLABELLED)
    labels, last = [], None
    for word in line.words:
        number = piece_at[min(word.end, len(piece_at)) - 1 if word.text == "'s" else word.start]
        piece = message.pieces[number]
        if piece.label in EVENTS:
            labels.append(WordLabels(event=1 + EVENTS.index(piece.label), mood=MOODS.index(piece.mood)))
        elif piece.label in ROLES:
            labels.append(WordLabels(role=1 + 2 * ROLES.index(piece.label) + (number == last)))
        else:
            labels.append(unmarked)
        last = number
    for passage in passages(line):
        yield Example(passage, labels[passage.start : passage.start + len(passage.words)])
