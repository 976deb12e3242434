import pytest
import yaml

from tests.nlu import corpus

KNOWN = set(yaml.safe_load(corpus.KNOWN_FAILURES.read_text("utf-8")))
FILES = sorted(corpus.FOLDER.glob("*.yaml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_each_line_is_read_as_labelled(path):
    faults = [(case.label, corpus.fault(case)) for case in corpus.cases(path) if case.label not in KNOWN]
    assert faults
    assert [f"{label}: {fault}" for label, fault in faults if fault] == []


def test_each_known_failure_still_fails():
    listed = (case for path in FILES for case in corpus.cases(path) if case.label in KNOWN)
    assert {case.label for case in listed if corpus.fault(case)} == KNOWN
