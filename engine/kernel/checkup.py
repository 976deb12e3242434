"""Tries out a rule set as it is loaded, so that a slip shows at start-up and not in the middle of a game."""

from collections.abc import Iterator

from engine.kernel.house import House
from engine.kernel.ruleset import AnyRules
from engine.kernel.sheet import Sheet

# What the host asks of every game.
_MOVES = ("roll", "join", "bring", "house", "house_pick")
_REPLIES = ("help", "help_gm")


def faults_of(rules: AnyRules) -> list[str]:
    """Each is a sentence. Data that cannot be read at all raises instead."""
    return [*_of_moves(rules), *_of_wording(rules), *_of_stats(rules)] or list(_of_sheets(rules))


def _of_moves(rules: AnyRules) -> Iterator[str]:
    if missing := [name for name in _MOVES if name not in rules.moves]:
        yield f"It lacks the move {missing[0]!r}: begin its moves with BASIC_MOVES."
    for name, move in rules.moves.items():
        for needed in move.needs:
            if needed not in rules.moves:
                yield f"The move {name!r} leads to {needed!r}, which it lacks."


def _of_wording(rules: AnyRules) -> Iterator[str]:
    if not getattr(rules, "title", None):
        yield "It has no title."
    yield from (f"data/replies.yaml lacks {key!r}." for key in _REPLIES if key not in rules.wording)
    if not all(topic.words for topic in rules.topics):
        yield "A topic in data/topics.yaml has no words to find it by."


def _of_stats(rules: AnyRules) -> Iterator[str]:
    for stat in rules.stats:
        if not (stat.isalpha() and stat.islower()):
            yield f"The stat {stat!r} should be one word in lower case."
    for alias, stat in rules.stat_aliases.items():
        if stat not in rules.stats:
            yield f"The alias {alias!r} stands for {stat!r}, which is not one of its stats."


def _of_sheets(rules: AnyRules) -> Iterator[str]:
    """A new character and an unknown foe can be made, shown and stored, and come back from their sheets."""
    game = rules.new_game()
    game.party.append(hero := rules.hero_from(game, Sheet(name="Ann")))
    game.foes.append(foe := rules.foe_from(game, Sheet(name="gazebo")))
    if strange := [name for name in rules.tallies if not isinstance(getattr(hero, name, None), int)]:
        yield f"The tally {strange[0]!r} is not a whole-number field of its hero."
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
