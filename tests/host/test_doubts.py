"""Requests to the bot itself that the parser is unsure of."""

import pytest

from nlu.parser import Parser
from nlu.reading import Frame, Reading
from tests.host.conftest import hero


@pytest.fixture(autouse=True)
def doubtful(monkeypatch):
    """Makes "maybe undo" a doubtful undo, and so on, whichever sentences the parser really doubts."""
    read = Parser.read

    def read_with_doubt(parser, text, *rest):
        if text.startswith("maybe "):
            return Reading("ask", (Frame(text.removeprefix("maybe ")),), doubt="unsure")
        return read(parser, text, *rest)

    monkeypatch.setattr(Parser, "read", read_with_doubt)


async def xp(chat):
    return (await hero(chat, "Rowan")).xp


async def test_a_look_up_is_answered(chat):
    assert "Isolde" in await chat.say("Ann", "maybe party")


async def test_a_request_that_changes_the_table_is_left(chat):
    assert await chat.say("Ann", "maybe claim_gm") == ""
    assert (await chat.game()).gm is None


async def test_undo_is_offered_with_a_button(chat):
    await chat.say("Ann", "I roll DEX", dice=[1, 1])
    (offer,) = (await chat.say("Ann", "maybe undo")).posts
    assert offer.labels == ["1 Undo it", "2 Leave it"]
    await chat.press("Ben", offer, "Undo it")
    assert await xp(chat) == 1
    await chat.press("Ann", offer, "Undo it")
    assert await xp(chat) == 0


@pytest.mark.parametrize(("answer", "left"), [("yes", 1), ("undo", 1), ("undo it", 1), ("no", 2)])
async def test_the_offer_can_be_answered_in_words(chat, answer, left):
    for _ in range(2):
        await chat.say("Ann", "I roll DEX", dice=[1, 1])
    await chat.say("Ann", "maybe undo")
    await chat.say("Ann", answer)
    assert await xp(chat) == left


async def test_a_late_press_takes_back_no_other_move(chat):
    for _ in range(2):
        await chat.say("Ann", "I roll DEX", dice=[1, 1])
    (offer,) = (await chat.say("Ann", "maybe undo")).posts
    await chat.say("Ann", "/undo")
    await chat.press("Ann", offer, "Undo it")
    assert await xp(chat) == 1


async def test_undo_is_not_offered_to_someone_with_nothing_to_undo(led):
    assert await led.say("Cat", "maybe undo") == ""
