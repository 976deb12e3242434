"""Moves that every rule set has. A rule set may replace one by listing a move of the same name."""

from engine.house_rules import play as house
from engine.kernel.ruleset import Move
from engine.mechanics import calls, foes, items, numbers, rolls, seats

COMMON_MOVES = {
    "roll": Move(rolls.roll, bookkeeping=True),
    "join": Move(seats.join, bookkeeping=True),
    "new_character": Move(seats.new_character, bookkeeping=True),
    "rename": Move(seats.rename, bookkeeping=True),
    "away": Move(seats.away, bookkeeping=True),
    "back": Move(seats.back, bookkeeping=True),
    "give": Move(items.give),
    "gain": Move(items.gain),
    "drop": Move(items.drop),
    "loot": Move(items.loot),
    "set": Move(numbers.set_number, bookkeeping=True),
    "adjust": Move(numbers.adjust, bookkeeping=True),
    "appear": Move(foes.appear, gm_only=True),
    "leave": Move(foes.leave, gm_only=True),
    "kill": Move(foes.kill, gm_only=True),
    "clear_scene": Move(foes.clear_scene, gm_only=True),
    "request": Move(calls.request, gm_only=True),
    "roll_rest": Move(calls.roll_for_the_rest, gm_only=True),
    "modify": Move(calls.modify, bookkeeping=True, amends=True),
    **house.MOVES,
}
