from state import keys
from state.records import Job, Owed, Sent, StoredEntry
from tests.state.helpers import CHAT, FAR_CHAT, TABLE, documents, move, play, talk

HOME, FAR = Job(CHAT, TABLE), Job(FAR_CHAT, TABLE)


async def test_each_chat_follows_from_its_own_cursor(store):
    await play(store, move("a"), talk("b"), snapshot="s", follow=(CHAT,), wake=(CHAT,))
    await play(store, talk("c"), move("d"), follow=(FAR_CHAT,), wake=(CHAT, FAR_CHAT))
    assert set(await store.jobs.due()) == {HOME, FAR}
    assert documents((await store.outbox.claim(HOME, "me")).entries) == ["a", "b", "c", "d"]
    assert await store.outbox.advance(HOME, "me", 3) == Owed((StoredEntry(4, "d"),), version=1)
    assert await store.outbox.advance(HOME, "me", 4) is None
    assert await store.jobs.due() == [FAR]
    assert documents((await store.outbox.claim(FAR, "me")).entries) == ["c", "d"]


async def test_a_new_or_returning_chat_starts_at_the_end(store):
    await play(store, move("a"))
    assert await store.outbox.claim(HOME, "me") is None
    await play(store, move("b"), wake=(CHAT,))
    assert documents((await store.outbox.claim(HOME, "me")).entries) == ["b"]
    await play(store, move("c"), follow=(CHAT,))
    assert documents((await store.outbox.claim(HOME, "me")).entries) == ["c"]


async def test_a_long_backlog_comes_in_order_two_hundred_at_a_time(store):
    await play(store, *((talk if n % 3 else move)(str(n)) for n in range(450)), wake=(CHAT,))
    pages, owed = [], await store.outbox.claim(HOME, "me")
    while owed:
        pages.append([entry.number for entry in owed.entries])
        owed = await store.outbox.advance(HOME, "me", pages[-1][-1])
    assert pages == [list(range(1, 201)), list(range(201, 401)), list(range(401, 451))]


async def test_a_plan_passes_to_whoever_takes_over(store, clock):
    await play(store, move("a"), move("b"), move("c"), wake=(CHAT,))
    await store.outbox.claim(HOME, "me")
    assert await store.outbox.plan(HOME, "me", 2)
    assert await store.outbox.claim(HOME, "you") is None
    clock.skip(seconds=6)
    assert (await store.outbox.claim(HOME, "you")).planned == 2
    assert not await store.outbox.plan(HOME, "me", 3)
    assert await store.outbox.advance(HOME, "me", 1) is None
    assert await store.outbox.claim(HOME, "you") == Owed(
        (StoredEntry(2, "b"), StoredEntry(3, "c")), 0, planned=2
    )
    assert await store.outbox.plan(HOME, "you", None)
    assert (await store.outbox.claim(HOME, "you")).planned is None


async def test_advancing_clears_the_plan_and_never_goes_back(store):
    await play(store, move("a"), move("b"), move("c"), wake=(CHAT,))
    await store.outbox.claim(HOME, "me")
    await store.outbox.plan(HOME, "me", 3)
    for upto in 2, 1:
        assert await store.outbox.advance(HOME, "me", upto) == Owed((StoredEntry(3, "c"),), 0, planned=None)


async def test_a_plan_for_erased_entries_is_forgotten(store):
    await play(store, move("a"), wake=(CHAT,))
    await store.outbox.claim(HOME, "me")
    await store.outbox.plan(HOME, "me", 1)
    await play(store, move("b"), erase=True)
    assert await store.outbox.claim(HOME, "me") == Owed((StoredEntry(2, "b"),), 0, planned=None)


async def test_sent_messages_and_their_entries_find_each_other_for_a_month(store, clock):
    await play(store, move("a"), talk("b"), move("c"), wake=(CHAT,))
    sent = [Sent("m1", (1, 2)), Sent("m2", (3,))]
    for _ in range(2):
        await store.outbox.advance(HOME, "me", 3, sent)
    assert documents(await store.tables.find(TABLE, keys.message_label(CHAT, "m1"))) == ["a", "b"]
    assert [await store.outbox.copy_of(TABLE, CHAT, n) for n in (2, 3, 4)] == [*sent, None]
    assert await store.outbox.copy_of(TABLE, FAR_CHAT, 2) is None
    clock.skip(days=35)
    assert await store.outbox.copy_of(TABLE, CHAT, 2) is None
