import pytest
import yaml

from tests.nlu import labelled

KNOWN = set(yaml.safe_load(labelled.KNOWN_FAILURES.read_text("utf-8")))


def faults(cases, tagger=True):
    assert cases
    wrong = ((case, fault) for case in cases if (fault := labelled.fault(case, tagger)))
    return [
        f"{case.label}: {fault}" for case, fault in wrong if not (tagger and labelled.is_borderline(case))
    ]


@pytest.mark.parametrize("path", labelled.FILES, ids=lambda path: path.stem)
def test_each_line_is_read_as_labelled(path):
    assert faults([case for case in labelled.cases(path) if case.label not in KNOWN]) == []


def test_the_sure_forms_need_no_tagger():
    assert faults(labelled.cases(labelled.FOLDER / "sure_forms.yaml"), tagger=False) == []


def test_each_known_failure_still_fails():
    listed = (case for path in labelled.FILES for case in labelled.cases(path) if case.label in KNOWN)
    assert {case.label for case in listed if labelled.fault(case) or labelled.is_borderline(case)} == KNOWN
