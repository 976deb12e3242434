"""Whether the evidence for one move is enough to act, to ask, or neither."""

from nlu.evidence import CONFIDENT, LIKELY, Candidate
from nlu.names.drafts import FrameDraft
from nlu.names.line import MarkedLine
from nlu.reading import Decision


def weigh(line: MarkedLine, candidate: Candidate) -> Decision:
    """An objection from the grammar cancels one kind of evidence."""
    decision = _by_its_evidence(line, candidate)
    return decision if not candidate.objection else "ask" if decision == "act" else "ignore"


def vouch_for_each_other(candidates: list[Candidate]) -> None:
    """Once the tagger is confident that a line is play, its other sure forms need no more."""
    if any((each.confidence or 0) >= CONFIDENT and not each.objection for each in candidates):
        for each in candidates:
            if each.pattern and each.draft.doubt != "unsure" and each.confidence is not None:
                each.confidence = max(each.confidence, LIKELY)


def _by_its_evidence(line: MarkedLine, candidate: Candidate) -> Decision:
    """Two kinds of evidence act, and one asks. The kinds are a template, the tagger and the scene."""
    draft, confidence = candidate.draft, candidate.confidence
    templated = candidate.pattern is not None
    sure_form = templated and draft.doubt != "unsure"
    if candidate.whole_line or confidence is None:
        return "act" if sure_form else "ask"
    grounded = is_grounded(line, draft)
    if confidence >= CONFIDENT:
        return "act" if templated or (grounded and draft.doubt != "unsure") else "ask"
    if confidence >= LIKELY:
        armed = draft.item is not None and draft.item.sure and _names_a_foe(line, draft)
        if sure_form or (armed and draft.doubt != "unsure"):
            return "act"
        return "ask" if templated or grounded or draft.doubt == "risk" else "ignore"
    narrated = line.grammar.moves[draft.move].blow  # a GM retells blows far more often than deals them
    return "ask" if sure_form and grounded and not narrated else "ignore"


def is_grounded(line: MarkedLine, draft: FrameDraft) -> bool:
    """It names something of the scene or of the game, and is not aimed at a mere thing."""
    if "targets" in draft.who and draft.who["targets"].thing:
        return False
    return draft.grounded or _names_a_foe(line, draft)


def _names_a_foe(line: MarkedLine, draft: FrameDraft) -> bool:
    named = {name for who in draft.who.values() for name in who.names}
    return any(foe.name in named for foe in line.scene.foes)


def grounds(line: MarkedLine, candidate: Candidate) -> str:
    """The evidence, in words for players."""
    kinds = {
        "it has a form that I know": candidate.pattern is not None,
        "it reads like one": (candidate.confidence or 0) >= LIKELY,
        "it names something of the game": is_grounded(line, candidate.draft),
    }
    return ", and ".join(words for words, holds in kinds.items() if holds)
