import pytest

from tests.nlu import phrase_book

EXAMPLES = list(phrase_book.examples())
SURE_FORMS = [example for example in EXAMPLES if example.is_sure_form]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.text)
def test_the_example_is_read_as_the_page_says(example):
    assert example.read(tagger=True) == example.meaning


@pytest.mark.parametrize("example", SURE_FORMS, ids=lambda example: example.text)
def test_it_is_read_the_same_with_the_tagger_off(example):
    assert example.read(tagger=False) == example.meaning
