"""The sieve and the tagger, as pipeline components."""

from spacy.tokens import Doc, Span, SpanGroup

from nlu.names import items
from nlu.names.line import MarkedLine
from nlu.tagger.features import passages
from nlu.tagger.model import Tag, TaggerModel
from nlu.text.tokens import words_of


class SieveStage:
    """Sets `doc._.passages` to the parts of the line that are worth tagging."""

    def __init__(self, model: TaggerModel) -> None:
        self._sieve = model.sieve

    def __call__(self, doc: Doc) -> Doc:
        candidates = doc._.candidates
        if doc._.reading is None and not any(candidate.whole_line for candidate in candidates):
            line = doc._.line
            in_play = candidates or _is_likely_play(line)
            doc._.passages = [each for each in passages(line) if in_play or self._sieve.passes(each)]
        return doc


class TaggerStage:
    """Writes `doc.spans` "triggers" and "roles", with their confidences in `attrs`.

    A trigger's `id` is its mood, and its `kb_id` its runner-up.
    """

    def __init__(self, model: TaggerModel) -> None:
        self._model = model

    def __call__(self, doc: Doc) -> Doc:
        if tagged := [self._model.tag(passage) for passage in doc._.passages or ()]:
            doc.spans["triggers"] = _group(doc, [tag for triggers, _ in tagged for tag in triggers])
            doc.spans["roles"] = _group(doc, [tag for _, roles in tagged for tag in roles])
        return doc


def _is_likely_play(line: MarkedLine) -> bool:
    """It is the GM's, follows their story or a bid, or names a creature or something of the scene."""
    scene, memory = line.scene, line.scene.memory
    return bool(
        scene.is_gm
        or memory.bid
        or not line.signs.keys().isdisjoint(("#friend", "#foe", "#creature"))
        or (memory.words and memory.last_speaker is None)
        or (memory.mentions and memory.awaits_gm is None)
        or (
            memory.things
            and not line.signs.keys().isdisjoint(("it", "them", *words_of(" ".join(memory.things))))
        )
        or items.named_in(line)
    )


def _group(doc: Doc, tags: list[Tag]) -> SpanGroup:
    spans = [Span(doc, tag.start, tag.end, tag.label, kb_id=tag.runner_up, span_id=tag.mood) for tag in tags]
    return SpanGroup(doc, spans=spans, attrs={"scores": [tag.confidence for tag in tags]})
