"""Joins the parser to the engine: a grammar for each rule set, and a game as the parser sees it.

The parser is imported when it is first needed, so that it can load behind the terminal's prompt.
"""

from __future__ import annotations

import threading
from collections.abc import Mapping
from dataclasses import asdict, fields
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from engine.files.fields import validated
from engine.kernel.action import MAX_AMOUNT, MAX_NAME, Action, Newcomer
from engine.kernel.dice.finding import find_dice
from engine.kernel.errors import BadFile, BadRuleSet, Refused
from engine.kernel.house import House
from engine.kernel.model import DEAD, AnyGame, Creature, Hero
from engine.kernel.names import free_names, is_proper
from engine.kernel.registry import rule_set
from engine.kernel.ruleset import AnyRules
from engine.kernel.wording import load_data
from nlu.memory import Memory
from nlu.reading import Figure, Frame, Overlay, Reading, Scene

if TYPE_CHECKING:
    from nlu.parser import Parser
    from nlu.phrases.grammar import Grammar

MAX_LINE = 4096
PHRASES = "phrases.yaml"
NEWCOMER = "newcomer"  # a tag of the phrase files
NO_MEMORY = Memory()

_parsers: dict[tuple[str, bool], Parser] = {}
_with_tagger = True
_loading = threading.Lock()


@cache
def grammar(rules: str) -> Grammar:
    """Raises `BadRuleSet` for a slip in the game's phrases."""
    from nlu.names.slots import check_slots
    from nlu.phrases.grammar import Grammar
    from nlu.phrases.schema import PhraseFile

    game = rule_set(rules)
    host, shared = (PhraseFile(**load_data(package, PHRASES)) for package in ("plainroll", "engine"))
    try:
        own = validated(PhraseFile, game.data(PHRASES) or {}, f"data/{PHRASES}")
        if unknown := own.moves.keys() - game.moves.keys() - host.moves.keys():
            raise ValueError(
                f"The phrase file has words for {min(unknown)!r}, which is not one of its moves."
            )
        made = Grammar(
            (host, shared, PhraseFile(**_sheet_words(game)), own),
            without=shared.moves.keys() - game.moves.keys(),
            find_dice=find_dice,
        )
        check_slots(made)
    except (BadFile, ValueError) as error:
        raise BadRuleSet(rules, str(error)) from error
    return made


def _sheet_words(game: AnyRules) -> dict[str, Any]:
    """What a game's rules name already, its phrase file need not repeat."""
    stats, tallies = ({name: (name,) for name in names} for names in (game.stats, game.tallies))
    # Elsewhere "my dex is +2" tells of a modifier, and must not set the score.
    signed = {"arguments": "signed", "rules": [{"says": ["[set] {owner} {stat} (is|to|=) {signed}"]}]}
    return {
        "moves": {"set": signed} if game.lowest_stat < 0 else {},
        "terms": {"stat": stats, "score": tallies, "tally": tallies},
        "things": {"ailment": [each.lower() for each in game.conditions]},
    }


def use_tagger(on: bool) -> None:
    """Applies the host's setting to every line that is read from now on."""
    global _with_tagger
    _with_tagger = on


def parser(rules: str) -> Parser:
    """Loads spaCy and the tagger at first, which takes a second or so. A thread may do that ahead of need."""
    with _loading:
        if (rules, _with_tagger) not in _parsers:
            from nlu.parser import Parser
            from nlu.tagger.model import shipped_model

            _parsers[rules, _with_tagger] = Parser(grammar(rules), shipped_model() if _with_tagger else None)
        return _parsers[rules, _with_tagger]


def read(rules: str, text: str, scene: Scene, overlay: Overlay) -> Reading:
    """This and `fill` take only plain data, so that a worker process can be asked for them."""
    return parser(rules).read(text, scene, overlay)


def fill(rules: str, move: str, arguments: str, scene: Scene, overlay: Overlay) -> list[Frame]:
    return parser(rules).fill(move, arguments, scene, overlay)


