"""Grounding, as a pipeline component."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace

from spacy.tokens import Doc

from nlu.evidence import BEYOND_DOUBT, CONFIDENT, LIKELY, Candidate, in_a_gms_mouth, is_for_the_gm
from nlu.grammar.clauses import clauses_of
from nlu.grammar.conditions import is_possible
from nlu.grammar.leads import Clause
from nlu.ground.actors import set_actor
from nlu.ground.events import TaggedEvent, tagged_events
from nlu.ground.mending import mended
from nlu.ground.objections import is_a_picture, objection_to
from nlu.ground.roles import drafts_for
from nlu.names.drafts import FrameDraft
from nlu.names.line import MarkedLine
from nlu.phrases.grammar import Grammar
from nlu.phrases.labels import GM_EVENTS
from nlu.phrases.schema import EventRule

MOST_EVENTS = 24
WITH_NO_CUE = 0.3  # taken off the tagger's belief, so that it never suffices to act


class GroundingStage:
    """Adds the tagger's events to `doc._.candidates`, and its confidence to those of the templates."""

    def __init__(self, grammar: Grammar) -> None:
        self._rules: dict[str, list[tuple[str, EventRule]]] = {}
        for name, move in grammar.moves.items():
            for rule in move.events:
                for label in rule.hears:
                    self._rules.setdefault(label, []).append((name, rule))

    def __call__(self, doc: Doc) -> Doc:
        if "triggers" not in doc.spans:
            return doc
        line: MarkedLine = doc._.line
        candidates: list[Candidate] = list(doc._.candidates)
        for candidate in candidates:
            jargon = candidate.pattern and candidate.pattern.rule.jargon
            candidate.confidence = (
                0.0 if line.grammar.moves[candidate.draft.move].events and not jargon else None
            )
        events, passing = tagged_events(doc)
        doc._.events, doc._.unmet = (mended(line, events, passing) + passing)[:MOST_EVENTS], []
        triggers: set[range] = set()
        second_guesses: list[Candidate] = []
        for event in (each for each in doc._.events if not _borrows_its_sum(line, each, doc._.candidates)):
            clauses = clauses_of(doc)
            clause = clauses[max(0, bisect_right(clauses, event.trigger.start, key=lambda c: c.start) - 1)]
            heard = list(self._candidates(line, event, clause))
            later_share = event.trigger in triggers  # a template reads only the first
            matched = [c for c in doc._.candidates if _overlap(c.draft, event.trigger) and not later_share]
            triggers.add(event.trigger)
            if not (matched or heard):
                doc._.unmet += self._unmet(line, event, clause)
                second_guesses += self._second_guesses(line, event, clause)
            elif matched and (not heard or _agree(line, matched, heard, event)):
                _confirm(matched, heard, event)
            else:
                for each in heard if matched and matched[0].draft.move == heard[0].draft.move else ():
                    each.pattern = matched[0].pattern
                candidates = [c for c in candidates if not any(c is each for each in matched)] + heard
        doc._.candidates = sorted(candidates or second_guesses, key=lambda candidate: candidate.draft.end)
        return doc

    def _candidates(self, line: MarkedLine, event: TaggedEvent, clause: Clause) -> Iterator[Candidate]:
        """By the rule that names someone of the table and explains the most words; of equals, the first."""
        tried = (
            (rule, list(drafts_for(line, event, move, rule)))
            for move, rule in self._rules.get(event.label, ())
            if is_possible(rule, line.scene) and not any(map(event.roles.get, rule.lacks))
        )
        rule, drafts = max(tried, key=lambda pair: _fit(pair[1]), default=(None, []))
        for draft in drafts if not is_a_picture(line, event) else ():
            assert rule is not None
            move = line.grammar.moves[draft.move]
            proposed = event.mood == "proposed" or (clause.mood == "proposed" and not rule.any_mood)
            draft.apply(rule, move, proposed)
            a_deed = move.speaker != "gm" and not rule.any_mood and event.label not in GM_EVENTS
            if (a_deed and not set_actor(line, draft, event, clause)) or is_for_the_gm(line, draft):
                continue
            if in_a_gms_mouth(line, draft):
                own_deed = a_deed and not line.scene.is_gm
                objection = None if rule.any_mood else objection_to(line, event, clause, own_deed)
                belief = _belief(line, event, rule)
                yield Candidate(draft, None, False, belief, objection, rule.minor or move.minor)

    def _second_guesses(self, line: MarkedLine, event: TaggedEvent, clause: Clause) -> Iterator[Candidate]:
        """The scene may rule out the tagger's first thought and fit its next: one cannot buy loot."""
        second = replace(event, label=event.runner_up, confidence=min(event.confidence, LIKELY))
        for candidate in self._candidates(line, second, clause) if event.confidence >= LIKELY else ():
            if candidate.draft.sure or (line.scene.memory.talk_since_move and candidate.draft.grounded):
                candidate.draft.doubt = candidate.draft.doubt or "unsure"
                yield candidate

    def _unmet(self, line: MarkedLine, event: TaggedEvent, clause: Clause) -> list[Candidate]:
        """People cannot tell silence from success, so a plain event that makes no move is worth a word."""
        sure = event.confidence >= BEYOND_DOUBT and event.mood == clause.mood == "declared"
        sure &= event.label != "strike" or "actor" in event.roles  # or else it is colour for a result
        moves = [move for move, rule in self._rules.get(event.label, ()) if rule.insists and sure]
        drafts = [FrameDraft(move, event.trigger.start, event.trigger.stop) for move in moves[:1]]
        mine = line.scene.is_gm or (event.label not in GM_EVENTS and clause.subject != "other")
        return [Candidate(draft, confidence=event.confidence) for draft in drafts if mine]


