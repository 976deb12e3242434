"""One verb may hand out several things: "Isolde a horn, and Dax a cloak", "Pip 3, Odo 5"."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from nlu.ground.events import TaggedEvent
from nlu.names import slots
from nlu.names.foes import is_content
from nlu.names.line import MarkedLine

_TAKERS = {"award": "recipient", "give": "recipient", "harm": "target", "heal": "target", "afflict": "target"}
_AFTER_A_SUM = ("score", "stat", "tally", "friend", "foe")


def shared_out(line: MarkedLine, events: list[TaggedEvent]) -> Iterator[TaggedEvent]:
    """An event for each share."""
    main = (event for event in events if line[event.trigger.start - 1].text != "who")  # "Odo, who trips, 5"
    labels = {event.trigger.start: event.label for event in main}
    done: set[int] = set()  # sentences, by their start
    for event in events:
        sentence = line.sentence(event.trigger.start)
        if sentence.start in done:
            continue
        one_kind = all(labels.get(at, event.label) == event.label for at in sentence)
        if by_numbers := _by_numbers(line, event) if one_kind else []:
            done.add(sentence.start)
        yield from by_numbers or _by_roles(event)


def _by_numbers(line: MarkedLine, event: TaggedEvent) -> list[TaggedEvent]:
    """Names and numbers that take turns are read off the line, since the tagger loses its place in them."""
    words = line.sentence(event.trigger.start)
    of_things = event.label == "award" and any(w.start in words for w in event.roles.get("item", ()))
    if event.label not in ("harm", "heal", "award") or of_things or not line.scene.is_gm:
        return []
    runs = [
        (is_name, next(run)[1]) for is_name, run in groupby(_names_and_numbers(line, words), lambda p: p[0])
    ]
    pairs = [dict(pair) for pair in zip(runs[::2], runs[1::2], strict=False)]
    if len(pairs) < 2 or (len(runs) % 2 and not runs[0][0]) or _has_an_attacker(line, event):
        return []
    unit = line.first(words.start, words.stop, "tally") if event.label == "award" else None
    starts = [words.start, *(min(each.start for each in pair.values()) for pair in pairs[1:]), words.stop]
    shares = []
    for pair, (start, stop) in zip(pairs, pairwise(starts), strict=True):
        stat = line.first(start, stop, "stat", "tally")
        stat = unit if stat is None else stat
        roles = {_TAKERS[event.label]: [pair[True]], "amount": [pair[False]]}
        roles |= {} if stat is None else {"stat": [range(stat, stat + 1)]}
        shares.append(replace(event, roles=roles, trigger=pair[False], around=range(start, stop)))
    return shares


def _has_an_attacker(line: MarkedLine, event: TaggedEvent) -> bool:
    """Its name is no part of the list, in "the rat bites Pip for 2 and Odo for 3"."""
    return any(
        line.first(words.start, words.stop, "foe") is not None for words in event.roles.get("actor", ())
    )


def _names_and_numbers(line: MarkedLine, words: range) -> Iterator[tuple[bool, range]]:
    """Each with whether it is a name. A list of names is one."""
    at = words.start
    while at < words.stop:
        names = [found for kind in ("friend", "standing") for found in slots.find(line, kind, at)]
        counts_a_noun = is_content(line, at + 1) and not line.marked(at + 1, *_AFTER_A_SUM)  # "2 turns"
        a_sum = line[at].text.isdecimal() and not counts_a_noun
        found = names or slots.find(line, "dice", at) or (slots.find(line, "number", at) if a_sum else [])
        end = max((each.end for each in found), default=at + 1)
        if found:
            yield bool(names), range(at, end)
        at = end


def _by_roles(event: TaggedEvent) -> list[TaggedEvent]:
    taker = _TAKERS.get(event.label, "")
    roles = (taker, "item", "amount", "condition")
    in_order = sorted(((words, role) for role in roles for words in event.roles.get(role, ())), key=_start)
    runs = [list(run) for _, run in groupby(in_order, lambda pair: pair[1] == taker)]
    if not taker or len(runs) < 4 or len(runs) % 2:
        return [event]
    shares = []
    for first, second in zip(runs[::2], runs[1::2], strict=True):
        own: dict[str, list[range]] = {"actor": event.roles.get("actor", [])}
        for words, role in first + second:
            own.setdefault(role, []).append(words)
        shares.append(replace(event, roles=own))
    return shares


def _start(role: tuple[range, str]) -> int:
    return role[0].start
