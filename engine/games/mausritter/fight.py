"""A fight from start to end: the order, its Rounds, morale, and wear on what was used."""

from engine.games.mausritter import campaign, catalogue, conditions, harm, passage, saves, swords, wages, who
from engine.games.mausritter.kit import PACK, Kit
from engine.games.mausritter.model import (
    DEX,
    HELD,
    INCAPACITATED,
    RULINGS,
    SURRENDERED,
    WIL,
    Beast,
    Fighter,
    Mouse,
    MouseGame,
    MouseTurn,
)
from engine.kernel.action import Action
from engine.kernel.errors import Refused
from engine.kernel.model import DEAD, FLED, Item
from engine.kernel.modifiers import for_one
from engine.kernel.names import called
from engine.mechanics import foes as common_foes
from engine.mechanics.who import able

SURPRISED, AMBUSHED, MICE_SURPRISED = "surprised", "ambushed", "mice_surprised"
WEARS_ON = 4  # or more, on a d6
MAX_ROUNDS = 20


def fighting(game: MouseGame) -> bool:
    return any(creature.engaged for creature in game.creatures)


def current_round(game: MouseGame) -> int:
    return max(1, game.scene.round, *(creature.round for creature in game.creatures))


def order(game: MouseGame) -> list[Mouse | Beast]:
    """Mice who passed, the foes, mice who failed. Empty until initiative is settled."""
    mice = [mouse for mouse in game.present if mouse.before_foes is not None]
    if not mice:
        return []
    foes = game.standing_foes
    quick = [foe for foe in foes if _acts_first(game, foe)]
    slow = [foe for foe in foes if foe not in quick]
    early, late = [m for m in mice if m.before_foes], [m for m in mice if not m.before_foes]
    return [*quick, *early, *slow, *late]


def yet_to_go(game: MouseGame) -> list[Mouse | Beast]:
    """In this Round. Until initiative is settled, the mice come first."""
    now = current_round(game)
    everyone: list[Mouse | Beast] = order(game) or [*game.present, *game.standing_foes]
    return [each for each in everyone if each.standing and each.round < now]


def take_go(turn: MouseTurn, creature: Fighter, *against: Fighter) -> None:
    """Whoever acts for a second time in a Round begins the next one."""
    now = current_round(turn.game)
    for each in (creature, *against):
        each.engaged = True
    creature.round = now + (creature.round == now)
    if creature.round > now:
        _offer_digestion(turn)


def offer_initiative(turn: MouseTurn, foes: list[Beast]) -> None:
    for foe in foes:
        foe.engaged = fighting(turn.game)
    if not order(turn.game) and not turn.open_choice("initiative"):
        options = [
            turn.option("fight.roll_initiative", Action(move="initiative")),
            turn.option("fight.are_surprised", Action(move="initiative", tags=(SURPRISED,))),
        ]
        turn.ask("initiative", turn.text("fight.if_it_comes"), options, of="gm", hold="standing")


def initiative(turn: MouseTurn, action: Action) -> None:
    """Each mouse with no place yet saves DEX. Whichever side is surprised goes last, with no save."""
    game, surprise = turn.game, SURPRISED in action.tags
    caught_out = MICE_SURPRISED in action.tags
    if (surprise or caught_out) and not game.leads(turn.speaker.id):
        raise Refused("who.gm_only")
    if game.gm != turn.speaker.id and not game.present:
        turn.hero(action.but(actor=None))
    mice = [mouse for mouse in game.present if mouse.standing]
    if not mice:
        raise Refused("fight.no_mice")
    named = [mouse for name in action.targets for mouse in called(name, mice)]
    turn.close("initiative")
    usual = "fight.ambush" if AMBUSHED in action.tags else "fight.begins"
    turn.say("fight.caught_out" if caught_out else "fight.surprise" if surprise else usual)
    game.scene.surprise |= surprise
    for mouse in mice:
        if (surprise or caught_out) and mouse in (named or mice):
            mouse.before_foes = not caught_out
        elif mouse.before_foes is None:
            save = saves.roll_save(turn, mouse, DEX, turn.dice_of(mouse), for_one(turn, action, mouse).tags)
            mouse.before_foes = save.passed
            saves.show(turn, save, turn.text("fight.early" if save.passed else "fight.late"))
    for creature in (*mice, *game.standing_foes):
        creature.engaged = True
    turn.say("fight.order", order=", ".join(creature.name for creature in order(game)))


