"""The people of the story: their names and nicknames, and whose side they are on."""

from string import capwords
from typing import Any

from engine.kernel.action import PARTY, Action
from engine.kernel.errors import BadFile, Refused
from engine.kernel.model import MAX_PARTY, UP, Creature, Foe, Hero
from engine.kernel.names import bare
from engine.kernel.sheet import Sheet
from engine.kernel.turn import AnyTurn
from engine.mechanics import who

_KEPT_ON_EITHER_SIDE = {"name", "nicknames", "hp", "max_hp", "armour", "damage", "conditions", "items"}


def rename(turn: AnyTurn, action: Action) -> None:
    """Anyone but a player's own character still answers to the old name."""
    creature, new = _to_be_named(turn, action)
    turn.require_say_over(creature)
    old = str(creature)
    if new.casefold() != creature.name.casefold():
        require_free(turn, new)
        if not isinstance(creature, Hero) or creature.companion:
            creature.add_nickname(creature.name)
            new = capwords(new) if new.islower() and not new[-1].isdigit() else new
    for choice in turn.game.choices:
        choice.follow_rename(creature, new)
    creature.name = new
    turn.say("seats.renamed", old=old, new=new)


def nickname(turn: AnyTurn, action: Action) -> None:
    """Anyone may give one, since it changes nothing but what is understood."""
    creature, new = _to_be_named(turn, action)
    require_free(turn, new)
    creature.add_nickname(bare(new))
    turn.say("cast.nicknamed", who=creature, nickname=new)


def befriend(turn: AnyTurn, action: Action) -> None:
    """`actor` joins the party, or is with it already. The player of the target then speaks for them."""
    if not action.actors:
        raise Refused("cast.befriend_whom")
    keeper = turn.hero_named(action.target) if action.target not in (None, PARTY) else None
    for name in action.actors:
        friend = who.alive(turn.opponent(action.but(targets=()), name))
        if isinstance(friend, Foe):
            friend = _as_companion(turn, friend)
        elif not friend.companion and friend.player:
            raise Refused("cast.is_played", who=friend)
        friend.companion, friend.away, friend.player = True, False, keeper.player if keeper else None
        turn.say("cast.handed" if keeper else "cast.joined", who=friend, keeper=keeper)


def betray(turn: AnyTurn, action: Action) -> None:
    if not action.targets:
        raise Refused("cast.betray_whom")
    for traitor in turn.targets(action):
        if not isinstance(traitor, Hero) or not traitor.companion:
            raise Refused("cast.no_companion", who=traitor)
        turn.game.party.remove(who.alive(traitor))
        foe = _remade(turn, traitor, as_foe=True)
        turn.place(foe)
        turn.say("cast.turned", who=foe)
        turn.rules.foes_appeared(turn, [foe])


def require_free(turn: AnyTurn, name: str) -> None:
    taken = (each.name.casefold() for each in (*turn.game.creatures, *turn.game.offstage))
    if name.casefold() in (PARTY, *taken):
        raise Refused("seats.name_taken", name=name)


def _to_be_named(turn: AnyTurn, action: Action) -> tuple[Creature, str]:
    if not action.name:
        raise Refused("seats.rename_to_what")
    return turn.targets(action)[0] if action.targets else turn.hero(action), " ".join(action.name.split())


def _as_companion(turn: AnyTurn, foe: Foe) -> Hero:
    if len(turn.game.party) >= MAX_PARTY:
        raise Refused("limits.party", most=MAX_PARTY)
    turn.game.foes.remove(foe)
    friend: Hero = _remade(turn, foe, as_foe=False)
    friend.name = friend.name[0].upper() + friend.name[1:]
    turn.game.party.append(friend)
    return friend


def _remade(turn: AnyTurn, creature: Creature, *, as_foe: bool) -> Any:
    """On the other side, with its wounds and its things, and with its stats if that side has any."""
    rules, game = turn.rules, turn.game
    make = rules.foe_from if as_foe else rules.hero_from
    has_stats = bool(creature.stats and make(game.model_copy(), Sheet(name=creature.name)).stats)
    kept = _KEPT_ON_EITHER_SIDE | ({"stats", "max_stats"} if has_stats else set())
    try:
        return make(game, Sheet.model_validate(Sheet.of(creature).model_dump(include=kept) | {"status": UP}))
    except BadFile as problem:
        raise Refused("import.bad", problem=str(problem)) from None
