"""The short run of the harness, and proof that its checks notice harm."""

import asyncio
import copy
import json

import pytest

from adapters.messages import Span, platform_of
from tests.faults.evidence import Broken, check
from tests.faults.storm import weather
from tests.faults.wrapped import DIRECT, RAISES

KILLS = 10


@pytest.fixture(scope="module")
def outcome(synapse, tmp_path_factory):
    return asyncio.run(weather(synapse, tmp_path_factory.mktemp("storm"), kills=KILLS, seed=1))


async def test_no_turn_is_lost_or_repeated(outcome):
    repeats = await check(outcome.evidence)
    assert (
        1 <= repeats <= KILLS + 4
    )  # the lost reply; at most each kill, and each outage of Redis or Telegram
    assert outcome.struck["kills_with_work_in_hand"] > 0
    assert DIRECT in outcome.log


def test_the_log_names_the_failure_and_quotes_no_one(outcome):
    assert "RuntimeError" in outcome.log
    assert not any(word in outcome.log for word in (RAISES, "pizza", "not-a-real-token"))


def posts_on(evidence, platform):
    return next(posts for chat, posts in evidence.posts.items() if platform_of(chat) == platform)


def lose_a_line(evidence):
    evidence.turns.pop()


def play_a_line_twice(evidence):
    evidence.turns.append(evidence.turns[-1])


def play_backwards(evidence):
    evidence.turns.reverse()


def roll_again(evidence):
    evidence.turns[-1].entries[-1].text += (Span(text="7"),)


def change_the_state(evidence):
    table = json.loads(evidence.closing)
    table["rolls"] += 1
    evidence.closing = json.dumps(table)


def lose_a_post(evidence):
    posts_on(evidence, "matrix").pop(3)


def lose_the_last_post(evidence):
    posts_on(evidence, "telegram").pop()


def swap_two_posts(evidence):
    posts = posts_on(evidence, "telegram")
    posts.insert(-1, posts.pop())


def repeat_a_matrix_post(evidence):
    posts = posts_on(evidence, "matrix")
    posts.append(posts[-1])


@pytest.mark.parametrize(
    ("harm", "complaint"),
    [
        (lose_a_line, "lost"),
        (play_a_line_twice, "played twice"),
        (play_backwards, "out of order"),
        (roll_again, "but its replay"),
        (change_the_state, "state differs"),
        (lose_a_post, "was due"),
        (lose_the_last_post, "never showed"),
        (swap_two_posts, "was due"),
        (repeat_a_matrix_post, "1 posts twice"),
    ],
)
async def test_the_checks_can_fail(outcome, harm, complaint):
    evidence = copy.deepcopy(outcome.evidence)
    harm(evidence)
    with pytest.raises(Broken, match=complaint):
        await check(evidence)