def scene_for(game: AnyGame, player: str, names: Mapping[str, str], memory: Memory = NO_MEMORY) -> Scene:
    """The game from one player's seat."""
    own = game.hero_of(player)
    companions = [hero for hero in game.party if hero.companion and hero.player == player]
    waiting = (each for group in waiting_in_the_wings(game, memory) for each in group)
    absent = (Figure(each.name, nicknames=_known_as(game, each), absent=True) for each in waiting)
    return Scene(
        mine=tuple(hero.name for hero in (own, *companions) if hero),
        class_moves=rule_set(game.rules).class_moves(game, own) if own else (),
        party=tuple(_figure(hero, names) for hero in game.party),
        foes=(*(_figure(foe, names) for foe in game.foes), *absent),
        away=bool(own and own.away),
        is_gm=game.gm == player,
        has_gm=game.gm is not None,
        fighting=rule_set(game.rules).fighting(game),
        memory=memory,
        unclaimed=tuple(item.name for item in (*game.scene.loot, *game.scene.stash)),
        clocks=tuple(clock.name for clock in game.clocks if not clock.secret or game.gm == player),
    )


def waiting_in_the_wings(game: AnyGame, memory: Memory) -> list[tuple[Newcomer, ...]]:
    """Those who are not in the scene but can be named, in the groups in which they would come in."""
    known = {each.name.casefold() for each in (*game.creatures, *game.offstage)}
    named = [Newcomer(name=foe.name, kind=foe.kind) for foe in game.offstage if foe.status != DEAD]
    named += [Newcomer(name=b.name, kind=b.kind) for b in memory.bystanders if b.name.casefold() not in known]
    return [*((each,) for each in named), *spoken_of(game, memory)]


def spoken_of(game: AnyGame, memory: Memory) -> list[tuple[Newcomer, ...]]:
    """The creatures that the GM has mentioned in this scene."""
    groups = []
    for mention in (each for each in memory.mentions if each.sort == "creature"):
        names = free_names(mention.name, mention.count or 1, game.creatures)
        groups.append(tuple(Newcomer(name=name, kind=mention.name) for name in names))
    return groups


def with_newcomers(action: Action, game: AnyGame, memory: Memory) -> Action:
    """One of a group that was spoken of brings the others in too."""
    if NEWCOMER in action.tags:  # a foe comes in by being given its numbers
        return action.but(
            tags=(), meets=tuple(Newcomer(name=name, kind=name.lower()) for name in action.targets)
        )
    named = {*action.actors, *action.targets}
    groups = (each for each in waiting_in_the_wings(game, memory) if any(one.name in named for one in each))
    return action.but(meets=tuple(one for group in groups for one in group)) if named else action


def _known_as(game: AnyGame, newcomer: Newcomer) -> tuple[str, ...]:
    """Only by a proper name, or "the snake" of a later scene would be this one."""
    nicknames = (name for foe in game.offstage if foe.name == newcomer.name for name in foe.nicknames)
    return tuple(filter(is_proper, nicknames))


def overlay_for(game: AnyGame, taught: Mapping[str, str]) -> Overlay:
    return _overlay(game.rules, game.house.model_dump_json(), tuple(taught.items()))


@lru_cache(maxsize=256)
def _overlay(rules: str, house_json: str, taught: tuple[tuple[str, str], ...]) -> Overlay:
    house = House.model_validate_json(house_json)
    return Overlay(
        taught=taught,
        moves=tuple((move.name, move.triggers) for move in house.moves.values()),
        tables=tuple(house.tables),
        **asdict(rule_set(rules).check_house(house)),
    )


def action_of(frame: Frame) -> Action:
    try:
        return Action.model_validate(frame, from_attributes=True)
    except ValidationError:
        raise Refused("limits.slots", letters=MAX_NAME, most=MAX_AMOUNT) from None


def frame_of(action: Action | None) -> Frame | None:
    return Frame(**{field.name: getattr(action, field.name) for field in fields(Frame)}) if action else None


def _figure(creature: Creature, names: Mapping[str, str]) -> Figure:
    return Figure(
        name=creature.name,
        items=tuple(item.name for item in creature.items),
        player=names.get(creature.player or "") if isinstance(creature, Hero) else None,
        wounded=creature.wounded,
        down=not creature.standing,
        nicknames=tuple(creature.nicknames),
        conditions=tuple(each.lower() for each in creature.conditions),
    )
