"""People's lines as the bot repeats them. Every line carries a mark, so none can pass for the bot's own."""

import re

from adapters.messages import Span, Text
from plainroll.present.text import literal

_MARK = "💬"
_CONTINUED = "\n┆ "
_LINE_BREAK = re.compile(r"\r\n|[\n\r\v\f\x85\u2028\u2029]")
_BRIDGES_PREFIX = r"(.{1,80}?[:>\]]\** )?"  # as in "<Plainroll> " or "[tg] Plainroll: "
_OUR_RELAY = re.compile(rf"^{_BRIDGES_PREFIX}{_MARK} (\*+ \S|.{{1,48}}:)", re.M)


def spoken(name: str, text: Text, *, emote: bool = False) -> Text:
    body = tuple(span.model_copy(update={"text": _LINE_BREAK.sub(_CONTINUED, span.text)}) for span in text)
    label = f"* {name}" if emote else f"{name}:"
    return (Span(text=f"{_MARK} "), *literal(label, "bold"), Span(text=" "), *body)


def is_echo(text: str) -> bool:
    """A line that we relayed, brought back by some other bridge. Relaying it again would loop."""
    return _MARK in text and _OUR_RELAY.search(text) is not None
