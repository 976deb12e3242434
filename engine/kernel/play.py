"""The way in: a game and an action give a new game and what to say about it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from engine.kernel import history, limits, modifiers, turn_taking
from engine.kernel.action import ARRIVED, Action, Score
from engine.kernel.bare_turn import Speaker
from engine.kernel.dice import throws
from engine.kernel.dice.faces import Faces, KeyedFaces
from engine.kernel.errors import Refused
from engine.kernel.game_events import GM, GameEvent
from engine.kernel.model import (
    DEAD,
    HERO,
    REQUEST,
    AnyGame,
    Choice,
    Foe,
    Hero,
    MoveProgress,
    Option,
    Step,
    Throw,
)
from engine.kernel.registry import rule_set
from engine.kernel.ruleset import Move
from engine.kernel.turn import Ambiguous, AnyTurn, Turn, actor_of

OFFERS_LAST_MOVES = 8
MAX_OFFERS = 12


@dataclass(frozen=True, slots=True)
class Outcome:
    game: AnyGame
    events: tuple[GameEvent, ...] = ()
    move: int | None = None  # its id, if there is now something to undo
    refused: bool = False
    undone: tuple[int, ...] = ()  # the moves that were taken back
    restored: AnyGame | None = None  # the game without those moves
    unclear: bool = False  # nothing was done, and the speaker is asked what they meant
    unplayed: tuple[Action, ...] = ()  # of several: the one that was refused, and those after it

    def then(self, later: "Outcome") -> "Outcome":
        events, undone = self.events + later.events, self.undone + later.undone
        return replace(
            later,
            events=events,
            move=later.move or self.move,
            undone=undone,
            restored=self.restored or later.restored,
        )


def play(game: AnyGame, speaker: Speaker, action: Action, faces: Faces) -> Outcome:
    """Make a new move. The game that is passed in is never changed."""
    return play_all(game, speaker, [action], faces)


def play_all(game: AnyGame, speaker: Speaker, actions: Sequence[Action], faces: Faces) -> Outcome:
    """Several actions as one move, with one undo. If a later one is refused, those before it stand."""
    outcome = _in_turn(_without_lapsed_offers(game, speaker), speaker, actions, faces)
    return replace(outcome, game=game) if outcome.refused else outcome


def play_again(
    game: AnyGame, speaker: Speaker, action: Action, faces: Faces, *, after: AnyGame, move: int | None
) -> Outcome:
    """Remake an undone action. It holds its modifiers already; `after` shows which it used up."""

    def make(turn: AnyTurn) -> None:
        _number_move(turn)
        turn.game.scene.waiting = [modifier.model_copy() for modifier in after.scene.waiting]
        turn.game.choices = [c for c in turn.game.choices if c.kind != REQUEST or after.choice(c.id)]
        _play(turn, _known_move(turn, action), action)

    return _step(game, speaker, faces, _new_progress(game, speaker, action, move), make)


def answer(
    game: AnyGame, speaker: Speaker, choice_id: int, option: int, faces: Faces, more: Sequence[int] = ()
) -> Outcome:
    """`more` are further options, of a choice that takes several."""
    choice = game.choice(choice_id)
    if choice is None or not 0 <= option < len(choice.options):
        return refusal(game, Refused("choice.closed"))
    if not may_answer(game, speaker.id, choice):
        return refusal(game, Refused("choice.not_yours"))
    picked = choice.options[option].joined([choice.options[n] for n in more if choice.several])
    if choice.continues:
        outcome = _carry_on(game, speaker, choice, choice.continues, picked, faces)
    elif choice.hold == "passing":
        outcome = _in_turn(_dropping(game, [choice]), speaker, picked.actions, faces)
    else:
        outcome = _begin(game, speaker, picked.actions, faces, closing=choice)
    if outcome.refused:
        return Outcome(game, outcome.events[-1:], refused=True)
    if picked.actions or outcome.events or choice.hold == "passing":
        return outcome
    noted = rule_set(game.rules).wording.styled("choice.settled", label=picked.label)
    return replace(outcome, events=(GameEvent("choice.settled", noted),))


def may_answer(game: AnyGame, player: str, choice: Choice) -> bool:
    """Its owner may, and the GM. With no GM, the GM's choices are anyone's, but players' stay their own."""
    owner = game.owner_of(choice)
    return owner in (None, player) or game.gm == player or (owner == GM and game.gm is None)


def offer(game: AnyGame, speaker: Speaker, kind: str, prompt: str, options: Sequence[Option]) -> AnyGame:
    """Put a passing question to the speaker, in place of any earlier one."""
    game = _dropping(game, [c for c in game.choices if c.hold == "passing" and c.owner == speaker.id])
    choice = Choice(
        id=game.new_id(),
        kind=kind,
        prompt=prompt,
        options=tuple(options),
        owner=speaker.id,
        hold="passing",
        asked_at=game.moves_made,
    )
    game.choices.append(choice)
    return game


