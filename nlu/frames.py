"""Finds the moves in a line's clauses and fills their slots."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from nlu import slots
from nlu.drafts import Draft
from nlu.gates import REACH, Gates
from nlu.grammar import Pattern
from nlu.leads import LONGEST_LEAD, Clause
from nlu.line import STOPS, Line, Who
from nlu.matching import GAP, Match, Matching
from nlu.schema import Move
from nlu.templates import Slot

MOST_MOVES = 12
_MODIFIERS = frozenset({"bonus", "power", "hours", "length", "stat"})


@dataclass(slots=True)
class Findings:
    drafts: list[Draft] = field(default_factory=list)
    objection: str | None = None  # why the first near miss was let pass


class Search:
    def __init__(self, line: Line, shortlist: Iterable[Pattern]) -> None:
        self._line = line
        self._matching = Matching(line, shortlist)
        self._gates = Gates(line)
        self._findings = Findings()

    def find(self, clauses: list[Clause]) -> Findings:
        chosen: list[tuple[Match, Clause]] = []
        refused: list[int] = []
        for clause in clauses:
            if len(chosen) > MOST_MOVES or (chosen and max(clause.start, clause.verb) < chosen[-1][0].end):
                continue
            match, objection = self._best(clause, chosen[-1][0] if chosen else None)
            if match:
                chosen.append((match, clause))
            elif objection:
                refused.append(clause.start)
                self._findings.objection = self._findings.objection or objection
        chosen = self._without_minor(chosen)
        starts = [clause.start for _, clause in chosen] + refused
        floor = 0
        for match, clause in chosen:
            limit = min((start for start in starts if start >= match.end), default=len(self._line))
            self._add(self._drafts(match, clause, floor, self._reach(match, clauses, limit)), clause)
            floor = match.end
        if len(chosen) > 1 and any(self._line[clause.start].text == "or" for _, clause in chosen):
            return Findings(objection="“or” leaves open which it is.")
        return self._findings

    def _best(self, clause: Clause, last: Match | None) -> tuple[Match | None, str | None]:
        objection = None
        for match in sorted(self._matches(clause, last), key=_preference):
            move = self._line.grammar.moves[match.pattern.move]
            if self._gates.fits(match, clause, move):
                reason = self._gates.objection(match, clause, move)
                if reason is None:
                    return match, None
                objection = objection or (None if move.minor else reason)
        return None, objection

    def _matches(self, clause: Clause, last: Match | None) -> Iterator[Match]:
        line, at = self._line, self._matching.at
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

    def _reach(self, match: Match, clauses: list[Clause], limit: int) -> tuple[int, int]:
        """How far the move's own clause runs, and how far its modifiers may stand."""
        limit = min(limit, match.end + REACH)
        later = (clause for clause in clauses if match.end <= clause.start < limit)
        move = self._line.grammar.moves[match.pattern.move]
        for clause in later:
            if not self._gates.is_plain(clause.start, clause.end, move) and not self._goes_on(clause):
                return clause.start, self._modifier_limit(clauses, clause.start, limit)
        return limit, limit

    def _goes_on(self, clause: Clause) -> bool:
        """Whether a clause only adds to the one before: "..., using my bow", "..., sword in hand"."""
        line, verb = self._line, self._line[clause.verb]
        adds = verb.text in ("with", "using", "at", "on", "aiming", "targeting", "for")
        return adds or (
            clause.start > clause.sentence.start and bool(slots.find(line, "weapon", clause.verb))
        )

    def _modifier_limit(self, clauses: list[Clause], start: int, limit: int) -> int:
        unsure = (c.start for c in clauses if start <= c.start < limit and c.mood in ("asked", "proposed"))
        return next(unsure, limit)

    def _drafts(self, match: Match, clause: Clause, floor: int, reach: tuple[int, int]) -> list[Draft]:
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
            if clause.actor and not draft.has("actor") and "actor" not in move.ignores:
                draft.values["actor"] = clause.actor
        self._gather(draft, move, match, max(floor, match.start - REACH), reach)
        for each in drafts:
            _apply_rule(each, match.pattern)
        return drafts

    def _gather(self, draft: Draft, move: Move, match: Match, floor: int, reach: tuple[int, int]) -> None:
        """Slots come from the clause, then from what led up to it; modifiers also from what follows."""
        line, (near, far) = self._line, reach
        draft.gather(line, move.takes, match.start, near)
        before = [slot for slot in move.takes if Slot.parse(slot).kind not in ("ally", "target", "them")]
        floor = self._lead_up(floor, match.start)
        draft.gather(line, before, floor, match.start)
        if draft.item and (other := move.becomes.get(draft.item.kind)) in line.grammar.moves:
            draft.move = other or draft.move
        move = line.grammar.moves[draft.move]
        draft.gather(line, move.takes, match.start, near)
        modifiers = [slot for slot in move.takes if slots.field_of(slot) in _MODIFIERS]
        draft.gather(line, modifiers, near, far)
        stops = (at + 1 for at in range(floor, match.start) if line[at].text in STOPS)
        draft.gather_tags(line, move, max(stops, default=floor), far)

    def _lead_up(self, floor: int, start: int) -> int:
        """What was negated before the move ("not the ogre", "I don't use the bow") lends it nothing."""
        line = self._line
        for at in range(start - 1, floor - 1, -1):
            if line[at].text in ("not", "instead", "drop", "drops", "sheathe", "stow", "away", "?"):
                return next(
                    (stop for stop in range(at, start) if line[stop].text in (",", ".", "and", "?")), start
                )
        return floor

    def _add(self, drafts: list[Draft], clause: Clause) -> None:
        found = self._findings.drafts
        for draft in drafts:
            in_turn = any(
                word.text in ("again", "also") for word in self._line.words[clause.start : clause.end]
            )
            if not found or in_turn or not _merge(found[-1], draft, self._line):
                found.append(draft)


