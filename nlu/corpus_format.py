"""Writes a line as the training corpus holds them. training/corpus/README.md gives the format."""

from collections.abc import Iterator

from spacy.tokens import Doc

from nlu.names.line import MarkedLine, Who

_OWN, _OTHERS = "Wren", ("Bram", "Tilda", "Osk")
_SUFFIXES = {"proposed": "?", "past": "<"}
_ROUND_BRACKETS = str.maketrans("[]", "()")  # square ones are the format's own


def corpus_line(doc: Doc, with_marks: bool) -> str:
    """The party's names become the corpus's cast. A move that the tagger did not see becomes a comment."""
    line: MarkedLine = doc._.line
    tagged = with_marks and doc.spans.get("triggers")
    spans = [*doc.spans["triggers"], *doc.spans["roles"]] if tagged else []
    marks = {span.start: (span.end, span.label_ + _SUFFIXES.get(span.id_, "")) for span in reversed(spans)}
    rows = "".join(_pieces(line, marks)).splitlines()
    text = " ¶ ".join(row.strip() for row in rows if row.strip())
    speaker = "GM: " if line.scene.is_gm else ""
    return f"# unmarked: {speaker}{text}" if with_marks and not spans else f"{speaker}{text.lstrip('#')}"


def _pieces(line: MarkedLine, marks: dict[int, tuple[int, str]]) -> Iterator[str]:
    at = position = 0
    while at < len(line):
        end, label = marks.get(at, (at + 1, ""))
        end = max(end, friend.end) if (friend := line.marked(at, "friend")) else end
        if line[at].start >= position:  # a contraction is two words in one place
            words = _recast(line, at, end).translate(_ROUND_BRACKETS)
            yield line.text[position : line[at].start].translate(_ROUND_BRACKETS)
            yield f"[{words}]({label})" if label else words
            position = line[end - 1].end
        at = end
    yield line.text[position:].translate(_ROUND_BRACKETS)


def _recast(line: MarkedLine, start: int, end: int) -> str:
    others = [figure.name for figure in line.scene.party if figure.name not in line.scene.mine[:1]]
    stock = {name: _OTHERS[n % len(_OTHERS)] for n, name in enumerate(others)}
    text = line.typed(start, end)
    for at in range(start, end):
        if (friend := line.marked(at, "friend")) and isinstance(friend.value, Who):
            typed = line.typed(at, friend.end).removesuffix("'s")
            text = text.replace(typed, stock.get(friend.value.names[0], _OWN))
    return text
