"""Taking a move back, replacing it, or rolling it again with a late modifier."""

from engine.kernel import history
from engine.kernel.action import Action
from engine.kernel.dice.faces import Faces
from engine.kernel.errors import Refused
from engine.kernel.game_events import GameEvent
from engine.kernel.model import AnyGame, Creature, Foe, Step
from engine.kernel.names import called
from engine.kernel.play import Outcome, answer, play, play_again, refusal
from engine.kernel.registry import rule_set
from engine.kernel.ruleset import AnyRules
from engine.kernel.turn import Speaker

CHANGES_SHOWN = 6


class UndoConflict(Exception):
    """Later moves built on this one. The GM may undo them all."""

    def __init__(self, move: int, label: str, later: list[str]) -> None:
        super().__init__(label)
        self.move = move
        self.label = label
        self.later = later


def last_move(game: AnyGame, player: str) -> int | None:
    return next((step.move for step in reversed(game.history) if _is_theirs(game, step, player)), None)


def first_step(game: AnyGame, move: int | None) -> Step | None:
    return next((step for step in game.history if step.move == move), None)


def undo(game: AnyGame, speaker: Speaker, move: int | None = None, *, with_later: bool = False) -> Outcome:
    """Players take back their own last move. The GM takes back the table's, or any that is named."""
    leads = game.leads(speaker.id)
    own = last_move(game, speaker.id)
    newest = game.history[-1].move if game.history else None
    step = first_step(game, move or (newest if game.gm == speaker.id else own or (newest if leads else None)))
    if step is None:
        return refusal(game, Refused("undo.too_old" if move else "undo.nothing"))
    if not leads and step.move != own:
        return refusal(game, Refused("undo.not_yours"))
    steps = history.entangled(game, step.move)
    labels = _labels(steps)
    if len(labels) > 1 and not (with_later and leads):
        raise UndoConflict(step.move, labels.pop(step.move), list(labels.values()))
    rules, restored = rule_set(game.rules), history.without(game, steps)
    events = [_event(rules, "undo.done", moves=list(labels.values()))]
    if changes := _came_back(rules, game, restored):
        shown = changes[:CHANGES_SHOWN] + ["…"] * (len(changes) > CHANGES_SHOWN)
        events.append(_event(rules, "undo.back", changes=" · ".join(shown)))
    return Outcome(restored, tuple(events), undone=tuple(labels))


def correct(game: AnyGame, speaker: Speaker, action: Action, faces: Faces) -> Outcome:
    """Replace the speaker's last move. If the new one is refused, the old one stands."""
    step = first_step(game, last_move(game, speaker.id))
    if step is None or step.action is None:
        return play(game, speaker, action, faces)
    undone = undo(game, speaker, step.move)
    redone = play(undone.game, speaker, action, faces)
    return _replacing(game, "undo.corrected", step, redone)


def amend(game: AnyGame, speaker: Speaker, move: int, action: Action, faces: Faces) -> Outcome:
    """Play a modifier as if it had come before that move. One that cannot apply waits for the next roll."""
    rules, step = rule_set(game.rules), first_step(game, move)
    late = rules.moves.get(action.move)
    rolled = step and step.action and rules.moves.get(step.action.move)
    if not (step and step.action and rolled and rolled.takes and late and late.amends):
        return play(game, speaker, action, faces)
    if _is_for_another(game, step, action) or not rolled.fits(*_late_modifier(action)):
        return play(game, speaker, action, faces)
    steps, original = history.entangled(game, move), step.action
    if len(labels := _labels(steps)) > 1:
        raise UndoConflict(move, labels.pop(move), list(labels.values()))
    outcome = Outcome(history.without(game, steps))
    if action.move != "modify":
        helped = game.creature(step.hero)
        aimed = action.but(targets=(helped.name,)) if helped and not action.targets else action
        outcome = play(outcome.game, speaker, aimed, faces)
    elif game.leads(speaker.id) or _is_theirs(game, step, speaker.id):
        original = original.modified(rolled.extra(action.bonus, action.tags), action.tags)
    else:
        return refusal(game, Refused("who.gm_only"))
    if not outcome.refused:
        outcome = outcome.then(_replay(outcome.game, game, original, steps, faces))
    return _replacing(game, "undo.amended", step, outcome)


