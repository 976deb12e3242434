"""People say a thing twice, and take things back. This leaves each move of a line standing once."""

from nlu.decide.weighing import weigh
from nlu.evidence import Candidate
from nlu.names import slots
from nlu.names.drafts import FrameDraft
from nlu.names.line import MarkedLine, Who
from nlu.text.english import FINITE

_IN_TURN = frozenset({"again", "also", "another"})


def after_second_thoughts(line: MarkedLine, candidates: list[Candidate]) -> list[Candidate]:
    """What follows "no wait" replaces what came before it: the whole move, or just its target."""
    kept: list[Candidate] = []
    limits = [*(later.draft.start + 1 for later in candidates[1:]), len(line)]
    for candidate, limit in zip(candidates, limits, strict=False):
        draft = candidate.draft
        at = line.first(min(draft.starts.values(), default=draft.end), limit, "retraction", "rewording")
        rest = line.skip(at, "retraction", "rewording", "filler") if at is not None else limit
        foes = slots.find(line, "present", rest + (line[rest].text == ",")) if draft.has("targets") else []
        if at is not None and foes and isinstance(foes[-1].value, Who):
            draft.who["targets"] = foes[-1].value
        elif at is not None and _takes_back(line, at):
            continue
        kept.append(candidate)
    return kept


def _takes_back(line: MarkedLine, at: int) -> bool:
    """As "not really" does by itself, but not in "he had not really planned it"."""
    return line.marked(at, "retraction") is not None and line[at - 1].text not in FINITE


def each_once(line: MarkedLine, candidates: list[Candidate]) -> list[Candidate]:
    """Two verbs for one deed, as in "I charge the ogre and stab it", make one move."""
    kept: list[Candidate] = []
    for candidate in candidates:
        first = kept[-1] if kept else None
        if first is None or not _retells(line, first.draft, candidate.draft):
            kept.append(candidate)
            continue
        if candidate.draft.move != first.draft.move and weigh(line, candidate) != "act":
            continue  # a guess does not change a move
        if first.draft.doubt and not candidate.draft.doubt:
            first.draft.doubt = None
        first.draft.complete_from(candidate.draft)
        first.draft.end = max(first.draft.end, candidate.draft.end)
        first.pattern = first.pattern or candidate.pattern
        if first.confidence is not None:
            first.confidence = max(first.confidence, candidate.confidence or 0)
    return kept


def _retells(line: MarkedLine, first: FrameDraft, second: FrameDraft) -> bool:
    between = {word.text for word in line.words[first.end : second.end + 1]}
    if not _IN_TURN.isdisjoint(between) or first.differs_from(second):
        return False
    if first.move == second.move:
        return True
    moves = line.grammar.moves
    turns_to_another = "and" in between and second.has("targets") and not first.has("targets")
    if ("then" in between or turns_to_another) and "targets" in first.who:
        return False
    refines = second.move in moves[first.move].becomes.values() and not first.item
    restates = first.move in moves[second.move].becomes.values() and not second.item
    summary = _is_in_brackets(line, second) and moves[first.move].repeatable and not second.has("targets")
    return refines or ((restates or summary) and line[second.start].text != "and")


def _is_in_brackets(line: MarkedLine, draft: FrameDraft) -> bool:
    before = line.text[: line[draft.start].start]
    return max(map(before.rfind, "([")) > max(map(before.rfind, ")]"))