def _preference(match: Match) -> tuple[bool, bool, int, bool, int]:
    """Sure rules first, then the longest match; of equals, a statement before a deed, then file order."""
    rule, deed = match.pattern.rule, match.pattern.style == "does"
    skips = not deed and any(fill.field == GAP for fill in match.fills)
    return rule.doubt is not None, rule.last_resort or skips, -match.end, deed, match.pattern.rank


def _apply_rule(draft: Draft, pattern: Pattern) -> None:
    for name, value in pattern.rule.gives.items():
        if name == "tags" and isinstance(value, tuple):
            draft.tags += value
        elif name == "targets" and isinstance(value, tuple) and not draft.has(name):
            draft.who[name] = Who(value, friendly=True)
        elif not draft.has(name):
            draft.values[name] = value
    if isinstance(amount := draft.values.get("amount"), int) and pattern.rule.sign < 0:
        draft.values["amount"] = -abs(amount)


def _merge(first: Draft, second: Draft, line: Line) -> bool:
    """Two verbs for one deed, as in "I charge the ogre and stab it", make one move."""
    becomes = line.grammar.moves[first.move].becomes.values()
    if first.move != second.move and not (second.move in becomes and first.item is None):
        restates = first.move in line.grammar.moves[second.move].becomes.values()  # "I fire, striking it"
        return restates and line[second.start].form == "ing"
    if any(second.values.get(name, value) != value for name, value in first.values.items()):
        return False
    for name, who in first.who.items():
        if who.names and second.has(name) and not set(second.who[name].names) <= set(who.names):
            return False
    first.move, first.end, first.item = second.move, second.end, first.item or second.item
    first.values |= second.values
    first.who |= {name: replace(who) for name, who in second.who.items() if who.names}
    first.tags += second.tags
    first.doubt = first.doubt and second.doubt
    return True
