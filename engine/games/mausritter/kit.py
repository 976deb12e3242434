"""Where a mouse keeps things, and what that adds up to."""

from engine.games.mausritter import catalogue
from engine.games.mausritter.entries import Gear
from engine.games.mausritter.model import Mouse
from engine.kernel.house import House
from engine.kernel.model import Item

MAIN = "main paw"
ONE_PAW = "one paw"  # the main paw, by choice, even while the off paw is free
OFF = "off paw"
WORN = "worn"
BODY = "body"
PACK = "pack"

PAW_SLOTS = BODY_SLOTS = 2
PACK_SLOTS, HIRELING_PACK_SLOTS = 6, 2
PIPS_A_SLOT = 250


class Kit:
    """A mouse's items, seen through one game's catalogue."""

    def __init__(self, house: House, mouse: Mouse) -> None:
        self.house = house
        self.mouse = mouse

    def gear(self, item: Item) -> Gear:
        return catalogue.gear(self.house, item)

    def dots_left(self, item: Item) -> int:
        return max(0, self.gear(item).dots - item.dots)

    def works(self, item: Item) -> bool:
        return self.dots_left(item) > 0 or not self.gear(item).dots

    def dots(self, item: Item) -> str:
        return "●" * item.dots + "○" * self.dots_left(item)

    def of_kind(self, *kinds: str) -> list[Item]:
        return [item for item in self.mouse.items if self.gear(item).kind in kinds]

    def at(self, *places: str) -> Item | None:
        return next((item for item in self.mouse.items if item.place in places), None)

    def in_paw(self, item: Item) -> bool:
        return item.place in (MAIN, ONE_PAW, OFF)

    @property
    def main(self) -> Item | None:
        return self.at(MAIN, ONE_PAW)

    @property
    def shield(self) -> Item | None:
        """Light armour, while it is worn, takes the off paw."""
        worn = self.at(WORN)
        return worn if worn and self.gear(worn).kind == "light armour" else None

    @property
    def off_paw_free(self) -> bool:
        return not (self.at(OFF) or self.shield or (self.main and self.gear(self.main).two_pawed))

    # Slots

    @property
    def purse_slots(self) -> int:
        return max(0, self.mouse.pips - 1) // PIPS_A_SLOT

    @property
    def pack_slots(self) -> int:
        own = HIRELING_PACK_SLOTS if self.mouse.companion else PACK_SLOTS
        return own + sum(spell.slots for spell in self.mouse.lasting)

    @property
    def slots(self) -> int:
        return PAW_SLOTS + BODY_SLOTS + self.pack_slots

    @property
    def filled(self) -> int:
        carried = sum(self.gear(item).slots for item in self.mouse.items)
        return carried + len(self.mouse.burdens) + self.purse_slots

    @property
    def encumbered(self) -> bool:
        return self.filled > self.slots

    @property
    def worn_armour(self) -> int:
        worn = self.at(WORN)
        return self.gear(worn).armour if worn and self.works(worn) else 0

    def body_slots_of(self, item: Item) -> int:
        if item.place not in (WORN, BODY):
            return 0
        return max(0, self.gear(item).slots - (item is self.shield))

    # Moving things

    def tidy(self) -> None:
        """Find a place for whatever has none, and work out the armour."""
        loose = [item for item in self.mouse.items if item.place is None]
        for item in loose:
            if self.gear(item).wearable and self.works(item) and not self.worn_armour:
                self.wear(item)
        for item in loose:
            fits = self.off_paw_free or not self.gear(item).two_pawed
            if self.gear(item).damage and self.works(item) and fits and not self.main:
                item.place = MAIN
        for item in sorted(loose, key=lambda item: self.gear(item).kind != "ammunition"):
            if item.place is None:
                self.put_away(item)
        self.mouse.armour = max(0, self.worn_armour + self.mouse.extra_armour)

    def put_away(self, *items: Item | None) -> None:
        """What a fight may call for goes on the body while there is room."""
        for item in filter(None, items):
            item.place, thing = PACK, self.gear(item)
            room = BODY_SLOTS - sum(map(self.body_slots_of, self.mouse.items))
            if (thing.damage or thing.kind in ("ammunition", "spell")) and thing.slots <= room:
                item.place = BODY

    def wear(self, item: Item) -> None:
        self.put_away(self.at(WORN))
        item.place = WORN
        if self.shield:
            self.put_away(self.at(OFF), self.main if self.main and self.gear(self.main).two_pawed else None)
        self.put_away(*self._lifted(BODY))

    def wield(self, item: Item, *, both_paws: bool = False) -> None:
        """Take something in the main paw. Needing both clears the other, of a shield too."""
        old, item.place = self.main, None
        if both_paws or self.gear(item).two_pawed:
            self.put_away(self.at(OFF), self.shield)
        if old is not item:
            self.put_away(old)
        item.place = MAIN

    def hold(self, item: Item) -> None:
        """Take something in a paw, keeping the weapon and the shield if there is a way."""
        if self.in_paw(item):
            return
        if self.shield or (self.main and self.gear(self.main).two_pawed):
            self.wield(item)
            return
        old, item.place = self.at(OFF), OFF
        self.put_away(old)

    def _lifted(self, place: str) -> list[Item]:
        items = [item for item in self.mouse.items if item.place == place]
        for item in items:
            item.place = PACK
        return items
