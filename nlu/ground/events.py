"""Shares out a line's roles and words among its triggers."""

from dataclasses import dataclass, field
from itertools import pairwise

from spacy.tokens import Doc

from nlu.evidence import LIKELY
from nlu.ground.spans import fitted_roles
from nlu.names.line import REACH, MarkedLine
from nlu.phrases.labels import IN_PASSING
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
    runner_up: str = ""  # the label that the tagger thought next likeliest


def tagged_events(doc: Doc) -> tuple[list[TaggedEvent], list[TaggedEvent]]:
    """Those that happen, with their roles; and what is only there in passing."""
    line: MarkedLine = doc._.line
    triggers, roles = doc.spans["triggers"], fitted_roles(line, doc.spans["roles"])
    role_at = {at: role for role, words in roles for at in words}
    tagged = [
        TaggedEvent(span.label_, span.id_, confidence, range(span.start, span.end), range(0), {}, span.kb_id_)
        for span, confidence in zip(triggers, triggers.attrs["scores"], strict=True)
    ]
    events = _joined(
        line, _without_faint_neighbours([each for each in tagged if each.label not in IN_PASSING])
    )
    bounds = [0, *(_boundary(line, role_at, *pair) for pair in pairwise(events)), len(line)]
    for event, start, end in zip(events, bounds, bounds[1:], strict=False):
        stop = _before_any_remark(line, event, min(end, event.trigger.stop + REACH))
        event.around = range(max(start, event.trigger.start - REACH), stop)
        for role, words in roles:
            if words.start in event.around:
                event.roles.setdefault(role, []).append(words)
    return events, [each for each in tagged if each.label in IN_PASSING]


def _before_any_remark(line: MarkedLine, event: TaggedEvent, stop: int) -> int:
    """In "Pip, roll DEX. Hazel, you're fine" the call ends before Hazel."""
    for at in range(event.trigger.stop, stop) if event.label in ("call", "harm") else ():
        if line[at - 1].text in PUNCTUATION | {"and"} and (friend := line.marked(at, "friend")):
            verb = friend.end + (line[friend.end].text == ",")
            verb += line[verb].text == "you"
            if line[verb].text in ("are", "is", "'s", "can") and line[verb + 1].text not in ("too", "also"):
                return at
    return stop


def _joined(line: MarkedLine, events: list[TaggedEvent]) -> list[TaggedEvent]:
    kept = events[:1]
    for event in events[1:]:
        if _are_one(line, kept[-1], event):
            kept[-1] = max(kept[-1], event, key=lambda each: each.confidence)
        else:
            kept.append(event)
    return kept


def _are_one(line: MarkedLine, first: TaggedEvent, second: TaggedEvent) -> bool:
    """As the two triggers of "take 4 damage" are, and those of "has 9 HP and does d6"."""
    start, stop = first.trigger.stop, second.trigger.start
    if first.label == second.label == "set":
        return stop in line.sentence(start) and line.first(start, stop, "foe", "friend") is None
    pauses = any(line[at].text in PUNCTUATION | JOINERS for at in range(start, stop))
    return first.label == second.label and stop - start < 3 and not pauses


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