def _belief(line: MarkedLine, event: TaggedEvent, rule: EventRule) -> float:
    """The tagger goes by shape, and so can take "the rat is up on the jar" for the rat's end."""
    cued = not rule.cues or line.first(event.around.start, event.around.stop, *rule.cues) is not None
    return event.confidence if cued else max(0, event.confidence - WITH_NO_CUE)


def _borrows_its_sum(line: MarkedLine, event: TaggedEvent, matched: list[Candidate]) -> bool:
    """From another sentence, in which a template has dealt with it already."""
    sentence = line.sentence(event.trigger.start)
    elsewhere = [words.start for words in event.roles.get("amount", ()) if words.start not in sentence]
    return any(at in each.draft.used for each in matched for at in elsewhere)


def _fit(drafts: list[FrameDraft]) -> tuple[bool, int]:
    aimed = any(draft.targets and not draft.who["targets"].vague for draft in drafts)
    return aimed, sum(len(draft.used) for draft in drafts) if drafts else -1


def _overlap(draft: FrameDraft, trigger: range) -> bool:
    return draft.start < trigger.stop and trigger.start < draft.end


def _agree(line: MarkedLine, matched: list[Candidate], heard: list[Candidate], event: TaggedEvent) -> bool:
    """A template gives way to a longer list; or to another move, if loose or it took a spell for a blow."""
    moves, template, tagged = line.grammar.moves, matched[0].draft, heard[0].draft
    if len(heard) > len(matched) and any(each.draft.move == template.move for each in heard):
        return False
    a_spell = moves[template.move].hostile and moves[tagged.move].owned and event.confidence >= CONFIDENT
    loose = template.doubt in ("unsure", "risk") or (matched[0].minor and not heard[0].minor)
    loose &= matched[0].confidence is not None or event.confidence >= CONFIDENT  # jargon needs no tagger
    return template.move == tagged.move or not (loose or (a_spell and tagged.item and not template.item))


def _confirm(matched: list[Candidate], heard: list[Candidate], event: TaggedEvent) -> None:
    for candidate in matched:
        if candidate.confidence is not None and (heard or candidate.draft.doubt != "unsure"):
            candidate.confidence = max(candidate.confidence, event.confidence)
    for template, tagged in zip(matched, heard, strict=False) if len(matched) == len(heard) else ():
        if template.draft.move == tagged.draft.move:
            template.draft.complete_from(tagged.draft)
            if tagged.draft.doubt == "proposal" and template.draft.doubt in (None, "unsure"):
                template.draft.doubt = "proposal"
