"""What a phrase file may hold. docs/parser.md shows how to write one."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict

from nlu.reading import Doubt


def _split(value: object) -> object:
    """A long list may be written as one string with commas."""
    if isinstance(value, str):
        return tuple(phrase for part in value.split(",") if (phrase := " ".join(part.split())))
    return value


Phrases = Annotated[tuple[str, ...], BeforeValidator(_split)]
Need = Literal[
    "subject",  # "I", "we", a name or an emote, not a bare order
    "speaker",  # the same, but not "we"
    "bare",  # there is none
    "party",  # the subject is "we"
    "own_will",  # the subject is not "everyone", which gives an order
    "willed",  # it comes after "will", "going to" or the like
    "base_form",  # the verb has no -ing
    "simple",  # nor any "going to"
    "in_play",  # simple, or said of the party or in an emote: not "I'm gonna crash for the night"
    "game_word",  # the sentence names a foe, an item, a stat or the like
    "foe_named",  # an earlier clause of the speaker's names a foe that is there
    "in_story",  # no word of real life is in the line, or it is addressed
    "terse",  # the clause has no finite, past or harmless verb: "needle to the snake's face"
    "first",  # only padding comes before it
    "lastly",  # a few words at most come before it, and only padding and its own slots after it
    "alone",  # both
    "addressed",  # the line is to the bot
    "history",  # addressed, or there is an earlier move or an open question
    "foes",  # some are present
    "fighting",  # a fight is on, or the line is addressed
    "narrator",  # the speaker is the GM
    "leader",  # the GM, or anyone at a table with none
    "authority",  # the GM, or with no GM anyone who speaks of someone else
    "pointed",  # addressed, from the GM, or about the speaker's own character
    "newcomer",  # the speaker has no character
]
Ending = Literal["anyhow", "loosely", "there"]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Rule(Strict):
    """Templates that mean a move, and the conditions on which they do."""

    does: tuple[str, ...] = ()  # what follows the subject, when the speaker declares it now
    says: tuple[str, ...] = ()  # a statement, from the start of a clause
    asks: tuple[str, ...] = ()  # the same, but it may be a question
    opens: tuple[str, ...] = ()  # the start of the line, whatever the rest says
    needs: tuple[Need, ...] = ()
    ends: Ending | None = None
    doubt: Doubt | None = None
    gives: dict[str, str | int | tuple[str, ...]] = {}  # for slots that the line leaves empty
    last_resort: bool = False  # any other rule that fits comes first, however short its match
    sign: Literal[1, -1] = 1  # -1 makes the amount a loss


class Move(Strict):
    commands: Phrases = ()
    usage: str = ""
    arguments: Phrases = ()  # slots that a command fills, besides `takes`
    spare: Phrases = ()  # fields that take the words a command has left over
    verbatim: str | None = None  # the field that takes all of a command, as typed
    takes: Phrases = ()  # slots that are picked up anywhere in the clause
    amends: Phrases = ()  # slots that a correction may change, besides `takes`
    tags: Phrases = ()
    speaker: Literal["anyone", "gm", "gm_or_owner"] = "anyone"
    hostile: bool = False  # aimed at one foe: ask if the target is a friend or could be either of two
    hostile_with: Phrases = ()  # items that make it worth asking before it is aimed at a friend
    owned: bool = False  # ask if the item is not one that the actor carries
    repeatable: bool = False  # "again" and "me too" can mean it
    blow: bool = False  # inside a paragraph of prose it is offered, not applied
    ignores: Phrases = ()  # fields that its templates match but its frame leaves out
    minor: bool = False  # it counts only in a line with no other move
    becomes: dict[str, str] = {}  # another move, by the kind of item used
    rules: tuple[Rule, ...] = ()


class PhraseFile(Strict):
    lists: dict[str, Phrases] = {}  # <name> in a template
    things: dict[str, Phrases] = {}  # nouns by kind; each stands for itself
    terms: dict[str, dict[str, Phrases]] = {}  # by kind: a value, and the ways to say it
    families: dict[str, Phrases] = {}  # a loose word, and the names that it may stand for
    moves: dict[str, Move] = {}
    house_move: str | None = None  # the move that a game's own trigger phrases make
