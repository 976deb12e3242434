"""What has happened, as a short recap or a whole journal."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import groupby

from adapters.messages import Text, plain
from plainroll.present.speech import spoken
from plainroll.present.text import lines, literal, snippet
from plainroll.words import say, words

_NARRATION_KEPT = 8
_RESULTS_KEPT = 8
_WORKING = re.compile(r"(?m)(?:^|(?<=· ))[^·\n]* = ")
_MARKDOWN = re.compile(r"[\\`*_\[\]<>#|~&]|^[-+=]|(?<=\d)[.)](?= )")


@dataclass(frozen=True, slots=True)
class Moment:
    at: float
    text: str
    speaker: str = ""  # empty for the bot
    narration: bool = False


def recap(moments: Sequence[Moment]) -> Text:
    """The latest narration and results in order, each cut to a line or two."""
    narration = [n for n, moment in enumerate(moments) if moment.narration]
    results = [n for n, moment in enumerate(moments) if not moment.speaker]
    kept = sorted(narration[-_NARRATION_KEPT:] + results[-_RESULTS_KEPT:])
    left_out = len(narration) + len(results) - len(kept)
    return lines(
        [say("recap.left_out", count=left_out) if left_out else (), *(_brief(moments[n]) for n in kept)]
    )


def journal(title: str, party: Text, notes: Sequence[str], moments: Sequence[Moment]) -> str:
    blocks = [f"# {_escaped(title)}", _bullets(plain(party).splitlines())]
    if notes:
        blocks += [f"## {words('journal.notes')}", _bullets(notes)]
    for day, that_day in groupby(moments, lambda moment: datetime.fromtimestamp(moment.at, UTC).date()):
        blocks += [f"## {day.isoformat()}", *map(_paragraph, that_day)]
    return "\n\n".join(blocks) + "\n"


def _brief(moment: Moment) -> Text:
    if moment.speaker:
        return spoken(moment.speaker, literal(snippet(moment.text, 280)))
    return literal(snippet(_WORKING.sub("", moment.text).replace("\n", " · "), 240))


def _paragraph(moment: Moment) -> str:
    rows = [_escaped(row) for row in moment.text.splitlines()]
    if moment.speaker:
        return f"**{_escaped(moment.speaker)}:** " + "  \n".join(rows)
    return "  \n".join(f"> {row}" for row in rows)


def _bullets(rows: Sequence[str]) -> str:
    return "\n".join(f"- {_escaped(row)}" for row in rows)


def _escaped(text: str) -> str:
    return _MARKDOWN.sub(lambda mark: "\\" + mark[0], text.strip())
