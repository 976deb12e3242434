"""An action in a few plain words, whatever the rule set, for asking whether it was meant."""

from engine.kernel.action import PARTY, Action
from engine.kernel.modifiers import described
from engine.kernel.wording import listing
from plainroll.words import WORDING, words


def describe(action: Action) -> str:
    key = f"verbs.{action.move}"
    verb = words(key, item=action.item or "") if key in WORDING else action.move.replace("_", " ")
    names_item = key in WORDING and "item" in WORDING.fields(key)
    details = [
        words("verbs.everyone") if action.actor == PARTY else None,
        None if names_item else action.item,
        action.length,
        action.dice,
        action.amount,
        described(action.bonus, action.tags),
    ]
    bracketed = ", ".join(str(detail) for detail in details if detail)
    parts = [
        f"{action.actor}:" if action.actor not in (None, PARTY) else None,
        verb,
        action.name,
        action.stat and action.stat.upper(),
        "→" if names_item and action.targets else None,
        listing(action.targets),
        bracketed and f"({bracketed})",
    ]
    return " ".join(filter(None, parts))
