"""Act when sure, ask when it is a move but something is open, and otherwise stay quiet."""

from dataclasses import replace
from itertools import takewhile

from spacy.tokens import Doc

from nlu.decide.arrivals import with_numbers_for_each_arrival
from nlu.decide.leftovers import clause_around, left_out, quoted
from nlu.decide.retelling import (
    after_second_thoughts,
    each_once,
    may_retell,
    only_retells,
    without_the_covered,
)
from nlu.decide.settling import involves_only_the_absent, offer_each_foe, settle
from nlu.decide.weighing import grounds, vouch_for_each_other, weigh
from nlu.evidence import CONFIDENT, LIKELY, Candidate
from nlu.grammar import answers
from nlu.grammar.clauses import clauses_of
from nlu.grammar.echoes import echo
from nlu.grammar.search import MOST_MOVES
from nlu.names.drafts import FrameDraft
from nlu.names.line import MarkedLine, Who
from nlu.reading import PARTY, Doubt, Frame, Reading

Judged = tuple[Candidate, Doubt | None]
NOTHING = "Nothing in it declares a move."
PROSE_WORDS = 14  # this many words besides the move's own make a paragraph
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
    reading = _reading(line, doc._.candidates, doc._.unmet, doc._.objection)
    answered = doc._.answered or answers.by_trying(line, doc._.candidates)
    if answered and (not reading.frames or reading.doubt in ("unsure", "risk")):  # a new move beats it
        reading = answered.reading(line)
    elif reading.decision != "act" and (worded := answers.in_own_words(line)):
        reading = worded
    elif reading.decision != "act" and (echoed := echo(line)):
        reading = echoed
    elif reading.frames:
        reading = _with_opening(doc, reading, doc._.candidates[0].draft.start)
    elif doc._.unmet and not line.scene.wary:
        draft = doc._.unmet[0].draft
        why = f"{clause_around(line, draft.start)} reads like a move, but I could not make out all of it."
        reading = Reading("ask", (draft.frame(),), why, "incomplete")
    doc._.reading = reading
    return doc


def _reading(
    line: MarkedLine, found: list[Candidate], unmet: list[Candidate], objection: str | None
) -> Reading:
    if len(found) > MOST_MOVES:
        return Reading("ignore", why=f"It holds more than {MOST_MOVES} moves; send them a few at a time.")
    vouch_for_each_other(line, found)
    standing = [each for each in found if weigh(line, each) != "ignore" and _is_possible(line, each.draft)]
    if not standing:
        unheard = found and (found[0].objection or f"{_quote(line, found[0].draft)} reads like talk.")
        return Reading("ignore", why=objection or unheard or NOTHING)
    if not (standing := after_second_thoughts(line, standing)):
        return Reading("ignore", why="The line takes its move back.")
    standing = each_once(line, _without_the_minor(line, standing))
    standing = with_numbers_for_each_arrival(line, without_the_covered(line, standing))
    if any("or" in (line[each.draft.start].text, line[each.draft.start - 1].text) for each in standing[1:]):
        return Reading("ignore", why="“or” leaves open which it is.")
    for each in standing:
        settle(line, each.draft)
    judged = _worth_acting_on(line, [(each, _doubt(line, each, standing)) for each in standing])
    if not judged:
        unwanted = "It may be a move, but you have not wanted my last offers."
        risky = "It sounds risky, but calling for rolls is left to the GM."
        why = unwanted if line.scene.wary else "It only weighs a move."
        return Reading("ignore", why=risky if standing[0].draft.doubt == "risk" else why)
    sure = [candidate for candidate, _ in takewhile(lambda each: each[1] is None, judged)]
    question = _question(line, judged[len(sure) :])
    if question and not sure:
        return question
    said = " and ".join(dict.fromkeys(_quote(line, each.draft) for each in sure[:3]))
    why = f"I read {said} as a move, made now: {grounds(line, sure[0])}."
    frames = tuple(each.draft.frame() for each in sure)
    return Reading(
        "act", frames, why, then=question, left_out=left_out(line, [each for each, _ in judged], unmet)
    )


def _without_the_minor(line: MarkedLine, candidates: list[Candidate]) -> list[Candidate]:
    """Drawing a sword is part of the blow, but a mere guess at a blow does not displace it."""
    major = [each for each in candidates if not each.minor]
    guessed = all(weigh(line, each) == "ask" and (each.confidence or 1) < CONFIDENT for each in major)
    if guessed and any(each.minor and weigh(line, each) == "act" for each in candidates):
        moves = line.grammar.moves
        return [each for each in candidates if each.minor or not moves[each.draft.move].hostile]
    kept = {each.draft.move for each in major}
    return [
        each
        for each in candidates
        if each.draft.move in kept or _is_more_bookkeeping(line, each.draft, major)
    ] or candidates


