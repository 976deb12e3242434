"""Cuts a long text into pieces that each fit one message."""

from collections.abc import Iterator

from adapters.messages import Text, plain


def split(text: Text, limit: int) -> list[Text]:
    """Pieces of at most `limit` characters, cut at line breaks, else at spaces, else anywhere.

    A text that fits comes back whole, even if it is empty. Otherwise the break at each cut is
    dropped, and so is a piece that would be blank.
    """
    whole = plain(text)
    if len(whole) <= limit:
        return [text]
    return [_between(text, start, end) for start, end in _ranges(whole, limit) if whole[start:end].strip()]


def _ranges(whole: str, limit: int) -> Iterator[tuple[int, int]]:
    start = 0
    while len(whole) - start > limit:
        end = start + limit
        cut = whole.rfind("\n", start, end + 1)
        if cut < 0:
            cut = whole.rfind(" ", start, end + 1)
        yield start, end if cut < 0 else cut
        start = end if cut < 0 else cut + 1
    yield start, len(whole)


def _between(text: Text, start: int, end: int) -> Text:
    spans = []
    offset = 0
    for span in text:
        if part := span.text[max(start - offset, 0) : max(end - offset, 0)]:
            spans.append(span.model_copy(update={"text": part}))
        offset += len(span.text)
    return tuple(spans)