def refusal(game: AnyGame, refused: Refused) -> Outcome:
    phrase = rule_set(game.rules).wording_at(game).styled(refused.key, **refused.values)
    return Outcome(game, (GameEvent(refused.key, phrase, refused.values),), refused=True)


def folded(game: AnyGame, actions: Sequence[Action]) -> list[Action]:
    """Makes one action of each run that differs only in its things, and of foes with their numbers."""
    moves, kept = rule_set(game.rules).moves, list[Action]()
    for action in actions:
        listable = (
            kept and action.item and kept[-1].item and action.move in moves and moves[action.move].takes_lists
        )
        if listable and _without_things(action) == _without_things(kept[-1]):
            kept[-1] = kept[-1].but(more=(*kept[-1].more, *action.things))
        elif kept and ARRIVED in action.tags and kept[-1].name == action.target and not kept[-1].meets:
            score = Score(stat=action.stat, amount=action.amount, dice=action.dice)
            kept[-1] = kept[-1].but(scores=(*kept[-1].scores, score))
        else:
            kept.append(action)
    return kept


def _without_things(action: Action) -> Action:
    return action.but(item=None, amount=None, price=None, slots=None, more=())


def _in_turn(game: AnyGame, speaker: Speaker, actions: Sequence[Action], faces: Faces) -> Outcome:
    outcome, move, actions = Outcome(game), None, folded(game, actions)
    for n, action in enumerate(actions):
        latest = _new_move(outcome.game, speaker, action, faces, move)
        if latest.refused:
            return replace(
                outcome.then(latest), game=outcome.game, refused=not n, unplayed=tuple(actions[n:])
            )
        outcome, move = outcome.then(latest), move or latest.move
        if latest.unclear:  # the rest waits on the answer
            asked = outcome.game.choices[-1]
            asked.options = tuple(
                each.model_copy(update={"actions": (*each.actions, *actions[n + 1 :])})
                for each in asked.options
            )
            break
    return outcome


def _new_move(game: AnyGame, speaker: Speaker, action: Action, faces: Faces, move: int | None) -> Outcome:
    """`move` is the one that an earlier action of the same line began."""
    default = _unanswered_default(game, speaker, action)
    if default is None:
        return _begin(game, speaker, [action], faces, move)
    # A move that the rules refuse must settle nothing, so it is tried first, with dice that no one sees.
    trial = _begin(_dropping(game, [default]), speaker, [action], KeyedFaces(b""), move)
    if trial.refused:
        return trial
    settled = answer(game, speaker, default.id, default.default or 0, faces)
    if settled.refused:
        return settled
    # The settled move stands even if it has taken away the new one's target.
    return replace(settled.then(_begin(settled.game, speaker, [action], faces, move)), refused=False)


def _new_progress(game: AnyGame, speaker: Speaker, first: Action, move: int | None) -> MoveProgress:
    rule = rule_set(game.rules).moves.get(first.move)
    roller = GM if rule and rule.gm_only else speaker.id
    return MoveProgress(move=move or game.last_id + 1, kind=first.move, roller=roller, streams={})


def _number_move(turn: AnyTurn) -> None:
    if turn.progress.move > turn.game.last_id:
        turn.game.new_id()
        turn.game.moves_made += 1


def _begin(
    game: AnyGame,
    speaker: Speaker,
    actions: Sequence[Action],
    faces: Faces,
    part_of: int | None = None,
    closing: Choice | None = None,
) -> Outcome:
    progress = _new_progress(game, speaker, actions[0] if actions else Action(move="decline"), part_of)

    def make(turn: AnyTurn) -> None:
        _number_move(turn)
        turn.game.choices = [choice for choice in turn.game.choices if choice != closing]
        for action in actions:
            move = _known_move(turn, action)
            if move.gm_only and not turn.game.leads(speaker.id):
                raise Refused("who.gm_only")
            if turn_taking.waits_for_gm(turn, move, action):
                continue
            turn.rules.before(turn, action)
            waiting = turn_taking.passed_over(turn, move)
            _play(turn, move, modifiers.with_modifiers(turn, move, action))
            turn_taking.note_second_go(turn, waiting)
            turn_taking.note_return(turn, move)

    return _step(game, speaker, faces, progress, make)


def _play(turn: AnyTurn, move: Move, action: Action) -> None:
    turn.began = turn.began or action
    turn.roll_for(action)
    turn.meet(action.meets)
    move.play(turn, action)


def _carry_on(
    game: AnyGame, speaker: Speaker, choice: Choice, progress: MoveProgress, picked: Option, faces: Faces
) -> Outcome:
    def make(turn: AnyTurn) -> None:
        turn.game.choices.remove(choice)
        began = next((step for step in game.history if step.move == progress.move), None)
        if began and picked.actions and game.history[-1].move != progress.move:
            turn.say("choice.resumed", move=began.label, picked=picked.label)
        for action in picked.actions:
            _known_move(turn, action).play(turn, action)

    return _step(game, speaker, faces, progress.model_copy(deep=True), make, picked.label)


