"""Finds the best template for each clause of a line, and fills its slots."""

from collections.abc import Iterator

from nlu.evidence import Candidate, in_a_gms_mouth, is_for_the_gm
from nlu.grammar.conditions import Placement
from nlu.grammar.leads import LONGEST_LEAD, Clause
from nlu.grammar.matching import GAP, Matching, TemplateMatch
from nlu.grammar.shortlist import Shortlist
from nlu.names import lists, slots
from nlu.names.drafts import FrameDraft
from nlu.names.line import REACH, UNSAID, MarkedLine

MOST_MOVES = 12


class TemplateSearch:
    def __init__(self, line: MarkedLine, shortlist: Shortlist) -> None:
        self._line, self._matching = line, Matching(line, shortlist)
        self.candidates: list[Candidate] = []
        self.objection: str | None = None  # why the first near miss was let pass

    def run(self, clauses: list[Clause]) -> None:
        last: TemplateMatch | None = None
        for clause in clauses:
            if len(self.candidates) > MOST_MOVES:
                return
            if not last or max(clause.start, clause.verb) >= last.end:
                found = self._read(clause, last)
                if last and not found and clause.sentence.start < last.end < clause.end < last.end + REACH:
                    # "I hit the ogre, and press the attack"
                    self.candidates[-1].draft.gather_modifiers(self._line, clause.start, clause.end)
                last = found or last

    def _read(self, clause: Clause, last: TemplateMatch | None) -> TemplateMatch | None:
        line = self._line
        for match in sorted(self._matches(clause, last), key=self._preference):
            placement, move = Placement(line, match, clause), line.grammar.moves[match.pattern.move]
            if not placement.fits():
                continue
            drafts = self._drafts(placement, last.end if last else 0)
            if objection := placement.objection() or self._not_theirs(placement, drafts[0], drafts[-1].end):
                self.objection = self.objection or (None if move.minor else objection)
                continue
            alone = placement.is_alone(drafts[-1].end)
            whole = match.pattern.rule.doubt != "unsure" and (alone or match.pattern.style == "opens")
            minor = move.minor or match.pattern.rule.minor
            self.candidates += (Candidate(draft, match.pattern, whole, minor=minor) for draft in drafts)
            return match._replace(end=max(match.end, drafts[-1].end))
        return None

    def _matches(self, clause: Clause, last: TemplateMatch | None) -> Iterator[TemplateMatch]:
        line, at = self._line, self._matching.at
        for start in self._statement_starts(clause):
            if clause.start == 0 and not line.text.startswith(("(", "*")):
                yield from at("opens", start)
            if (not last or start >= last.end) and not clause.embedded:
                yield from at("says", start)
        yield from at("does", clause.verb)
        if clause.helper is not None:
            yield from (match for match in at("does", clause.helper) if match.end > clause.verb)

    def _statement_starts(self, clause: Clause) -> Iterator[int]:
        line, at = self._line, clause.start
        while at < min(clause.sentence.end, clause.start + LONGEST_LEAD):
            yield at
            if padding := line.marked(at, "filler", "trailer"):
                at = padding.end
            elif line[at].text in (",", "and", "but"):
                at += 1
            else:
                return

    def _drafts(self, placement: Placement, floor: int) -> list[FrameDraft]:
        line, match, clause = self._line, placement.match, placement.clause
        name, deed = match.pattern.move, match.pattern.style == "does"
        move = line.grammar.moves[name]
        drafts = [FrameDraft(name, clause.start if deed else match.start, match.end)]
        for fill in (fill for fill in match.fills if fill.field != GAP):
            if fill.field == "amount" and drafts[-1].has("amount") and drafts[-1].has("name"):
                drafts.append(FrameDraft(name, match.start, match.end))  # "three rats and a snake"
            drafts[-1].put(fill.field, fill.start, fill.found)
        draft, own_end = drafts[0], placement.own_words_end()
        if deed and line.scene.mine and not slots.find(line, "carried_weapon", match.start):
            draft.used.add(match.start)  # one can spear a rat with no spear
        for _ in range(2):  # the item may make it another move, which takes other slots
            draft.gather(line, line.grammar.moves[draft.move].takes, match.start, own_end)
            if not draft.follow_its_item(line):
                break
        start = max(floor, clause.sentence.start, match.start - REACH)
        draft.gather_modifiers(line, start, max(own_end, min(clause.end, match.end + REACH)))
        if deed and clause.actor and not draft.has("actor"):
            draft.values["actor"] = clause.actor
        drafts = self._with_its_list(draft, match) or drafts
        for each in drafts:
            each.apply(match.pattern.rule, move, proposed=deed and clause.mood == "proposed")
        return drafts

    def _with_its_list(self, draft: FrameDraft, match: TemplateMatch) -> list[FrameDraft]:
        """A template matches only the first of a list of things or scores."""
        line, listed = self._line, self._line.grammar.moves[draft.move].lists
        if listed == "scores":
            scored = lists.for_each_score(line, draft, range(match.start, line.sentence(match.end - 1).stop))
            return scored if len(scored) > 1 else []
        if listed is None or draft.item is None or draft.item.kind == UNSAID:
            return []
        first = min(draft.starts["item"], draft.starts.get("amount", len(line)))
        entries = lists.goods_for(line, draft).list_from(first, draft.item.end)
        return lists.for_each_entry(line, draft, entries)

    def _not_theirs(self, placement: Placement, draft: FrameDraft, end: int) -> str | None:
        line, match = self._line, placement.match
        said = f"“{line.typed(match.start, match.end)}”"
        if is_for_the_gm(line, draft):
            return f"{said} is for the GM to say."
        if not in_a_gms_mouth(line, draft):
            return f"{said} is for a character's player to say."
        own_sheet = line.grammar.moves[draft.move].speaker == "gm_or_owner" and not line.scene.may_narrate
        a_claim = draft.sure and line.grammar.moves[draft.move].lists == "new_things"  # "the hat is mine"
        stated = match.pattern.style == "says" and not match.pattern.rule.doubt
        if own_sheet and not a_claim and stated and not placement.is_alone(end):
            return f"{said} changes your sheet only as a line of its own."
        return None

    def _preference(self, match: TemplateMatch) -> tuple[int, ...]:
        """Sure rules first, then the longest; of equals, a statement, a named move, then file order."""
        pattern = match.pattern
        catch_all = pattern.style == "opens" and self._line.grammar.moves[pattern.move].minor
        doubtful, is_deed = pattern.rule.doubt is not None, pattern.style == "does"
        return (
            doubtful,
            catch_all,
            -match.end,
            pattern.rule.general,
            is_deed,
            not pattern.rule.plays,
            pattern.rank,
        )
