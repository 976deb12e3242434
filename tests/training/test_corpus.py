import json
from random import Random

import pytest

from nlu.phrases.labels import EVENTS, ROLES
from nlu.tagger.model import WEIGHTS
from tests.nlu import world
from training import card, markup
from training.examples import examples
from training.reframing import Reframing
from training.remarks import Remarks
from training.variation import Variation

LINE = '"Hold still!" [Wren](actor) [didn’t-quite-stab](attack<) [the nearer rat](target)… ¶ [+1]'


def test_the_weights_were_trained_on_this_corpus_and_these_labels():
    written = json.loads((WEIGHTS / "card.json").read_text("utf-8"))
    found = card.sources() | card.weights(WEIGHTS)
    assert found == {key: written[key] for key in found}, "run ./run train"


def test_the_weights_stay_small():
    assert sum(path.stat().st_size for path in WEIGHTS.iterdir()) <= 25_000_000


def test_each_label_is_defined_and_has_examples():
    guide = (markup.CORPUS / "README.md").read_text("utf-8")
    used = {
        piece.label for path in markup.voices() for each in markup.read_file(path) for piece in each.pieces
    }
    assert [label for label in EVENTS + ROLES if label not in used or f"`{label}`" not in guide] == []


def test_marks_come_off_and_other_brackets_stay():
    message = markup.read_line(f"GM: {LINE}")
    assert message.text == '"Hold still!" Wren didn’t-quite-stab the nearer rat…\n[+1]'
    assert (message.from_gm, message.events, message.pieces[3].mood) == (True, ["attack"], "past")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("I [stab](atack) it", "atack is no label"),
        ("I [stab](attack) [it](target?)", r"target\? is no label"),
        ("I [stab [it](target)](attack)", "nested"),
        ("I stab [it](target)", "no event"),
    ],
)
def test_a_bad_mark_is_named_with_its_line(tmp_path, line, cause):
    (tmp_path / "voice.txt").write_text(f"# A voice\nhello\n{line}\n")
    with pytest.raises(markup.BadMarkup, match=rf"voice.txt:3: .*{cause}"):
        markup.read_file(tmp_path / "voice.txt")


def test_labels_stay_on_their_words_however_a_message_is_varied():
    parser, message = world.parser("moves", tagger=False), markup.read_line(LINE)
    vary = Variation(parser, [markup.read_line("back soon… sorry")], Random(1))
    texts = set()
    for _ in range(200):
        varied, scene = vary(message)
        (example,) = examples(parser, varied, scene)
        roles = [word.role for word in example.labels if word.role]
        assert (example.events, roles[0], roles[-3:]) == ({1 + EVENTS.index("attack")}, 1, [3, 4, 4])
        texts.add(varied.text)
    assert len(texts) > 100


def test_a_deed_keeps_its_marks_in_other_words_and_loses_them_all_when_it_is_cancelled():
    stab = markup.read_line("[I](actor)'ll [stab](attack) [the rat](target).")
    reframed = Reframing([markup.read_line("[I](actor) [rest](rest)")], Random(1))
    messages = [reframed(stab) for _ in range(300)]
    marks = {tuple((p.text, p.label) for p in message.pieces if p.label) for message in messages}
    deed = (("I", "actor"), ("stab", "attack"), ("the rat", "target"))
    assert marks == {(), deed, (*deed, ("rest", "rest"))}
    assert all("stab the rat" in message.text for message in messages)


def test_a_remark_from_one_message_is_put_beside_another_of_the_same_speaker_and_changes_no_mark():
    lines = (
        "too slow, [I](actor) [rest](rest). night all",
        "GM: Oh dear. [Osk](target) [heals](heal)",
        "no way, pal",
    )
    with_a_remark = Remarks(map(markup.read_line, lines), Random(1))
    stab = markup.read_line("[Stabbing](attack) [it](target)!")
    messages = [with_a_remark(stab) for _ in range(100)]
    assert {each.text for each in messages} == {
        "Stabbing it!",
        "too slow, stabbing it!",
        "Stabbing it. night all",
    }
    assert all(each.events == ["attack"] for each in messages)
