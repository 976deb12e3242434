"""No template is dead weight: each must be the one that reads some example, with the tagger off."""

import pytest

from tests.nlu import labelled, phrase_book, world


def examples():
    for path in labelled.FILES:
        for case in labelled.cases(path):
            if case.group["want"] != "ignore":
                group = case.group
                yield group["rules"], case.text, labelled.scene_of(group), labelled.overlay_of(group)
    for example in phrase_book.examples():
        yield example.rules, example.text, example.scene, labelled.overlay_of({})


def named(pattern):
    return f"{pattern.move} {pattern.style}: {pattern.template}"


def test_each_template_wins_an_example():
    idle = {named(pattern) for rules in world.PARTIES for pattern in world.grammar(rules).patterns}
    for rules, *line in examples():
        with world.parser(rules, tagger=False).analysed(*line) as doc:
            moves = {frame.move for frame in doc._.reading.frames}
            idle -= {named(each.pattern) for each in doc._.candidates if each.draft.move in moves}
    assert sorted(idle) == []


@pytest.mark.parametrize("pattern", world.grammar("moves").follow_ups, ids=named)
def test_each_follow_up_is_needed_by_an_example(pattern, monkeypatch):
    cases = labelled.cases(labelled.FOLDER / "conversation.yaml")
    with_it = [labelled.read(case, tagger=False) for case in cases]
    for rules in world.PARTIES:
        grammar = world.grammar(rules)
        others = [each for each in grammar.follow_ups if named(each) != named(pattern)]
        monkeypatch.setattr(grammar, "follow_ups", others)
    assert [labelled.read(case, tagger=False) for case in cases] != with_it
