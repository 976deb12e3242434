"""People say a thing twice, and take things back. This leaves each move of a line standing once."""

from nlu.decide.weighing import weigh
from nlu.evidence import CONFIDENT, Candidate
from nlu.names import slots
from nlu.names.drafts import FrameDraft
from nlu.names.line import MarkedLine, Who
from nlu.text.english import FINITE
from nlu.text.tokens import PUNCTUATION

_TENSELESS = frozenset({"hit", "cut"})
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


def may_retell(line: MarkedLine, draft: FrameDraft) -> bool:
    """Straight after one's own blow, "yes, I hit it" is as likely to be about that blow."""
    last, words = line.scene.my_last, {word.text for word in line.words[draft.start : draft.end + 1]}
    just_struck = last is not None and last == line.scene.table_last and last.targets == draft.targets
    return just_struck and not _TENSELESS.isdisjoint(words) and _IN_TURN.isdisjoint(words) and not draft.item


def only_retells(line: MarkedLine, draft: FrameDraft) -> bool:
    """With a remark beside it, it surely is: "well, I hit him at least". So is a GM's account of a blow."""
    moves, last = line.grammar.moves, line.scene.table_last
    if line.scene.is_gm and moves[draft.move].hostile and "actor" in draft.who:
        return last is not None and last.move in moves and moves[last.move].hostile
    if not (moves[draft.move].hostile and may_retell(line, draft)):
        return False
    remark = [word for word in line.words[draft.end :] if word.text not in PUNCTUATION]
    return (
        len(remark) > 1
        and line.first(draft.end, len(line), "melee", "ranged", "tag") is None
        and line[draft.end].text not in ("in", "on", "with")
    )


def _takes_back(line: MarkedLine, at: int) -> bool:
    """As "not really" does by itself, but not in "he had not really planned it"."""
    return line.marked(at, "retraction") is not None and line[at - 1].text not in FINITE


def each_once(line: MarkedLine, candidates: list[Candidate]) -> list[Candidate]:
    """Two verbs for one deed, as in "I charge the ogre and stab it", make one move."""
    kept: list[Candidate] = []
    for candidate in candidates:
        listed = line.grammar.moves[candidate.draft.move].lists or candidate.draft.has("amount")
        earlier = kept if listed else kept[-1:]
        first = next((each for each in earlier if _retells(line, each.draft, candidate.draft)), None)
        if first is None:
            kept.append(candidate)
            continue
        changes_it = candidate.draft.move != first.draft.move and candidate.draft.item
        if changes_it and weigh(line, candidate) != "act":
            continue  # a guess does not change a move
        if first.draft.doubt and not candidate.draft.doubt:
            first.draft.doubt = None
        first.draft.complete_from(candidate.draft)
        first.draft.end = max(first.draft.end, candidate.draft.end)
        first.pattern = first.pattern or candidate.pattern
        if first.confidence is not None:
            first.confidence += (1 - first.confidence) * (candidate.confidence or 0)  # each is evidence
    return kept


def without_the_covered(line: MarkedLine, candidates: list[Candidate]) -> list[Candidate]:
    """In "a week goes by, and you are all rested" the week passes once."""
    kept = list(candidates)
    for each in candidates:
        move = line.grammar.moves[each.draft.move]
        is_a_guess = each.draft.doubt == "unsure" and (each.confidence or 0) < CONFIDENT
        for part in (other for other in candidates if other.draft.move == move.covers and not is_a_guess):
            each.draft.gather(line, move.takes, part.draft.start, part.draft.end)
            if any(map(each.draft.has, ("hours", "length", "name"))):
                each.confidence = max(each.confidence or 0, part.confidence or 0) or None
                kept = [other for other in kept if other is not part]
    return kept


def _retells(line: MarkedLine, first: FrameDraft, second: FrameDraft) -> bool:
    between = {word.text for word in line.words[first.end : second.end + 1]}
    if not _IN_TURN.isdisjoint(between) or first.differs_from(second):
        return False
    if (
        first.has("item") != second.has("item")
        and (first.has("stat") or second.has("stat"))
        and first.has("amount") | second.has("amount")
    ):
        return False  # a thing, and money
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
