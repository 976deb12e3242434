"""Small operations on text that is made of spans."""

import unicodedata
from collections.abc import Iterable

from adapters.messages import Span, Style, Text

_NEWLINE = Span(text="\n")
_DIRECTION_OVERRIDES = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


def literal(text: str, *styles: Style) -> Text:
    return (Span(text=text, styles=styles),) if text else ()


def lines(texts: Iterable[Text]) -> Text:
    return tuple(span for text in texts if text for span in (_NEWLINE, *text))[1:]


def snippet(text: str, most: int) -> str:
    """Someone's words, made safe to set inside a line of ours."""
    text = " ".join(text.translate(_DIRECTION_OVERRIDES).split())
    text = "".join(each for each in text[: most + 1] if unicodedata.category(each) not in ("Cc", "Cs"))
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def unspoilt(text: Text) -> str:
    """Plain, with a gap where it had a spoiler."""
    return "".join("…" if "spoiler" in span.styles else span.text for span in text)
