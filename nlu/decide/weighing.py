"""Whether the evidence for one move is enough to act, to ask, or neither."""

from nlu.evidence import BEYOND_DOUBT, CONFIDENT, FAINT, LIKELY, Candidate
from nlu.names.drafts import FrameDraft
from nlu.names.line import MarkedLine
from nlu.names.narrowing import standing
from nlu.reading import Decision

_SUBJECTS = frozenset({"#me", "#we", "#friend"})


def weigh(line: MarkedLine, candidate: Candidate) -> Decision:
    """An objection from the grammar cancels one kind of evidence."""
    decision = _by_its_evidence(line, candidate)
    return decision if not candidate.objection else "ask" if decision == "act" else "ignore"


def vouch_for_each_other(line: MarkedLine, candidates: list[Candidate]) -> None:
    """Once the tagger is sure that a line is play, its sure forms, and more of the same, need no more."""
    if any((each.confidence or 0) >= CONFIDENT and not each.objection for each in candidates):
        for each in candidates:
            if each.pattern and each.draft.doubt != "unsure" and each.confidence is not None:
                each.confidence = max(each.confidence, LIKELY)
    sure_moves = {
        each.draft.move for each in candidates if (each.confidence or 0) >= CONFIDENT and not each.objection
    }
    for each in candidates:
        if (
            each.draft.move in sure_moves
            and is_grounded(line, each.draft)
            and (each.confidence or 0) >= LIKELY
        ):
            each.confidence = max(each.confidence or 0, CONFIDENT)


def _by_its_evidence(line: MarkedLine, candidate: Candidate) -> Decision:
    """Two kinds of evidence act, and one asks. The kinds are a template, the tagger and the scene."""
    draft, confidence = candidate.draft, candidate.confidence
    templated = candidate.pattern is not None
    sure_form = templated and draft.doubt != "unsure"
    if candidate.whole_line or confidence is None:
        return "act" if sure_form else "ask"
    move, grounded = line.grammar.moves[draft.move], is_grounded(line, draft)
    if confidence >= CONFIDENT:
        # A word of the game, with no one to do it, is how people talk of much else: "check the str".
        unowned = not (draft.sure or line.scene.is_gm or line.emote) and _SUBJECTS.isdisjoint(line.signs)
        supported = grounded and draft.doubt != "unsure" and not (unowned and confidence < BEYOND_DOUBT)
        return "act" if templated or supported else "ask"
    if confidence >= LIKELY:
        armed = draft.item is not None and draft.item.sure and _names_a_foe(line, draft)
        if sure_form or (armed and draft.doubt != "unsure"):
            return "act"
        in_a_fight = move.hostile and standing(line) and not draft.targets
        return "ask" if templated or grounded or in_a_fight or draft.doubt == "risk" else "ignore"
    retold = move.blow and move.to_addressee  # a GM retells blows far more often than deals them
    hinted = confidence >= FAINT and draft.doubt is None and _lacks_nothing(line, draft)
    return "ask" if (sure_form and grounded and not retold) or hinted else "ignore"


def _lacks_nothing(line: MarkedLine, draft: FrameDraft) -> bool:
    """It names whom or what it is about. A GM's ruling has its stat or condition, and a blow its weapon."""
    move, at_hand = line.grammar.moves[draft.move], draft.item is not None and draft.item.sure
    if line.scene.is_gm and move.to_addressee:
        by_name = draft.has("targets") and not draft.who["targets"].vague and "#friend" in line.signs
        ruling = draft.has("stat") or draft.has("name") or draft.has("actor") or at_hand
        return (
            (draft.grounded or at_hand)
            and ruling
            and (by_name or not (draft.has("amount") or draft.has("actor")))
        )
    if move.hostile:
        return at_hand and _names_a_foe(line, draft)
    return at_hand or (line.scene.is_gm and is_grounded(line, draft)) or (move.narrated and draft.grounded)


def is_grounded(line: MarkedLine, draft: FrameDraft) -> bool:
    """It names something of the scene or of the game, and is not aimed at a mere thing."""
    if "targets" in draft.who and draft.who["targets"].thing:
        return False
    move, scene = line.grammar.moves[draft.move], line.scene
    called_for = move.from_the_gm and draft.doubt != "risk" and any(each.call for each in scene.questions)
    ruling = scene.is_gm and move.to_addressee and (draft.has("amount") or draft.has("item"))
    return bool(draft.grounded or _names_a_foe(line, draft) or called_for or ruling)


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
