"""Noticing, as a pipeline component."""

from dataclasses import replace

from spacy.tokens import Doc

from nlu.evidence import LIKELY
from nlu.grammar.clauses import clauses_of
from nlu.grammar.leads import Clause
from nlu.memory import Noticed
from nlu.names import items, slots
from nlu.names.line import MarkedLine
from nlu.names.sums import on_offer
from nlu.notice.creatures import figures_in
from nlu.notice.haggling import bid_in, ware_asked_about
from nlu.notice.narration import narrated
from nlu.phrases.labels import IN_PASSING
from nlu.reading import PARTY, Reading
from nlu.text.english import FINITE, word_class

SHORTEST_STORY = 10  # words; a GM's shorter line with a move in it is an order
LONGEST_CHAT = 30  # words; a longer line is a post, whatever else it says
_CHATTER = word_class("chatter")
_FIRST_PERSON = ("i", "me", "my", "we", "our")
_NO_DEEDS = word_class("no_deeds", "reporting") | FINITE
_RISKS = ("attempt", "persuade", "search", "recall", "check")


def notice(doc: Doc) -> Doc:
    """Adds `noticed` to the reading."""
    line: MarkedLine = doc._.line
    reading: Reading = doc._.reading
    noticed = _of_a_player(doc, reading) if not line.scene.is_gm else Noticed()
    if line.scene.is_gm or (line.scene.may_narrate and doc._.events):
        noticed = narrated(line, doc._.events, reading, noticed)
    if line.scene.is_gm and len(line) < SHORTEST_STORY:
        told = (*IN_PASSING, "reach", "dub")
        meant = any(each.confidence >= LIKELY / 2 and each.label not in told for each in doc._.events)
        noticed = replace(noticed, order=bool(meant or reading.frames or doc._.candidates))
    doc._.reading = replace(
        reading, noticed=replace(noticed, a_go=_is_a_go(line, noticed), score=_score(line, reading))
    )
    return doc


def _score(line: MarkedLine, reading: Reading) -> str | None:
    if "#my_own" in line.signs and reading.frames:
        return line.scene.memory.score
    if len(line) > LONGEST_CHAT:
        return None
    starts = (*line.signs.get("#stat", ()), *line.signs.get("#score", ()))
    scores = {str(found.value) for at in starts for found in slots.find(line, "score", at)} - {"damage"}
    return scores.pop() if len(scores) == 1 else None


def _is_a_go(line: MarkedLine, noticed: Noticed) -> bool:
    """A player declares something, or the GM narrates. A GM who says "I" outside speech is chatting."""
    words = {word.text for word in line.words} if len(line) <= LONGEST_CHAT else set()
    if line.scene.is_gm:
        return words.isdisjoint(_CHATTER) and ("you" in words or words.isdisjoint(_FIRST_PERSON))
    return noticed.in_character or (noticed.deed in ("risky", "plain") and words.isdisjoint(_CHATTER))


def _of_a_player(doc: Doc, reading: Reading) -> Noticed:
    line: MarkedLine = doc._.line
    speaker = next(iter(line.scene.mine), "")
    by_name = any(slots.find(line, "own", at) for at in line.signs.get("#friend", ()))
    speaks = line.text.lstrip().startswith('"')
    events = [each for each in doc._.events if each.confidence >= LIKELY and each.label not in IN_PASSING]
    may_declare = (
        by_name
        or line.emote
        or events
        or line[0].form == "ing"
        or not line.signs.keys().isdisjoint(("#me", "#we"))
    )
    deeds = [each for each in clauses_of(doc) if _declares(line, each)] if may_declare and speaker else []
    moved = reading.decision == "act" and not all(
        line.grammar.moves[each.move].aside for each in reading.frames
    )
    risky = any(each.label in _RISKS for each in events)
    for_all = bool(deeds) and all(each.subject == "party" for each in deeds) and "#me" not in line.signs
    in_brackets = line.text.lstrip().startswith(("(", "[", "//"))
    did = not in_brackets and (deeds or reading.answer)
    now = any(each.subject == "speaker" and each.mood == "declared" and each.helper is None for each in deeds)
    ware = None if reading.decision == "act" else ware_asked_about(line)
    return Noticed(
        mentions=(ware,) if ware else (),
        bid=None if reading.decision == "act" else bid_in(line, ware),
        about_a_foe=False,
        speaker=PARTY if for_all else speaker,
        deed="risky"
        if risky
        else "plain"
        if did or moved
        else "slight"
        if by_name or line[0].text == "i"
        else None,
        creatures=figures_in(line, "present")
        if deeds or moved or risky or not line.scene.memory.creatures
        else (),
        things=(ware.name,) if ware else _things_named(line),
        enacted=not (in_brackets or for_all) and (moved or now),
        in_character=bool(speaker) and not in_brackets and (by_name or line.emote or speaks or risky),
    )


def _things_named(line: MarkedLine) -> tuple[str, ...]:
    """To speak again of what is on offer does not put its price out of mind."""
    named = items.named_in(line)
    return () if on_offer(line) and set(named) <= set(line.scene.memory.things) else named


def _declares(line: MarkedLine, clause: Clause) -> bool:
    """Someone of the speaker's does something, and does not merely watch, feel or talk."""
    verb = line[clause.verb]
    own = clause.subject in ("speaker", "party") or (
        clause.subject == "nobody" and (line.emote or verb.form == "ing")
    )
    now = clause.mood in ("declared", "past", "proposed")
    return (
        own
        and now
        and clause.verb < clause.end
        and verb.lemma not in _NO_DEEDS
        and verb.text not in _NO_DEEDS
    )
