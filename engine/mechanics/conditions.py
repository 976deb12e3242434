"""Conditions coming and going: "Pip is hungry", "Pip is no longer hungry"."""

from collections.abc import Sequence
from typing import ClassVar, Generic

from engine.kernel.action import Action
from engine.kernel.errors import Refused
from engine.kernel.ruleset import F, H, Move, S
from engine.kernel.turn import Turn
from engine.mechanics import who


class Conditions(Generic[H, F, S]):
    """The `afflict` and `cure` moves, for the rule set's `conditions`. The hooks say what one does."""

    bookkeeping: ClassVar[bool] = True  # see `Move`

    @property
    def moves(self) -> dict[str, Move]:
        return {
            "afflict": Move(self.afflict, bookkeeping=self.bookkeeping),
            "cure": Move(self.cure, bookkeeping=self.bookkeeping),
        }

    def afflict(self, turn: Turn[H, F, S], action: Action) -> None:
        condition = self.named(turn, action)
        for creature in self.subjects(turn, action):
            self.add(turn, creature, condition)

    def cure(self, turn: Turn[H, F, S], action: Action) -> None:
        wanted, named = self.to_cure(turn, action), self.subjects(turn, action)
        cures = [(each, held) for each in named for held in self.held_by(each) if held in wanted]
        if not cures:
            raise Refused("conditions.not_held", who=named, first=named[0], condition=list(wanted))
        for creature, condition in cures:
            self.remove(creature, condition)
            turn.say("conditions.cured", who=creature, condition=condition)

    # Hooks

    def subjects(self, turn: Turn[H, F, S], action: Action) -> list[H | F]:
        return who.subjects(turn, action)

    def named(self, turn: Turn[H, F, S], action: Action) -> str:
        return condition_called(action.name, turn.rules.conditions)

    def to_cure(self, turn: Turn[H, F, S], action: Action) -> Sequence[str]:
        """With none named, every one."""
        return [self.named(turn, action)] if action.name or action.stat else turn.rules.conditions

    def held_by(self, creature: H | F) -> Sequence[str]:
        return creature.conditions

    def add(self, turn: Turn[H, F, S], creature: H | F, condition: str) -> None:
        if condition in creature.conditions:
            turn.say("conditions.already", who=creature, condition=condition)
        else:
            creature.conditions.append(condition)
            turn.say("conditions.gained", who=creature, condition=condition)

    def remove(self, creature: H | F, condition: str) -> None:
        creature.conditions.remove(condition)


def condition_called(name: str | None, conditions: Sequence[str], statuses: Sequence[str] = ()) -> str:
    """As the rule set spells it. `statuses` may be named too, but a refusal does not list them."""
    for known in (*conditions, *statuses):
        if known.casefold() == (name or "").casefold().replace("_", " "):
            return known
    raise Refused("conditions.which", known=list(conditions))
