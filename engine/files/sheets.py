"""Between the sheets that files hold and the creatures of a game."""

from typing import TypeVar

from pydantic import JsonValue

from engine.files.documents import Fields
from engine.files.fields import described, keyed, only, plain_key, stated, unknown, validated
from engine.files.text import one_line, quoted
from engine.kernel.action import MAX_NAME
from engine.kernel.errors import BadFile
from engine.kernel.model import AnyGame, Creature, Hero
from engine.kernel.registry import rule_set
from engine.kernel.ruleset import AnyRules
from engine.kernel.sheet import Sheet, SheetItem

C = TypeVar("C", bound=Creature)

_ALIASES = {"hit_points": "hp", "hp_max": "max_hp", "inventory": "items"}


def read_sheet(rules: AnyRules, value: JsonValue, where: str) -> Sheet:
    """A bare name is a sheet too."""
    fields = stated(keyed({"name": value} if isinstance(value, str) else value, where, _ALIASES))
    where = str(fields.get("name", where))[:MAX_NAME]
    for key in ("stats", "max_stats"):
        if key in fields:
            fields[key] = _scores(rules, fields[key], f"{where}: {key}")
    if isinstance(items := fields.get("items"), list):
        fields["items"] = [_item(item, f"{where}: item {n}") for n, item in enumerate(items, 1) if item]
    if isinstance(conditions := fields.get("conditions"), list | str):
        names = conditions.split(",") if isinstance(conditions, str) else conditions
        fields["conditions"] = [_folded(name) for name in names if name]
    if "status" in fields:
        fields["status"] = _folded(fields["status"])
    return validated(Sheet, fields, where)


def require_known_fields(game: AnyGame, sheet: Sheet, made: Creature, saved: Creature | None) -> None:
    """The fields beyond the common ones are whichever the rule set writes for such a creature."""
    written = (rule_set(game.rules).sheet_of(game, each).model_extra or {} for each in (made, saved) if each)
    known, held = [*Sheet.model_fields, *(key for extras in written for key in extras)], dict(made)
    # A rule set may leave out a field that only states the default.
    given = {k: v for k, v in (sheet.model_extra or {}).items() if k not in held or (v and v != held[k])}
    only(given, list(dict.fromkeys(known)), sheet.name)


def edited(game: AnyGame, creature: C, sheet: Sheet) -> C:
    """The creature with what the sheet changes about it, and all else as it was."""
    before = made_like(game, creature, rule_set(game.rules).sheet_of(game, creature))
    after = made_like(game, creature, sheet)
    changes = {field: value for field, value in after if field != "id" and value != getattr(before, field)}
    return creature.model_copy(update=changes)


def made_like(game: AnyGame, creature: Creature, sheet: Sheet) -> Creature:
    """A hero or a foe, as that creature is, made from the sheet without using up one of the game's ids."""
    rules = rule_set(game.rules)
    make = rules.hero_from if isinstance(creature, Hero) else rules.foe_from
    made: Creature = make(game.model_copy(), sheet)
    return made


def overlaid(sheet: Sheet, fields: Fields) -> Sheet:
    """The sheet with those fields in place of its own."""
    return validated(Sheet, sheet.model_dump(mode="json") | fields, sheet.name)


def _scores(rules: AnyRules, value: JsonValue, where: str) -> Fields:
    scores = stated(keyed(value, where, rules.stat_aliases))
    if strange := [stat for stat in scores if stat not in rules.stats]:
        raise unknown(strange[0], rules.stats, where)
    return scores


def _item(value: JsonValue, where: str) -> JsonValue:
    if isinstance(value, str):
        return one_line(value)
    if not isinstance(value, dict):
        raise BadFile(f"{where} should be a name, not {described(value)}.")
    fields = stated(keyed(value, where))
    return only(fields, SheetItem.model_fields, f"{where} ({quoted(fields.get('name', '?'))})")


def _folded(value: JsonValue) -> JsonValue:
    return plain_key(value).replace("_", " ") if isinstance(value, str) else value
