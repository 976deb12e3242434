"""The host's own wording."""

from adapters.messages import Span, Text
from engine.kernel.wording import StyledText, Wording, load_data

WORDING = Wording(load_data("engine", "replies.yaml"), load_data("plainroll", "replies.yaml"))


def spans(phrase: StyledText) -> Text:
    return tuple(Span(text=piece.text, styles=("bold",) if piece.bold else ()) for piece in phrase)


def say(key: str, /, **values: object) -> Text:
    return spans(WORDING.styled(key, **values))


def words(key: str, /, **values: object) -> str:
    return WORDING.text(key, **values)
