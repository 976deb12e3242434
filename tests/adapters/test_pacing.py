import asyncio
from itertools import pairwise

import pytest

from adapters.pacing import Pacer
from adapters.telegram.adapter import GROUP_PACE, OVERALL, PRIVATE_PACE
from tests.rigs.simulated_time import now, simulate


async def post(pacer, chat, pace=GROUP_PACE, count=1):
    times = []
    for _ in range(count):
        await pacer.ready(chat)
        await asyncio.sleep(0.01)  # the host reads what is waiting
        await pacer.spend(chat, pace)
        times.append(now())
    return times


async def together(*posters):
    return await asyncio.gather(*posters)


def shortest_stretch(times, count):
    times = sorted(times)
    return min(last - first for first, last in zip(times, times[count - 1 :], strict=False))


def test_a_quiet_group_has_a_quick_exchange_and_a_backlog_is_spaced_evenly():
    times = simulate(post(Pacer(*OVERALL), "group", count=60))
    gaps = [later - earlier for earlier, later in pairwise(times)]
    assert times[0] < 0.05
    assert gaps[:5] == pytest.approx([1] * 5, abs=0.05)
    assert gaps[6:] == pytest.approx([3.8] * 53)
    assert shortest_stretch(times, 21) > 60


def test_a_private_chat_has_a_post_a_second():
    times = simulate(post(Pacer(*OVERALL), "ann", PRIVATE_PACE, count=40))
    assert shortest_stretch(times, 2) >= 1
    assert times[-1] < 40


def test_topics_share_their_groups_budget_and_none_starves():
    pacer = Pacer(*OVERALL)
    topics = simulate(together(*(post(pacer, "forum", count=20) for _ in range(3))))
    assert shortest_stretch([time for times in topics for time in times], 21) > 60
    assert max(later - earlier for times in topics for earlier, later in pairwise(times)) < 3 * 3.8 + 0.1


def test_all_chats_together_stay_within_thirty_a_second_and_queue_in_ready():
    pacer = Pacer(*OVERALL)

    async def one(chat):
        await pacer.ready(chat)
        admitted = now()
        await asyncio.sleep(0.01)
        await pacer.spend(chat, GROUP_PACE)
        return now(), now() - admitted

    times, waits = zip(*simulate(together(*(one(str(chat)) for chat in range(600)))), strict=True)
    assert shortest_stretch(times, 31) > 1.1
    assert max(times) < 24
    assert max(waits) < 0.5


def test_finding_nothing_to_send_spends_nothing():
    async def scenario():
        pacer = Pacer(*OVERALL)
        for _ in range(50):
            await pacer.ready("group")
        return await post(pacer, "group")

    assert simulate(scenario())[0] < 0.5


@pytest.mark.parametrize("paced", [True, False])
def test_a_hold_delays_only_its_chat_and_can_be_lengthened(paced):
    async def scenario():
        pacer = Pacer(*OVERALL, paced=paced)
        pacer.hold("held", 30)
        asyncio.get_running_loop().call_later(20, pacer.hold, "held", 30)
        return await together(post(pacer, "held"), post(pacer, "free"))

    assert simulate(scenario()) == [[pytest.approx(50.01)], [pytest.approx(0.01)]]


def test_pacing_can_be_turned_off():
    assert simulate(post(Pacer(*OVERALL, paced=False), "group", count=100))[-1] == pytest.approx(1)


def test_idle_chats_are_forgotten_but_a_held_one_is_not():
    async def scenario():
        pacer = Pacer(*OVERALL)
        pacer.hold("held", 1000)
        for chat in range(10_000):
            await pacer.spend(str(chat), GROUP_PACE)
        return len(pacer), pacer.held_for("held")

    tracked, held = simulate(scenario())
    assert tracked < 500
    assert held > 600
