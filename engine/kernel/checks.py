"""Tries out a rule set as it is loaded, so that a slip shows at start-up and not in the middle of a game."""

import re
from collections.abc import Iterator

from pydantic import ValidationError

from engine.kernel.action import IMPORT_MOVE
from engine.kernel.house import House
from engine.kernel.ruleset import AnyRules, Move
from engine.kernel.sheet import Sheet

# What the host asks of every game.
_MOVES = ("roll", "join", IMPORT_MOVE, "house", "house_pick")
_REPLIES = ("help", "help_gm")


def faults_of(rules: AnyRules) -> list[str]:
    """Each is a sentence. Data that cannot be read at all raises `BadFile` instead."""
    checks = (_of_names, _of_moves, _of_replies, _of_topics, _of_stats)
    return [fault for check in checks for fault in check(rules)] or list(_of_sheets(rules))


def _of_names(rules: AnyRules) -> Iterator[str]:
    if not re.fullmatch(r"[a-z][a-z0-9_]*", rules.name):
        yield "The folder's name is what players type after /new, so it should be in lower case."
    if not getattr(rules, "title", None):
        yield "It has no title."


def _of_moves(rules: AnyRules) -> Iterator[str]:
    if missing := [name for name in _MOVES if name not in rules.moves]:
        yield f"It lacks the move {missing[0]!r}: begin its moves with BASIC_MOVES."
    for name, move in rules.moves.items():
        if not isinstance(move, Move):
            yield f"The move {name!r} should be wrapped in Move(...)."
        elif missing := [needed for needed in move.needs if needed not in rules.moves]:
            yield f"The move {name!r} leads to {missing[0]!r}, which it lacks."


def _of_replies(rules: AnyRules) -> Iterator[str]:
    try:
        yield from (f"data/replies.yaml lacks {key!r}." for key in _REPLIES if key not in rules.wording)
    except ValueError as error:
        yield f"data/replies.yaml: {error}."


def _of_topics(rules: AnyRules) -> Iterator[str]:
    try:
        complete = all(topic.words for topic in rules.topics)
    except ValidationError:
        complete = False
    if not complete:
        yield "data/topics.yaml should be a list of topics, each with a title, words and a text."


def _of_stats(rules: AnyRules) -> Iterator[str]:
    for stat in rules.stats:
        if not (stat.isalpha() and stat.islower()):
            yield f"The stat {stat!r} should be one word in lower case."
        elif stat in (*Sheet.model_fields, *rules.tallies):
            yield f"The stat {stat!r} has the name of another part of the sheet."
    for alias, stat in rules.stat_aliases.items():
        if stat not in rules.stats:
            yield f"The alias {alias!r} stands for {stat!r}, which is not one of its stats."
    fields = rules.hero_type.model_fields
    for tally in rules.tallies:
        if tally not in fields or fields[tally].annotation is not int:
            yield f"The tally {tally!r} is not a whole-number field of {rules.hero_type.__name__}."


def _of_sheets(rules: AnyRules) -> Iterator[str]:
    """A new character and an unknown foe can be made, shown and stored, and come back from their sheets."""
    try:
        game = rules.new_game()
        game.party.append(hero := rules.hero_from(game, Sheet(name="A new character")))
        game.foes.append(foe := rules.foe_from(game, Sheet(name="an unknown foe")))
    except ValidationError as invalid:
        error = invalid.errors()[0]
        yield f"A new {invalid.title} cannot be made: {'.'.join(map(str, error['loc']))}: {error['msg']}."
        return
    if hero.stats.keys() != set(rules.stats):
        yield "A new character should have each of its stats, and no other."
    for creature, make in ((hero, rules.hero_from), (foe, rules.foe_from)):
        remade = make(rules.new_game(), rules.sheet_of(game, creature))
        if rules.view(game, remade) != rules.view(game, creature):
            yield f"A new {type(creature).__name__} does not come back the same from its sheet."
    rules.foe_line(game, foe)
    rules.scene_lines(game)
    rules.check_house(House())
    rules.game_type.model_validate_json(game.model_dump_json())
