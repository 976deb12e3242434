from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue

Band = Literal["full", "partial", "miss"]
Entries = dict[str, dict[str, JsonValue]]  # by lower-case name, in the shape of the rule set's own data


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Result(_Part):
    text: str
    choices: tuple[str, ...] = ()


class HouseMove(_Part):
    name: str
    triggers: tuple[str, ...]
    stat: str | None = None
    modifiers: dict[str, int] = Field(default_factory=dict)  # each applies when the line names it
    results: dict[Band, Result]


class House(_Part):
    moves: dict[str, HouseMove] = Field(default_factory=dict)  # by lower-case name
    items: Entries = Field(default_factory=dict)
    spells: Entries = Field(default_factory=dict)
    foes: Entries = Field(default_factory=dict)
    tables: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    rulings: dict[str, bool] = Field(default_factory=dict)
