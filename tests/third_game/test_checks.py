"""A slip in a game's folder is named as the game is loaded."""

import shutil

import pytest

from engine.kernel.errors import BadRuleSet
from engine.kernel.registry import rule_set, rule_set_names
from plainroll import language
from tests.engine.test_wording import faults
from tests.third_game.conftest import GAMES

RULES, REPLIES, FOES, PHRASES = "rules.py", "data/replies.yaml", "data/foes.yaml", "data/phrases.yaml"


@pytest.fixture
def edited(tmp_path, add_games):
    """Adds a copy of Caper with one piece of one file replaced."""

    def edit(file, old, new, name="caper"):
        shutil.copytree(GAMES / "caper", tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
        path = tmp_path / name / file
        text = path.read_text() if path.exists() else ""
        assert old in text
        path.write_text(text.replace(old, new, 1))
        add_games(tmp_path)

    return edit


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (RULES, "RULES = Caper()", "", "needs a rules.py that ends with RULES ="),
        (RULES, "RULES = Caper()", "RULES = Caper", "needs a rules.py that ends with RULES ="),
        (RULES, 'title = "Caper"', "", "It has no title"),
        (RULES, "**BASIC_MOVES,", "", "lacks the move 'roll': begin its moves with BASIC_MOVES"),
        (RULES, "**FOE_MOVES,", "", "The move 'damage' leads to 'kill', which it lacks"),
        (RULES, '"check":', '"test":', "The move 'request' leads to 'check', which it lacks"),
        (RULES, "Move(lie_low, passes_time=True)", "lie_low", "'lie_low' should be wrapped in Move"),
        (RULES, '"wits"', '"Quick wits"', "The stat 'Quick wits' should be one word in lower case"),
        (RULES, '"wits"', '"level"', "The stat 'level' has the name of another part of the sheet"),
        (RULES, '"guts": "nerve"', '"guts": "grit"', "The alias 'guts' stands for 'grit'"),
        (RULES, '("heat",)', '("gold",)', "The tally 'gold' is not a whole-number field of Thief"),
        (RULES, "heat: int = 0", "heat: int", "A new Thief cannot be made: heat: Field required"),
        (RULES, "lowest_stat = -3", "", "A new character: charm should be 0 or more, not -1"),
        (RULES, '{"nerve": 1', '{"nerv": 1', "there is no stat 'nerv'"),
        (REPLIES, "help_gm:", "gm_help:", "data/replies.yaml lacks 'help_gm'"),
        (REPLIES, "**is noticed**", "**is noticed", "reply check.miss has an unclosed **"),
        (REPLIES, "help: |", "help: {", "data/replies.yaml, line 4: "),
        (FOES, "hp: 4", "health: 4", "guard: health: there is no such field (use aliases, hp, armour"),
        (FOES, "damage: d4", "damage: lots", "guard: damage: it should be dice"),
        (FOES, "guard:", "dog: 3\nguard:", "dog should be a set of names and values"),
        ("data/topics.yaml", "words:", "word:", "data/topics.yaml should be a list of topics"),
        (PHRASES, "takes:", "take:", "data/phrases.yaml: moves check take is not a known field"),
        (PHRASES, "moves:", "moves: {", "data/phrases.yaml, line "),
        (PHRASES, "lie_low:", "lay_low:", "words for 'lay_low', which is not one of its moves"),
        (PHRASES, "lay) low", "lay) {hideout}", "slots that do not exist: hideout"),
        (PHRASES, "lielow", "roll", "'roll' is given to both"),
    ],
)
def test_a_slip_is_named_in_one_line(edited, file, old, new, message):
    edited(file, old, new)
    with pytest.raises(BadRuleSet) as raised:
        language.grammar("caper")
    assert str(raised.value).startswith("The game in engine/games/caper cannot be played. ")
    assert message in str(raised.value)
    assert "\n" not in str(raised.value)


def test_a_folder_needs_a_name_that_can_be_typed(edited):
    edited(RULES, "", "", name="Caper")
    with pytest.raises(BadRuleSet, match="lower case"):
        rule_set("Caper")


def test_a_stray_file_among_the_games_is_no_game(tmp_path, add_games):
    known = rule_set_names()
    (tmp_path / "notes.py").touch()
    add_games(tmp_path)
    assert rule_set_names() == known


def test_each_reply_that_caper_uses_exists(caper):
    assert list(faults(rule_set("caper").wording, (GAMES / "caper" / RULES).read_text())) == []
