"""What a phrase file may hold. docs/phrase-files.md shows how to write one."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from nlu.phrases.labels import EventLabel, Role
from nlu.reading import Doubt
from nlu.text.english import Phrases

Need = Literal[
    "subject",  # "I", "we", a name or an emote, not a bare order
    "third_person",  # the line names the speaker's character, and has no "I"
    "party",  # the subject is "we"
    "own_will",  # the subject is not "everyone", which gives an order
    "first",  # only padding comes before it
    "lastly",  # only padding and its own slots come after it
    "alone",  # both
    "addressed",  # the line is to the bot
    "history",  # addressed, or there is an earlier move or an open question
    "fighting",  # a fight is on, or the line is addressed
    "foes",  # some are standing
    "narrator",  # the speaker is the GM
    "answering",  # and a player's deed waits for them
    "player",  # the speaker is not
    "spoken_to",  # the last line was the GM's, to their character, and made no move
    "leader",  # the GM, or anyone at a table with none
    "no_gm",  # the table has none
    "authority",  # the GM, or with no GM anyone who speaks of someone else
    "pointed",  # addressed, from the GM, or about the speaker's own character
    "newcomer",  # the speaker has no character
    "away",  # their character is marked away
    "class_move",  # the move that the rule `plays` is one of their character's class
]
Ending = Literal["anyhow", "loosely", "there"]
# Besides a role: the event's own words; its sentence before them, or after; all the words that belong to it;
# the words of the GM's latest narration.
Source = Role | Literal["trigger", "before", "after", "around", "lately"]
Listed = Literal["new_things", "carried_things", "scores"]


class PhraseModel(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class MoveRule(PhraseModel):
    """One way of saying a move."""

    needs: tuple[Need, ...] = ()  # an event heeds only those that are about the scene
    doubt: Doubt | None = None  # ask instead of acting; "unsure" is settled if the tagger agrees
    gives: dict[str, str | int | tuple[str, ...]] = {}  # for slots that the line leaves empty
    plays: str | None = None  # a built-in move that is data; it fills `name`, and a table may switch it off
    ignores: Phrases = ()  # fields that its frame leaves out, besides the move's own
    sign: Literal[1, -1] = 1  # -1 makes the amount a loss
    minor: bool = False  # it counts only in a line with no other move


class TemplateRule(MoveRule):
    """Templates that mean a move, and the conditions on which they do."""

    does: tuple[str, ...] = ()  # what follows the subject, when the speaker declares it now
    says: tuple[str, ...] = ()  # a statement, from the start of a clause
    asks: tuple[str, ...] = ()  # the same, but it may be a question
    opens: tuple[str, ...] = ()  # the start of the line, whatever the rest says
    ends: Ending | None = None
    general: bool = False  # of matches that are as long, any other rule's wins
    jargon: bool = False  # only players talk so, and the tagger need not agree


class EventRule(MoveRule):
    """Events of the tagger's that mean a move, and the slots to look for in each of their roles."""

    hears: tuple[EventLabel, ...]
    roles: dict[Source, Phrases] = {}
    requires: Phrases = ()  # fields or slots without which the event is not this move
    lacks: tuple[Role, ...] = ()  # roles with which it is not
    guesses: bool = False  # with no thing named, its list is the one that was last spoken of
    cues: Phrases = ()  # kinds of term; with none near the trigger, the move is at most offered
    any_mood: bool = False  # a question or a denial is a usual way to say it
    insists: bool = False  # if the tagger is sure but the rule is not met, say so
    only_money: bool = False  # of its list; a bare number is then a sum
    only_known: bool = False  # of its list: things that the game knows, and money
    each: Role | None = None  # a list in this role makes a move for each entry


class MovePhrases(PhraseModel):
    commands: Phrases = ()
    shortcuts: Phrases = ()  # commands that are their own first argument: "/defend" for "/move defend"
    usage: str = ""
    arguments: Phrases = ()  # slots that a command fills, besides `takes`
    spare: Phrases = ()  # fields that take the words a command has left over
    verbatim: str | None = None  # the field that takes all of a command, as typed
    takes: Phrases = ()  # slots that are picked up anywhere in the clause
    amends: Phrases = ()  # slots that a correction may change, besides `takes`
    tags: Phrases = ()
    speaker: Literal["anyone", "gm", "gm_or_owner"] = "anyone"
    hostile: bool = False  # aimed at one foe: ask if the target is a friend or could be either of two
    sweeps: bool = False  # but several that are listed are all meant
    meets: bool = False  # it brings in a creature that has only been spoken of
    to_addressee: bool = False  # a GM who names no one means whoever they are answering
    cures: bool = False  # or rather, whoever has the condition
    to_a_friend: bool = False  # a player who names no one means one of the party
    from_the_gm: str | None = None  # the move that its words are in a GM's mouth
    covers: str | None = None  # part of this move if both are said; it gives it a time or name
    narrated: bool = False  # the GM may say that a character does it
    aside: bool = False  # it counts out of character too, in brackets
    lists: Listed | None = None  # a list of these makes a move for each entry
    with_money: str | None = None  # the move that money in that list makes; with none it is the price
    trade: Literal["buying", "selling"] | None = None  # with no price, it goes at the one that was quoted
    money_as_item: bool = False  # money is one more thing of that list, so that all of it is one move
    hostile_with: Phrases = ()  # items that make it worth asking before it is aimed at a friend
    kind_with: Phrases = ()  # items that are meant for a friend
    owned: bool = False  # ask if the item is not one that the actor carries
    repeatable: bool = False  # "again" and "me too" can mean it
    blow: bool = False  # inside a paragraph of prose, a template alone only offers it
    ignores: Phrases = ()  # fields that its rules find but its frame leaves out
    minor: bool = False  # it counts only in a line with no other move
    becomes: dict[str, str] = {}  # another move, by the kind of item used
    rules: tuple[TemplateRule, ...] = ()
    events: tuple[EventRule, ...] = ()


class PhraseFile(PhraseModel):
    lists: dict[str, Phrases] = {}  # <name> in a template
    things: dict[str, Phrases] = {}  # nouns by kind; each stands for itself
    terms: dict[str, dict[str, Phrases]] = {}  # by kind: a value, and the ways to say it
    families: dict[str, Phrases] = {}  # a loose word, and the names that it may stand for
    moves: dict[str, MovePhrases] = {}
    help_pages: dict[str, Phrases] = {}  # the moves whose commands each page of the help shows
    house_move: str | None = None  # the move that a game's own trigger phrases make
