"""What someone wants done. Sentences, commands and buttons all arrive as this."""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from engine.kernel.plain_names import LONGEST, PLAIN

PARTY = "party"
IMPORT_MOVE = "bring"  # as stored games spell it
MAX_NAME = LONGEST
MAX_AMOUNT = 1_000_000

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME), PLAIN]
Quantity = Annotated[int, Field(ge=0, le=MAX_AMOUNT)]

UNARMED = "unarmed"  # the item of a blow with no weapon
EACH = "each"  # the tag of what everyone gets or pays in full, rather than between them
SHARED = "shared"  # the opposite
ARRIVED = "arrived"  # the tag of a number that is set for the foes who have just appeared
RISKY = "risky"  # the tag of a roll that was offered with no stat, and should have one
STASH = "stash"  # the tag of what goes into the party's stash, or comes out of it
PRIVATELY = "privately"  # the tag of a command that was sent to a group's game from a private chat


class Thing(BaseModel):
    """One entry of a list such as "two gems worth 50 pips, and a rope"."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: Name
    count: int | None = None
    price: Quantity | None = None
    slots: Quantity | None = None


class Newcomer(BaseModel):
    """A creature that has only been spoken of, and comes into the scene once a move involves it."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: Name
    kind: Name


class Score(BaseModel):
    """One of the numbers that foes come in with."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    stat: Name | None
    amount: int | None
    dice: str | None


class Cue(BaseModel):
    """A part of a house move that has yet to be played."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    move: Name
    hero: int | None  # None for a role that no one fills
    place: str


class Action(BaseModel):
    """Open choices store these, so a move's name and the meaning of its slots are a stored format."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    move: str
    actor: Name | None = None
    targets: tuple[Name, ...] = ()
    item: Name | None = None
    stat: Name | None = None
    length: Name | None = None
    hours: float | None = Field(default=None, ge=0, le=MAX_AMOUNT)
    power: int | None = Field(default=None, ge=-MAX_AMOUNT, le=MAX_AMOUNT)
    bonus: int = Field(default=0, ge=-99, le=99)
    dice: str | None = None
    thrown: int | None = Field(default=None, ge=1, le=6)  # the face of a d6 that a chat app threw
    amount: int | None = Field(default=None, ge=-MAX_AMOUNT, le=MAX_AMOUNT)
    tags: tuple[str, ...] = ()
    name: Name | None = None
    text: str | None = None
    price: Quantity | None = None  # of the item: what is paid for it, or what it is worth
    slots: Quantity | None = None
    more: tuple[Thing, ...] = ()  # the rest of the list that the item begins
    partners: tuple[Name, ...] = ()  # who act together with the actor
    meets: tuple[Newcomer, ...] = ()
    scores: tuple[Score, ...] = ()
    picks: tuple[str, ...] = ()  # the labels that are picked so far
    cues: tuple[Cue, ...] = ()  # what is left of a move that waits for a pick

    @property
    def things(self) -> tuple[Thing, ...]:
        if self.item is None:
            return ()
        return Thing(name=self.item, count=self.amount, price=self.price, slots=self.slots), *self.more

    @property
    def actors(self) -> tuple[str, ...]:
        return (self.actor, *self.partners) if self.actor else ()

    @property
    def target(self) -> str | None:
        return self.targets[0] if self.targets else None

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def tagged(self, *tags: str) -> Self:
        return self.but(tags=tuple(dict.fromkeys((*self.tags, *tags))))

    def modified(self, bonus: int, tags: tuple[str, ...]) -> Self:
        return self.tagged(*tags).but(bonus=max(-99, min(99, self.bonus + bonus)))
