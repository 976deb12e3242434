"""What must hold, besides its words, for a template to count: its rule's needs, its ending, its mood."""

from collections.abc import Callable

from nlu.grammar.leads import Clause
from nlu.grammar.matching import TemplateMatch
from nlu.names import slots
from nlu.names.line import REACH, MarkedLine, Who
from nlu.phrases.schema import MoveRule, Need
from nlu.phrases.templates import Slot
from nlu.reading import Scene
from nlu.text.english import FINITE, JOINERS, PREPOSITIONS, word_class
from nlu.text.tokens import PUNCTUATION

_BREAKS = PUNCTUATION | JOINERS
_MAY_FOLLOW = _BREAKS | (PREPOSITIONS - {"of"}) | word_class("adverbs", "relatives", "embedders")
_LINKS = word_class("links")
_SCENE_NEEDS: dict[Need, Callable[[Scene], bool]] = {
    "addressed": lambda scene: scene.addressed,
    "history": lambda scene: bool(scene.addressed or scene.my_last or scene.table_last or scene.questions),
    "fighting": lambda scene: scene.fighting or scene.addressed,
    "foes": lambda scene: any(not (foe.down or foe.absent) for foe in scene.foes),
    "narrator": lambda scene: scene.is_gm,
    "answering": lambda scene: scene.is_gm and scene.memory.awaits_gm in ("risky", "plain"),
    "player": lambda scene: not scene.is_gm,
    "spoken_to": lambda scene: scene.is_spoken_to,
    "leader": lambda scene: scene.may_narrate,
    "no_gm": lambda scene: not scene.has_gm,
    "newcomer": lambda scene: not scene.mine,
    "away": lambda scene: scene.away,
}
_MOOD_REASONS = {
    "negated": "says that it does not happen",
    "asked": "makes it a question",
    "proposed": "makes it a question",
    "supposed": "makes it a supposition",
    "planned": "puts it at another time",
    "past": "puts it in the past",
    "reported": "makes it talk about a move, not a move",
}


def is_possible(rule: MoveRule, scene: Scene) -> bool:
    """Whether the scene meets those of a rule's needs that do not depend on the words."""
    return all(_SCENE_NEEDS[need](scene) for need in rule.needs if need in _SCENE_NEEDS)


def against_its_mood(line: MarkedLine, cue: int | None, mood: str) -> str:
    return f"{line.quoted(cue)} {_MOOD_REASONS[mood]}."


def against_its_subject(line: MarkedLine, clause: Clause) -> str:
    return f"{line.quoted(clause.cue)} is not your character."


def in_the_third_person(line: MarkedLine) -> bool:
    """Real life is not told so, and so even the past tense is play."""
    by_name = any(slots.find(line, "own", at) for at in line.signs.get("#friend", ()))
    as_them = any(line[line.marks[at]["we"].end - 1].text == "them" for at in line.signs.get("#we", ()))
    return "#me" not in line.signs and (by_name or as_them)


