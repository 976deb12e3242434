"""Mends the roles of a line's events where the tagger often slips, or a sentence leaves them unsaid."""

from collections.abc import Iterator
from itertools import pairwise

from nlu.ground.events import TaggedEvent
from nlu.ground.shares import shared_out
from nlu.names import slots
from nlu.names.line import MarkedLine, Who
from nlu.names.narrowing import standing
from nlu.names.sums import is_asked_for
from nlu.text.english import word_class
from nlu.text.tokens import PUNCTUATION, STOPS

_CHARGING = word_class("charging")


def mended(line: MarkedLine, events: list[TaggedEvent], passing: list[TaggedEvent]) -> list[TaggedEvent]:
    events = [each for each in events if each.label != "arrive" or _brings_newcomers(line, each)]
    for event in events:
        _charge_is_no_award(line, event)
        _sold_is_a_buyers_word(line, event)
        _onrush_is_an_arrival(line, event)
        _adopt_nouns(line, event, passing)
        _add_escorts(line, event)
        _prefer_its_sentence(line, event)
        _prefer_its_object(line, event)
        _without_other_subjects(line, event)
    for earlier, event in pairwise(events):
        _barter_is_no_gift(line, earlier, event)
        _inherit_roles(line, event, earlier)
    absorbed = [first.trigger for first, second in pairwise(events) if _takes_over(line, second, first)]
    absorbed += (
        first.trigger for first, second in pairwise(events) if _states_its_damage(line, second, first)
    )
    absorbed += (paid.trigger for pair in pairwise(events) for paid in _pays_for(line, *pair))
    return list(shared_out(line, [event for event in events if event.trigger not in absorbed]))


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


def _adopt_nouns(line: MarkedLine, event: TaggedEvent, passing: list[TaggedEvent]) -> None:
    """The tagger may take what arrives, or what is found, for something that is merely there."""
    label, role = {"arrive": ("mention", "actor"), "award": ("thing", "item")}.get(event.label, ("", ""))
    sentence, nouns = line.sentence(event.trigger.start), [each.trigger for each in passing]
    if label and role in event.roles:  # a role may hold only a part of its noun phrase
        event.roles[role] = [
            next((noun for noun in nouns if set(words) < set(noun)), words) for words in event.roles[role]
        ]
    for noun in passing if not event.roles.get(role) and not event.roles.get("amount") else ():
        if (
            noun.label == label
            and noun.trigger.start in event.around
            and (role == "actor" or noun.trigger.start in sentence)
        ):
            event.roles.setdefault(role, []).append(noun.trigger)


def _add_escorts(line: MarkedLine, event: TaggedEvent) -> None:
    """As in "a knight rides in with two soldiers", or "... and, last of all, a dog"."""
    actors = event.roles.get("actor", [])
    for at in line.sentence(event.trigger.start) if event.label == "arrive" and actors else ():
        escort = line.marked(at, "escort")
        start = escort.end if escort else at + 1 if line[at].text in ("and", ",") else len(line)
        for count in slots.find(line, "count", start):
            for kind in slots.find(line, "new_kind", count.end) + slots.find(line, "new_kinds", count.end):
                ends = line[kind.end].text != "'s" if escort else line[kind.end].text in STOPS
                if ends and not any(kind.end - 1 in words for words in actors):
                    actors.append(range(start, kind.end))


def _brings_newcomers(line: MarkedLine, event: TaggedEvent) -> bool:
    """Drops those who are here already, as rat 1 is in "rat 1 whistles and two more run in"."""
    if actors := event.roles.get("actor"):
        event.roles["actor"] = [
            words
            for words in actors
            if not (_is_here(line, words) or line[words.start - 1].text in ("called", "named"))
        ]
    return not actors or bool(event.roles["actor"])


def _is_here(line: MarkedLine, words: range) -> bool:
    here = {foe.figure.name for foe in standing(line)}
    definite = line[words.start].text == "the" or line[words.stop - 1].text.isdecimal()
    definite |= len(words) == 1 and line[words.start].form == "base"
    named = (found.value for found in slots.find(line, "present", words.start)[:1])
    return definite and any(isinstance(who, Who) and here.issuperset(who.names) for who in named)


def _prefer_its_sentence(line: MarkedLine, event: TaggedEvent) -> None:
    """A sum that is found there also displaces the things of other sentences."""
    sentence = line.sentence(event.trigger.start)
    found_a_sum = event.label in ("award", "take") and any(
        words.start in sentence for words in event.roles.get("amount", ())
    )
    for role, spans in event.roles.items():
        if event.label != "arrive" and role != "amount":
            own = [words for words in spans if words.start in sentence]
            event.roles[role] = own if own or (found_a_sum and role == "item") else spans


def _prefer_its_object(line: MarkedLine, event: TaggedEvent) -> None:
    """What follows the verb comes first: the lamp, in "wedges a boot in the door and buys a lamp"."""
    targets, things = (
        [words for words in event.roles.get(role, ()) if words.start >= event.trigger.stop]
        for role in ("target", "item")
    )
    if event.label in ("attack", "shoot") and targets:
        event.roles["target"] = targets
    named = any(line[words.start].text not in ("it", "them") for words in things)
    if event.label in ("buy", "sell", "take") and named:
        sentence = line.sentence(event.trigger.start)
        event.roles["item"] = things
        event.roles["amount"] = [words for words in event.roles.get("amount", ()) if words.start in sentence]


def _without_other_subjects(line: MarkedLine, event: TaggedEvent) -> None:
    """The snake does nothing in "it is gone, leaving the snake alone" or "the snake stays but it goes"."""
    after = range(event.trigger.stop, event.around.stop)
    pause = next((at for at in after if line[at].text in PUNCTUATION), after.stop)
    before = range(event.trigger.start, event.around.start, -1)
    turn = next((at for at in before if line[at].text in ("but", "while")), 0)
    if event.label != "arrive":  # those who arrive may come last
        actors = [words for words in event.roles.pop("actor", ()) if words.start < pause]
        actors = [words for words in actors if words.start >= turn] or actors
        event.roles |= {"actor": actors} if actors else {}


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
    shared = {
        "actor": True,  # "she ducks and stabs"
        "item": readies
        or (earlier.label == event.label and "amount" not in event.roles),  # "I draw my bow and shoot"
        "amount": event.label == "harm" != earlier.label,  # "it lands on Odo for 4 damage"
        "recipient": event.label == earlier.label == "award",
        "target": event.label in ("afflict", "harm"),  # "Odo takes 2 and is frightened"
    }
    event.roles = {role: words for role, words in earlier.roles.items() if shared.get(role)} | event.roles


def _takes_over(line: MarkedLine, event: TaggedEvent, earlier: TaggedEvent) -> bool:
    """To count out ten pips and hand them over is one payment. The second verb gets the roles of both."""
    objects = event.roles.get("item", []) + event.roles.get("amount", [])
    pronouns = all(line[words.start].text in ("it", "them") for words in objects)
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
    if a_thing and not to_a_friend and second.trigger.start in line.sentence(first.trigger.start):
        got.label, got.confidence = "buy", max(got.confidence, paid.confidence)
        got.roles["amount"] = got.roles.get("amount") or paid.roles.get("amount", [])
        yield paid
