"""Act when sure, ask when it is a move but something is open, and otherwise stay quiet."""

from dataclasses import replace

from nlu.drafts import Draft
from nlu.frames import MOST_MOVES, Findings
from nlu.line import Line
from nlu.reading import Doubt, Reading

NOTHING = Reading("ignore", why="Nothing in it declares a move.")
PROSE_WORDS = 14  # this many words besides the move's own make a paragraph
LONGEST_QUOTE = 80
_DOUBTS: dict[Doubt, str] = {
    "target": "could mean more than one target",
    "ally": "is aimed at one of the party",
    "proposal": "sounds like a proposal",
    "risk": "sounds risky, but names no roll",
    "spell": "names no spell that you carry",
    "narration": "is a blow inside a piece of narration",
    "unsure": "may be a move",
}


def decide(line: Line, findings: Findings) -> Reading:
    drafts = findings.drafts
    if len(drafts) > MOST_MOVES:
        return Reading("ignore", why=f"It holds more than {MOST_MOVES} moves; send them a few at a time.")
    if line.first(drafts[-1].end if drafts else len(line), len(line), "retraction") is not None:
        return Reading("ignore", why="The line takes its move back.")
    doubts = [(draft, _doubt(line, draft, drafts)) for draft in drafts if not _is_self_harm(line, draft)]
    weighty = [(draft, doubt) for draft, doubt in doubts if doubt not in ("risk", "unsure")]
    offers = [pair for pair in doubts if pair[1] != "risk" or line.scene.offer_rolls]
    if not (doubts := weighty or offers[:1]):
        return replace(NOTHING, why=findings.objection) if findings.objection else NOTHING
    firm = [pair for pair in doubts if pair[1] != "proposal"] or doubts
    for draft, doubt in firm:
        if doubt:
            return Reading("ask", draft.alternatives(), f"{_quote(line, draft)} {_DOUBTS[doubt]}.", doubt)
    said = " and ".join(dict.fromkeys(_quote(line, draft) for draft, _ in firm[:3]))
    return Reading("act", tuple(draft.frame() for draft, _ in firm), f"I read {said} as a move, made now.")


def _is_self_harm(line: Line, draft: Draft) -> bool:
    """In "Rowan trips and he stabs Rowan" the attacker must be someone else."""
    aimed = line.grammar.moves[draft.move].hostile and draft.has("targets")
    return aimed and draft.who["targets"].names == line.scene.mine[:1] and not draft.has("actor")


def _doubt(line: Line, draft: Draft, drafts: list[Draft]) -> Doubt | None:
    move = line.grammar.moves[draft.move]
    targets = draft.who.get("targets")
    if move.hostile and targets and len(targets.names) > 1 and not targets.friendly:
        targets = draft.who["targets"] = replace(targets, either=True)
    if draft.doubt:
        return draft.doubt
    if move.owned and draft.has("item") and not (draft.item and draft.item.sure) and line.scene.mine:
        return "spell"
    if (move.hostile or draft.values.get("item") in move.hostile_with) and targets and targets.friendly:
        return "ally"
    if any(who.either for who in draft.who.values()):
        return "target"
    if move.blow and len(line) - sum(each.end - each.start for each in drafts) >= PROSE_WORDS:
        return "narration"
    return None


def _quote(line: Line, draft: Draft) -> str:
    words = " ".join(line.typed(draft.start, draft.end).split())
    return f"“{words if len(words) <= LONGEST_QUOTE else words[:LONGEST_QUOTE] + '…'}”"
