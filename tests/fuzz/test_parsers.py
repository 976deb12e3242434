"""The fuzzer's short run, and the inputs on which a parser is known to need care."""

from random import Random

import pytest

from tests.fuzz.fuzzer import faults_in_a_round, faults_of
from tests.fuzz.growth import Pump
from tests.fuzz.targets import TARGETS, Target

ROUNDS = 6
AWKWARD = [
    ("line", "[[", " ", "", "1", ""),
    ("json", '{"party": ', "'", "\\\n"),
    ("moves-player", "", "d6", "any loot left?"),
    ("moves-upload", "", "\r", "x"),
    ("moves-upload", "a", "\u0301", "", "\u0323", ""),
    ("moves-upload", "a", "\u0f73", ""),
    ("moves-upload", '{"name": "&#', "9", ';"}'),
    ("mausritter-paste", "Birthsign: Star\nDiſposition: Brave\nHP 3\nPips: 1"),
    ("matrix-html", "", "<a ", ""),
    ("matrix-html", "", "<a b='", ""),
    ("matrix-html", "", "<!--", ""),
    ("platform-json", "", "[", "", "]", ""),
]


@pytest.mark.parametrize("name", TARGETS)
def test_spoilt_input_is_read_or_refused_in_proportionate_time(name):
    target, chance = TARGETS[name], Random(name)
    target.read(target.seeds()[0])
    assert [fault for _ in range(ROUNDS) for fault in faults_in_a_round(target, chance)] == []


@pytest.mark.parametrize("case", AWKWARD, ids=ascii)
def test_awkward_input(case):
    name, *parts = case
    assert list(faults_of(TARGETS[name], Pump(tuple(parts)))) == []


@pytest.mark.parametrize(
    ("parse", "fault"),
    [
        (lambda text: text.encode("ascii"), "UnicodeEncodeError"),
        (lambda text: [text.count(letter) for letter in text], "outgrows"),
    ],
)
def test_the_fuzzer_finds_a_planted_fault(parse, fault):
    target, chance = Target(parse, lambda: ["I attack"], 16_000), Random(1)
    assert any(fault in found for _ in range(20) for found in faults_in_a_round(target, chance))
