"""Finding items, spells and creatures by name: the data files, under a game's house rules."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import TypeVar

from pydantic import JsonValue, TypeAdapter, ValidationError

from engine.games.mausritter.entries import CatalogueEntry, Gear, RandomTables, Species, Spell
from engine.games.mausritter.model import Beast
from engine.kernel.errors import BadFile
from engine.kernel.house import Entries, House
from engine.kernel.model import Item
from engine.kernel.names import bare, kind_of
from engine.kernel.views import Vocabulary
from engine.kernel.wording import load_data

SILVER_PRICE = 10  # times the usual

E = TypeVar("E", bound=CatalogueEntry)
Fields = Mapping[str, JsonValue]

_SPELL_WORDS = re.compile(r"^(?:spell|scroll|tablet)(?: of |: ?)|(?<=\w) (?:spell|scroll|tablet)$")
_SHAPES: dict[str, type[CatalogueEntry]] = {"kinds": Gear, "items": Gear, "spells": Spell, "foes": Species}


@lru_cache(maxsize=1024)
def plain(name: str) -> str:
    return bare(name.casefold().replace("-", " ")).replace("armor", "armour")


def item_key(house: House, name: str) -> str | None:
    """The catalogue's name for an item: "sword" for a rusty longsword."""
    return _first_known("items", house.items, _endings(name))


def spell_key(house: House, name: str) -> str | None:
    return _first_known("spells", house.spells, _numbers(_SPELL_WORDS.sub("", plain(name))))


def foe_key(house: House, name: str) -> str | None:
    return _first_known("foes", house.foes, _endings(kind_of(name)))


def gear(house: House, item: Item) -> Gear:
    """An item that no one has heard of is plain gear."""
    if "kind" not in item.traits and spell_key(house, item.name):
        return _gear({"kind": "spell", **item.traits})
    return ware(house, item.name, item.traits)


def ware(house: House, name: str, traits: Fields | None = None) -> Gear:
    """A thing as a shop sells it, where grease is not the spell."""
    key = item_key(house, name)
    found = _gear({**_fields("items", house.items, key), **(traits or {})})
    added = set(plain(name).split()) - set((key or "").split())
    if found.damage or found.kind == "ammunition":
        if added & {"silver", "silvered"}:
            price = found.price and found.price * SILVER_PRICE
            found = found.model_copy(update={"silver": True, "price": price})
        if added & {"magic", "magical", "enchanted"}:
            found = found.model_copy(update={"magic": True})
    return found


def spell(house: House, name: str) -> Spell:
    return Spell.model_validate(_fields("spells", house.spells, spell_key(house, name)))


def species(house: House, name: str, traits: Fields | None = None) -> Species:
    """An unlisted foe uses the mouse's line."""
    return Species.model_validate(
        {**_fields("foes", house.foes, foe_key(house, name) or "mouse"), **(traits or {})}
    )


def line_of(house: House, foe: Beast) -> Species:
    return species(house, foe.kind, foe.traits)


def spell_names() -> list[str]:
    """In the order of the 2d8 table."""
    return list(_data("spells"))


@cache
def tables() -> RandomTables:
    return RandomTables.model_validate(load_data(__package__, "tables.yaml"))


def same_item(house: House, item: Item, name: str) -> bool:
    wanted, own, thing = plain(name), plain(item.name), gear(house, item)
    if thing.kind == "spell":
        key = spell_key(house, name)
        return wanted in ("spell", own) or bool(key and key == spell_key(house, own)) or _ends(own, wanted)
    sorts = {"armour": thing.wearable, "weapon": thing.damage, "food": thing.kind == "food"}
    key = item_key(house, name)
    return bool(sorts.get(wanted) or (key and key == item_key(house, own)) or _ends(own, wanted))


def check_traits(house: House, owner: str, item: Item) -> None:
    _checked(Gear, f"{owner}: {item.name}", item.traits)
    if item.dots > (most := gear(house, item).dots):
        raise BadFile(f"{owner}: {item.name} has {most} dots, so {item.dots} cannot be marked.")


def check_foe_traits(owner: str, traits: object) -> dict[str, JsonValue]:
    if not isinstance(traits, dict):
        raise BadFile(f"{owner}: traits should hold fields, such as attacks and critical.")
    _checked(Species, f"{owner}: traits", traits)
    return traits


def check_house(house: House) -> Vocabulary:
    things = {name: _checked(Gear, f"items: {name}", fields) for name, fields in house.items.items()}
    spells = {name: _checked(Spell, f"spells: {name}", fields) for name, fields in house.spells.items()}
    foes = {name: _checked(Species, f"foes: {name}", fields) for name, fields in house.foes.items()}
    whole = {name: ware(house, name) for name in things}
    return Vocabulary(
        weapons=_words({name: each for name, each in whole.items() if each.damage and not each.ranged}),
        ranged=_words({name: each for name, each in whole.items() if each.ranged}),
        items=_words({name: each for name, each in whole.items() if not each.damage}),
        spells=_words(spells),
        foes=_words(foes),
    )


def _checked(shape: type[E], place: str, fields: Fields) -> E:
    try:
        return shape.model_validate(fields)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        field, cause = ".".join(map(str, error["loc"])), error["msg"].removeprefix("Value error, ")
        if error["type"] == "extra_forbidden" and len(error["loc"]) == 1:
            known = ", ".join(each.alias or name for name, each in shape.model_fields.items())
            cause = f"there is no such field (use {known})"
        raise BadFile(f"{place}: {field}: {cause}.") from None


def _words(entries: Mapping[str, CatalogueEntry]) -> tuple[str, ...]:
    return tuple(word for name, entry in entries.items() for word in (name, *entry.aliases))


def _gear(fields: Fields) -> Gear:
    kind = fields.get("kind") or ("light" if fields.get("damage") else "gear")
    return Gear.model_validate({"kind": kind, **_data("kinds").get(str(kind), {}), **fields})


def _fields(section: str, house: Entries, key: str | None) -> Fields:
    return {} if key is None else _data(section).get(key, {}) | house.get(key, {})


@cache
def _data(section: str) -> Entries:
    entries = TypeAdapter(Entries).validate_python(load_data(__package__, f"{section}.yaml"))
    for fields in entries.values():
        _SHAPES[section].model_validate(fields)
    return entries


@cache
def _own_index(section: str) -> dict[str, str]:
    return _index(_data(section))


def _index(entries: Entries) -> dict[str, str]:
    index: dict[str, str] = {}
    for key, fields in entries.items():
        if isinstance(aliases := fields.get("aliases"), list):
            index |= {plain(str(alias)): key for alias in aliases}
    return index | {plain(key): key for key in entries}


def _first_known(section: str, house: Entries, names: Iterator[str]) -> str | None:
    added, own = _index(house), _own_index(section)
    return next((key for name in names if (key := added.get(name) or own.get(name))), None)


def _endings(name: str) -> Iterator[str]:
    """The whole name, then less and less of its front: "sword of oak" and "old sword" are swords."""
    yield from _numbers(plain(name))
    words = re.split(r" of | \(", plain(name))[0].split()
    for start in range(len(words)):
        yield from _numbers(" ".join(words[start:]))


def _numbers(name: str) -> Iterator[str]:
    yield from (name, name.removesuffix("s"), name.removesuffix("es"), f"{name}s", f"{name}es")


def _ends(own: str, wanted: str) -> bool:
    """Whether a word or the end of one is meant: "bow" for a crossbow, "quill" for quill and ink."""
    return any(len(form) > 2 and f"{form} " in f"{own} " for form in _numbers(wanted))
