"""The corpus's inline marks. `python -m training.markup FILE...` checks files and counts their labels."""

import re
import sys
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from nlu.phrases.labels import EVENTS, ROLES, EventMood

CORPUS = Path(__file__).with_name("corpus")
_GM = "GM: "
_MARK = re.compile(r"\[([^\[\]]+)\]\(([a-z_]+)([?<]?)\)")
_BROKEN_MARK = re.compile(r"\]\([a-z_]+[?<]?\)")
_MOODS: dict[str, EventMood] = {"": "declared", "?": "proposed", "<": "past"}


class BadMarkup(ValueError):
    pass


@dataclass(frozen=True)
class Piece:
    """A stretch of a message: plain text, a trigger or a role."""

    text: str
    label: str = ""
    mood: EventMood = "declared"


@dataclass(frozen=True)
class MarkedMessage:
    pieces: tuple[Piece, ...]
    from_gm: bool = False

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)

    @property
    def events(self) -> list[str]:
        return [piece.label for piece in self.pieces if piece.label in EVENTS]


def read_line(line: str) -> MarkedMessage:
    body = line.removeprefix(_GM).replace(" ¶ ", "\n")
    pieces, position = [], 0
    for mark in _MARK.finditer(body):
        words, label, suffix = mark.groups()
        if label not in EVENTS and (suffix or label not in ROLES):
            raise BadMarkup(f"{label}{suffix} is no label")
        pieces += [Piece(body[position : mark.start()]), Piece(words, label, _MOODS[suffix])]
        position = mark.end()
    pieces.append(Piece(body[position:]))
    message = MarkedMessage(tuple(piece for piece in pieces if piece.text), line.startswith(_GM))
    if _BROKEN_MARK.search(message.text):
        raise BadMarkup("a mark is nested or has no opening bracket")
    if position and not message.events:
        raise BadMarkup("a role is marked, but no event")
    return message


def read_file(path: Path) -> list[MarkedMessage]:
    messages, faults = [], []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            try:
                messages.append(read_line(line.strip()))
            except BadMarkup as fault:
                faults.append(f"{path}:{number}: {fault}")
    if faults:
        raise BadMarkup("\n".join(faults))
    return messages


def voices() -> list[Path]:
    return sorted(CORPUS.glob("*.txt"))


def summary(messages: Iterable[MarkedMessage]) -> str:
    events = [message.events for message in messages]
    counts = Counter(label for labels in events for label in labels)
    listed = ", ".join(f"{label} {count}" for label, count in counts.most_common())
    return f"{len(events)} messages, {events.count([])} with no mark: {listed}"


def main(paths: list[Path]) -> None:
    try:
        print(summary(message for path in paths for message in read_file(path)))
    except (BadMarkup, OSError) as fault:
        sys.exit(str(fault))


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]] or voices())