def _step(
    game: AnyGame,
    speaker: Speaker,
    faces: Faces,
    progress: MoveProgress,
    make: Callable[[AnyTurn], None],
    picked: str | None = None,
) -> Outcome:
    """Run part of a move on a copy of the game, and note how to take it back."""
    before = history.pieces_of(game)
    turn = Turn(rule_set(game.rules), history.rebuilt(game, before), game, speaker, faces, progress)
    try:
        make(turn)
        turn.rules.after(turn)
        _close_pointless_choices(turn)
        _close_surplus_choices(turn)
        limits.require_room(before, after := history.pieces_of(turn.game))
    except Refused as refused:
        return refusal(game, refused)
    except Ambiguous as unclear:
        return Outcome(offer(game, speaker, "unclear", unclear.prompt, unclear.options), unclear=True)
    rolled = _rolled(turn)
    changed = history.old_fields(before, after)
    offers = {f"choices/{c.id}" for c in (*game.choices, *turn.game.choices) if c.hold == "passing"}
    if changed.keys() <= offers and not turn.progress.streams:
        return Outcome(turn.game, tuple(turn.events))
    # Undo takes back the offers that a move made, but revives none: they would have lapsed.
    changed = {name: old for name, old in changed.items() if old is None or name not in offers}
    step = Step(
        move=progress.move,
        player=speaker.id,
        player_name=speaker.name,
        hero=turn.acting.id if turn.acting else None,
        label=_label(turn),
        action=turn.began,
        picked=picked,
        before=changed,
        throws={throw.key: purpose for throw, purpose in rolled},
    )
    history.remember(turn.game, step)
    throws.spend(turn.game, rolled)
    return Outcome(turn.game, tuple(turn.events), progress.move)


def _known_move(turn: AnyTurn, action: Action) -> Move:
    move = turn.rules.moves.get(action.move)
    if move is None:
        raise Refused("unknown_move", move=action.move, game=turn.rules.title)
    return move


def _label(turn: AnyTurn) -> str:
    kind = turn.progress.kind
    what = turn.text(f"names.{kind}") if f"names.{kind}" in turn.rules.wording else kind.replace("_", " ")
    who = str(turn.acting or turn.speaker.name)
    return turn.text("undo.own_label" if who.casefold() == "you" else "undo.label", who=who, what=what)


def _rolled(turn: AnyTurn) -> list[tuple[Throw, str]]:
    """The throws that this step began. One that it took up but never rolled is put down again."""
    turn.progress.streams = {name: each for name, each in turn.progress.streams.items() if each.drawn}
    return [opened for name, opened in turn.opened.items() if name in turn.progress.streams]


def _close_pointless_choices(turn: AnyTurn) -> None:
    for choice in list(turn.game.choices):
        about, hero = turn.game.creature(choice.about), turn.game.creature(choice.hero)
        out = about is None or about.status == DEAD or (isinstance(about, Foe) and not about.standing)
        if choice.about is not None and out:
            turn.game.choices.remove(choice)
            if choice.hold == "owed" and hero and choice.hero != choice.about:
                turn.say("choice.target_gone", hero=hero)
        elif choice.owner == HERO and not (isinstance(hero, Hero) and _can_answer(hero, choice)):
            turn.game.choices.remove(choice)


def _close_surplus_choices(turn: AnyTurn) -> None:
    for choice in limits.surplus_choices(turn.game):
        turn.game.choices.remove(choice)
        turn.say("choice.lapsed", prompt=choice.prompt)


def _can_answer(hero: Hero, choice: Choice) -> bool:
    return hero.can_roll if choice.kind == REQUEST else hero.status != DEAD


def _unanswered_default(game: AnyGame, speaker: Speaker, action: Action) -> Choice | None:
    """A character who moves on takes the default of a choice that has one."""
    hero = actor_of(game, speaker, action)
    move = rule_set(game.rules).moves.get(action.move)
    if hero is None or move is None or move.gm_only or move.bookkeeping:
        return None
    mine = (choice for choice in game.choices if choice.hero == hero.id)
    return next((choice for choice in mine if choice.default is not None), None)


def _without_lapsed_offers(game: AnyGame, speaker: Speaker) -> AnyGame:
    offers = [choice for choice in game.choices if choice.hold == "passing"]
    owners = (speaker.id, GM) if game.gm == speaker.id else (speaker.id,)
    oldest = game.moves_made - OFFERS_LAST_MOVES
    stale = [choice for choice in offers if game.owner_of(choice) in owners or choice.asked_at <= oldest]
    return _dropping(game, stale + offers[:-MAX_OFFERS])


def _dropping(game: AnyGame, choices: list[Choice]) -> AnyGame:
    return game.model_copy(update={"choices": [choice for choice in game.choices if choice not in choices]})
