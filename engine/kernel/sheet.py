"""A character or foe as a table file writes it. Only the name is required."""

from collections.abc import Collection
from typing import Annotated, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, JsonValue, field_validator

from engine.kernel.action import MAX_AMOUNT, Name
from engine.kernel.dice.notation import parse
from engine.kernel.errors import BadFile, Refused
from engine.kernel.model import MAX_ITEMS, MAX_NICKNAMES, Creature, Hero, Item


def _no_truth_value(value: object) -> object:
    """Pydantic would take `true` for 1."""
    if isinstance(value, bool):
        raise ValueError(f"should be a whole number, not {str(value).lower()}")
    return value


Count = Annotated[int, Field(ge=0, le=MAX_AMOUNT), BeforeValidator(_no_truth_value)]
Score = Annotated[int, Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT), BeforeValidator(_no_truth_value)]


class SheetItem(BaseModel):
    name: Name
    dots: Count = 0
    count: Annotated[Count, Field(ge=1)] | None = None
    traits: dict[str, JsonValue] | None = None


class Sheet(BaseModel):
    """Fields that only one rule set has, such as `ammo`, are extras."""

    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)

    name: Name
    player: Name | None = None
    stats: dict[str, Score] | None = None
    max_stats: dict[str, Score] | None = None
    hp: Count | None = None
    max_hp: Count | None = None
    armour: Count | None = None
    damage: str | None = None
    level: Count | None = Field(default=None, ge=1)
    xp: Count | None = None
    conditions: list[Name] | None = Field(default=None, max_length=MAX_ITEMS)
    status: Name | None = None
    items: list[SheetItem] | None = Field(default=None, max_length=MAX_ITEMS)
    nicknames: list[Name] | None = Field(default=None, max_length=MAX_NICKNAMES)

    @field_validator("items", mode="before")
    @classmethod
    def _bare_names(cls, items: object) -> object:
        if not isinstance(items, list):
            return items
        return [{"name": item} if isinstance(item, str) else item for item in items]

    @field_validator("damage")
    @classmethod
    def _is_notation(cls, damage: str | None) -> str | None:
        try:
            return damage and parse(damage).text.lower()
        except Refused:
            raise ValueError(f"should be dice, such as d8 or d6+2, not “{str(damage)[:40]}”") from None

    @classmethod
    def of(cls, creature: Creature, **extras: object) -> Self:
        fields = creature.model_dump(include=set(cls.model_fields) - {"player", "items", "nicknames"})
        items = [
            SheetItem(
                name=i.name, dots=i.dots, count=i.count if i.count > 1 else None, traits=i.traits or None
            )
            for i in creature.items
        ]
        return cls.model_validate(fields | {"items": items, "nicknames": creature.nicknames or None} | extras)

    def count(self, extra: str) -> int | None:
        """An extra field that holds a whole number."""
        value = (self.model_extra or {}).get(extra)
        if value is None:
            return None
        digits = " ".join(str(value).split()).removesuffix(".0")
        if not (digits.isascii() and digits.isdigit() and len(digits) < 8):
            raise BadFile(f"{self.name}: {extra} should be a whole number, not “{digits[:40]}”.")
        return int(digits)

    def fill(self, creature: Creature, lowest_stat: int = 0) -> None:
        """Write what this sheet states over a creature's defaults."""
        self._fill_stats(creature, lowest_stat)
        self._fill_hp(creature)
        stated = {"armour", "damage", "conditions", "status", "nicknames"}
        if isinstance(creature, Hero):
            stated |= {"level", "xp"}
        for field, value in self.model_dump(include=stated, exclude_none=True).items():
            setattr(creature, field, value)
        if self.items is not None:
            creature.items = [
                Item(name=i.name, dots=i.dots, count=i.count or 1, traits=i.traits or {}) for i in self.items
            ]

    def check_state(self, creature: Creature, statuses: Collection[str], conditions: Collection[str]) -> None:
        """Spell the creature's status and conditions as the rule set does."""
        creature.status = self.one_of("status", creature.status, statuses)
        creature.conditions = [self.one_of("condition", each, conditions) for each in creature.conditions]

    def one_of(self, what: str, name: str, known: Collection[str]) -> str:
        for each in known:
            if each.casefold() == name.casefold().replace("_", " "):
                return each
        cure = f"Use one of: {', '.join(known)}." if known else "This game has none."
        raise BadFile(f"{self.name}: there is no {what} {name!r}. {cure}")

    def _fill_stats(self, creature: Creature, lowest: int) -> None:
        stats, maximums = self.stats or {}, self.max_stats or {}
        if unknown := sorted((stats | maximums).keys() - creature.stats.keys()):
            known = ", ".join(creature.stats) or "none"
            raise BadFile(f"{self.name}: there is no stat {unknown[0]!r} (this game gives it {known}).")
        for stat, score in (*stats.items(), *maximums.items()):
            if score < lowest:
                raise BadFile(f"{self.name}: {stat} should be {lowest} or more, not {score}.")
        creature.stats |= maximums | stats
        creature.max_stats |= stats | maximums
        if over := [stat for stat, score in creature.stats.items() if score > creature.max_stats[stat]]:
            raise BadFile(f"{self.name}: {over[0]} is above its maximum. Raise max_stats or lower stats.")

    def _fill_hp(self, creature: Creature) -> None:
        creature.max_hp = max(creature.max_hp, self.hp or 0) if self.max_hp is None else self.max_hp
        creature.hp = creature.max_hp if self.hp is None else self.hp
        if creature.hp > creature.max_hp:
            raise BadFile(f"{self.name}: hp {creature.hp} is above max_hp {creature.max_hp}.")
