"""A move that a line may make, with what speaks for it."""

from dataclasses import dataclass

from nlu.names.drafts import FrameDraft
from nlu.names.line import MarkedLine, Who
from nlu.phrases.grammar import Pattern

BEYOND_DOUBT, CONFIDENT, LIKELY, FAINT = 0.93, 0.8, 0.4, 0.15  # steps of the tagger's belief


@dataclass(slots=True)
class Candidate:
    draft: FrameDraft
    pattern: Pattern | None = None  # the template that matched
    whole_line: bool = False  # and left nothing but padding
    confidence: float | None = None  # the tagger's; None where it was not asked, or has no label for the move
    objection: str | None = None  # what the grammar of its clause says against it
    minor: bool = False  # it counts only in a line with no other move


def is_for_the_gm(line: MarkedLine, draft: FrameDraft) -> bool:
    """Whether this speaker may not make the move."""
    speaker, scene = line.grammar.moves[draft.move].speaker, line.scene
    if speaker == "anyone" or scene.may_narrate:
        return False
    return speaker == "gm" or not set(draft.targets) <= set(scene.mine)


def in_a_gms_mouth(line: MarkedLine, draft: FrameDraft) -> bool:
    """From a GM with no character "DEX save" is a call, and a blow of their own is no move at all."""
    move = line.grammar.moves[draft.move]
    if not line.scene.is_gm or line.scene.mine or "actor" in draft.who:
        return True
    if move.from_the_gm:
        draft.move, actor = move.from_the_gm, draft.values.pop("actor", None)
        if actor:
            draft.who["targets"] = Who((str(actor),), friendly=True)
        draft.gather(line, ["ally"], draft.start, line.sentence(draft.start).stop)
    return not (move.hostile or move.owned)
