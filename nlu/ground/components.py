"""Grounding, as a pipeline component."""

from bisect import bisect_right
from collections.abc import Iterator

from spacy.tokens import Doc

from nlu.evidence import CONFIDENT, Candidate, is_for_the_gm
from nlu.grammar.clauses import clauses_of
from nlu.grammar.conditions import against_its_mood, against_its_subject
from nlu.grammar.leads import Clause
from nlu.ground.events import TaggedEvent, tagged_events
from nlu.ground.roles import drafts_for
from nlu.names.drafts import FrameDraft
from nlu.names.line import MarkedLine, Who
from nlu.phrases.grammar import Grammar
from nlu.phrases.labels import GM_EVENTS
from nlu.phrases.schema import EventRule
from nlu.reading import PARTY

MOST_EVENTS = 24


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
        for event in tagged_events(doc)[:MOST_EVENTS]:
            clauses = clauses_of(doc)
            clause = clauses[max(0, bisect_right(clauses, event.trigger.start, key=lambda c: c.start) - 1)]
            heard = list(self._candidates(line, event, clause))
            matched = [c for c in doc._.candidates if _overlap(c.draft, event.trigger)]
            if matched and (not heard or _agree(line, matched[0].draft, heard[0].draft, event)):
                _confirm(matched, heard, event)
            else:
                candidates = [c for c in candidates if not any(c is each for each in matched)] + heard
        doc._.candidates = sorted(candidates, key=lambda candidate: candidate.draft.end)
        return doc

    def _candidates(self, line: MarkedLine, event: TaggedEvent, clause: Clause) -> Iterator[Candidate]:
        """By the rule that explains the most words; of equals, the first."""
        tried = (
            (rule, list(drafts_for(line, event, move, rule)))
            for move, rule in self._rules.get(event.label, ())
        )
        rule, drafts = max(tried, key=lambda pair: _words_used(pair[1]), default=(None, []))
        for draft in drafts:
            assert rule is not None
            move = line.grammar.moves[draft.move]
            proposed = event.mood == "proposed" or (clause.mood == "proposed" and not rule.any_mood)
            draft.apply(rule, move, proposed)
            a_deed = move.speaker == "anyone" and not rule.any_mood and event.label not in GM_EVENTS
            if (a_deed and not _set_actor(line, draft, event, clause)) or is_for_the_gm(line, draft):
                continue
            objection = None if rule.any_mood else _objection(line, clause, a_deed)
            yield Candidate(draft, None, False, event.confidence, objection, rule.minor or move.minor)


def _objection(line: MarkedLine, clause: Clause, a_deed: bool) -> str | None:
    """The past is the tagger's to judge. A subject counts only if it is someone here."""
    if clause.mood not in ("declared", "proposed", "past"):
        return against_its_mood(line, clause.cue, clause.mood)
    start = clause.cue or 0
    if a_deed and clause.subject == "other" and line.first(start, start + 2, "friend", "foe") is not None:
        return against_its_subject(line, clause)
    return None


def _words_used(drafts: list[FrameDraft]) -> int:
    return sum(len(draft.used) for draft in drafts) if drafts else -1


def _overlap(draft: FrameDraft, trigger: range) -> bool:
    return draft.start < trigger.stop and trigger.start < draft.end


def _agree(line: MarkedLine, template: FrameDraft, tagged: FrameDraft, event: TaggedEvent) -> bool:
    """A template gives way to another move if it is loose, or took a spell for a blow."""
    moves = line.grammar.moves
    a_spell = moves[template.move].hostile and moves[tagged.move].owned and event.confidence >= CONFIDENT
    loose = template.doubt in ("unsure", "risk")
    return template.move == tagged.move or not (loose or (a_spell and tagged.item and not template.item))


def _confirm(matched: list[Candidate], heard: list[Candidate], event: TaggedEvent) -> None:
    for candidate in matched:
        if candidate.confidence is not None and (heard or candidate.draft.doubt != "unsure"):
            candidate.confidence = max(candidate.confidence, event.confidence)
    if len(matched) == len(heard) == 1 and matched[0].draft.move == heard[0].draft.move:
        matched[0].draft.complete_from(heard[0].draft)
        if heard[0].draft.doubt == "proposal" and matched[0].draft.doubt in (None, "unsure"):
            matched[0].draft.doubt = "proposal"


def _set_actor(line: MarkedLine, draft: FrameDraft, event: TaggedEvent, clause: Clause) -> bool:
    """Whether the deed is the speaker's to declare, and now. If it is the party's, the draft says so."""
    scene, named = line.scene, False
    actor = clause.actor
    for words in event.roles.get("actor", ()):
        friend = line.marked(words.start, "friend")
        we = line.marked(words.start, "we")
        if we or (scene.is_gm and line.marked(words.start, "everyone")):
            actor = PARTY
        elif friend and isinstance(friend.value, Who):
            if friend.value.names[0] not in scene.mine:
                return False
            actor = None if friend.value.names == scene.mine[:1] else friend.value.names[0]
        elif line.marked(words.start, "foe"):
            return False
        elif not (line.marked(words.start, "me") or line[words.start].text in ("he", "she", "they")):
            draft.doubt = draft.doubt or "unsure"  # a nickname, or a bystander
        named = named or not (we or line.marked(words.start, "me"))
    if actor and not draft.has("actor") and "actor" not in line.grammar.moves[draft.move].ignores:
        draft.values["actor"] = actor
    return "past" not in (event.mood, clause.mood) or scene.past_tense or named