def _is_for_another(game: AnyGame, step: Step, action: Action) -> bool:
    named = [hero.id for name in action.targets for hero in called(name, game.party)]
    return bool(named) and step.hero not in named


def _late_modifier(action: Action) -> tuple[int, tuple[str, ...]]:
    """What an amendment adds to the earlier roll's own action. Late aid works through the sheet instead."""
    return (action.bonus, action.tags) if action.move == "modify" else (0, ())


def _replay(game: AnyGame, after: AnyGame, action: Action, steps: list[Step], faces: Faces) -> Outcome:
    """Make a move again, giving the same answers where the same questions come."""
    outcome = play_again(game, Speaker(steps[0].player, steps[0].player_name), action, faces, after=after)
    for step in steps[1:]:
        for choice in outcome.game.choices:
            labels = [option.label for option in choice.options]
            if choice.continues and choice.continues.move == outcome.move and step.picked in labels:
                speaker = Speaker(step.player, step.player_name)
                outcome = outcome.then(
                    answer(outcome.game, speaker, choice.id, labels.index(step.picked), faces)
                )
                break
    return outcome


def _replacing(game: AnyGame, key: str, step: Step, outcome: Outcome) -> Outcome:
    if outcome.refused:
        return Outcome(game, outcome.events[-1:], refused=True)
    heading = _event(rule_set(game.rules), key, move=step.label)
    return Outcome(game, (heading,), undone=(step.move,)).then(outcome)


def _is_theirs(game: AnyGame, step: Step, player: str) -> bool:
    first = first_step(game, step.move) or step
    return first.player == player or any(h.id == first.hero and h.player == player for h in game.party)


def _labels(steps: list[Step]) -> dict[int, str]:
    labels: dict[int, str] = {}
    for step in steps:
        labels.setdefault(step.move, step.label)
    return labels


def _event(rules: AnyRules, key: str, /, **values: object) -> GameEvent:
    return GameEvent(key, rules.wording.styled(key, **values), values)


def _came_back(rules: AnyRules, game: AnyGame, restored: AnyGame) -> list[str]:
    say = rules.wording.text
    changes = [say("undo.gone", who=each) for each in game.creatures if not restored.creature(each.id)]
    for creature in restored.creatures:
        old = game.creature(creature.id)
        hidden = game.settings.hide_foes and isinstance(creature, Foe)
        if old is None or (hidden and old != creature):
            changes.append(say("undo.returned", who=creature))
        elif differences := _differences(rules, game, old, restored, creature):
            changes.append(f"{creature.name} {', '.join(differences)}")
    return changes


def _differences(
    rules: AnyRules, game: AnyGame, old: Creature, restored: AnyGame, new: Creature
) -> list[str]:
    was, now = _facts(rules, game, old), _facts(rules, restored, new)
    lost = [rules.wording.text("undo.lost", what=fact) for fact in was if fact not in now]
    return [text for fact, text in now.items() if was.get(fact) != text] + lost


def _facts(rules: AnyRules, game: AnyGame, creature: Creature) -> dict[str, str]:
    view = rules.view(game, creature)
    items = [item for group in view.groups for item in group.items if item.kind != "condition"]
    return (
        {"HP": f"{view.hp}/{view.max_hp} HP", "status": view.status or creature.status}
        | ({"title": view.subtitle} if view.subtitle else {})
        | {stat.label: f"{stat.label} {stat.value}" for stat in view.stats}
        | {label: f"{label} {value}" for label, value in view.facts}
        | {condition: condition for condition in view.conditions}
        | {i.name: f"{i.name} {'●' * i.dots}{'○' * (i.max_dots - i.dots)}".strip() for i in items}
    )