class Placement:
    """A match, in its clause."""

    def __init__(self, line: MarkedLine, match: TemplateMatch, clause: Clause) -> None:
        self._line, self.match, self.clause = line, match, clause
        self._move = line.grammar.moves[match.pattern.move]

    def fits(self) -> bool:
        """Whether the words round the match leave it the meaning that its rule has in mind."""
        tags = (fill.found.value for fill in self.match.fills if fill.field == "tags")
        if not all(tag in self._move.tags for tag in tags) or not self._ends_well():
            return False
        return all(map(self._meets, self.match.pattern.rule.needs))

    def objection(self) -> str | None:
        """Why a match that fits is not made now, in words for players."""
        line, match, clause = self._line, self.match, self.clause
        if match.pattern.style == "says":
            return self._not_stated()
        if match.pattern.style != "does":
            return None
        if clause.subject == "other":
            return against_its_subject(line, clause)
        just_now = clause.cue == clause.verb and "#elsewhen" not in line.signs
        if clause.mood == "past" and just_now and in_the_third_person(line):
            return None
        if clause.mood not in ("declared", "proposed"):
            return against_its_mood(line, clause.cue, clause.mood)
        verb = line[match.start]
        as_written = verb.text in match.pattern.openers or line.marks.get(match.start)
        if verb.form == "past" and not (line.scene.past_tense or as_written):
            return against_its_mood(line, match.start, "past")
        return None

    def is_alone(self, end: int = 0) -> bool:
        """`end` is that of a list which the match begins."""
        return self._is_first() and (
            self._is_last() or all(word.text in PUNCTUATION for word in self._line.words[end:])
        )

    def own_words_end(self) -> int:
        """Past the padding and the move's own slots that follow the match."""
        return self._past_slots(across_pauses=True)

    def _not_stated(self) -> str | None:
        line, match, clause, sentence = self._line, self.match, self.clause, self.clause.sentence
        if sentence.condition is not None and not match.start <= sentence.condition < match.end:
            return against_its_mood(line, sentence.condition, "supposed")
        if sentence.question:
            return against_its_mood(line, sentence.end, "asked")
        outside = (clause.cue or 0) < match.start or (
            clause.mood == "planned" and (clause.cue or 0) >= match.end
        )
        return (
            against_its_mood(line, clause.cue, clause.mood) if clause.mood != "declared" and outside else None
        )

    def _meets(self, need: Need) -> bool:
        line, scene, clause = self._line, self._line.scene, self.clause
        match need:
            case "subject":
                return clause.subject != "nobody" or line.emote or scene.addressed
            case "third_person":
                return clause.subject == "speaker" and in_the_third_person(line)
            case "party":
                return clause.subject == "party"
            case "own_will":
                return line[clause.start].text not in ("everyone", "everybody")
            case "first":
                return self._is_first()
            case "lastly":
                return self._is_last()
            case "alone":
                return self.is_alone()
            case "class_move":
                return self.match.pattern.rule.plays in scene.class_moves
            case "pointed":
                return scene.is_gm or scene.addressed or self._is_about_themselves()
            case "authority":
                return scene.is_gm or not (scene.has_gm or self._is_about_themselves())
        return True  # the scene's needs were met before any matching

    def _is_about_themselves(self) -> bool:
        values = (fill.found.value for fill in self.match.fills if fill.field == "targets")
        named = {name for who in values if isinstance(who, Who) for name in who.names}
        return self._line[self.match.start].text == "we" or named <= set(self._line.scene.mine)

    def _is_first(self) -> bool:
        line, at, start = self._line, 0, min(self.clause.start, self.match.start)
        while at < start <= REACH and (
            (found := line.marked(at, "filler", "trailer")) or line[at].text in _BREAKS
        ):
            at = found.end if found else at + 1
        return at >= start

    def _is_last(self) -> bool:
        return self.own_words_end() >= len(self._line)

    def _ends_well(self) -> bool:
        line, end = self._line, self.match.end
        if self.match.pattern.ending == "there":
            return line[self._past_slots(across_pauses=False)].text in _BREAKS
        if (
            self.match.pattern.style == "does"
            and self.clause.subject == "nobody"
            and line[end].text in FINITE
        ):
            return False  # "attacking the ogre is unwise"
        after = line[end]
        adverbial = (
            after.form == "ing" or after.text.endswith("ly") or line.marked(end, "trailer", "elsewhen")
        )
        loose = after.text in _MAY_FOLLOW or bool(adverbial) or end == self.clause.end
        return self.match.pattern.ending == "anyhow" or loose or self._past_slots(across_pauses=False) > end

    def _past_slots(self, across_pauses: bool) -> int:
        line = self._line
        kinds = [Slot.parse(slot).kind for slot in self._move.takes]
        reached = at = self.match.end
        while at < min(len(line), self.match.end + REACH):
            if line[at].text == "then":  # in "then sling a stone" the sling is the next move's
                kinds = []
            ends = [found.end for kind in kinds for found in slots.find(line, kind, at)]
            if padding := line.marked(at, "trailer", "tag"):
                ends.append(padding.end)
            if ends:
                reached = at = max(ends)
            elif across_pauses and line[at].text in PUNCTUATION:
                reached = at = at + 1
            elif line[at].text in _LINKS:
                at += 1
            else:
                break
        return reached
