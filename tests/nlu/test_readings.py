import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlu.pipeline import LONGEST_LINE
from nlu.reading import Figure, Frame, Overlay, Question, as_json
from tests.nlu import world

RULES = st.sampled_from(sorted(world.PARTIES))
PIECES = sorted(world.grammar("moves").vocabulary | world.grammar("mausritter").vocabulary)
COMMON = [
    "I",
    "we",
    "the",
    "rat",
    "ogre",
    "Pip",
    "2",
    "+1",
    "2d6",
    "1.5",
    ",",
    ".",
    "?",
    '"',
    "((",
    "'s",
    "and",
]
TEXT = st.one_of(
    st.text(st.characters(), max_size=80),
    st.lists(st.sampled_from(PIECES) | st.sampled_from(COMMON), max_size=12).map(" ".join),
)
QUICK = settings(derandomize=True, deadline=None, max_examples=400, database=None)


def read(text, rules="mausritter"):
    return world.parser(rules).read(text, world.scene(rules))


@QUICK
@given(RULES, TEXT, st.sampled_from(["player", "gm"]))
def test_any_text_gives_a_sound_reading(rules, text, speaker):
    last = Frame("attack", targets=("ogre",))
    scene = world.scene(rules, speaker, my_last=last, questions=(Question("q", (("Press", "yes"), ("no",))),))
    reading = world.parser(rules).read(text, scene)
    assert reading.why
    assert (reading.decision == "ignore") == (not reading.frames and reading.answer is None)
    assert (reading.decision == "ask") == (reading.doubt is not None)
    assert json.loads(json.dumps(as_json(reading)))["decision"] == reading.decision


@QUICK
@given(RULES, TEXT, st.data())
def test_any_arguments_give_a_frame(rules, text, data):
    move = data.draw(st.sampled_from(sorted(world.grammar(rules).moves)))
    made = {frame.move for frame in world.parser(rules).fill(move, text, world.scene(rules))}
    assert made
    assert made <= {move, world.grammar(rules).moves[move].with_money}


@QUICK
@given(TEXT, TEXT)
def test_any_names_and_taught_words_give_a_reading(name, other):
    scene = world.scene("moves", mine=(name,), party=(Figure(name, (other,), other),), foes=(Figure(other),))
    overlay = Overlay(taught=((name, other),), moves=((name, (other,)),), weapons=(name,))
    assert world.parser("moves").read(f"I stab {other} with my {name}", scene, overlay).why


def test_a_line_past_the_limit_is_refused_with_its_cause():
    move = "I stab the cat."
    assert read(move.rjust(LONGEST_LINE)).decision == "act"
    assert "4,096" in read(move.rjust(LONGEST_LINE + 1)).why


def test_a_flood_of_moves_is_refused_with_its_cause():
    reading = read("I stab the cat. I shoot the crow. " * 20)
    assert (reading.decision, "more than 12 moves" in reading.why) == ("ignore", True)


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("ok so I stab the cat", "stab the cat"),
        ("I don't stab the cat", "“don't”"),
        ("if it moves I stab the cat", "“if”"),
        ("I'll stab the cat tomorrow", "“tomorrow”"),
        ("Hazel stabs the cat", "“Hazel”"),
        ("the cat is dead", "for the GM"),
    ],
)
def test_the_reason_quotes_the_words_that_decided_it(text, quoted):
    assert quoted in read(text).why


def test_json_leaves_out_empty_slots_and_names_the_first_target():
    one, several = read("I shoot the crow"), read("I cast fireball at the rats, power 2")
    assert as_json(one) == {
        "decision": "act",
        "actions": [{"move": "shoot", "target": "crow"}],
        "why": one.why,
    }
    assert as_json(several)["actions"] == [
        {"move": "cast", "target": "rat 1", "targets": ["rat 1", "rat 2"], "item": "fireball", "power": 2}
    ]


def test_a_question_offers_each_candidate_target():
    reading = read("I stab the rat")
    assert (reading.doubt, [frame.targets for frame in reading.frames]) == (
        "target",
        [("rat 1",), ("rat 2",)],
    )


@pytest.mark.parametrize("text", ["I attack the burrito", "Rowan sheathes the rapier"])
def test_a_thing_that_is_no_foe_is_not_attacked_unasked(text):
    assert world.parser("moves").read(text, world.scene("moves")).decision != "act"


def test_an_open_move_after_a_sure_one_is_left_as_a_question():
    reading = world.parser("moves").read("I shoot the ogre, then stab the cultist", world.scene("moves"))
    shape = as_json(reading)
    assert (shape["decision"], shape["actions"]) == ("act", [{"move": "shoot", "target": "ogre"}])
    assert [each["target"] for each in shape["then"]["actions"]] == ["cultist 1", "cultist 2"]
