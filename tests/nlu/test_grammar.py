import subprocess
import sys

import pytest

from nlu.names.slots import check_slots
from nlu.parser import Parser
from nlu.phrases.grammar import Grammar
from nlu.phrases.schema import PhraseFile
from nlu.reading import Figure, Frame, Scene
from tests.nlu import world


def with_rule(**rule):
    return {"moves": {"wave": {"rules": [rule]}}}


def test_a_third_rule_set_needs_only_a_phrase_file():
    document = {
        "lists": {"breach": "hack, crack, break into"},
        "terms": {"deck": {"black": "black ice, icebreaker"}},
        "moves": {"netrun": {"takes": "item:deck, bonus", "rules": [{"does": ["<breach> {present}"]}]}},
    }
    parser = Parser(Grammar([PhraseFile(**document)]))
    scene = Scene(foes=(Figure("firewall"),))
    frame = Frame("netrun", targets=("firewall",), item="black", bonus=2)
    assert parser.read("I'm cracking the firewall with my icebreaker, +2", scene).frames == (frame,)
    assert parser.read("I won't crack the firewall", scene).decision == "ignore"


@pytest.mark.parametrize(
    ("document", "complaint"),
    [
        ({"verbs": {}}, "verbs"),
        (with_rule(does=["wave"], needs=["luck"]), "needs"),
        (with_rule(does=["wave (at"]), r"lacks its '\)'"),
        (with_rule(does=["wave]"]), "stray"),
        (with_rule(does=["<greet>"]), "<greet>"),
        (with_rule(does=["[wave]"]), "must begin with"),
        (with_rule(does=["wave {flag}"]), "flag"),
        ({"moves": {"a": {"commands": "go"}, "b": {"commands": "go"}}}, "both a and b"),
    ],
)
def test_a_bad_phrase_file_is_refused_by_name(document, complaint):
    with pytest.raises(ValueError, match=complaint):
        check_slots(Grammar([PhraseFile(**document)]))


def test_the_grammar_loads_without_spacy():
    check = "import sys, nlu.phrases.grammar; sys.exit('spacy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=world.ROOT, check=False).returncode == 0


@pytest.mark.parametrize(
    ("word", "known"),
    [
        ("throw", True),
        ("Throws", True),
        ("short rest", True),
        ("flibber", False),
        ("the", False),
        ("", False),
    ],
)
def test_the_parser_says_which_words_it_knows(word, known):
    assert world.parser("mausritter").knows(word) is known
