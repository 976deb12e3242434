"""The move that brings in what an importer found, so that it is public and can be undone."""

from pydantic import TypeAdapter, ValidationError

from engine.files.documents import Fields
from engine.files.importer import ImportedSheet, Role
from engine.files.sheets import edited, overlaid
from engine.files.text import quoted
from engine.kernel.action import MAX_NAME, PARTY, Action
from engine.kernel.dice.rolling import roll
from engine.kernel.errors import BadFile, Refused
from engine.kernel.model import DEAD, MAX_FOES, AnyGame, Creature, Foe, Hero
from engine.kernel.names import kind_of, unused
from engine.kernel.registry import rule_set
from engine.kernel.turn import AnyTurn

_ARRIVALS = TypeAdapter(list[ImportedSheet])


def import_action(game: AnyGame, arrivals: list[ImportedSheet]) -> Action:
    """Raises `BadFile` for sheets that the rules would not take."""
    if len(arrivals) > MAX_FOES:
        raise BadFile(f"That is more than {MAX_FOES} sheets. Send fewer at a time.")
    rules, scratch, names = rule_set(game.rules), game.model_copy(), set()
    for arrival in arrivals:
        if (name := (arrival.name or "").casefold()) in names:
            raise BadFile(f"Two of those sheets are called {quoted(arrival.name or '')}. Name each one.")
        names.add(name)
        make = rules.foe_from if arrival.marked == "foe" else rules.hero_from
        make(scratch, arrival.sheet(arrival.marked))
    return Action(move="bring", text=_ARRIVALS.dump_json(arrivals, exclude_defaults=True).decode())


def import_sheets(turn: AnyTurn, action: Action) -> None:
    try:
        arrivals = _ARRIVALS.validate_json(action.text or "")
    except ValidationError:
        raise Refused("bring.what") from None
    roles = [_role(turn, arrival) for arrival in arrivals]
    if roles.count("character") > 1:
        raise Refused("bring.one_at_a_time")
    try:
        for arrival, role in zip(arrivals, roles, strict=True):
            if role == "foe":
                _bring_foe(turn, _rolled(turn, arrival, role))
            else:
                _bring_hero(turn, _rolled(turn, arrival, role), role)
    except BadFile as problem:
        raise Refused("bring.bad", problem=str(problem)) from None


def _role(turn: AnyTurn, arrival: ImportedSheet) -> Role:
    is_foe = arrival.marked == "foe" or bool(_foes_called(turn, arrival.name))
    if is_foe and turn.game.leads(turn.speaker.id):
        return "foe"
    if arrival.as_hero is None:
        raise Refused("who.gm_only")
    return "companion" if arrival.marked == "companion" else "character"


def _rolled(turn: AnyTurn, arrival: ImportedSheet, role: Role) -> ImportedSheet:
    """With numbers for the dice of a template, such as "d6 hp, STR 2d6"."""
    if not arrival.dice:
        return arrival
    rolls = {label: roll(dice, turn.speaker_dice("new")) for label, dice in arrival.dice.items()}
    shown = [f"{label.upper()} {arrival.dice[label]}: {each}" for label, each in rolls.items()]
    turn.say("bring.foe_rolled" if role == "foe" else "bring.rolled", rolls=" · ".join(shown))
    totals: Fields = {label: each.total for label, each in rolls.items()}
    fields = dict(arrival.fields(role))
    if "hp" in totals:
        fields["hp"] = fields["max_hp"] = totals.pop("hp")
    for key in ("stats", "max_stats"):
        fields[key] = (given if isinstance(given := fields.get(key), dict) else {}) | totals
    return arrival.model_copy(update={"as_hero": fields, "as_foe": fields})


def _bring_foe(turn: AnyTurn, arrival: ImportedSheet) -> None:
    game, rules = turn.game, turn.rules
    if arrival.name is None:
        raise Refused("bring.name_the_foe")
    if present := _foes_called(turn, arrival.name):
        for foe in present:
            _update(turn, foe, arrival.as_foe)
            foe.guessed = False
        turn.say("bring.foe_corrected", foes=present, numbers=rules.foe_line(game, present[0]))
        return
    if len(game.foes) >= MAX_FOES:
        raise Refused("limits.foes", most=MAX_FOES)
    foe = rules.foe_from(game, overlaid(arrival.sheet("foe"), {"name": _free_name(turn, arrival.name)}))
    foe.guessed = False
    game.foes.append(foe)
    turn.say("bring.foe", foe=foe.name, numbers=rules.foe_line(game, foe))
    rules.foes_appeared(turn, [foe])


def _bring_hero(turn: AnyTurn, arrival: ImportedSheet, role: Role) -> None:
    hero = _same_hero(turn, arrival.name, role)
    if hero is None:
        name = _free_name(turn, arrival.name or turn.speaker.name)
        hero = turn.rules.hero_from(turn.game, overlaid(arrival.sheet(role), {"name": name}))
        hero.companion = role == "companion"
        _make_room(turn, hero)
        turn.seat(hero)
        turn.say("bring.hired" if hero.companion else "bring.seated", player=turn.speaker.name, hero=hero)
    else:
        if hero.player is None and turn.game.gm != turn.speaker.id:
            _make_room(turn, hero)
            hero.player, hero.away = turn.speaker.id, False
            turn.say("seats.claimed", player=turn.speaker.name, hero=hero)
        turn.require_say_over(hero)
        _update(turn, hero, arrival.fields(role))
        turn.say("bring.updated", hero=hero)
    turn.acting = hero
    view = turn.rules.view(turn.game, hero)
    scores = " · ".join(f"{stat.label} {stat.value}" for stat in view.stats)
    turn.say("bring.numbers", scores=scores, hp=hero.hp, max_hp=hero.max_hp)
    if hero.items:
        turn.say("bring.kit", kit=[item.name for item in hero.items])


def _same_hero(turn: AnyTurn, name: str | None, role: Role) -> Hero | None:
    living = [hero for hero in turn.game.party if hero.status != DEAD]
    if name is not None:
        return next((hero for hero in living if hero.name.casefold() == name.casefold()), None)
    mine = turn.game.hero_of(turn.speaker.id)
    return mine if role == "character" and mine in living else None


def _make_room(turn: AnyTurn, newcomer: Hero) -> None:
    if not newcomer.companion:
        turn.unseat(turn.game.hero_of(turn.speaker.id))


def _update(turn: AnyTurn, creature: Creature, fields: Fields) -> None:
    sheet = overlaid(turn.rules.sheet_of(turn.game, creature), fields)
    for field, value in edited(turn.game, creature, sheet):
        setattr(creature, field, value)


def _foes_called(turn: AnyTurn, name: str | None) -> list[Foe]:
    wanted = (name or "").casefold()
    return [foe for foe in turn.game.standing_foes if wanted in (foe.name.casefold(), kind_of(foe.name))]


def _free_name(turn: AnyTurn, name: str) -> str:
    name = " ".join(name.split())[: MAX_NAME - 4].strip()
    return unused(turn.text("who.nameless") if name.casefold() in ("", PARTY) else name, turn.game.creatures)
