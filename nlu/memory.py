"""What a table remembers from one line to the next. The host stores it, and each reading says what to add."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

MOST_MENTIONS = 12
MOST_BLOWS = 12
MOST_WORDS = 60
MOST_BYSTANDERS = 40

Deed = Literal["risky", "plain", "slight"]  # the last is only to watch, feel or talk
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Mention:
    """Something that the GM spoke of in passing."""

    name: str
    sort: Literal["creature", "thing", "money"]
    count: int | None = None
    price: int | None = None  # money has one if it is asked for, and is not there to be taken
    for_sale: bool = False  # or else a thing's price is only what it is worth
    wanted: bool = False  # it is the party's, and its price is what someone would pay for it
    asked: Literal["price", "stock"] | None = None  # what a player wants to know of a thing
    each: bool = False  # money is asked of every character


@dataclass(frozen=True, slots=True)
class Bystander:
    """Someone with a name, who has not been in a fight."""

    name: str
    kind: str


@dataclass(frozen=True, slots=True)
class Noticed:
    """What one line adds, whether or not it made a move."""

    mentions: tuple[Mention, ...] = ()
    bystanders: tuple[Bystander, ...] = ()
    creatures: tuple[str, ...] = ()  # what a later "it" or "him" could mean
    things: tuple[str, ...] = ()  # the same, for "I'll take it"
    blows: tuple[tuple[str, str], ...] = ()  # who is on whom
    descriptions: tuple[tuple[str, str], ...] = ()  # a foe, and a word that was said of it
    words: tuple[str, ...] = ()  # of the GM's narration
    place: str | None = None  # the party has come here, so the scene is new
    addressed: tuple[str, ...] = ()  # the characters that the GM spoke to or of
    about_a_foe: bool | None = None  # and not about a character; None if the GM's line names neither
    score: str | None = None  # the one stat or score that the line speaks of
    scraps: str = ""  # the GM's short lines in a row that made no move, with this one
    speaker: str | None = None  # a player's character, or "party" for "we"
    bid: int | None = None  # a price that the player proposes
    deed: Deed | None = None  # what that player declared
    enacted: bool = False  # their character does it now: "I open the door", and not "I made pasta"
    in_character: bool = False  # it is part of the story
    a_go: bool = False  # it moves the story on, so that its writer is no longer awaited
    order: bool = False  # it is meant for the bot, and is no part of the story


@dataclass(frozen=True, slots=True)
class Memory:
    """Each list is oldest first."""

    mentions: tuple[Mention, ...] = ()
    creatures: tuple[str, ...] = ()
    things: tuple[str, ...] = ()
    blows: tuple[tuple[str, str], ...] = ()
    descriptions: tuple[tuple[str, str], ...] = ()
    words: tuple[str, ...] = ()
    addressees: tuple[str, ...] = ()  # whom the GM is answering; of several, it could be any
    awaits_gm: Deed | None = None  # the deed that the GM has not spoken since
    last_speaker: str | None = None  # a character; None for the GM
    talk_since_move: bool = False  # so "me too" is about the talk
    telling_of_a_foe: bool = False  # so the GM's next scrap, if it has no subject, is about it too
    only_of_a_foe: bool = False  # and of no character, so its "he" is that foe
    score: str | None = None  # of the last line, for "it should be 12" and "and mine?"
    scraps: str = ""  # which the GM's next line may finish
    bid: int | None = None  # a player's price, which the GM has yet to answer
    # These outlast the scene.
    place: str | None = None
    bystanders: tuple[Bystander, ...] = ()

    def in_a_new_scene(self) -> "Memory":
        return Memory(addressees=self.addressees, place=self.place, bystanders=self.bystanders)

    def after(self, seen: Noticed) -> "Memory":
        old = replace(self.in_a_new_scene(), place=seen.place) if seen.place else self
        renewed = {(each.name, each.sort) for each in seen.mentions}
        kept = (each for each in old.mentions if (each.name, each.sort) not in renewed)
        only_of_a_foe = bool(seen.about_a_foe) and not seen.addressed
        named = {each.name for each in seen.bystanders}
        return replace(
            old._answering(seen),
            mentions=_latest(kept, seen.mentions, MOST_MENTIONS),
            creatures=(seen.creatures or old.creatures)[-MOST_MENTIONS:],
            things=(seen.things or old.things)[-MOST_MENTIONS:],
            blows=_latest(old.blows, seen.blows, MOST_BLOWS),
            descriptions=_latest(old.descriptions, seen.descriptions, MOST_WORDS),
            words=_latest(old.words, seen.words, MOST_WORDS),
            last_speaker=seen.speaker,
            talk_since_move=True,
            score=seen.score,
            scraps=seen.scraps,
            bid=seen.bid or (old.bid if seen.speaker else None),
            telling_of_a_foe=old.telling_of_a_foe if seen.about_a_foe is None else seen.about_a_foe,
            only_of_a_foe=old.only_of_a_foe if seen.about_a_foe is None else only_of_a_foe,
            bystanders=_latest(
                (b for b in old.bystanders if b.name not in named), seen.bystanders, MOST_BYSTANDERS
            ),
        )

    def after_move(self, blows: Iterable[tuple[str, str]], foes: tuple[str, ...]) -> "Memory":
        """The rules have settled it, so it no longer waits for the GM as a risky deed does."""
        return replace(
            self,
            blows=_latest(self.blows, blows, MOST_BLOWS),
            creatures=(foes or self.creatures)[-MOST_MENTIONS:],
            awaits_gm=self.awaits_gm and "plain",
            talk_since_move=False,
            only_of_a_foe=False,
            scraps="",
        )

    def without(self, names: Iterable[str], sort: str) -> "Memory":
        """What has been taken, or has come into the fight, is no longer merely spoken of."""
        gone = set(names)
        return replace(self, mentions=tuple(m for m in self.mentions if m.sort != sort or m.name not in gone))

    def _answering(self, seen: Noticed) -> "Memory":
        """A deed comes before talk. After one deed and then a lesser, either may be meant."""
        if seen.speaker is None:
            return replace(self, addressees=seen.addressed or self.addressees, awaits_gm=None)
        if (self.awaits_gm, seen.deed) in (("risky", "plain"), ("slight", None)):
            return replace(self, addressees=_latest(self.addressees, [seen.speaker], 3))
        if self.awaits_gm in ("risky", "plain") and seen.deed in ("slight", None):
            return self
        return replace(self, addressees=(seen.speaker,), awaits_gm=seen.deed)


def _latest(old: Iterable[T], new: Iterable[T], most: int) -> tuple[T, ...]:
    """Each once, where it came last."""
    return tuple(dict.fromkeys(reversed((*old, *new))))[:most][::-1]
