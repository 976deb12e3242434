"""The parser's input and output, as plain data. Importing this does not load spaCy."""

from dataclasses import asdict, dataclass, field
from typing import Literal

from nlu.memory import Memory, Noticed

PARTY = "party"  # as an actor or a target: everyone
OWN_WORDS = -1  # in place of an option: the line itself is the answer

Decision = Literal["act", "ask", "ignore"]
Doubt = Literal["target", "ally", "proposal", "risk", "spell", "narration", "unsure", "incomplete"]


@dataclass(frozen=True, slots=True)
class Frame:
    """A move and the slots that the line fills. Names are spelt as in the scene where it has them."""

    move: str
    actor: str | None = None
    targets: tuple[str, ...] = ()
    item: str | None = None
    stat: str | None = None
    length: str | None = None
    hours: float | None = None
    power: int | None = None
    bonus: int = 0
    dice: str | None = None
    amount: int | None = None
    tags: tuple[str, ...] = ()
    name: str | None = None
    text: str | None = None
    price: int | None = None
    slots: int | None = None
    partners: tuple[str, ...] = ()  # who act together with the actor


@dataclass(frozen=True, slots=True)
class Figure:
    """A character or a foe."""

    name: str
    items: tuple[str, ...] = ()
    player: str | None = None  # the display name of whoever plays it
    wounded: bool = False
    down: bool = False
    nicknames: tuple[str, ...] = ()
    absent: bool = False  # only spoken of; a move that involves it brings it in
    conditions: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Question:
    """An open question that the speaker may answer."""

    id: str
    options: tuple[tuple[str, ...], ...]  # for each option its label, then other words for it
    fresh: bool = True  # recent enough, or replied to, so that a bare "ok" is meant for it
    call: bool = False  # the GM's call for a roll
    several: bool = False  # one answer may list several options
    strict: bool = False  # only a line that is nothing but an answer counts as one
    takes_words: bool = False  # a line that is no move is an answer in the speaker's own words


@dataclass(frozen=True, slots=True)
class Scene:
    mine: tuple[str, ...] = ()  # the speaker's character, then any companions
    party: tuple[Figure, ...] = ()
    foes: tuple[Figure, ...] = ()
    is_gm: bool = False
    has_gm: bool = False
    fighting: bool = False
    past_tense: bool = False  # the speaker declares actions in the past tense
    offer_rolls: bool = True  # a risky attempt with no roll named is worth asking about
    addressed: bool = False  # the line mentions the bot, replies to it, or is in a private chat
    emote: bool = False
    questions: tuple[Question, ...] = ()  # newest first
    my_last: Frame | None = None
    table_last: Frame | None = None
    memory: Memory = field(default_factory=Memory)
    unclaimed: tuple[str, ...] = ()  # the things in the loot and the stash
    class_moves: tuple[str, ...] = ()  # those that the speaker's character has
    clocks: tuple[str, ...] = ()  # the names of those that the speaker knows of
    wary: bool = False  # the speaker has not wanted the last offers, so gets fewer
    away: bool = False  # the speaker's character is marked so

    @property
    def may_narrate(self) -> bool:
        """The GM may, and so may anyone at a table with none."""
        return self.is_gm or not self.has_gm

    @property
    def is_spoken_to(self) -> bool:
        """The GM spoke last, to the speaker's character, and made no move."""
        memory = self.memory
        return memory.talk_since_move and memory.last_speaker is None and memory.addressees == self.mine[:1]


@dataclass(frozen=True, slots=True)
class Overlay:
    """One game's own additions to the grammar."""

    taught: tuple[tuple[str, str], ...] = ()  # word, meaning
    moves: tuple[tuple[str, tuple[str, ...]], ...] = ()  # a house move's name, its trigger phrases
    weapons: tuple[str, ...] = ()
    ranged: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    foes: tuple[str, ...] = ()
    tables: tuple[str, ...] = ()
    stats: tuple[str, ...] = ()
    counters: tuple[str, ...] = ()
    without: tuple[str, ...] = ()  # the moves that are switched off


@dataclass(frozen=True, slots=True)
class Answer:
    question: str
    option: int  # counted from 0, or OWN_WORDS
    more: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Reading:
    decision: Decision
    frames: tuple[Frame, ...] = ()  # to act: in order; to ask: the alternatives, best first
    why: str = ""  # one short sentence for players, quoting the words that decided it
    doubt: Doubt | None = None
    answer: Answer | None = None  # comes before any frames
    corrects: bool = False  # the frames replace the speaker's last move
    then: "Reading | None" = None  # a question about the next move, to ask once these are played
    sequels: tuple[tuple[Frame, ...], ...] = ()  # to ask: for each alternative, the rest of the line's moves
    left_out: tuple[str, ...] = ()  # words that seem to matter, but that no frame holds
    noticed: Noticed = field(default_factory=Noticed)


def as_json(reading: Reading) -> dict[str, object]:
    """The shape that `plainroll parse --json` prints. Empty slots are left out."""
    shape: dict[str, object] = {
        "decision": reading.decision,
        "actions": [_action(frame) for frame in reading.frames],
        "why": reading.why,
    }
    extras = {
        "doubt": reading.doubt,
        "answer": reading.answer and asdict(reading.answer),
        "corrects": reading.corrects,
        "left_out": list(reading.left_out),
        "then": reading.then and as_json(reading.then),
    }
    return shape | {key: value for key, value in extras.items() if value}


def _action(frame: Frame) -> dict[str, object]:
    action = asdict(frame) | {
        "target": frame.targets[0] if frame.targets else None,
        "targets": list(frame.targets) if len(frame.targets) > 1 else None,
        "tags": list(frame.tags) or None,
        "partners": list(frame.partners) or None,
        "bonus": frame.bonus or None,
    }
    if frame.hours is not None and frame.hours == int(frame.hours):
        action["hours"] = int(frame.hours)
    return {key: value for key, value in action.items() if value is not None}
