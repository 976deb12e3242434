"""Fills a move's slots from an event's roles, as one of its rules directs."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from nlu.ground.events import TaggedEvent
from nlu.ground.listing import listed_drafts
from nlu.names import slots
from nlu.names.drafts import FrameDraft
from nlu.names.items import ITEM_KINDS
from nlu.names.line import Found, MarkedLine, Who
from nlu.phrases.schema import EventRule
from nlu.phrases.templates import Slot
from nlu.text.tokens import STOPS

_FALLBACKS = ("around", "before", "after")  # these only fill what the roles leave empty


def drafts_for(line: MarkedLine, event: TaggedEvent, move: str, rule: EventRule) -> Iterator[FrameDraft]:
    """One draft, or one for each entry of the rule's list; none that lacks what the rule requires."""
    sentence, trigger, around = line.sentence(event.trigger.start), event.trigger, event.around
    sources = {
        "trigger": [trigger],
        "around": [around],
        "before": [range(max(sentence.start, around.start), trigger.start)],
        "after": [range(trigger.stop, min(sentence.stop, around.stop))],
        **event.roles,
    }
    # Of two weapons, the one beside the verb is in the hand.
    sources["item"] = sorted(
        sources.get("item", []),
        key=lambda words: (
            line.first(words.start, words.stop, *ITEM_KINDS) is None,
            abs(words.start - trigger.start),
        ),
    )
    if "target" in rule.roles:  # a sword that is the target is not the weapon
        sources["around"] = _outside(around, event.roles.get("target", []))
    entries = sources.get(rule.each, []) if rule.each else []
    for spans in [sources | {str(rule.each): [entry]} for entry in entries] or [sources]:
        draft = FrameDraft(move, trigger.start, trigger.stop)
        met: set[str] = set()
        for source, wanted in rule.roles.items():
            for words in spans.get(source, ()) if not (entries and source in ("before", "after")) else ():
                met.update(_fill(line, draft, wanted, words, adds=source not in _FALLBACKS))
        for slot in map(Slot.parse, rule.roles.get("lately", ())):
            _fill_from_narration(line, draft, slot)
        draft.follow_its_item(line)
        draft.gather_modifiers(line, *_own_sentences(line, event, draft))
        for each in listed_drafts(line, event, rule, draft):
            if all(
                any(one in met or one in rule.gives or each.has(one) for one in need.split(" or "))
                for need in rule.requires
            ):
                yield each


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
        if best := _best(line, draft, kinds, words, overlapping=adds):
            start, found, kind = best
            if adds and draft.has(name) and isinstance(found.value, Who):
                draft.who[name] = _joined(line, draft.who[name], found.value, line[start - 1].text == "and")
            if adds or not draft.has(name):
                draft.put(name, start, found)
            if adds:
                draft.start, draft.end = min(draft.start, start), max(draft.end, found.end)
            yield kind


def _fill_from_narration(line: MarkedLine, draft: FrameDraft, slot: Slot) -> None:
    terms = line.grammar.terms[slot.kind]
    if said := [terms[word] for word in line.scene.memory.words if word in terms]:
        draft.values.setdefault(slot.field or slot.kind, said[-1])
        draft.grounded = True


def _best(
    line: MarkedLine, draft: FrameDraft, kinds: list[str], words: range, overlapping: bool
) -> tuple[int, Found, str] | None:
    """A foe or an item of the scene, wherever it stands; else what comes first, and ends with the words.

    A role may have lost its first word, as "1" of "bandit 1", so a name that runs into it counts too.
    """
    early = [words.start - 1] if overlapping and words else []
    ranked = (
        ((not _is_foe_or_item(found), at, order, abs(words.stop - found.end)), (at, found, kind))
        for order, kind in enumerate(kinds)
        for at in (*early, *words)
        for found in slots.find(line, kind, at)
        if draft.used.isdisjoint(range(at, found.end))
        and (at in words or (found.sure and found.end > words.start))
    )
    return min(ranked, key=lambda pair: pair[0], default=(None, None))[1]


def _is_foe_or_item(found: Found) -> bool:
    return found.sure and not (isinstance(found.value, Who) and found.value.friendly)


def _joined(line: MarkedLine, first: Who, second: Who, mixed: bool) -> Who:
    """Two phrases are a list if both are in the scene. Otherwise the one that is says it better."""
    present = {figure.name for figure in (*line.scene.foes, *line.scene.party)}
    if second.vague or not second.names or not present.issuperset(second.names):
        return first
    if first.vague or not present.issuperset(first.names) or set(second.names) < set(first.names):
        return second
    if first.friendly != second.friendly and not mixed:
        return second if first.friendly else first
    return replace(
        first,
        names=tuple(dict.fromkeys(first.names + second.names)),
        either=first.either or second.either,
        listed=True,
    )
