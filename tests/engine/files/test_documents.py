import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.files.documents import parse_document
from engine.files.text import MAX_BYTES, OverLimit, decode
from engine.kernel.errors import BadFile

ZOE = {"name": "Zoë’s “rat”", "items": ["a, ]", "b"]}
CLEAN = json.dumps(ZOE, ensure_ascii=False, indent=2)


def problem(text):
    with pytest.raises(BadFile) as raised:
        parse_document(text)
    assert "\n" not in str(raised.value)
    return str(raised.value)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_encoding_and_line_ending(encoding, ending):
    assert decode(CLEAN.replace("\n", ending).encode(encoding)) == CLEAN


def test_damaged_text_names_its_line():
    with pytest.raises(BadFile, match="Line 2: the text is damaged"):
        decode(b"\xef\xbb\xbfa\nb\xff")


@pytest.mark.parametrize(
    "text",
    [
        f"Our table\n\n{CLEAN}\nSent from my phone",
        f"Here it is:\n```json\n{CLEAN}\n```\nthanks [Ann]",
        CLEAN.replace('"b"', '"b",').replace("\n}", ", // done\n}"),
        CLEAN.replace("  ", "\u00a0\u00a0"),
        CLEAN.replace('"name"', "“name”").replace('"b"', "”b”"),
        CLEAN.replace('"name"', "name").replace('"b"', "/* or c */ 'b'"),
    ],
)
def test_json_as_people_write_it(text):
    assert parse_document(text) == ZOE


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('Title\n{\n"a": 1\n"b": 2}', "Line 4: expecting ',' delimiter"),
        ('{\n"a": "open,\n"b": 2}', "Line 2: a quotation mark is not closed"),
        ('{"a": [\n1', "Line 2: the file stops short"),
        ('{"a": 1},\n"b": 2}', "Line 1: a bracket closes too early"),
        ('{"name": "Pip", "hp": 1, "hp": 2}', "“hp” is given twice for “Pip”"),
        ('{"a": NaN}', "number"),
        ('{"a": ' + "9" * 5000 + "}", "number"),
        ('{"a": "\\ud800"}', "half of a character"),
        ("a:\n  b: 1\n  b: 2", "Line 3: “b” is given twice"),
        ("a:\n  b: They say: no", "Line 2: text with a colon"),
        ('a:\n  b: "open\n  c: 2', "Line 2: a quotation mark"),
        ("a:\n    b: 1\n  c: 2", "Line 3: this is not in line"),
        ("a: !!python/object x", "Line 1: text that starts with !"),
        ("a:\n  b: 1\n\tc: 2", "Line 3: this is indented with a tab"),
        ("a: 1\n---\nb: 2", "several documents"),
    ],
)
def test_a_mistake_is_named(text, message):
    assert message in problem(text)


def test_yaml_traps_do_not_bite():
    text = "no: no\non: 1:30\n7-9: 007\n10+: 2024-01-02\nnone:"
    assert parse_document(text) == {"no": "no", "on": "1:30", "7-9": "007", "10+": "2024-01-02", "none": None}


@pytest.mark.parametrize(
    "text",
    [
        "Our rules\nBy Gail, for Tuesdays\n\na:\n  b: 'Say: it''s so'",
        "a:\n\tb: “Say: it's so”",
        '```yaml\n  a:\n\u00a0\u00a0  “b”: "Say: it\'s so"\n```',
    ],
)
def test_yaml_as_people_write_it(text):
    assert parse_document(text) == {"a": {"b": "Say: it's so"}}


@pytest.mark.parametrize(
    "text",
    [
        "[" * 500_000,
        '{"a":' * 40 + "1" + "}" * 40,
        "a: " + "[" * 500_000,
        "a: &x [1]\nb: [*x, *x]",
        "a:\n" + "- b\n" * 30_000,
    ],
    ids=["endless", "deep", "deep yaml", "aliases", "wide"],
)
def test_runaway_files_are_refused(text):
    with pytest.raises(OverLimit):
        parse_document(text)


def test_the_size_limit():
    assert decode(b"a" * MAX_BYTES)
    with pytest.raises(OverLimit, match="1 MB"):
        decode(b"a" * (MAX_BYTES + 1))


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.text("{}[]:,\"'“”\\/*&!-?#|> \n\ta1", max_size=30).map(str.encode) | st.binary(max_size=30))
def test_anything_gives_data_or_one_line(content):
    try:
        json.dumps(parse_document(decode(content)))
    except BadFile as error:
        assert len(str(error).splitlines()) == 1
