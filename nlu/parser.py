"""Reads a chat line in its scene. One parser serves any number of games, from one thread."""

from dataclasses import replace
from functools import lru_cache

from nlu import answers, clauses, commands, conversation, slots
from nlu.clean import is_emote, normalise, tokenise, words_of
from nlu.decide import NOTHING, decide
from nlu.english import ENGLISH, FUNCTION_WORDS
from nlu.frames import Search
from nlu.gates import is_possible
from nlu.grammar import Grammar, Overlay
from nlu.leads import Clause
from nlu.line import Line
from nlu.pipeline import Pipeline
from nlu.reading import Answer, Frame, Reading, Scene
from nlu.roster import Roster
from nlu.schema import Rule
from nlu.shortlist import Phrasebook, index_signs
from nlu.spelling import Speller
from nlu.templates import Slot, leaves

LONGEST_LINE = 4096
REMEMBERED_TABLES = 256
NO_OVERLAY = Overlay()


class Parser:
    def __init__(self, grammar: Grammar) -> None:
        _check_slots(grammar)
        self._grammar = grammar
        self._speller = Speller(grammar.vocabulary)
        self._pipeline = Pipeline(grammar, self._speller.stem)
        self._book = Phrasebook(grammar.patterns)
        self._roster = lru_cache(REMEMBERED_TABLES)(Roster)
        self._house_book = lru_cache(REMEMBERED_TABLES)(self._compile_house_moves)

    def read(self, text: str, scene: Scene, overlay: Overlay = NO_OVERLAY) -> Reading:
        if len(text) > LONGEST_LINE:
            return Reading(
                "ignore", why=f"It is longer than {LONGEST_LINE:,} characters; send the move alone."
            )
        line = self._line(text, scene, overlay)
        answered = answers.answer(line, len(line)) if scene.questions else None
        if answered and answered.outright:
            return _answering(line, answered.answer)
        reading = conversation.follow_up(line, self._grammar.follow_ups) or self._moves(line, overlay)
        return _answering(line, answered.answer) if answered and reading.decision == "ignore" else reading

    def fill(self, move: str, arguments: str, scene: Scene, overlay: Overlay = NO_OVERLAY) -> Frame:
        """The frame of a command such as "/attack rat 2 dagger"."""
        return commands.fill(self._line(arguments[:LONGEST_LINE], scene, overlay), move)

    def knows(self, word: str) -> bool:
        """Whether a word or phrase means something to the grammar, and so can be what a taught word means."""
        content = [each for each in words_of(word[:LONGEST_LINE]) if each not in FUNCTION_WORDS]
        known = self._grammar.vocabulary
        return bool(content) and all(w in known or self._speller.analyse(w)[0] in known for w in content)

    def _line(self, text: str, scene: Scene, overlay: Overlay) -> Line:
        text = normalise(text)[: 2 * LONGEST_LINE]  # normalising can lengthen it
        roster = self._roster(scene.party, scene.foes, overlay, self._speller.stem)
        words = list(self._speller.words(tokenise(text), roster))
        line = Line(text, words, scene, roster, self._grammar, scene.emote or is_emote(text))
        self._pipeline.mark(line)
        index_signs(line)
        return line

    def _moves(self, line: Line, overlay: Overlay) -> Reading:
        shortlist = self._book.shortlist(line)
        if overlay.moves:
            shortlist |= self._house_book(overlay.moves).shortlist(line)
        shortlist = {each: starts for each, starts in shortlist.items() if is_possible(each, line.scene)}
        if not shortlist:
            return NOTHING
        judged = clauses.split(line)
        findings = Search(line, shortlist).find(judged)
        reading = decide(line, findings)
        return _with_context(line, judged, reading, findings.drafts[0].start) if reading.frames else reading

    def _compile_house_moves(self, moves: tuple[tuple[str, tuple[str, ...]], ...]) -> Phrasebook:
        """A trigger is the user's text, never a template: only its words are kept, and articles are loose."""
        rules = []
        for name, triggers in moves:
            templates = tuple(filter(None, map(_trigger_template, triggers)))
            rules.append(Rule(does=templates, gives={"name": name}, ends="anyhow"))
        house = self._grammar.house_move
        patterns = self._grammar.compile((house, rule) for rule in rules) if house else ()
        return Phrasebook([replace(pattern, rank=-1 - pattern.rank) for pattern in patterns])


def _trigger_template(trigger: str) -> str:
    determiners = ENGLISH.words["determiners"]
    words = [word for word in words_of(trigger) if word.isalnum() and word not in determiners]
    if len(words) == 2 and words[1] in FUNCTION_WORDS:  # "talk down" is also "talk the guard down"
        return f"{words[0]} [{{target}}|{{stranger}}] {words[1]}"
    return " [<determiners>] ".join(words)


def _answering(line: Line, answer: Answer) -> Reading:
    return Reading("act", why=f"“{line.typed(0, len(line))}” answers the question.", answer=answer)


def _with_context(line: Line, judged: list[Clause], reading: Reading, start: int) -> Reading:
    """Before its move, a line may answer a question or take back the last move."""
    if line.scene.questions:
        for end in reversed([clause.start for clause in judged[1:4] if clause.start <= start]):
            if (found := answers.answer(line, end)) and found.outright and not line.marked(0, "filler"):
                return replace(reading, answer=found.answer)
    if line.scene.my_last and line.first(0, min(start + 2, 8), "correction") is not None:
        return replace(reading, corrects=line.grammar.moves[reading.frames[0].move].repeatable)
    return reading


def _check_slots(grammar: Grammar) -> None:
    used = {
        leaf.kind for pattern in grammar.patterns for leaf in leaves(pattern.node) if isinstance(leaf, Slot)
    }
    used = used.union(*map(commands.slot_kinds, grammar.moves.values()))
    known = {
        *slots.FINDERS,
        *grammar.terms,
        *ENGLISH.markers,
        "hours",
        "power",
        "bonus",
        "table",
        "house_move",
    }
    if unknown := used - known:
        raise ValueError(f"The phrase files use slots that do not exist: {', '.join(sorted(unknown))}.")
