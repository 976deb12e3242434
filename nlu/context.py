"""Fills a move's remaining slots from the words round its template."""

from collections.abc import Iterator

from nlu import slots
from nlu.drafts import Draft
from nlu.english import FINITE, word_class
from nlu.gates import Gates
from nlu.leads import Clause
from nlu.line import STOPS, Line
from nlu.matching import Match
from nlu.schema import Move
from nlu.senses import REACH
from nlu.templates import Slot

_MODIFIERS = frozenset({"bonus", "power", "hours", "length", "stat"})
_ADDING = frozenset({"with", "using", "at", "on", "aiming", "targeting", "for"})
_PUTTING_AWAY = word_class("putting_away")
_SUBORDINATE = word_class("subordinate")


class Context:
    """The words between the move before a match and the move after it."""

    def __init__(self, line: Line, clauses: list[Clause], match: Match, free: range) -> None:
        self._line, self._match = line, match
        self._start = max(free.start, match.start - REACH)
        self._end = min(free.stop, match.end + REACH)
        self._before = [
            clause for clause in clauses if clause.start <= match.start and clause.end > self._start
        ]
        self._after = [clause for clause in clauses if match.end <= clause.start < self._end]

    def fill(self, draft: Draft, gates: Gates) -> None:
        """Slots come from the clause, then from what led up to it; modifiers also from what follows."""
        line, start, moves = self._line, self._match.start, self._line.grammar.moves
        move = moves[draft.move]
        near = self._own_words_end(move, gates)
        draft.gather(line, move.takes, start, near)
        nouns = [slot for slot in move.takes if Slot.parse(slot).kind not in ("ally", "them")]
        for span in self._lead_up():
            draft.gather(line, nouns, span.start, span.stop)
        if draft.item and (other := move.becomes.get(draft.item.kind, "")) in moves:
            draft.move, move = other, moves[other]
            draft.gather(line, move.takes, start, near)
        far = next(
            (clause.start for clause in self._after if clause.mood in ("asked", "proposed")), self._end
        )
        far = max(far, near)
        draft.gather(line, [slot for slot in move.takes if slots.field_of(slot) in _MODIFIERS], near, far)
        sentences = (at + 1 for at in range(self._start, start) if line[at].text in STOPS)
        draft.gather_tags(line, move, max(sentences, default=self._start), far)

    def _own_words_end(self, move: Move, gates: Gates) -> int:
        """The crossbow in "I stab the guard before he fires his crossbow" is not the speaker's."""
        apart = (c for c in self._after if not gates.is_plain(c.start, c.end, move) and not self._adds(c))
        end = next((clause.start for clause in apart), self._end)
        return next((at for at in range(self._match.end, end) if self._line[at].text in _SUBORDINATE), end)

    def _adds(self, clause: Clause) -> bool:
        """Whether a clause only adds to the one before: "..., using my bow", "..., sword in hand"."""
        armed = clause.start > clause.sentence.start and slots.find(self._line, "weapon", clause.verb)
        return self._line[clause.verb].text in _ADDING or bool(armed)

    def _lead_up(self) -> Iterator[range]:
        """What the speaker did just before, nearest first: "I draw my bow, aim at the rat and fire"."""
        for clause in reversed(self._before):
            span = range(max(clause.start, self._start), min(clause.end, self._match.start))
            if clause.start < clause.verb < self._match.start or clause.end <= self._match.start:
                words = {self._line[at].lemma for at in range(clause.verb, span.stop)}
                unrelated = clause.subject == "other" or clause.mood not in ("declared", "proposed")
                if unrelated or words & FINITE or words & _PUTTING_AWAY:
                    return
            yield span
