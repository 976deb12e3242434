"""What a mouse attacks with, and getting it into its paws."""

from dataclasses import dataclass

from engine.games.mausritter import catalogue
from engine.games.mausritter.kit import MAIN, OFF, ONE_PAW, PACK, Kit
from engine.games.mausritter.model import MouseTurn
from engine.kernel.action import Action
from engine.kernel.errors import Refused
from engine.kernel.model import Item

IN_ONE_PAW, IN_BOTH_PAWS, TWO_WEAPONS = GRIPS = ("one_paw", "both_paws", "two_weapons")
UNARMED = frozenset({"unarmed", "fist", "fists", "paw", "paws", "bare paws", "teeth", "claws", "tail"})
UNARMED_DIE, IMPROVISED_DIE = "d4", "d6"


@dataclass(frozen=True, slots=True)
class Armament:
    label: str
    dice: tuple[str, ...]  # of two, the higher counts
    used: tuple[Item, ...] = ()
    ranged: bool = False


def take_up(turn: MouseTurn, kit: Kit, action: Action) -> Armament:
    """The weapon that is named, else the one in paw, else the first that suits."""
    if TWO_WEAPONS in action.tags:
        _draw_two(turn, kit, action)
    weapon = kit.main if TWO_WEAPONS in action.tags else _chosen(turn, kit, action)
    if weapon is None:
        return Armament(turn.text("attack.unarmed"), (kit.mouse.damage or UNARMED_DIE,))
    if not any(item is weapon for item in kit.mouse.items):
        label = turn.text("attack.improvised", weapon=weapon.name)
        return Armament(label, (IMPROVISED_DIE,), ranged=action.move == "shoot")
    thing = kit.gear(weapon)
    ammo = (_ammunition(kit, weapon, action.item),) if thing.ranged else ()
    thrown = action.move == "shoot" and not thing.ranged
    both_paws = _ready(turn, kit, weapon, action) and not thrown
    if not thrown and IN_ONE_PAW not in action.tags and (pair := _light_pair(kit)):
        label = turn.text("attack.pair", main=pair[0].name, off=pair[1].name)
        return Armament(label, tuple(kit.gear(each).damage or IMPROVISED_DIE for each in pair), pair)
    die = kit.mouse.damage or (both_paws and thing.both_paws) or thing.damage or IMPROVISED_DIE
    how = "attack.both_paws" if both_paws else "attack.one_paw"
    how = "attack.improvised" if not thing.damage else how if thing.both_paws else "attack.plain"
    return Armament(turn.text(how, weapon=weapon.name), (die,), (weapon, *ammo), thing.ranged or thrown)


def note_fetching(turn: MouseTurn, item: Item) -> None:
    if item.place == PACK and turn.rules.fighting(turn.game):
        turn.say("gear.from_pack", item=turn.rules.item_noun(turn.game, item))


def require_working(kit: Kit, item: Item) -> Item:
    if not kit.works(item):
        thing = kit.gear(item)
        raise Refused("gear.broken" if thing.damage or thing.wearable else "gear.used_up", item=item.name)
    return item


def _chosen(turn: MouseTurn, kit: Kit, action: Action) -> Item | None:
    if action.item and catalogue.plain(action.item) in UNARMED:
        return None
    weapons = [item for item in kit.mouse.items if kit.gear(item).damage]
    weapons.sort(key=lambda item: (not kit.works(item), item is not kit.main, item.place == PACK))
    launchers = [item for item in weapons if kit.gear(item).ranged]
    if action.item and not turn.carried(kit.mouse, action.item) and _is_at_hand(kit, action.item):
        return Item(name=action.item)
    if action.item:
        named = turn.require_item(kit.mouse, action.item)
        if kit.main and kit.main.name == named.name and kit.works(kit.main):
            named = kit.main
        return require_working(kit, next((each for each in launchers if _shoots(kit, each, named)), named))
    loaded = [item for item in launchers if kit.works(item) and _shots(kit, item)]
    if action.move == "shoot":
        if not launchers:
            raise Refused("attack.nothing_ranged", who=kit.mouse)
        return require_working(kit, (loaded or launchers)[0])
    close = [item for item in weapons if kit.works(item) and not kit.gear(item).ranged]
    return next(iter(close or loaded), None)


def _is_at_hand(kit: Kit, name: str) -> bool:
    """A real weapon must be carried. A chair or a twig can be snatched up."""
    listed = catalogue.item_key(kit.house, name) or catalogue.spell_key(kit.house, name)
    return listed is None or catalogue.ware(kit.house, name).kind == "improvised"


def _shoots(kit: Kit, weapon: Item, shot: Item) -> bool:
    takes = kit.gear(weapon).ammo
    fits = not takes or any(catalogue.same_item(kit.house, shot, name) for name in takes)
    return fits and kit.gear(shot).kind == "ammunition"


def _shots(kit: Kit, weapon: Item) -> list[Item]:
    return [item for item in kit.mouse.items if kit.works(item) and _shoots(kit, weapon, item)]


def _ammunition(kit: Kit, weapon: Item, named: str | None) -> Item:
    shots = _shots(kit, weapon)
    if not shots:
        needs = next(iter(kit.gear(weapon).ammo), "arrows")
        raise Refused("attack.no_ammo", who=kit.mouse, weapon=weapon.name, ammo=needs)
    return max(shots, key=lambda shot: (shot.name == named, shot.dots))


def _ready(turn: MouseTurn, kit: Kit, weapon: Item, action: Action) -> bool:
    """Put the weapon in paw, and tell whether both paws are on it."""
    thing = kit.gear(weapon)
    needs_both = thing.two_pawed or bool(thing.both_paws and IN_BOTH_PAWS in action.tags)
    if needs_both and (shield := kit.shield):
        if not turn.rules.ruling(turn.game, "strict_paws"):
            if weapon.name not in kit.mouse.used:
                turn.say("attack.shield_slung", weapon=weapon.name, shield=shield.name)
            return True
        turn.say("gear.shield_off", item=weapon.name, shield=shield.name)
    note_fetching(turn, weapon)
    if needs_both or not (weapon is kit.main or (weapon.place == OFF and _light_pair(kit))):
        kit.wield(weapon, both_paws=needs_both)
    if IN_ONE_PAW in action.tags and not needs_both and weapon is kit.main:
        weapon.place = ONE_PAW
    kit.tidy()
    return needs_both or (weapon.place == MAIN and kit.off_paw_free)


def _light_pair(kit: Kit) -> tuple[Item, Item] | None:
    main, off = kit.main, kit.at(OFF)
    if main and off and all(kit.gear(each).kind == "light" and kit.works(each) for each in (main, off)):
        return main, off
    return None


def _draw_two(turn: MouseTurn, kit: Kit, action: Action) -> None:
    named = turn.carried(kit.mouse, action.item) if action.item else None
    light = [item for item in kit.of_kind("light") if kit.works(item)]
    light.sort(key=lambda item: (item is not kit.main, item is not named, not kit.in_paw(item)))
    if len(light) < 2:
        raise Refused("attack.needs_two", who=kit.mouse)
    if kit.shield:
        turn.say("gear.shield_off", item=light[1].name, shield=kit.shield.name)
    for item in light[:2]:
        note_fetching(turn, item)
    kit.wield(light[0], both_paws=True)
    kit.hold(light[1])
    kit.tidy()
