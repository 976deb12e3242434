from hypothesis import given, settings
from hypothesis import strategies as st

from adapters.messages import Span, plain
from adapters.splitting import split


def pieces(words, limit):
    return [plain(piece) for piece in split((Span(text=words),), limit)]


def test_a_text_that_fits_is_left_alone():
    assert pieces("one\ntwo ", 8) == ["one\ntwo "]
    assert split((), 8) == [()]


def test_prefers_line_breaks_then_spaces_then_anywhere():
    assert pieces("one\ntwo three", 9) == ["one", "two three"]
    assert pieces("one two three", 9) == ["one two", "three"]
    assert pieces("onetwothree", 9) == ["onetwothr", "ee"]


def test_a_cut_span_keeps_its_looks_on_both_sides():
    def link(words):
        return Span(text=words, styles=("spoiler",), link="https://example.org")

    assert split((Span(text="a "), link("dark secret")), 7) == [
        (Span(text="a "), link("dark")),
        (link("secret"),),
    ]


def visible(text):
    return [(letter, span.styles) for span in text for letter in span.text if letter.strip()]


spans = st.builds(Span, text=st.text("ab🎲 \n", max_size=30), styles=st.sampled_from([(), ("bold",)]))


@settings(derandomize=True, deadline=None)
@given(st.lists(spans, max_size=5), st.integers(1, 20))
def test_every_piece_fits_and_only_white_space_is_lost(text, limit):
    parts = split(tuple(text), limit)
    assert all(len(plain(part)) <= limit for part in parts)
    assert [letter for part in parts for letter in visible(part)] == visible(text)
