import pytest

from plainroll.serve.listening import listening_lease
from plainroll.serve.succession import in_office
from state.connect import scratch_store
from state.records import Job, NewLine
from state.store import Store

LEASE = listening_lease("telegram")


@pytest.fixture
async def store():
    """Its clock stands still, so no job's lease runs out by itself."""
    async with scratch_store() as store:
        yield Store(store.backend, "memory", clock=lambda: 1_000_000)


async def take_work(store, owner):
    await store.inbox.accept([NewLine(owner, "1", "a line")], owner)
    await store.leases.hold(LEASE, owner)


async def test_a_bot_takes_over_from_a_dead_one_at_once(store, tmp_path):
    async with in_office(store, "a-long-dead-bot", tmp_path, ["telegram"]):
        await take_work(store, "a-long-dead-bot")
    async with in_office(store, "heir", tmp_path, ["telegram"]):
        assert await store.jobs.due() == [Job("a-long-dead-bot")]
        assert (await store.inbox.claim("a-long-dead-bot", "heir")).interrupted
        assert await store.leases.hold(LEASE, "heir")
    async with in_office(store, "next", tmp_path, ["telegram"]):
        assert await store.jobs.due() == [Job("a-long-dead-bot")]


async def test_a_living_bot_keeps_its_work(store, tmp_path):
    async with in_office(store, "first", tmp_path, ["telegram"]):
        await take_work(store, "first")
        async with in_office(store, "second", tmp_path, ["telegram"]):
            assert await store.jobs.due() == []
            assert await store.presence.count() == 2
    assert await store.presence.count() == 0