def pass_time(turn: MouseTurn, action: Action) -> None:
    if action.length != "round":
        campaign.pass_time(turn, action)
        return
    rounds = 1 if action.amount is None else action.amount
    if not 1 <= rounds <= MAX_ROUNDS:
        raise Refused("fight.how_many_rounds", most=MAX_ROUNDS)
    if fighting(turn.game) or turn.game.standing_foes:
        turn.game.scene.round = current_round(turn.game) + rounds
        turn.say("fight.round", round=turn.game.scene.round)
    else:
        turn.say("clock.moment")
    for _ in range(rounds):
        digest(turn, action)


def digest(turn: MouseTurn, _action: Action) -> None:
    turn.close("digest")
    for creature in turn.game.creatures:
        if creature.held and creature.held.each_round:
            harm.suffer_roll(turn, creature, creature.held.each_round, "fight.digested")


def morale(turn: MouseTurn, action: Action) -> None:
    """A WIL save, at most once a Round, or the foe or hireling is gone."""
    now = current_round(turn.game) if fighting(turn.game) else 0
    named = [each for name in action.targets for each in _all_called(turn, name)] or turn.game.standing_foes
    if not named:
        raise Refused("who.no_target")
    if players := [each for each in named if isinstance(each, Mouse) and not each.companion]:
        raise Refused("morale.not_for_players", who=players[0])
    due = [each for each in who.in_order(named) if each.standing and not 0 < now == each.morale_round]
    if not due:
        raise Refused("morale.once", who=able(named[0]))
    turn.close("morale")
    for creature in due:
        creature.morale_round = now
        save = saves.roll_save(turn, creature, WIL, turn.dice, (*action.tags, *wages.morale_edges(creature)))
        saves.show(turn, save, turn.text("morale.holds" if save.passed else "morale.flees"))
        if not save.passed and isinstance(creature, Mouse):
            creature.away = True
        elif not save.passed:
            creature.status = FLED
    if fled := tuple(each.name for each in due if each.status == FLED):
        yields = turn.option("morale.surrender", Action(move="surrender", targets=fled))
        options = [yields, turn.option("morale.runs")]
        turn.ask("surrender", turn.text("morale.or_surrender"), options, of="gm", hold="passing")


def surrender(turn: MouseTurn, action: Action) -> None:
    named = [each for name in action.targets for each in _all_called(turn, name)] or turn.game.standing_foes
    foes = [each for each in named if isinstance(each, Beast) and (each.standing or each.status == FLED)]
    if not foes:
        raise Refused("who.no_target")
    for foe in foes:
        foe.status = SURRENDERED
    turn.say("morale.surrendered", foes=foes)


def end_fight(turn: MouseTurn, _action: Action) -> None:
    if not (fighting(turn.game) or turn.open_choice("initiative")):
        raise Refused("fight.none")
    _finish(turn)


def clear_scene(turn: MouseTurn, action: Action) -> None:
    if fighting(turn.game):
        _finish(turn)
    common_foes.clear_scene(turn, action)


