"""Events that have the shape of one kind, which the tagger goes by, and the sense of another."""

from nlu.evidence import LIKELY
from nlu.ground.events import TaggedEvent
from nlu.names import slots
from nlu.names.items import ITEM_KINDS
from nlu.names.line import MarkedLine
from nlu.names.sums import is_asked_for, on_offer
from nlu.text.english import word_class

_CHARGING = word_class("charging")


def relabel(line: MarkedLine, event: TaggedEvent) -> None:
    _charge_is_no_award(line, event)
    _bargain_goes_the_way_it_was_offered(line, event)
    _bid_is_taken(line, event)
    _money_in_a_list_is_no_price(line, event)
    _newcomers_can_only_arrive(line, event)


def _charge_is_no_award(line: MarkedLine, event: TaggedEvent) -> None:
    """In shape, "she charges you 8 pips" is just like "she gives you 8 pips". So is a sale."""
    verb = line[event.trigger.start].lemma
    if event.label in ("award", "strike") and verb in _CHARGING and "amount" in event.roles:
        event.label = "lose"
        event.roles["target"] = event.roles.pop("recipient", []) or event.roles.get("target", [])
    elif event.label == "award" and verb == "sell":
        event.label, event.roles["actor"] = "buy", event.roles.pop("recipient", [])


def _bargain_goes_the_way_it_was_offered(line: MarkedLine, event: TaggedEvent) -> None:
    """A buyer says "Sold!" as well, and to pay for the gear on offer is to buy it."""
    if any(line[words.stop - 1].text not in ("it", "one") for words in event.roles.get("item", ())):
        return
    wares = [each.name for each in on_offer(line)]
    is_gear = len(wares) == 1 and _is_gear(line, wares[0])
    to_a_friend = line.first(event.trigger.stop, event.around.stop, "friend", "everyone") is not None
    if event.label in ("buy", "sell") and on_offer(line, selling=True):
        event.label = "sell"
    elif (event.label == "sell" and is_asked_for(line)) or (
        event.label == "pay" and is_gear and not to_a_friend
    ):
        event.label = "buy"


def _bid_is_taken(line: MarkedLine, event: TaggedEvent) -> None:
    """After a bid of 12, "he takes the 12 off you" is no wound."""
    bid, sums = str(line.scene.memory.bid), event.roles.get("amount", ())
    said = [range(at, at + 1) for words in sums for at in words if line[at].text == bid]
    if line.scene.is_gm and said and event.label in ("harm", "award", "lose") and "#score" not in line.signs:
        event.label = "buy" if on_offer(line) else "sell" if on_offer(line, selling=True) else "pay"
        event.roles, event.confidence = {"amount": said}, min(event.confidence, LIKELY)


def _money_in_a_list_is_no_price(line: MarkedLine, event: TaggedEvent) -> None:
    """As in "comes away with a thimble and 12 pips"."""
    ends = {words.stop for words in event.roles.get("item", ())}
    sums = (words.start - 1 for words in event.roles.get("amount", ()))
    if event.label == "buy" and any(at in ends and line[at].text == "and" for at in sums):
        event.label = "take"


def _is_gear(line: MarkedLine, name: str) -> bool:
    """And not a bed or a crossing."""
    return any(line.roster.key(name)[-1] in line.grammar.terms.get(kind, ()) for kind in ITEM_KINDS)


def _newcomers_can_only_arrive(line: MarkedLine, event: TaggedEvent) -> None:
    """In "three goblins jump you" there is no blow yet, and "two rats drop down" does not take them out."""
    counts = (
        each for words in event.roles.get("actor", ()) for each in slots.find(line, "count", words.start)
    )
    a_new_group = any(slots.find(line, "new_kinds", count.end) for count in counts)
    if event.label == "strike" and a_new_group and "#friend" not in line.signs:
        event.label = "arrive"
    elif event.label == "leave" and a_new_group:
        event.label, event.confidence = "arrive", min(event.confidence, LIKELY)
