"""Reasons for which a template that fits the words still does not count. This is where the silence is."""

from collections.abc import Callable
from functools import cached_property

from nlu import slots
from nlu.english import FINITE, FUNCTION_WORDS, JOINERS, PREPOSITIONS, word_class
from nlu.grammar import Pattern
from nlu.leads import Clause
from nlu.line import PUNCTUATION, Line, Who
from nlu.matching import Match
from nlu.reading import Scene
from nlu.schema import Move, Need
from nlu.senses import REACH, Senses
from nlu.templates import Slot

_MAY_FOLLOW = (
    PUNCTUATION | JOINERS | (PREPOSITIONS - {"of"}) | word_class("adverbs", "relatives", "embedders")
) - {"no"}
A_LITTLE_CHATTER = 12  # words
_HARMLESS = word_class("harmless", "putting_away", "reporting")
_LINKS = word_class("links")
_OBJECTS = frozenset({"it", "him", "her", "them"})
_OPENS_A_CLAUSE = word_class("relatives", "embedders", "question_words", "pronouns") - _OBJECTS
_GAME_KINDS = frozenset({"melee", "ranged", "ammo", "spell", "stat", "dice", "creature", "gear", "supply"})
_SCENE_NEEDS: dict[Need, Callable[[Scene], bool]] = {
    "addressed": lambda scene: scene.addressed,
    "history": lambda scene: bool(scene.addressed or scene.my_last or scene.table_last or scene.questions),
    "foes": lambda scene: scene.fighting or any(not foe.down for foe in scene.foes),
    "fighting": lambda scene: scene.fighting or scene.addressed,
    "narrator": lambda scene: scene.is_gm,
    "leader": lambda scene: scene.is_gm or not scene.has_gm,
    "newcomer": lambda scene: not scene.mine,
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


def is_possible(pattern: Pattern, scene: Scene) -> bool:
    """Whether the scene meets those of a rule's needs that do not depend on the words."""
    return all(_SCENE_NEEDS[need](scene) for need in pattern.rule.needs if need in _SCENE_NEEDS)


class Gates:
    def __init__(self, line: Line) -> None:
        self._line = line
        self._senses = Senses(line)

    @cached_property
    def _first_word(self) -> int:
        return self._past_padding(0, len(self._line))

    def fits(self, match: Match, clause: Clause, move: Move) -> bool:
        """Whether the words round the match leave it the meaning that its rule has in mind."""
        tags = (fill.found.value for fill in match.fills if fill.field == "tags")
        if not all(tag in move.tags for tag in tags) or not self._ends_well(match, clause, move):
            return False
        return all(self._meets(need, match, clause, move) for need in match.pattern.rule.needs)

    def objection(self, match: Match, clause: Clause, move: Move) -> str | None:
        """Why a match that fits is not acted on, in words for players."""
        reason = None
        if match.pattern.style == "does":
            reason = self._wrong_mood(match, clause) or self._senses.figure_of_speech(match, clause, move)
        elif match.pattern.style == "says":
            reason = self._not_stated(match, clause)
        if match.pattern.style != "opens":
            reason = reason or self._senses.real_life(match, clause)
        return reason or self._not_theirs(match, clause, move)

    def is_plain(self, start: int, end: int, move: Move) -> bool:
        """Whether these words hold nothing but padding and the move's own slots."""
        return self._past_slots(start, end, move) >= end

    def _wrong_mood(self, match: Match, clause: Clause) -> str | None:
        line = self._line
        verb = line[match.start]
        if clause.subject == "other":
            return f"{self._line.quoted(clause.cue)} is not your character."
        if clause.mood != "declared" and (clause.mood != "proposed" or match.pattern.rule.doubt == "unsure"):
            return f"{self._line.quoted(clause.cue)} {_MOOD_REASONS[clause.mood]}."
        named = any(fill.start == match.start for fill in match.fills)
        as_written = verb.text in match.pattern.openers or (named and line.marks.get(match.start))
        if verb.form == "past" and not (line.scene.past_tense or as_written):
            return f"{self._line.quoted(match.start)} {_MOOD_REASONS['past']}."
        later = line.first(match.end, min(clause.end, match.end + REACH), "deferral")
        if later is not None:
            return f"{self._line.quoted(later)} {_MOOD_REASONS['planned']}."
        if line[match.end].text == "for" and _is_a_total(line, match.end + 1):
            return f"{self._line.quoted(match.end + 1)} reports a roll that is already made."
        return None

    def _not_stated(self, match: Match, clause: Clause) -> str | None:
        line, sentence = self._line, clause.sentence
        if sentence.condition is not None and not match.start <= sentence.condition < match.end:
            return f"{self._line.quoted(sentence.condition)} {_MOOD_REASONS['supposed']}."
        if sentence.question and line.first(match.end, min(sentence.end, match.end + REACH), "query") is None:
            return f"“?” {_MOOD_REASONS['asked']}."
        if clause.mood != "declared" and (clause.cue or 0) < match.start:
            return f"{self._line.quoted(clause.cue)} {_MOOD_REASONS[clause.mood]}."
        if clause.mood == "planned" and (clause.cue or 0) >= match.end:
            return f"{self._line.quoted(clause.cue)} {_MOOD_REASONS['planned']}."
        return None

    def _not_theirs(self, match: Match, clause: Clause, move: Move) -> str | None:
        scene, said = self._line.scene, f"“{self._line.typed(match.start, match.end)}”"
        if move.speaker == "anyone" or scene.is_gm or not scene.has_gm:
            return None
        if move.speaker == "gm" or not self._is_about_themselves(match):
            return f"{said} is for the GM to say."
        if match.pattern.style == "says" and not self._is_alone(match, clause, move):
            return f"{said} changes your sheet only as a line of its own."
        return None

    def _is_about_themselves(self, match: Match) -> bool:
        values = (fill.found.value for fill in match.fills if fill.field == "targets")
        return {name for who in values if isinstance(who, Who) for name in who.names} <= set(
            self._line.scene.mine
        )

    def _is_alone(self, match: Match, clause: Clause, move: Move) -> bool:
        first = self._first_word >= min(clause.start, match.start)
        return first and self.is_plain(match.end, len(self._line), move)

    def _meets(self, need: Need, match: Match, clause: Clause, move: Move) -> bool:
        line, scene = self._line, self._line.scene
        if need == "alone":
            return self._is_alone(match, clause, move)
        if need == "lastly":
            return match.start <= A_LITTLE_CHATTER and self.is_plain(match.end, len(line), move)
        if need == "foe_named":
            before = range(max(clause.sentence.start, match.start - A_LITTLE_CHATTER), clause.start)
            return line[clause.start].text in ("and", "then") and any(
                slots.find(line, "present", at) for at in before
            )
        if need == "in_story":
            return scene.addressed or self._senses.is_all_story()
        if need == "terse":
            words = line.words[clause.verb : max(match.end, min(clause.end, match.end + 3))]
            return not any(
                word.text in FINITE or word.form == "past" or word.lemma in _HARMLESS for word in words
            )
        if need == "game_word":
            near = range(max(clause.sentence.start, match.start - REACH), min(clause.end, match.end + REACH))
            return any(self._is_game_word(at) for at in near)
        lead = {word.text for word in line.words[max(clause.start, match.start - 4) : match.start]}
        simple = line[match.start].form in ("base", "s") and "going" not in lead
        own = line[match.start].text == "we" or self._is_about_themselves(match)
        return {
            "subject": clause.subject != "nobody" or line.emote or scene.addressed,
            "speaker": clause.subject == "speaker" or line.emote or scene.addressed,
            "bare": clause.subject == "nobody" and not line.emote,
            "willed": clause.helper is not None and match.start == clause.verb,
            "simple": simple,
            "first": self._first_word >= min(clause.start, match.start),
            "base_form": line[match.start].form in ("base", "s"),
            "in_play": clause.subject == "party" or simple or (line.emote and "going" not in lead),
            "party": clause.subject == "party",
            "own_will": lead.isdisjoint({"everyone", "everybody"}),
            "pointed": scene.is_gm or scene.addressed or own,
            "authority": scene.is_gm or not (scene.has_gm or own),
        }.get(need, True)

    def _is_game_word(self, at: int) -> bool:
        line = self._line
        return bool(line.marked(at, *_GAME_KINDS, "tag", "bonus") or slots.find(line, "present", at))

    def _ends_well(self, match: Match, clause: Clause, move: Move) -> bool:
        line, end = self._line, match.end
        if match.pattern.ending == "there":
            stop = self._past_slots(end, min(len(line), end + REACH), move, across_pauses=False)
            return line[stop].text in PUNCTUATION or line[stop].text in JOINERS
        if self._is_a_topic(match, clause):
            return False
        after = line[end]
        if match.pattern.ending == "anyhow" or after.text in _MAY_FOLLOW or end == clause.end:
            return True
        adverbial = (
            after.form == "ing"
            or after.text.endswith("ly")
            or line.marked(end, "aside", "manner", "elsewhen")
        )
        return (
            bool(adverbial)
            or _starts_chatter(line, end)
            or self._past_slots(end, min(len(line), end + 8), move) > end
        )

    def _is_a_topic(self, match: Match, clause: Clause) -> bool:
        """In "attacking the ogre is a bad idea" the deed is only the subject of another verb."""
        if clause.subject != "nobody" and not clause.embedded:
            return False
        for at in range(match.end, min(clause.end, match.end + REACH)):
            word = self._line[at]
            if word.text in _OPENS_A_CLAUSE or word.text == "please" or self._line.marked(at, "cheer"):
                return False
            if word.text in FINITE:
                return True
        return False

    def _past_padding(self, at: int, end: int) -> int:
        line = self._line
        while at < end:
            if found := line.marked(at, "filler", "aside"):
                at = found.end
            elif line[at].text in PUNCTUATION or line[at].text in JOINERS:
                at += 1
            else:
                break
        return at

    def _past_slots(self, at: int, end: int, move: Move, across_pauses: bool = True) -> int:
        line = self._line
        kinds = [Slot.parse(slot).kind for slot in move.takes] + ["tag"] * bool(move.tags)
        reached = at
        end = min(end, at + REACH)
        while at < end:
            ends = [found.end for kind in kinds for found in slots.find(line, kind, at)]
            if padding := line.marked(at, "aside", "cheer", "tag"):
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


def _starts_chatter(line: Line, at: int) -> bool:
    """A new remark with no comma before it, as in "dex save pray for me", and not the rest of a noun."""
    order = line[at].form == "base" and line[at].text not in FUNCTION_WORDS
    ordered = line[at + 1 + (line[at + 1].text == "for")].text
    return bool(line.marked(at, "filler") and line[at].text != "no") or (
        order and ordered in ("me", "us", "this")
    )


def _is_a_total(line: Line, at: int) -> bool:
    """As in "I hit it for 6", where "hit" is past."""
    bare = line[at].text.isdecimal() and line[at + 1].text in PUNCTUATION | {"damage", "points", "hp"}
    return bare or line.spelt(at, at + 2) == "a total"