def review(turn: MouseTurn) -> None:
    """Free the captives of fallen foes, and notice when the last foe is out."""
    game = turn.game
    for creature in game.creatures:
        _review_hold(turn, creature)
    captives = [creature.id for creature in game.creatures if creature.status in HELD]
    game.choices = [c for c in game.choices if c.kind != conditions.CAPTIVE or c.about in captives]
    if not game.standing_foes:
        turn.close("initiative")
        turn.close("morale")
    won = not game.standing_foes and any(foe.engaged for foe in game.foes)
    if won and game.gm is None:
        _finish(turn)
        return
    if won and not game.scene.won:
        options = [turn.option("fight.end", Action(move="end_fight")), turn.option("fight.go_on")]
        turn.ask("end_fight", turn.text("fight.last_foe"), options, of="gm", hold="standing")
    elif not won:
        turn.close("end_fight")
    game.scene.won = won


def _review_hold(turn: MouseTurn, captive: Fighter) -> None:
    if captive.held is None:
        return
    captor = turn.game.creature(captive.held.by)
    if captor is None:
        captive.held = None
    elif captor.status in (DEAD, INCAPACITATED, SURRENDERED):
        captive.held = None
        if captive.status in HELD:
            conditions.stand_up(captive)
        turn.say("fight.freed", who=captive)


def _finish(turn: MouseTurn) -> None:
    game, fought = turn.game, fighting(turn.game)
    turn.say("fight.over" if fought else "fight.avoided")
    for kind in ("initiative", "end_fight", "morale", "digest", "fight_first"):
        turn.close(kind)
    for mouse in game.party:
        if mouse.status != DEAD:
            _wear_out(turn, mouse)
        mouse.used, mouse.before_foes = [], None
    for creature in game.creatures:
        creature.engaged, creature.round, creature.morale_round = False, 0, 0
    game.scene.round, game.scene.surprise, game.scene.won = 0, False, False
    if fought:
        passage.spend(turn, 1, of_fight=True)


def _wear_out(turn: MouseTurn, mouse: Mouse) -> None:
    """A d6 each for weapons, then ammunition, then armour."""
    kit = Kit(turn.game.house, mouse)
    for item in sorted(_used(kit), key=lambda i: (kit.gear(i).wearable, kit.gear(i).kind == "ammunition")):
        thing = kit.gear(item)
        flimsy = thing.kind == "improvised" or not (
            thing.damage or thing.wearable or thing.kind == "ammunition"
        )
        if (flimsy or thing.silver) and not thing.power and turn.rules.ruling(turn.game, "item_exceptions"):
            marks, why = True, turn.text("fight.always")
        else:
            face = turn.dice_of(mouse, "usage").roll(6)
            marks = face >= (swords.WEARS_ON if thing.power else WEARS_ON)
            why = turn.text("fight.usage_die", face=face)
        item.dots += marks
        key = "fight.unworn" if not marks else "fight.worn" if kit.works(item) else "fight.worn_out"
        turn.say(key, who=mouse, item=item.name, why=why, dots=kit.dots(item))
    kit.tidy()


def _used(kit: Kit) -> list[Item]:
    """Of two with one name, the one that is to hand, and then the more worn."""
    left = [item for item in kit.mouse.items if kit.dots_left(item)]
    left.sort(key=lambda item: (not kit.in_paw(item), item.place == PACK, -item.dots))
    used = []
    for name in kit.mouse.used:
        if (index := next((n for n, item in enumerate(left) if item.name == name), None)) is not None:
            used.append(left.pop(index))
    return used


def _acts_first(game: MouseGame, foe: Beast) -> bool:
    excepted = (RULINGS | game.house.rulings)["creature_exceptions"] and not game.scene.surprise
    return excepted and catalogue.line_of(game.house, foe).acts_first


def _offer_digestion(turn: MouseTurn) -> None:
    if eaten := [each for each in turn.game.creatures if each.held and each.held.each_round]:
        options = [turn.option("fight.digest", Action(move="digest")), turn.option("fight.not_yet")]
        turn.close("digest")
        turn.ask("digest", turn.text("fight.still_inside", who=eaten), options, of="gm", hold="passing")


def _all_called(turn: MouseTurn, name: str) -> list[Mouse | Beast]:
    if found := called(name, turn.game.creatures):
        return found
    raise Refused("who.unknown", name=name)
