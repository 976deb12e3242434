"""Mends the roles of a line's events where the tagger often slips, or a sentence leaves them unsaid."""

from nlu.ground.events import TaggedEvent
from nlu.ground.neighbours import joined_up
from nlu.ground.relabelling import relabel
from nlu.ground.shares import shared_out
from nlu.names import slots
from nlu.names.foes import is_content
from nlu.names.line import MarkedLine, Who
from nlu.names.narrowing import standing
from nlu.names.sums import in_question
from nlu.text.tokens import PUNCTUATION, STOPS

_UNDERGOING = frozenset({"take", "suffer", "lose", "heal", "regain", "recover"})
_PLACING = frozenset({"into", "in", "onto", "of", "from", "under", "on"})


def mended(line: MarkedLine, events: list[TaggedEvent], passing: list[TaggedEvent]) -> list[TaggedEvent]:
    events = [each for each in events if each.label != "arrive" or _brings_newcomers(line, each)]
    for event in events:
        relabel(line, event)
        _adopt_nouns(line, event, passing)
        _add_escorts(line, event)
        _subject_suffers(line, event)
        _without_places(line, event)
        _prefer_its_sentence(line, event)
        _prefer_its_object(line, event)
        _without_other_subjects(line, event)
    events = [
        each for each in events if not (_only_quotes_a_price(line, each) or _sets_a_stranger(line, each))
    ]
    return list(shared_out(line, joined_up(line, events)))


def _only_quotes_a_price(line: MarkedLine, event: TaggedEvent) -> bool:
    """A GM's "17 pips" gives no one anything, in answer to "how much?"."""
    bargaining = line.scene.is_gm and (in_question(line) or line.scene.memory.bid)
    return bool(bargaining) and event.label in ("award", "harm", "lose") and event.roles.keys() <= {"amount"}


def _sets_a_stranger(line: MarkedLine, event: TaggedEvent) -> bool:
    """A player's "mule, 6 HP" is not about their own sheet."""
    nouns = [words.start for words in event.roles.get("target", ()) if is_content(line, words.start)]
    strange = any(not line.marks.get(at) for at in nouns)
    return event.label == "set" and strange and not line.scene.may_narrate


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
        if escort:
            actors[:] = (range(words.start, at) if at in words[1:] else words for words in actors)
        start = escort.end if escort else at + 1 if line[at].text in ("and", ",") else len(line)
        for count in slots.find(line, "count", start):
            for kind in slots.find(line, "new_kind", count.end) + slots.find(line, "new_kinds", count.end):
                ends = line[kind.end].text != "'s" if escort else line[kind.end].text in STOPS
                if ends and not any(kind.end - 1 in words for words in actors):
                    actors.append(range(start, kind.end))


def _subject_suffers(line: MarkedLine, event: TaggedEvent) -> None:
    """Whoever takes damage, or heals, is its target."""
    if event.label in ("harm", "heal") and line[event.trigger.start].lemma in _UNDERGOING:
        targets = event.roles.get("target", [])
        if all(words.start < event.trigger.start for words in targets):
            listed = [words for words in event.roles.get("actor", ()) if line[words.stop].text == "and"]
            event.roles["target"] = (listed + targets) if targets else event.roles.get("actor", [])


def _without_places(line: MarkedLine, event: TaggedEvent) -> None:
    """No one takes the bag in "digs in the bag and takes it", or pays for the boat they get into."""
    things = event.roles.get("item", [])
    objects = [words for words in things if line[words.start - 1].text not in _PLACING]
    if things and (event.label == "pay" or (objects and event.label in ("take", "use", "give", "drop"))):
        event.roles["item"] = objects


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
