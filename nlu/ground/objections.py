"""What a line's grammar says against an event that the tagger believes in."""

from nlu.evidence import BEYOND_DOUBT
from nlu.grammar.conditions import against_its_mood, against_its_subject
from nlu.grammar.leads import Clause
from nlu.ground.events import TaggedEvent
from nlu.names.line import REACH, MarkedLine
from nlu.phrases.labels import GM_EVENTS
from nlu.text.tokens import PUNCTUATION

NEAREST_AFTERTHOUGHT = 8  # words
_STORY_LINKS = frozenset({"when", "after", "say"})


def objection_to(line: MarkedLine, event: TaggedEvent, clause: Clause, a_deed: bool) -> str | None:
    """The past is the tagger's to judge. A subject counts only if it is someone here."""
    if (cue := _imagining(line, event)) is not None:
        return against_its_mood(line, cue, "supposed")
    cue = clause.cue or 0
    for words in event.roles.get("recipient", ()):  # "here, Odo, take it"; "Odo can have it"
        if cue in words or (cue == words.stop and line[cue].text in ("can", "may")):
            return None
    if event.label == "set" and line[clause.start].text == "but" and not line.scene.is_gm:
        return against_its_mood(line, clause.start, "reported")  # "I would, but I'm at 2 HP"
    if clause.mood not in ("declared", "proposed", "past") and not _is_overruled(line, event, clause):
        return against_its_mood(line, clause.cue, clause.mood)
    if a_deed and clause.subject == "other" and line.first(cue, cue + 2, "friend", "foe") is not None:
        return against_its_subject(line, clause)
    return None


def is_a_picture(line: MarkedLine, event: TaggedEvent) -> bool:
    """As in "A mural. It shows six wolves falling on a knight"."""
    picture = _imagining(line, event) if event.label in GM_EVENTS else None
    return picture is not None and line.first(picture, event.trigger.start, "depicting") is not None


def _imagining(line: MarkedLine, event: TaggedEvent) -> int | None:
    """Where the line says that this is only thought of, or shown in a picture."""
    start = event.trigger.start
    if event.label in ("arrive", "strike", "die"):
        return line.first(max(0, start - REACH), start, "depiction")
    at = line.first(start - 3, start, "musing")
    return at if at is not None and line[at - 1].text != "i" else None  # "I would like to" is only polite


def _is_overruled(line: MarkedLine, event: TaggedEvent, clause: Clause) -> bool:
    """In a story "when" tells the time, and a condition that stands far behind a deed is about another."""
    stop = event.trigger.stop
    between = line.words[stop : clause.cue or 0]
    if len(between) > NEAREST_AFTERTHOUGHT and any(word.text in PUNCTUATION for word in between):
        return True
    if any(word.text == "," and line[at + 2].text in ("me", "us") for at, word in enumerate(between, stop)):
        return True  # "I sleep, wake me if it stirs"
    if event.label == "elapse" and clause.cue in event.trigger:  # "an hour later"
        return True
    told = line.scene.is_gm or "#me" not in line.signs
    if told and line[clause.cue or 0].text == "where" and clause.cue and "?" not in line.signs:
        return True
    sure = event.confidence >= BEYOND_DOUBT or event.mood == "past"
    return told and sure and line[clause.cue or 0].lemma in _STORY_LINKS
