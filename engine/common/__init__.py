"""Moves that every rule set has. A rule set may replace one by listing a move of the same name."""

from engine.common import calls, foes, items, numbers, rolls, seats
from engine.house import play as house
from engine.ruleset import Move

COMMON_MOVES = {
    "roll": Move(rolls.roll, aside=True),
    "join": Move(seats.join, aside=True),
    "new_character": Move(seats.new_character, aside=True),
    "rename": Move(seats.rename, aside=True),
    "away": Move(seats.away, aside=True),
    "back": Move(seats.back, aside=True),
    "give": Move(items.give),
    "gain": Move(items.gain),
    "drop": Move(items.drop),
    "loot": Move(items.loot),
    "set": Move(numbers.set_number, aside=True),
    "adjust": Move(numbers.adjust, aside=True),
    "appear": Move(foes.appear, gm_only=True),
    "leave": Move(foes.leave, gm_only=True),
    "kill": Move(foes.kill, gm_only=True),
    "clear_scene": Move(foes.clear_scene, gm_only=True),
    "request": Move(calls.request, gm_only=True),
    "roll_rest": Move(calls.roll_for_the_rest, gm_only=True),
    "modify": Move(calls.modify, aside=True, amends=True),
    **house.MOVES,
}