def _is_more_bookkeeping(line: MarkedLine, draft: FrameDraft, major: list[Candidate]) -> bool:
    """As the key is in "I pay Odo and take the key"."""
    others = [each.draft for each in major]
    only_books = all(line.grammar.moves[each.move].narrated for each in (draft, *others))
    return (
        only_books
        and (draft.sure or draft.grounded)
        and all(each.values.get("item") != draft.values.get("item") for each in others)
    )


def _question(line: MarkedLine, judged: list[Judged]) -> Reading | None:
    """About the first of these. The others follow, with the same answer if they have the same doubt."""
    if not judged or (doubt := judged[0][1]) is None:
        return None
    draft, rest = judged[0][0].draft, [each for each, _ in judged[1:]]
    offer_each_foe(line, draft)
    alternatives = draft.alternatives()

    def following(n: int) -> tuple[Frame, ...]:
        ways = ((each.draft.alternatives(), each.draft.who == draft.who) for each in rest)
        return tuple(frames[n if shared and n < len(frames) else 0] for frames, shared in ways)

    sequels = tuple(map(following, range(len(alternatives)))) if rest else ()
    return Reading("ask", alternatives, f"{_quote(line, draft)} {_DOUBTS[doubt]}.", doubt, sequels=sequels)


def _worth_acting_on(line: MarkedLine, judged: list[Judged]) -> list[Judged]:
    """A proposal or a risk counts only in a line that declares nothing outright. A guess then comes last."""
    guesses = [pair for pair in judged if pair[1] == "unsure"]
    if line.scene.wary:
        guesses = [pair for pair in guesses if (pair[0].confidence or 0) >= CONFIDENT]
    if found := [pair for pair in judged if pair[1] in (None, "target", "ally", "spell", "narration")]:
        others = [pair for pair in guesses if _is_more_than_a_guess(line, pair[0])]
        return found + (others if all(doubt is None for _, doubt in found) else [])
    proposals = [pair for pair in judged if pair[1] == "proposal" and _is_worth_offering(line, pair[0])]
    risks = (
        [pair for pair in judged if pair[1] == "risk"]
        if line.scene.offer_rolls and not line.scene.wary
        else []
    )
    return proposals or guesses or risks[:1]


def _is_more_than_a_guess(line: MarkedLine, guess: Candidate) -> bool:
    """Beside a sure move, it must name something of the scene, or move gear or money."""
    books = line.grammar.moves[guess.draft.move].narrated and guess.draft.grounded
    return (guess.draft.sure or (books and (guess.confidence or 0) >= LIKELY)) and not guess.objection


def _is_worth_offering(line: MarkedLine, proposal: Candidate) -> bool:
    """Not while people weigh it against something else."""
    rest = line.words[proposal.draft.end : line.sentence(proposal.draft.end).stop]
    return not (line.scene.wary or proposal.objection or any(word.text == "or" for word in rest[:-2]))


def _is_possible(line: MarkedLine, draft: FrameDraft) -> bool:
    return not (
        _is_self_harm(line, draft) or involves_only_the_absent(line, draft) or only_retells(line, draft)
    )


def _is_self_harm(line: MarkedLine, draft: FrameDraft) -> bool:
    """In "Rowan trips and he stabs Rowan" the attacker must be someone else."""
    aimed = line.grammar.moves[draft.move].hostile and draft.has("targets")
    return aimed and draft.targets == line.scene.mine[:1] and not draft.has("actor")


def _doubt(line: MarkedLine, candidate: Candidate, candidates: list[Candidate]) -> Doubt | None:
    draft = candidate.draft
    move, targets = line.grammar.moves[draft.move], draft.who.get("targets", Who())
    if draft.doubt not in (None, "unsure"):
        return draft.doubt
    if weigh(line, candidate) == "ask" or (move.hostile and (targets.thing or may_retell(line, draft))):
        return "unsure"
    if move.owned and not (draft.item and draft.item.sure) and line.scene.mine:
        return "spell"
    if (move.hostile or draft.values.get("item") in move.hostile_with) and targets.friendly:
        return "ally"
    if draft.other_items or any(who.either for who in draft.who.values()):
        return "target"
    if draft.values.get("actor") == PARTY and move.hostile and not draft.sure:
        return "proposal"  # one player cannot commit everyone to a fight with no foe in sight
    prose = len(line) - sum(each.draft.end - each.draft.start for each in candidates) >= PROSE_WORDS
    return "narration" if move.blow and prose and candidate.confidence is None else None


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
    return quoted(line, draft.start, draft.end)
