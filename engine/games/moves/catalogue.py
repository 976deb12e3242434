"""Items, foes and classes: the data files, under a game's house rules."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Annotated, Generic, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, JsonValue, TypeAdapter, ValidationError

from engine.kernel.dice.notation import parse
from engine.kernel.errors import BadFile, Refused
from engine.kernel.house import Entries, House
from engine.kernel.model import Item
from engine.kernel.views import Vocabulary
from engine.kernel.wording import load_data

_SPELLINGS = {"armor": "armour", "dueling": "duelling", "knives": "knife"}


def _notation(text: str) -> str:
    try:
        return parse(text).text
    except Refused:
        raise ValueError("it should be dice, such as d8 or d6+2") from None


Small = Annotated[int, Field(ge=0, le=1000)]
DamageDice = Annotated[str, AfterValidator(_notation)]


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    aliases: tuple[str, ...] = ()


class Equipment(_Entry):
    range: tuple[Literal["hand", "close", "reach", "near", "far"], ...] = ()
    damage: int = Field(default=0, ge=-1000, le=1000)  # added to the wielder's die
    piercing: Small = 0
    precise: bool = False
    thrown: bool = False
    ignores_armour: bool = False
    stun: bool = False
    notes: tuple[str, ...] = ()  # tags that only colour the story
    ammo: Small = 0
    armour: Small = 0  # only the best counts
    extra_armour: Small = 0
    clumsy: bool = False
    heals: Small = 0
    cures: bool = False  # a debility, in place of HP
    for_others: bool = False
    uses: Small = 0
    coins: int | None = Field(default=None, ge=0)

    @property
    def melee(self) -> bool:
        return bool({"hand", "close", "reach"} & set(self.range))

    @property
    def ranged(self) -> bool:
        return self.thrown or bool({"near", "far"} & set(self.range))

    @property
    def needs_ammo(self) -> bool:
        return self.ranged and not self.thrown


class MonsterEntry(_Entry):
    hp: int = Field(default=6, ge=1, le=1_000_000)
    armour: Small = 0
    damage: DamageDice = "d6"
    piercing: Small = 0
    ignores_armour: bool = False


class CharacterClass(_Entry):
    base_hp: int = 8
    damage: DamageDice = "d8"


E = TypeVar("E", bound=_Entry)


class Shelf(Generic[E]):
    """One data file's entries, found by any of their names."""

    def __init__(self, kind: type[E], file: str) -> None:
        self._kind = kind
        raw = TypeAdapter(Entries).validate_python(load_data("engine.games.moves", file))
        self.entries = {name: kind.model_validate(fields) for name, fields in raw.items()}
        self._names = {
            plain(word): name for name, entry in self.entries.items() for word in (name, *entry.aliases)
        }

    def listed_as(self, name: str, house: Entries | None = None) -> str | None:
        key = plain(name)
        for own, fields in (house or {}).items():
            aliases = fields.get("aliases")
            if key in (plain(str(word)) for word in (own, *(aliases if isinstance(aliases, list) else ()))):
                return self._names.get(plain(own), own)
        return self._names.get(key)

    def entry(self, listed: str | None, house: Entries, traits: Mapping[str, JsonValue] | None = None) -> E:
        """The defaults, under the data file, under house rules, under one thing's own traits."""
        base = self.entries.get(listed or "") or self._kind()
        changes: dict[str, JsonValue] = {}
        for own, fields in house.items():
            if self._names.get(plain(own), own) == listed:
                changes |= fields
        changes |= traits or {}
        return self._kind.model_validate(base.model_dump() | changes) if changes else base

    def checked(self, name: str, house: Entries, traits: Mapping[str, JsonValue] | None = None) -> E:
        try:
            return self.entry(self.listed_as(name, house), house, traits)
        except ValidationError as error:
            fault = error.errors()[0]
            if fault["type"] == "extra_forbidden":
                known = ", ".join(self._kind.model_fields)
                raise BadFile(f"{name}: there is no field {fault['loc'][0]!r}. Use {known}.") from None
            raise BadFile(
                f"{name}: {fault['loc'][0]}: {fault['msg'].removeprefix('Value error, ')}."
            ) from None


@cache
def items() -> Shelf[Equipment]:
    return Shelf(Equipment, "items.yaml")


@cache
def bestiary() -> Shelf[MonsterEntry]:
    return Shelf(MonsterEntry, "foes.yaml")


@cache
def callings() -> Shelf[CharacterClass]:
    return Shelf(CharacterClass, "classes.yaml")


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """A name without its case, spacing, American spelling or plural."""
    words = re.findall(r"\w+", name.casefold())
    return "".join(_SPELLINGS.get(word, word) for word in words).removesuffix("s") or name


def listed_item(house: House, name: str) -> str | None:
    """A "rusty long sword" is a long sword, and a "sword of dawn" a sword."""
    words = name.split()
    head = name.casefold().split(" of ")[0].split()
    endings = (" ".join(part[n:]) for part in (words, head) for n in range(len(part)))
    return next(filter(None, (items().listed_as(ending, house.items) for ending in endings)), None)


def gear(house: House, item: Item) -> Equipment:
    return items().entry(listed_item(house, item.name), house.items, item.traits)


def same_item(house: House, item: Item, name: str) -> bool:
    """By the catalogue's name for both, or by the end of its name: "sword" for a longsword."""
    listed, words = listed_item(house, item.name), item.name.split()
    if listed and listed == listed_item(house, name):
        return True
    ends_so = len(plain(name)) > 2 and any(
        plain(each).endswith(plain(name)) for each in (item.name, listed or "")
    )
    return ends_so or plain(name) in map(plain, words)


def check_house(house: House) -> Vocabulary:
    if house.spells:
        raise BadFile("spells: this game does not track spells. Write each one as a move.")
    for name in house.foes:
        bestiary().checked(name, house.foes)
    kit = {name: items().checked(name, house.items) for name in house.items}
    words = {word: each for name, each in kit.items() for word in (name, *each.aliases)}
    return Vocabulary(
        weapons=tuple(word for word, each in words.items() if each.melee),
        ranged=tuple(word for word, each in words.items() if each.ranged),
        items=tuple(word for word, each in words.items() if not each.melee and not each.ranged),
        foes=tuple(
            word for name in house.foes for word in (name, *bestiary().checked(name, house.foes).aliases)
        ),
    )
