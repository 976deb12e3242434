"""Shares out a line's roles and words among its triggers."""

from dataclasses import dataclass, field
from itertools import pairwise

from spacy.tokens import Doc

from nlu.evidence import LIKELY
from nlu.names.line import REACH, MarkedLine
from nlu.text.english import JOINERS, PREPOSITIONS
from nlu.text.tokens import PUNCTUATION, STOPS


@dataclass(slots=True)
class TaggedEvent:
    label: str
    mood: str
    confidence: float
    trigger: range
    around: range  # the words that belong to it
    roles: dict[str, list[range]] = field(default_factory=dict)


def tagged_events(doc: Doc) -> list[TaggedEvent]:
    line: MarkedLine = doc._.line
    triggers = doc.spans["triggers"]
    # "Let's" is spelt out as two words, of which the tagger may take only the second for the actor.
    roles = [
        (span.label_, range(span.start - (line.spelt(span.start - 1, span.end) == "let us"), span.end))
        for span in doc.spans["roles"]
    ]
    role_at = {at: role for role, words in roles for at in words}
    events = [
        TaggedEvent(span.label_, span.id_, confidence, range(span.start, span.end), range(0))
        for span, confidence in zip(triggers, triggers.attrs["scores"], strict=True)
    ]
    events = _without_faint_neighbours(events)
    bounds = [0, *(_boundary(line, role_at, *pair) for pair in pairwise(events)), len(line)]
    for event, start, end in zip(events, bounds, bounds[1:], strict=False):
        event.around = range(max(start, event.trigger.start - REACH), min(end, event.trigger.stop + REACH))
        for role, words in roles:
            if words.start in event.around:
                event.roles.setdefault(role, []).append(words)
    for earlier, event in pairwise(events):
        _inherit_roles(event, earlier)
    return events


def _inherit_roles(event: TaggedEvent, earlier: TaggedEvent) -> None:
    shared = {
        "actor": True,  # "she ducks and stabs"
        "item": earlier.label == "equip",  # "I switch to my bow and shoot"
        "target": event.label == "afflict",  # "Odo takes 2 and is frightened"
    }
    event.roles = {role: words for role, words in earlier.roles.items() if shared.get(role)} | event.roles


def _without_faint_neighbours(events: list[TaggedEvent]) -> list[TaggedEvent]:
    """A trigger that touches a stronger one, or is faint beside one, would only take its roles away."""
    lowest = min(LIKELY, max((event.confidence for event in events), default=0) / 2)
    touching = (pair for pair in pairwise(events) if pair[0].trigger.stop == pair[1].trigger.start)
    weaker = {min(pair, key=lambda event: event.confidence).trigger for pair in touching}
    return [event for event in events if event.confidence >= lowest and event.trigger not in weaker]


def _boundary(line: MarkedLine, role_at: dict[int, str], first: TaggedEvent, second: TaggedEvent) -> int:
    """The end of a sentence between two triggers, or else the first pause that starts something new."""
    between = range(first.trigger.stop, second.trigger.start)
    for at in between:
        if line[at].text in STOPS:
            return at + 1
    for at in between:
        pauses = at not in role_at and (line[at].text in PUNCTUATION or line[at].text in JOINERS)
        after = at + 1 + (line[at + 1].text in JOINERS)
        lists = after in role_at and role_at[after] == role_at.get(at - 1 - (line[at - 1].text == ","))
        if pauses and not lists and line[after].text not in PREPOSITIONS:
            return at
    return second.trigger.start
