"""From a chat message to plain lower-case tokens, leaving out speech and asides."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from nlu.text.english import ENGLISH

DIE = r"(?:\d{0,4}d(?:\d{1,7}|%)|\d{1,4}df(?![a-z]))"  # a bare one; `nlu.text.dice` joins on the rest
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("‘’ʼ´′", "'")
    | dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("−–‐‑", "-")
    | dict.fromkeys("\u200b\u200c\u200d\ufe0f\ufeff", "")
)
_TOKEN = re.compile(
    rf"""
    (?!\ ) (?: (?P<plain> (?!ooc|e\.|lets|xd|www)[a-z]++(?=[\s,.?!]|$) )
    | (?P<aside> \(\( .*? (?:\)\)|$) | \[/roll\] | \[\[ [^\[\]]* \]\] | `[^`]*` | ^>[^\n]*
        | [(\[] ooc [)\]] [^\n]* | [(\[] \s? ooc\b [^)\]]* [)\]]?
        | (?:\booc\b|\be\.g\.|(?<!\S)//) [^\n]* | ~~[^~]*~~ )
    | (?P<speech> "[^"]*"? | (?<![\w'])'(?=\w)(?:[^'\n]|(?<=\w)'(?=\w)){{1,200}}+'(?!\w) )
    | (?P<code> (?<![\w*])[a-z]\w{{0,30}}?_[a-z0-9]\w*
        | (?:https?://|www\.|(?<!\S)[~.]?/(?=\w+/))\S+ )
    | (?P<face> (?<!\S)(?:[:;=]-?[()dpo3/|]|xd|<3)(?!\w) )
    | (?P<dice> (?<!\w){DIE}s?(?!\w) )
    | (?P<number> (?:\+\ ?|(?<![\w-])-)(?!{DIE})\d{{1,9}}
        | \d{{1,3}}(?:,\d{{3}}){{1,2}}(?!\d) | \d{{1,9}}(?:\.\d{{1,2}}|st\b|nd\b|rd\b|th\b)? )
    | (?P<verb> lets(?=\ (?:fly|loose|go\ (?:at|of)|it|the|an?|out|off|her|his)\b) )
    | (?P<word> w/o?(?!\w) | [^\W\d_]+(?:'[^\W\d_]+)? )
    | (?P<thumb> [👍👎] )
    | (?P<arrow> -> | → )
    | (?P<pause> \.{{2,}} | (?<!\w)-+ | -+(?!\w) | [,()\[\]—*] | [\U0001f300-\U0001faff\u2600-\u27bf] )
    | (?P<stop> [.!?;\n]+ )
    | (?P<sign> (?<!:):(?!:) | [+&=] | @(?!\w) ) )
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL | re.MULTILINE,
)
_EMOTE = re.compile(r"\s*(?:/me\b|::(?=\w)|[*_](?![*_\s]))", re.IGNORECASE)
MOST_ASIDES = 3  # each is read as a line of its own
_OUT_OF_CHARACTER = re.compile(r"\booc\b[:,)\]]?", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[.!?]) ")
_STRETCHED = re.compile(r"(.)\1{2,}")
_CLITICS = {"ll": "will", "m": "am", "re": "are", "ve": "have", "d": "would", "s": "'s"}
_NAMING = frozenset(ENGLISH.words["naming"])
_HESITATIONS = frozenset(ENGLISH.words["hesitations"])
_REWRITTEN = _HESITATIONS.union(ENGLISH.texting)
CODE = "<code>"
STOPS = frozenset({".", "?", ""})  # the empty word lies past either end of a line
PUNCTUATION = STOPS | {",", ":"}


class Token(NamedTuple):
    text: str
    start: int
    end: int


class Aside(NamedTuple):
    text: str
    double: bool  # in (( )), which is out of character


def asides(text: str) -> list[Aside]:
    """The sentences in the brackets with which a message ends or begins, or that follow "OOC"; last first."""
    text = text.strip(" .!")
    if marked := _OUT_OF_CHARACTER.search(text):
        words = text[marked.end() :]
    elif text.endswith((")", "]")) and (opening := max(text.rfind("("), text.rfind("["))) >= 0:
        words = text[opening + 1 :]
    elif text.startswith("(("):
        words = text[2:].partition("))")[0]
    else:
        return []
    double = bool(marked) or text.endswith("))") or text.startswith("((")
    sentences = _SENTENCE_END.split(words.strip(")] "))
    return [Aside(each, double) for each in reversed(sentences) if each][:MOST_ASIDES]


def speech_in(text: str) -> str:
    """What stands in double quotation marks, a line for each."""
    return "\n".join(normalise(text).split('"')[1::2])


def normalise(text: str) -> str:
    if text.isascii():
        return text
    text = text.encode("utf-8", "ignore").decode()  # lone surrogates
    return unicodedata.normalize("NFKC", text.translate(_TYPOGRAPHY))


def is_emote(text: str) -> bool:
    return _EMOTE.match(text) is not None


def tokenise(text: str) -> list[Token]:
    """Punctuation comes out as "," (a pause), "." or "?"; contractions and texting forms are spelt out."""
    tokens: list[Token] = []
    for found in _TOKEN.finditer(text, 3 if text[:4].lower() == "/me " else 0):
        if (
            found.lastgroup == "plain"
            and (word := found[0].lower()) not in _REWRITTEN
            and not _STRETCHED.search(word)
        ):
            tokens.append(Token(word, *found.span()))  # most words; this path is only quicker
            continue
        if found.lastgroup == "speech" and _is_a_name(found[0], tokens):
            offset = found.start() + 1
            tokens += (Token(t.text, t.start + offset, t.end + offset) for t in tokenise(found[0][1:-1]))
            continue
        for word in _words(found.lastgroup, found[0].lower()):
            if word != "," or (tokens and tokens[-1].text not in ",.?"):
                tokens.append(Token(word, *found.span()))
    return tokens


def words_of(phrase: str) -> tuple[str, ...]:
    return tuple(token.text for token in tokenise(normalise(phrase)) if token.text not in ",.?")


def _is_a_name(quoted: str, before: list[Token]) -> bool:
    """Quotation marks round a short name, as in: I cast "magic missile"."""
    return bool(before) and before[-1].text in _NAMING and quoted.count(" ") < 3


def _words(kind: str | None, text: str) -> Iterator[str]:
    match kind:
        case "plain" | "word":
            yield from _spelt_out(text)
        case "dice" | "number":
            yield text.replace(" ", "").replace(",", "").removesuffix("s")
        case "stop":
            yield "?" if "?" in text else "."
        case "sign":
            yield {"&": "and", "@": "at"}.get(text, text)
        case "verb":  # "lets fly", not "let's fly"
            yield text
        case "thumb":
            yield "yes" if text == "👍" else "nope"
        case "arrow":
            yield "to"
        case "code":
            yield CODE
        case _:
            yield ","


def _spelt_out(word: str) -> list[str]:
    if word not in ENGLISH.texting and _STRETCHED.search(word):
        word = _STRETCHED.sub(r"\1\1" if "ooo" in word[:-1] else r"\1", word)
    if word in _HESITATIONS:
        return []
    if word in ENGLISH.texting:
        return ENGLISH.texting[word].split()
    if "'" not in word:
        return [word]
    if word.endswith("n't"):
        return f"{word[:-3]} not".split()
    head, _, clitic = word.partition("'")
    return [head, _CLITICS[clitic]] if clitic in _CLITICS else [head + clitic]
