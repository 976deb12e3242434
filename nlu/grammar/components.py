"""The grammar, as pipeline components."""

from dataclasses import replace
from functools import lru_cache

from spacy.tokens import Doc

from nlu.grammar import answers
from nlu.grammar.clauses import clauses_of
from nlu.grammar.conditions import is_possible
from nlu.grammar.follow_ups import follow_up
from nlu.grammar.search import TemplateSearch
from nlu.grammar.shortlist import PatternIndex
from nlu.names.line import MarkedLine
from nlu.names.roster import REMEMBERED_TABLES
from nlu.phrases.grammar import Grammar, Pattern
from nlu.phrases.schema import TemplateRule
from nlu.text.english import DETERMINERS, FUNCTION_WORDS
from nlu.text.tokens import words_of


def read_conversation(doc: Doc) -> Doc:
    """An outright answer, a repeat or a correction settles `doc._.reading` at once."""
    line: MarkedLine = doc._.line
    answered = doc._.answered = answers.answer(line, len(line)) if line.scene.questions else None
    if answered is None and line.scene.questions:
        doc._.answered = answers.loose_answer(line, clauses_of(doc))
    doc._.reading = answered.reading(line) if answered and answered.outright else follow_up(line)
    return doc


class TemplateStage:
    """Sets `doc._.candidates` to the moves whose templates match, and `doc._.objection` for a near miss."""

    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._index = PatternIndex(grammar.patterns)
        self._house_index = lru_cache(REMEMBERED_TABLES)(self._compile_house_moves)

    def __call__(self, doc: Doc) -> Doc:
        line: MarkedLine = doc._.line
        if doc._.reading is not None:
            return doc
        shortlist = self._index.shortlist(line)
        if line.roster.house_moves or line.roster.without:
            own = self._house_index(line.roster.house_moves).shortlist(line)
            shortlist = {
                each: at for each, at in shortlist.items() if not _gives_way(each, line, bool(own))
            } | own
        if shortlist := {each: at for each, at in shortlist.items() if is_possible(each.rule, line.scene)}:
            search = TemplateSearch(line, shortlist)
            search.run(clauses_of(doc))
            doc._.candidates, doc._.objection = search.candidates, search.objection
        return doc

    def _compile_house_moves(self, moves: tuple[tuple[str, tuple[str, ...]], ...]) -> PatternIndex:
        """A trigger is the user's text, never a template: only its words are kept, and articles are loose."""
        rules = []
        for name, triggers in moves:
            templates = tuple(filter(None, map(_trigger_template, triggers)))
            rules.append(TemplateRule(does=templates, gives={"name": name}, ends="anyhow"))
        house = self._grammar.house_move
        patterns = (
            self._grammar.compile((house, rule) for rule in rules) if house in self._grammar.moves else ()
        )
        return PatternIndex([replace(pattern, rank=-1 - pattern.rank) for pattern in patterns])


def _gives_way(pattern: Pattern, line: MarkedLine, to_a_trigger: bool) -> bool:
    """A move that is switched off is not heard, and a table's own words beat those of a built-in move."""
    plays, without = (pattern.rule.plays or "").casefold(), line.roster.without
    return pattern.move in without or plays in without or (to_a_trigger and bool(plays))


def _trigger_template(trigger: str) -> str:
    words = [word for word in words_of(trigger) if word.isalnum() and word not in DETERMINERS]
    if len(words) == 2 and words[1] in FUNCTION_WORDS:  # "talk down" is also "talk the guard down"
        return f"{words[0]} [{{target}}|{{stranger}}] {words[1]}"
    return " [<determiners>] ".join(words)
