"""Fills a move's slots from an event's roles, as one of its rules directs."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from nlu.ground.events import TaggedEvent
from nlu.names import slots
from nlu.names.drafts import FrameDraft
from nlu.names.line import Found, MarkedLine, Who
from nlu.phrases.schema import EventRule
from nlu.phrases.templates import Slot
from nlu.text.tokens import STOPS


def drafts_for(line: MarkedLine, event: TaggedEvent, move: str, rule: EventRule) -> Iterator[FrameDraft]:
    """One draft, or one for each entry of the rule's list; none that lacks what the rule requires."""
    sources = {"trigger": [event.trigger], "around": [event.around], **event.roles}
    if rule.each != "item":  # of two weapons, the one beside the verb is in the hand
        sources["item"] = sorted(
            sources.get("item", []), key=lambda words: abs(words.start - event.trigger.start)
        )
    if "target" in rule.roles:  # a sword that is the target is not the weapon
        sources["around"] = _outside(event.around, event.roles.get("target", []))
    entries = sources.get(rule.each, []) if rule.each else []
    for spans in [sources | {str(rule.each): [entry]} for entry in entries] or [sources]:
        draft = FrameDraft(move, event.trigger.start, event.trigger.stop)
        met: set[str] = set()
        for source, wanted in rule.roles.items():
            for words in spans.get(source, ()):
                met.update(_fill(line, draft, wanted, words, adds=source != "around"))
        if all(any(each in met or draft.has(each) for each in need.split(" or ")) for need in rule.requires):
            draft.follow_its_item(line)
            draft.gather_modifiers(line, *_own_sentences(line, event, draft))
            yield draft


def _outside(words: range, holes: list[range]) -> list[range]:
    starts = [words.start, *(hole.stop for hole in holes)]
    stops = [*(hole.start for hole in holes), words.stop]
    return list(map(range, starts, stops))


def _own_sentences(line: MarkedLine, event: TaggedEvent, draft: FrameDraft) -> tuple[int, int]:
    """With what follows, if that opens with a modifier, as in "I go for it. With advantage!"."""
    around, trigger = event.around, event.trigger
    start = next((at + 1 for at in range(trigger.start, around.start - 1, -1) if line[at].text in STOPS), 0)
    end = next((at for at in range(draft.end, around.stop) if line[at].text in STOPS), around.stop)
    if line.first(end, min(end + 3, around.stop), "tag", "bonus", "power") is not None:
        end = around.stop
    return max(start, around.start), end


def _fill(
    line: MarkedLine, draft: FrameDraft, wanted: Iterable[str], words: range, adds: bool
) -> Iterator[str]:
    """Gives each field its best value among these words, and yields the kinds of slot that were found."""
    by_field: dict[str, list[str]] = {}
    for slot in map(Slot.parse, wanted):
        by_field.setdefault(slot.field or slots.field_of(slot.kind), []).append(slot.kind)
    for name, kinds in by_field.items():
        if best := _best(line, draft, kinds, words):
            start, found, kind = best
            if adds and draft.has(name) and isinstance(found.value, Who):
                draft.who[name] = _joined(line, draft.who[name], found.value)
            if adds or not draft.has(name):
                draft.put(name, start, found)
            if adds:
                draft.start, draft.end = min(draft.start, start), max(draft.end, found.end)
            yield kind


def _best(
    line: MarkedLine, draft: FrameDraft, kinds: list[str], words: range
) -> tuple[int, Found, str] | None:
    """A foe or an item of the scene, wherever it stands; else what comes first, and ends with the words."""
    ranked = (
        ((not _is_foe_or_item(found), at, order, abs(words.stop - found.end)), (at, found, kind))
        for order, kind in enumerate(kinds)
        for at in words
        for found in slots.find(line, kind, at)
        if draft.used.isdisjoint(range(at, found.end))
    )
    return min(ranked, key=lambda pair: pair[0], default=(None, None))[1]


def _is_foe_or_item(found: Found) -> bool:
    return found.sure and not (isinstance(found.value, Who) and found.value.friendly)


def _joined(line: MarkedLine, first: Who, second: Who) -> Who:
    """Two phrases are a list if both are in the scene. Otherwise the one that is says it better."""
    present = {figure.name for figure in (*line.scene.foes, *line.scene.party)}
    if second.vague or not second.names or not present.issuperset(second.names):
        return first
    if first.vague or not present.issuperset(first.names) or set(second.names) < set(first.names):
        return second
    if first.friendly != second.friendly:
        return second if first.friendly else first
    return replace(
        first, names=tuple(dict.fromkeys(first.names + second.names)), either=first.either or second.either
    )
