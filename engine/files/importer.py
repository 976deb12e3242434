"""What a rule set provides to read other people's formats: `IMPORTER` in its folder's `importers`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from importlib import import_module
from importlib.util import find_spec
from typing import Literal

from pydantic import BaseModel, Field, TypeAdapter

from engine.files.documents import Fields
from engine.files.fields import validated
from engine.files.stat_blocks import USUAL_STYLE, BlockStyle, plain_lines, read_blocks
from engine.kernel.action import Name
from engine.kernel.registry import GAMES, rule_set
from engine.kernel.ruleset import AnyRules
from engine.kernel.sheet import Sheet

Role = Literal["character", "companion", "foe"]


class ImportedSheet(BaseModel):
    """Someone whom a file or a paste describes. Who sends it decides whether it is a character or a foe."""

    name: Name | None = None
    marked: Role = "character"  # what the source says it is
    # The sheet's fields in each case. One that is null is to be worked out afresh.
    as_hero: Fields | None = None
    as_foe: Fields = Field(default_factory=dict)
    dice: dict[str, str] = Field(default_factory=dict)  # for "hp" or a stat, where a template gives dice
    skipped: list[str] = Field(default_factory=list, exclude=True)

    def fields(self, role: Role) -> Fields:
        return self.as_foe if role == "foe" else self.as_hero or {}

    def sheet(self, role: Role, unnamed: str = "That sheet") -> Sheet:
        name = self.name or unnamed
        return validated(Sheet, self.fields(role) | {"name": name}, name)


IMPORTED_SHEETS = TypeAdapter(list[ImportedSheet])  # as they travel in an action's text


def _plain_entry(sheet: Sheet) -> Fields:
    return sheet.model_dump(mode="json", include={"hp", "armour", "damage"}, exclude_none=True)


@dataclass(frozen=True, slots=True)
class Importer:
    """Each reader finds nothing in what is not its own, and raises `BadFile` for what is but is wrong."""

    from_text: Callable[[str], list[ImportedSheet]] = lambda _text: []
    from_json: Callable[[Fields], ImportedSheet | None] = lambda _document: None
    bestiary_entry: Callable[[Sheet], Fields] = _plain_entry
    block_style: BlockStyle = USUAL_STYLE
    json_keys: tuple[str, ...] = ()  # by which one of its files is known, even if it is too damaged to parse


@cache
def importer_of(name: str) -> Importer:
    """A rule set with none of its own reads typed scores."""
    module = f"{GAMES}.{name}.importers"
    if find_spec(module) is None:
        return Importer(from_text=partial(typed_scores, rule_set(name)))
    importer: Importer = import_module(module).IMPORTER
    return importer


def typed_scores(rules: AnyRules, text: str) -> list[ImportedSheet]:
    """A name and labelled numbers. As a foe, it has those that are not stats."""
    imported = []
    for block in read_blocks(plain_lines(text), rules):
        block.require(rules.stats)
        fields = block.fields(rules)
        as_foe: Fields = {key: fields[key] for key in ("hp", "max_hp", "armour", "damage") if key in fields}
        as_hero: Fields = {"hp": None, "max_hp": None, **fields}  # HP may follow from a stat
        imported.append(
            ImportedSheet(
                name=block.name, as_hero=as_hero, as_foe=as_foe, dice=block.dice, skipped=block.unread()
            )
        )
    return imported
