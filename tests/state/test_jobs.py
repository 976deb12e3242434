from state import keys
from state.records import Job
from tests.state.helpers import CHAT, FAR_CHAT, TABLE, documents, move, play, say, waiting


async def test_a_lease_lasts_six_seconds_from_its_renewal(store, clock):
    await say(store, "a")
    await waiting(store)
    clock.skip(seconds=5)
    assert await store.jobs.renew([Job(CHAT), Job(FAR_CHAT, TABLE)], "me") == [Job(FAR_CHAT, TABLE)]
    clock.skip(seconds=5.9)
    assert (await store.jobs.due(), await waiting(store, owner="you")) == ([], ())
    clock.skip(seconds=0.1)
    assert await store.jobs.due() == [Job(CHAT)]
    assert documents(await waiting(store, owner="you")) == ["a"]
    assert await store.jobs.renew([Job(CHAT)], "me") == [Job(CHAT)]


async def test_waking_a_leased_job_neither_steals_it_nor_is_lost(store):
    job = Job(CHAT, TABLE)
    await say(store, "a")
    await play(store, move("a"), wake=(CHAT,))
    (line,) = await waiting(store)
    await store.outbox.claim(job, "me")
    await say(store, "b")
    await play(store, move("b"), wake=(CHAT,))
    assert (await store.jobs.due(), await store.jobs.backlog()) == ([], 2)
    assert documents(await waiting(store, done=line.number)) == ["b"]
    assert documents((await store.outbox.advance(job, "me", 1)).entries) == ["b"]


async def test_only_the_owner_can_postpone(store, clock):
    await say(store, "a")
    await waiting(store)
    await store.jobs.postpone(Job(CHAT), "you", 0)
    assert await store.jobs.due() == []
    await store.jobs.postpone(Job(CHAT), "me", 30)
    assert await store.jobs.renew([Job(CHAT)], "me") == [Job(CHAT)]
    clock.skip(seconds=29)
    assert await store.jobs.due() == []
    clock.skip(seconds=1)
    assert await store.jobs.due() == [Job(CHAT)]


async def test_new_work_ends_a_postponement(store):
    await say(store, "a")
    await waiting(store)
    await store.jobs.postpone(Job(CHAT), "me", 30)
    await say(store, "b")
    assert await store.jobs.due() == [Job(CHAT)]


async def test_a_named_lease_has_one_holder(store):
    assert [await store.leases.hold("poll", owner) for owner in ("me", "you", "me")] == [True, False, True]
    assert 0 <= await store.backend.seconds_left(keys.key("lease", "poll")) <= 6
    await store.leases.release("poll", "you")
    assert not await store.leases.hold("poll", "you")
    await store.leases.release("poll", "me")
    assert await store.leases.hold("poll", "you")


async def test_values(store):
    assert [await store.values.put_new("k", value, seconds=100) for value in ("", "b")] == ["", ""]
    assert 50 < await store.backend.seconds_left(keys.key("value", "k")) <= 100
    await store.values.put("k", "c")
    assert (await store.values.get("k"), await store.backend.seconds_left(keys.key("value", "k"))) == (
        "c",
        -1,
    )
    await store.values.delete("k")
    assert await store.values.get("k") is None
