"""Act when sure, ask when it is a move but something is open, and otherwise stay quiet."""

from dataclasses import replace
from itertools import takewhile

from spacy.tokens import Doc

from nlu.decide.retelling import after_second_thoughts, each_once
from nlu.decide.weighing import grounds, vouch_for_each_other, weigh
from nlu.evidence import Candidate
from nlu.grammar import answers
from nlu.grammar.clauses import clauses_of
from nlu.grammar.search import MOST_MOVES
from nlu.names.drafts import FrameDraft
from nlu.names.line import MarkedLine, Who
from nlu.reading import PARTY, Doubt, Reading

Judged = tuple[Candidate, Doubt | None]
NOTHING = "Nothing in it declares a move."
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


def decide(doc: Doc) -> Doc:
    """Sets `doc._.reading`, if no earlier stage has."""
    if doc._.reading is not None:
        return doc
    line: MarkedLine = doc._.line
    reading = _reading(line, doc._.candidates, doc._.objection)
    if reading.frames:
        reading = _with_opening(doc, reading, doc._.candidates[0].draft.start)
    elif doc._.answered:  # a new move beats a loose answer
        reading = doc._.answered.reading(line)
    doc._.reading = reading
    return doc


def _reading(line: MarkedLine, found: list[Candidate], objection: str | None) -> Reading:
    if len(found) > MOST_MOVES:
        return Reading("ignore", why=f"It holds more than {MOST_MOVES} moves; send them a few at a time.")
    vouch_for_each_other(found)
    standing = [
        each for each in found if weigh(line, each) != "ignore" and not _is_self_harm(line, each.draft)
    ]
    if not standing:
        unheard = found and (found[0].objection or f"{_quote(line, found[0].draft)} reads like talk.")
        return Reading("ignore", why=objection or unheard or NOTHING)
    if not (standing := after_second_thoughts(line, standing)):
        return Reading("ignore", why="The line takes its move back.")
    standing = each_once(line, [each for each in standing if not each.minor] or standing)
    if any("or" in (line[each.draft.start].text, line[each.draft.start - 1].text) for each in standing[1:]):
        return Reading("ignore", why="“or” leaves open which it is.")
    judged = _strongest([(each, _doubt(line, each, standing)) for each in standing], line.scene.offer_rolls)
    if not judged:
        return Reading("ignore", why="It sounds risky, but calling for rolls is left to the GM.")
    sure = [candidate for candidate, _ in takewhile(lambda each: each[1] is None, judged)]
    question = next((_question(line, candidate.draft, doubt) for candidate, doubt in judged if doubt), None)
    if question and not sure:
        return question
    said = " and ".join(dict.fromkeys(_quote(line, each.draft) for each in sure[:3]))
    why = f"I read {said} as a move, made now: {grounds(line, sure[0])}."
    return Reading("act", tuple(each.draft.frame() for each in sure), why, then=question)


def _question(line: MarkedLine, draft: FrameDraft, doubt: Doubt) -> Reading:
    return Reading("ask", draft.alternatives(), f"{_quote(line, draft)} {_DOUBTS[doubt]}.", doubt)


def _strongest(judged: list[Judged], offer_rolls: bool) -> list[Judged]:
    """A guess or a proposal counts only in a line that declares nothing outright."""
    for tier in ((None, "target", "ally", "spell", "narration"), ("proposal",), ("unsure",), ("risk",)):
        if found := [(candidate, doubt) for candidate, doubt in judged if doubt in tier]:
            return found if offer_rolls or "risk" not in tier else []
    return []


def _is_self_harm(line: MarkedLine, draft: FrameDraft) -> bool:
    """In "Rowan trips and he stabs Rowan" the attacker must be someone else."""
    aimed = line.grammar.moves[draft.move].hostile and draft.has("targets")
    return aimed and draft.targets == line.scene.mine[:1] and not draft.has("actor")


def _doubt(line: MarkedLine, candidate: Candidate, candidates: list[Candidate]) -> Doubt | None:
    draft = candidate.draft
    move, targets = line.grammar.moves[draft.move], _settle_targets(line, draft)
    if draft.doubt not in (None, "unsure"):
        return draft.doubt
    if weigh(line, candidate) == "ask":
        return "unsure"
    if move.owned and not (draft.item and draft.item.sure) and line.scene.mine:
        return "spell"
    if (move.hostile or draft.values.get("item") in move.hostile_with) and targets.friendly:
        return "ally"
    if any(who.either for who in draft.who.values()):
        return "target"
    if draft.values.get("actor") == PARTY and move.hostile and not draft.sure:
        return "proposal"  # one player cannot commit everyone to a fight with no foe in sight
    prose = len(line) - sum(each.draft.end - each.draft.start for each in candidates) >= PROSE_WORDS
    return "narration" if move.blow and prose and candidate.confidence is None else None


def _settle_targets(line: MarkedLine, draft: FrameDraft) -> Who:
    """A blow has one target, so several foes, or a bare "you", are alternatives."""
    move, party = line.grammar.moves[draft.move], line.scene.party
    targets = draft.who.get("targets", Who())
    if move.hostile and len(targets.names) > 1 and not targets.friendly:
        targets = draft.who["targets"] = replace(targets, either=True)
    if move.blow and targets.vague and len(party) > 1:
        targets = draft.who["targets"] = Who(tuple(each.name for each in party), either=True, friendly=True)
    return targets


def _with_opening(doc: Doc, reading: Reading, start: int) -> Reading:
    """Before its move, a line may answer a question or take back the last move."""
    line: MarkedLine = doc._.line
    if line.scene.questions and not line.marked(0, "filler"):
        for end in reversed([clause.start for clause in clauses_of(doc)[1:4] if clause.start <= start]):
            if (found := answers.answer(line, end)) and found.outright:
                return replace(reading, answer=found.answer)
    if line.scene.my_last and line.first(0, min(start + 2, 8), "correction") is not None:
        return replace(reading, corrects=line.grammar.moves[reading.frames[0].move].repeatable)
    return reading


def _quote(line: MarkedLine, draft: FrameDraft) -> str:
    words = " ".join(line.typed(draft.start, draft.end).split())
    return f"“{words if len(words) <= LONGEST_QUOTE else words[:LONGEST_QUOTE] + '…'}”"
