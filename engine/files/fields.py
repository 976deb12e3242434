"""Reading the keys and values of a document, and saying what is wrong with one."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import TypeVar

from pydantic import BaseModel, JsonValue, ValidationError
from pydantic_core import ErrorDetails

from engine.files.documents import Fields
from engine.files.text import one_line, quoted
from engine.kernel.errors import BadFile
from engine.kernel.wording import listing

M = TypeVar("M", bound=BaseModel)

_REMARKS = ("comment", "comments", "note", "notes", "remarks", "description", "title", "$schema")
_CAUSES = {
    "int": "should be a whole number",
    "float": "should be a number",
    "bool": "should be yes or no",
    "string": "should be text",
    "list": "should be a list",
    "tuple": "should be a list",
    "dict": "should be a set of names and values",
    "model": "should be a set of names and values",
}


def plain_key(key: str) -> str:
    """`Max HP`, `maxHp` and `max-hp` are all `max_hp`."""
    text = one_line(unicodedata.normalize("NFKC", key[:100])).removesuffix(".")
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Za-z])-(?=[A-Za-z])", " ", text)
    return words.casefold().replace(" ", "_").replace("armor", "armour")


def keyed(value: JsonValue, where: str, aliases: Mapping[str, str] | None = None) -> Fields:
    """A mapping with its keys made plain. Null is an empty one."""
    if value is None:
        return {}
    if not isinstance(value, dict):
        raise BadFile(f"{where} {_CAUSES['dict']}, not {described(value)}.")
    fields: Fields = {}
    for written, held in value.items():
        key = (aliases or {}).get(plain := plain_key(written), plain)
        if key in fields:
            raise BadFile(f"{where}: {quoted(written)} is given twice. Keep one.")
        fields[key] = held
    return fields


def only(fields: Fields, known: Collection[str], where: str) -> Fields:
    """The fields without remarks, provided that each is a known one."""
    for key in fields:
        if key not in known and key not in _REMARKS and not key.startswith("_"):
            raise unknown(key, known, where)
    return {key: value for key, value in fields.items() if key in known}


def unknown(name: str, known: Collection[str], where: str) -> BadFile:
    near = get_close_matches(name[:100], known, 1)
    cure = f"Did you mean “{near[0]}”?" if near else f"Use {listing(list(known), 'or') or 'none here'}."
    return BadFile(f"{where}: there is no {quoted(name)}. {cure}")


def stated(fields: Fields) -> Fields:
    """Without what is null or blank, and with each text on one line."""
    trimmed = {key: one_line(value) if isinstance(value, str) else value for key, value in fields.items()}
    return {key: value for key, value in trimmed.items() if value not in (None, "")}


def validated(model: type[M], value: object, where: str) -> M:
    try:
        return model.model_validate(value)
    except ValidationError as errors:
        error = errors.errors()[0]
    path = " ".join(str(part + 1) if isinstance(part, int) else part[:40] for part in error["loc"])
    raise BadFile(one_line(f"{where}: {path} {_cause(error)}."))


def described(value: object) -> str:
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "a set of names and values"
    return "nothing" if value is None else quoted(value)


def _cause(error: ErrorDetails) -> str:
    kind, limits = error["type"], error.get("ctx", {})
    if kind == "missing":
        return "is missing"
    if kind == "extra_forbidden":
        return "is not a known field"
    if kind.endswith("too_long"):
        unit = "characters" if kind.startswith("string") else "entries"
        return f"is too long: the most is {limits['max_length']} {unit}"
    if kind.endswith("too_short"):
        return "is empty"
    if kind == "value_error":
        return str(limits["error"])
    cause = _CAUSES.get(kind.partition("_")[0]) or error["msg"].removeprefix("Input ")
    return f"{cause}, not {described(error['input'])}"
