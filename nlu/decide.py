"""Act when sure, ask when it is a move but something is open, and otherwise stay quiet."""

from dataclasses import replace

from nlu import slots
from nlu.drafts import Draft
from nlu.english import real_words
from nlu.frames import Findings
from nlu.line import PUNCTUATION, Line, Who
from nlu.reading import PARTY, Doubt, Reading
from nlu.schema import Move

Judged = tuple[Draft, Doubt | None]
NOTHING = Reading("ignore", why="Nothing in it declares a move.")
PROSE_WORDS = 14  # this many words besides the move's own make a paragraph
HEDGE_REACH = 8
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
    if drafts and not (drafts := _after_second_thoughts(line, drafts)):
        return Reading("ignore", why="The line takes its move back.")
    judged = [(draft, _doubt(line, draft, drafts)) for draft in drafts if not _is_self_harm(line, draft)]
    if not (judged := _strongest(judged, line.scene.offer_rolls)):
        return replace(NOTHING, why=findings.objection) if findings.objection else NOTHING
    for draft, doubt in judged:
        if doubt:
            return Reading("ask", draft.alternatives(), f"{_quote(line, draft)} {_DOUBTS[doubt]}.", doubt)
    said = " and ".join(dict.fromkeys(_quote(line, draft) for draft, _ in judged[:3]))
    return Reading("act", tuple(draft.frame() for draft, _ in judged), f"I read {said} as a move, made now.")


def _strongest(judged: list[Judged], offer_rolls: bool) -> list[Judged]:
    """A guess or a proposal counts only in a line that declares nothing outright."""
    for tier in ((None, "target", "ally", "spell", "narration"), ("proposal",), ("unsure",), ("risk",)):
        if found := [(draft, doubt) for draft, doubt in judged if doubt in tier]:
            return found if offer_rolls or "risk" not in tier else []
    return []


def _after_second_thoughts(line: Line, drafts: list[Draft]) -> list[Draft]:
    """What follows "no wait" replaces what came before it: the whole move, or just its target."""
    kept: list[Draft] = []
    for draft, limit in zip(drafts, [*(later.start + 1 for later in drafts[1:]), len(line)], strict=True):
        at = line.first(draft.end, limit, "retraction", "rewording")
        rest = line.skip(at, "retraction", "rewording", "filler") if at is not None else limit
        foes = slots.find(line, "present", rest + (line[rest].text == ",")) if draft.has("targets") else []
        if at is not None and foes and isinstance(foes[-1].value, Who):
            draft.who["targets"] = foes[-1].value
        elif at is not None and line.marked(at, "retraction"):
            continue
        kept.append(draft)
    return kept


def _is_self_harm(line: Line, draft: Draft) -> bool:
    """In "Rowan trips and he stabs Rowan" the attacker must be someone else."""
    aimed = line.grammar.moves[draft.move].hostile and draft.has("targets")
    return aimed and draft.who["targets"].names == line.scene.mine[:1] and not draft.has("actor")


def _doubt(line: Line, draft: Draft, drafts: list[Draft]) -> Doubt | None:
    move = line.grammar.moves[draft.move]
    targets = draft.who.get("targets")
    if move.hostile and targets and len(targets.names) > 1 and not targets.friendly:
        targets = draft.who["targets"] = replace(targets, either=True)
    if move.blow and targets and targets.vague and len(line.scene.party) > 1:
        draft.who["targets"] = Who(
            tuple(figure.name for figure in line.scene.party), either=True, friendly=True
        )
    if draft.doubt:
        return draft.doubt
    if move.owned and draft.has("item") and not (draft.item and draft.item.sure) and line.scene.mine:
        return "spell"
    if (move.hostile or draft.values.get("item") in move.hostile_with) and targets and targets.friendly:
        return "ally"
    if any(who.either for who in draft.who.values()):
        return "target"
    if draft.values.get("actor") == PARTY and _is_a_plan(line, draft, move):
        return "proposal"
    if move.hostile and not draft.grounded and _may_be_figurative(line, draft):
        return "unsure"
    if move.blow and len(line) - sum(each.end - each.start for each in drafts) >= PROSE_WORDS:
        return "narration"
    return None


def _is_a_plan(line: Line, draft: Draft, move: Move) -> bool:
    """One player cannot commit everyone with "I think we rest", nor with "we attack" and no foe in sight."""
    hedged = line.first(max(0, draft.start - HEDGE_REACH), draft.end, "hedge") is not None
    return hedged or (move.hostile and not draft.sure)


def _may_be_figurative(line: Line, draft: Draft) -> bool:
    """A blow at a mere thing, with more to say: "I attack the stain with bleach"."""
    at_a_thing = draft.has("targets") and draft.who["targets"].thing
    return (at_a_thing and line[draft.end].text not in PUNCTUATION) or _is_shop_talk(line, draft)


def _is_shop_talk(line: Line, draft: Draft) -> bool:
    """Words that no dictionary has and that are not written as names: "i hit it with xkill"."""
    real, known = real_words(), line.grammar.vocabulary
    return any(
        len(word.text) > 3
        and word.text.isalpha()
        and not (
            word.text in real or word.lemma in known or word.stem in line.roster.words or at in line.marks
        )
        and at not in draft.used
        and line.text[word.start].islower()
        for at, word in enumerate(line.words)
    )


def _quote(line: Line, draft: Draft) -> str:
    words = " ".join(line.typed(draft.start, draft.end).split())
    return f"“{words if len(words) <= LONGEST_QUOTE else words[:LONGEST_QUOTE] + '…'}”"
