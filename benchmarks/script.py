"""What the benchmarks' players type. Each action must be parsed, rolled and saved, whatever the dice say."""

import re

NEW_GAME = "/new moves"
SHOT = "I shoot the goblin"
LONG_POST = (
    "The rain has soaked through my cloak, and my fingers are numb on the string. Somewhere behind us "
    "the miller is still shouting about his daughter. There is no time left for talk, so be it. "
    "I shoot the goblin."
)
# The first settles a shot's choice if it has one, and is talk if not. The second brings a fresh goblin.
AFTER_A_SHOT = ("weak shot", "/clear")
# These leave no choice open, so they can be sent without waiting for the last one's result.
FREE_ACTIONS = ("I roll DEX", "ok I roll +STR for the door", "I roll CON")
TALK = (
    "nice shot! brb, the rest of my pizza is burning",
    "did anyone bring the map from last week?",
    "lol",
    "I wouldn't attack the goblin yet, it might talk",
    "are we still on for Thursday",
    "that innkeeper was definitely lying to us about the well",
    "shoot, forgot my charger",
    "ok back",
)

_ROLL = re.compile(r"\b[1-6]\+[1-6] .*= −?\d+")


def rolls_in(text: str) -> int:
    """How many 2d6 rolls a post shows, since results that wait together are sent as one."""
    return len(_ROLL.findall(text))
