"""Two events in a row may share their roles, or be one."""

from collections.abc import Iterator
from itertools import pairwise

from nlu.ground.events import TaggedEvent
from nlu.names.line import MarkedLine


def joined_up(line: MarkedLine, events: list[TaggedEvent]) -> list[TaggedEvent]:
    pairs = list(pairwise(events))
    for earlier, event in pairs:
        _barter_is_no_gift(line, earlier, event)
        _inherit_roles(line, event, earlier)
    absorbed = [first.trigger for first, second in pairs if _takes_over(line, second, first)]
    absorbed += (first.trigger for first, second in pairs if _states_its_damage(line, second, first))
    absorbed += (paid.trigger for pair in pairs for paid in _pays_for(line, *pair))
    return [event for event in events if event.trigger not in absorbed]


def _barter_is_no_gift(line: MarkedLine, first: TaggedEvent, second: TaggedEvent) -> None:
    """In "I trade the fish for some nails" no one of the party gets the fish."""
    if (first.label, second.label) == ("give", "take") and "recipient" not in first.roles:
        friend = line.first(second.trigger.start, second.around.stop, "friend")
        if friend is None:
            first.label = "drop"
        else:
            first.roles["recipient"] = [range(friend, friend + 1)]


def _inherit_roles(line: MarkedLine, event: TaggedEvent, earlier: TaggedEvent) -> None:
    readies = earlier.label == "equip" or line[earlier.trigger.start].text == "using"
    goes_on = earlier.label == event.label and "amount" not in event.roles
    sentence = line.sentence(event.trigger.start)
    of_another = earlier.trigger.start not in sentence and line.marked(sentence.start, "friend", "foe")
    shared = {
        "actor": True,  # "she ducks and stabs"
        "item": readies or goes_on,  # "I draw my bow and shoot"
        "amount": event.label == "harm" != earlier.label,  # "it lands on Odo for 4 damage"
        "recipient": event.label == earlier.label == "award",
        "target": event.label in ("afflict", "harm") and not of_another,  # "Odo takes 2 and is frightened"
    }
    event.roles = {role: words for role, words in earlier.roles.items() if shared.get(role)} | event.roles


def _takes_over(line: MarkedLine, event: TaggedEvent, earlier: TaggedEvent) -> bool:
    """To count out ten pips and hand them over is one payment. The second verb gets the roles of both."""
    objects = event.roles.get("item", []) + event.roles.get("amount", [])
    pronouns = all(line[words.start].text in ("it", "them") for words in objects)
    if event.label == earlier.label == "buy" and not any(map(earlier.roles.get, ("item", "amount"))):
        event.confidence = max(event.confidence, earlier.confidence)  # "Sold. It is yours for 3"
        return True
    if not ({event.label, earlier.label} <= {"give", "pay"} and pronouns) or "recipient" in earlier.roles:
        return False
    event.roles |= {role: earlier.roles.get(role, []) for role in ("item", "amount")}
    event.around = range(earlier.around.start, event.around.stop)
    event.confidence = max(event.confidence, earlier.confidence)
    return True


def _states_its_damage(line: MarkedLine, event: TaggedEvent, blow: TaggedEvent) -> bool:
    """In "it bites Dax for 6" the GM has rolled already."""
    victims = {line[words.start].text for words in event.roles.get("target", ())}
    struck = {line[words.start].text for words in blow.roles.get("target", ())}
    same = victims <= struck | {"you", "he", "she", "who"}
    if (blow.label, event.label) == ("strike", "harm") and "amount" in event.roles and same:
        event.roles["target"] = blow.roles.get("target") or event.roles.get("target", [])
        event.confidence = max(event.confidence, blow.confidence)
        return True
    return False


def _pays_for(line: MarkedLine, first: TaggedEvent, second: TaggedEvent) -> Iterator[TaggedEvent]:
    """To pay a stranger and take a thing is to buy it. Yields the payment, whose sum is now the price."""
    paid, got = (second, first) if "item" in first.roles else (first, second)
    if paid.label not in ("pay", "buy") or got.label not in ("take", "buy") or "item" in paid.roles:
        return
    to_a_friend = any(line.marked(words.start, "friend") for words in paid.roles.get("recipient", ()))
    a_thing = any(not line.marked(words.stop - 1, "tally") for words in got.roles.get("item", ()))
    together = got.label == "buy" or second.trigger.start in line.sentence(first.trigger.start)
    priced = got.roles.get("amount") and "amount" in paid.roles
    if a_thing and together and not (to_a_friend or priced):
        got.label, got.confidence = "buy", max(got.confidence, paid.confidence)
        got.roles["amount"] = got.roles.get("amount") or paid.roles.get("amount", [])
        yield paid
