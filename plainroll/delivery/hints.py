"""The bot's hints name commands with a slash, which some apps keep for themselves."""

import re
from functools import cache

from adapters.messages import Span
from engine.kernel.registry import rule_set_names
from plainroll import language
from plainroll.requests.lookup import FORMS
from plainroll.tables.log import LogEntry


def with_prefix(entry: LogEntry, prefix: str) -> LogEntry:
    if prefix == "/" or entry.from_person or not any("/" in span.text for span in entry.text):
        return entry

    def respelt(span: Span) -> Span:
        return span.model_copy(update={"text": _slash_of_a_command().sub(prefix, span.text)})

    return entry.model_copy(update={"text": tuple(map(respelt, entry.text))})


@cache
def _slash_of_a_command() -> re.Pattern[str]:
    moves = (word for name in rule_set_names() for word in language.grammar(name).commands)
    names = "|".join(map(re.escape, {*FORMS, *moves}))
    return re.compile(rf"(?<![^\s(“])/(?=(?:{names})(?![\w/]))")
