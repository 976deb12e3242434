"""Scores exported weights: the tagger on held-out messages, and the whole parser on real small talk."""

from collections import Counter
from collections.abc import Iterable

from nlu.evidence import LIKELY
from nlu.parser import Parser
from nlu.phrases.labels import EVENTS
from nlu.reading import Figure, Scene
from nlu.tagger.model import TaggerModel
from training.examples import Example


def table(from_gm: bool = False) -> Scene:
    """A game that is under way, with no foe in sight."""
    party = (Figure("Pip", ("sword", "dagger", "bow", "arrows", "fireball")),)
    return Scene(() if from_gm else ("Pip",), party, is_gm=from_gm, has_gm=True)


def on_held_out(model: TaggerModel, examples: Iterable[Example]) -> str:
    marked, tagged, right = Counter[str](), Counter[str](), Counter[str]()
    for example in examples:
        triggers = model.tag(example.passage)[0] if model.sieve.passes(example.passage) else []
        found = {trigger.label for trigger in triggers if trigger.confidence >= LIKELY}
        wanted = {EVENTS[event - 1] for event in example.events}
        for counter, labels in ((marked, wanted), (tagged, found), (right, wanted & found)):
            counter.update([*labels, *["all"] * len(labels)])
    rows = (
        f"{label:10}{count:7}{right[label] / count:8.0%}{right[label] / max(1, tagged[label]):11.0%}"
        for label, count in marked.most_common()
    )
    return "\n".join(("event      marked  recall  precision", *rows))


def on_small_talk(parser: Parser, lines: Iterable[str]) -> str:
    decisions = Counter(parser.read(line, table()).decision for line in lines)
    total = decisions.total()
    return (
        f"Of {total:,} lines of small talk, {decisions['act']} were acted on "
        f"({10_000 * decisions['act'] / total:.2f} in 10,000) and {decisions['ask']} questioned "
        f"({1000 * decisions['ask'] / total:.2f} in 1,000)."
    )
