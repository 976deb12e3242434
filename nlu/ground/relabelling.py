"""Events that have the shape of one kind, which the tagger goes by, and the sense of another."""

from nlu.ground.events import TaggedEvent
from nlu.names import slots
from nlu.names.line import MarkedLine
from nlu.names.sums import is_asked_for
from nlu.text.english import word_class

_CHARGING = word_class("charging")


def relabel(line: MarkedLine, event: TaggedEvent) -> None:
    _charge_is_no_award(line, event)
    _sold_is_a_buyers_word(line, event)
    _onrush_is_an_arrival(line, event)


def _charge_is_no_award(line: MarkedLine, event: TaggedEvent) -> None:
    """In shape, "she charges you 8 pips" is just like "she gives you 8 pips". So is a sale."""
    verb = line[event.trigger.start].lemma
    if event.label in ("award", "strike") and verb in _CHARGING and "amount" in event.roles:
        event.label = "lose"
        event.roles["target"] = event.roles.pop("recipient", []) or event.roles.get("target", [])
    elif event.label == "award" and verb == "sell":
        event.label, event.roles["actor"] = "buy", event.roles.pop("recipient", [])


def _sold_is_a_buyers_word(line: MarkedLine, event: TaggedEvent) -> None:
    """As in "Sold!", to the price that the GM has asked."""
    own = any(line[words.stop - 1].text not in ("it", "one") for words in event.roles.get("item", ()))
    if event.label == "sell" and not own and is_asked_for(line):
        event.label = "buy"


def _onrush_is_an_arrival(line: MarkedLine, event: TaggedEvent) -> None:
    """In "three goblins jump you" there is no blow yet at anyone in particular."""
    counts = (
        each for words in event.roles.get("actor", ()) for each in slots.find(line, "number", words.start)
    )
    a_new_group = any(slots.find(line, "new_kinds", count.end) for count in counts)
    if event.label == "strike" and a_new_group and "#friend" not in line.signs:
        event.label = "arrive"
