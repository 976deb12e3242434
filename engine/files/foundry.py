"""Foundry VTT's actor files: what they have in common, whichever game they are of."""

import html
import re
from dataclasses import dataclass

from pydantic import JsonValue

from engine.action import MAX_NAME
from engine.errors import BadFile
from engine.files.documents import Fields
from engine.files.fields import described, keyed, plain_key
from engine.files.text import one_line

_TAG = re.compile(r"<[^<>]*>")
_WHOLE = re.compile(r"([+-]?[0-9]{1,7})(?:\.0*)?")


@dataclass(frozen=True, slots=True)
class Document:
    """An actor, or one of its items."""

    name: str
    type: str
    body: JsonValue
    items: list["Document"]

    @classmethod
    def of(cls, document: Fields) -> "Document":
        fields = keyed(document, "That file")
        held = fields.get("items")
        items = [cls.of(item) for item in held if isinstance(item, dict)] if isinstance(held, list) else []
        body = fields.get("system") or fields.get("data")
        return cls(
            _plain(fields.get("name"))[:MAX_NAME].strip(), _plain(fields.get("type")).lower(), body, items
        )

    def get(self, path: str) -> JsonValue:
        value = self.body
        for step in map(plain_key, path.split(".")):
            fields = value.items() if isinstance(value, dict) else ()
            value = next((held for key, held in fields if plain_key(key) == step), None)
        return value

    def text(self, path: str) -> str:
        return _plain(self.get(path))

    def number(self, path: str) -> int:
        """Foundry leaves a field null or blank for 0, and keeps some numbers as text."""
        value = self.get(path)
        if whole := _WHOLE.fullmatch("0" if value in (None, "") else str(value).strip()):
            return int(whole[1])
        raise BadFile(
            f"{self.name or 'That actor'}: {path} should be a whole number, not {described(value)}."
        )

    def flag(self, path: str) -> bool:
        return str(self.get(path)).strip().lower() in ("true", "yes", "1")

    def gauge(self, path: str) -> tuple[int, int]:
        """A value and its maximum, which is often left unset."""
        value = max(self.number(f"{path}.value"), 0)
        return value, max(self.number(f"{path}.max"), value)

    def require(self, *paths: str) -> None:
        for path in paths:
            if self.get(path) is None:
                raise BadFile(f"{self.name or 'That actor'}: {path} is missing. Export the actor again.")


def _plain(value: JsonValue) -> str:
    return one_line(html.unescape(_TAG.sub(" ", str(value)))) if isinstance(value, str | int) else ""
