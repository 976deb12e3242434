"""Events that have the shape of one kind, which the tagger goes by, and the sense of another."""

from nlu.evidence import LIKELY
from nlu.ground.events import TaggedEvent
from nlu.names import slots
from nlu.names.items import ITEM_KINDS, named_in
from nlu.names.line import MarkedLine
from nlu.names.sums import in_question, is_about_money, is_asked_for, on_offer
from nlu.text.english import word_class

_CHARGING, _PACKS = word_class("charging"), word_class("packs")
_INTO_ONES_OWN = frozenset(f"{into} {own}" for into in ("in", "into") for own in ("my", "his", "her"))


def relabel(line: MarkedLine, event: TaggedEvent) -> None:
    _charge_is_no_award(line, event)
    _bargain_goes_the_way_it_was_offered(line, event)
    _no_trade_without_its_parts(line, event)
    _goes_where_it_is_put(line, event)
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
    if event.label in ("buy", "sell") and on_offer(line, selling=True):
        event.label = "sell"
    elif (event.label == "sell" and is_asked_for(line)) or _pays_for_the_gear(line, event):
        event.label = "buy"


def _pays_for_the_gear(line: MarkedLine, event: TaggedEvent) -> bool:
    """For the one thing on offer, if that is no bed or crossing, and not to a friend."""
    if event.label != "pay" or len(wares := on_offer(line)) != 1:
        return False
    nouns = line.roster.key(wares[0].name)[-1:]
    is_gear = any(noun in line.grammar.terms.get(kind, ()) for noun in nouns for kind in ITEM_KINDS)
    return is_gear and line.first(event.trigger.stop, event.around.stop, "friend", "everyone") is None


def _no_trade_without_its_parts(line: MarkedLine, event: TaggedEvent) -> None:
    """With no price, "I'll have it" buys nothing. With no pelt, "gets 5 coins for the pelt" sells none."""
    if line[event.trigger.stop - 1].lemma not in ("have", "take", "get", "receive", "earn"):
        return
    priced = "amount" in event.roles or is_about_money(line)
    priced |= line.scene.table_last is not None and line.scene.table_last.move == "buy"  # "I'll get one too"
    if event.label == "buy" and not priced and line.scene.memory.things and not in_question(line):
        event.label = "take"
    elif event.label == "sell" and line.scene.is_gm and not named_in(line) and "amount" in event.roles:
        event.label = "award"
        event.roles = {"amount": event.roles["amount"], "recipient": event.roles.get("actor", [])}


def _goes_where_it_is_put(line: MarkedLine, event: TaggedEvent) -> None:
    """What is tossed to a friend is given, and what goes into one's own pack is taken."""
    after = range(event.trigger.stop, min(event.around.stop, line.sentence(event.trigger.start).stop))
    for at in after if event.label in ("drop", "give") and not line.scene.is_gm else ():
        if line[at].text == "to" and any(
            slots.find(line, kind, at + 1) for kind in ("companion", "short_name")
        ):
            event.label = "give"
            event.roles.setdefault("recipient", [range(at + 1, at + 2)])
        elif (
            line.spelt(at, at + 2) in _INTO_ONES_OWN
            and line[at + 2].stem in _PACKS
            and "#carried" not in line.signs
        ):
            event.label = "take"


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
