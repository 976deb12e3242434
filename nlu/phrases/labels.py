"""The labels of the corpus, the tagger and the phrase files. training/corpus/README.md defines them."""

from typing import Literal, get_args

# fmt: off
EventLabel = Literal[
    "attack", "shoot", "cast", "rest", "travel", "check", "roll", "level", "attempt", "persuade", "search",
    "recall", "defend", "aid", "hinder", "tend", "forage", "take", "drop", "give", "use", "equip", "buy",
    "sell", "pay", "hire", "sheet", "status", "recap", "identify", "undo",
    # The GM's
    "arrive", "leave", "yield", "die", "strike", "call", "harm", "heal", "afflict", "cure", "award", "lose",
    "elapse", "set", "dub", "mention", "thing", "reach", "befriend", "betray",
]
# fmt: on
Role = Literal["actor", "target", "item", "recipient", "amount", "stat", "condition", "time", "place", "name"]
EventMood = Literal["declared", "proposed", "past"]

EVENTS: tuple[EventLabel, ...] = get_args(EventLabel)
ROLES: tuple[Role, ...] = get_args(Role)
GM_EVENTS = EVENTS[EVENTS.index("arrive") :]
MOODS: tuple[EventMood, ...] = get_args(EventMood)
IN_PASSING = ("mention", "thing")  # these are marked on a noun, and have no roles
