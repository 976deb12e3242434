"""Finds the moves in a line's clauses and fills their slots."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from nlu.context import Context
from nlu.drafts import Draft
from nlu.gates import Gates
from nlu.grammar import Pattern
from nlu.leads import LONGEST_LEAD, Clause
from nlu.line import Line, Who
from nlu.matching import GAP, Match, Matching
from nlu.senses import REACH
from nlu.shortlist import Shortlist

MOST_MOVES = 12
OTHER_TALK = 14  # words and punctuation besides the move's own
_OPEN_MOODS = ("declared", "proposed")  # in any other, a deed is never a move
_SAME_IN_THE_PAST = frozenset({"hit", "cut", "beat"})
_LOOKING_BACK = frozenset({"was", "were", "did", "had", "though", "already", "missed", "rolled", "thought"})


@dataclass(slots=True)
class Findings:
    drafts: list[Draft] = field(default_factory=list)
    objection: str | None = None  # why the first near miss was let pass


class Search:
    def __init__(self, line: Line, shortlist: Shortlist) -> None:
        self._line = line
        guesses = {each: at for each, at in shortlist.items() if each.rule.doubt or each.rule.last_resort}
        self._sure = Matching(line, {each: at for each, at in shortlist.items() if each not in guesses})
        self._guesses = Matching(line, guesses)
        self._gates = Gates(line)
        self._findings = Findings()
        self._refused: list[int] = []  # where the clauses begin that hold a near miss

    def find(self, clauses: list[Clause]) -> Findings:
        chosen = self._choose(clauses)
        if len(chosen) > MOST_MOVES:
            return Findings(objection=f"It holds more than {MOST_MOVES} moves; send them a few at a time.")
        chosen = self._without_minor(chosen)
        if len(chosen) > 1 and any(self._line[clause.start].text == "or" for _, clause in chosen):
            return Findings(objection="“or” leaves open which it is.")
        starts, floor = [clause.start for _, clause in chosen] + self._refused, 0
        for match, clause in chosen:
            limit = min((start for start in starts if start >= match.end), default=len(self._line))
            drafts = self._drafts(match, clause)
            Context(self._line, clauses, match, range(floor, limit)).fill(drafts[0], self._gates)
            for draft in drafts:
                _apply_rule(draft, match.pattern)
                self._add(draft, clause)
            floor = match.end
        return self._findings

    def _choose(self, clauses: list[Clause]) -> list[tuple[Match, Clause]]:
        chosen: list[tuple[Match, Clause]] = []
        for clause in clauses:
            last = chosen[-1][0] if chosen else None
            if len(chosen) > MOST_MOVES or (last and max(clause.start, clause.verb) < last.end):
                continue
            match, objection = self._best(self._sure, clause, last)
            if not match and (self._line.scene.addressed or clause.mood in _OPEN_MOODS):
                match, guessed = self._best(self._guesses, clause, last)
                objection = objection or guessed
            if match:
                chosen.append((match, clause))
            elif objection:
                self._refused.append(clause.start)
                self._findings.objection = self._findings.objection or objection
        return chosen

    def _best(
        self, matching: Matching, clause: Clause, last: Match | None
    ) -> tuple[Match | None, str | None]:
        objection = None
        for match in sorted(self._matches(matching, clause, last), key=_preference):
            move = self._line.grammar.moves[match.pattern.move]
            idle = match.pattern.style == "does" and objection and clause.mood not in _OPEN_MOODS
            if not idle and self._gates.fits(match, clause, move):
                reason = self._gates.objection(match, clause, move)
                if reason is None:
                    return match, None
                objection = objection or (None if move.minor else reason)
        return None, objection

    def _matches(self, matching: Matching, clause: Clause, last: Match | None) -> Iterator[Match]:
        line, at = self._line, matching.at
        for start in self._statement_starts(clause):
            if clause.start == 0 and not line.text.startswith(("(", "*")):
                yield from at("opens", start)
            if (not last or start >= last.end) and (not clause.embedded or line[start].text == "you"):
                yield from at("says", start)
        if last and last.pattern.style == "says" and line[clause.start].text == "and":
            # A second statement about one subject: "Odo takes 2 damage and is frightened".
            yield from (match for match in at("says", last.start) if match.end > clause.verb)
        yield from at("does", clause.verb)
        if clause.helper is not None:
            yield from (match for match in at("does", clause.helper) if match.end > clause.verb)

    def _statement_starts(self, clause: Clause) -> Iterator[int]:
        line, at = self._line, clause.start
        while at < min(clause.sentence.end, clause.start + LONGEST_LEAD):
            yield at
            if padding := line.marked(at, "filler", "aside"):
                at = padding.end
            elif line[at].text in (",", "and", "but"):
                at += 1
            else:
                return

    def _without_minor(self, chosen: list[tuple[Match, Clause]]) -> list[tuple[Match, Clause]]:
        """A clause such as "with advantage" or "is it my turn?" is no move of its own beside another."""
        moves = [pair for pair in chosen if not self._line.grammar.moves[pair[0].pattern.move].minor]
        return moves or chosen[:1]

    def _drafts(self, match: Match, clause: Clause) -> list[Draft]:
        rule, move = match.pattern.rule, self._line.grammar.moves[match.pattern.move]
        drafts = [Draft(match.pattern.move, match.start, match.end, doubt=rule.doubt)]
        for fill in (fill for fill in match.fills if fill.field != GAP):
            if fill.field == "amount" and drafts[-1].has("amount") and drafts[-1].has("name"):
                drafts.append(Draft(match.pattern.move, match.start, match.end))  # "three rats and a snake"
            drafts[-1].put("_" if fill.field in move.ignores else fill.field, fill.start, fill.found)
        draft = drafts[0]
        if match.pattern.style == "does":
            draft.start = clause.start
            draft.doubt = draft.doubt or ("proposal" if clause.mood == "proposed" else None)
            if not (draft.doubt or draft.sure) and _may_be_no_declaration(self._line, match, clause):
                draft.doubt = "unsure"
            if clause.actor and not draft.has("actor") and "actor" not in move.ignores:
                draft.values["actor"] = clause.actor
        return drafts

    def _add(self, draft: Draft, clause: Clause) -> None:
        found, words = self._findings.drafts, self._line.words[clause.start : clause.end]
        in_turn = any(word.text in ("again", "also") for word in words)
        if not found or in_turn or not _merge(found[-1], draft, self._line):
            found.append(draft)


def _preference(match: Match) -> tuple[bool, bool, int, bool, int]:
    """Sure rules first, then the longest match; of equals, a statement before a deed, then file order."""
    rule, deed = match.pattern.rule, match.pattern.style == "does"
    skips = not deed and any(fill.field == GAP for fill in match.fills)
    return rule.doubt is not None, rule.last_resort or skips, -match.end, deed, match.pattern.rank


def _may_be_no_declaration(line: Line, match: Match, clause: Clause) -> bool:
    """Amid other talk, a bare phrase may be only its topic, and "I hit" may be past."""
    verb, amid_talk = line[match.start], len(line) - (match.end - match.start) >= OTHER_TALK
    if line.emote or clause.helper is not None or verb.form == "ing":
        return False
    if clause.subject == "nobody" or clause.embedded:
        return amid_talk
    near = line.words[max(0, match.start - REACH) : match.end + REACH]
    return verb.text in _SAME_IN_THE_PAST and (amid_talk or any(word.text in _LOOKING_BACK for word in near))


def _apply_rule(draft: Draft, pattern: Pattern) -> None:
    for name, value in pattern.rule.gives.items():
        if name == "tags" and isinstance(value, tuple):
            draft.tags += value
        elif name == "targets":
            draft.who.setdefault(name, Who((str(value),), friendly=True))
        elif not draft.has(name):
            draft.values[name] = value
    if isinstance(amount := draft.values.get("amount"), int) and pattern.rule.sign < 0:
        draft.values["amount"] = -abs(amount)


def _merge(first: Draft, second: Draft, line: Line) -> bool:
    """Two verbs for one deed, as in "I charge the ogre and stab it", make one move."""
    becomes = line.grammar.moves[first.move].becomes.values()
    participle = line[second.start].form == "ing"
    refines = (
        second.move in becomes
        and not (first.item or second.doubt)
        and (participle or not first.has("targets"))
    )
    if first.move != second.move and not refines:
        restates = first.move in line.grammar.moves[second.move].becomes.values()  # "I fire, striking it"
        return restates and participle
    if any(second.values.get(name, value) != value for name, value in first.values.items()):
        return False
    for name, who in first.who.items():
        if who.names and second.has(name) and not set(second.who[name].names) <= set(who.names):
            return False
    first.move, first.end, first.item = second.move, second.end, first.item or second.item
    first.values |= second.values
    first.who |= {name: who for name, who in second.who.items() if who.names}
    first.tags += second.tags
    first.doubt = first.doubt and second.doubt
    return True
