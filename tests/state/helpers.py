import asyncio
from itertools import count

import pytest

from state import keys
from state.records import Commit, Committed, InboxLine, NewEntry, NewLine, StoreError, StoreUnavailable

KINDS = ["server", "cluster", "fallback"]
TABLE = CHAT = "telegram:-100"
FAR_CHAT = next(chat for n in count() if keys.shard(chat := f"matrix:!{n}:x") != keys.shard(TABLE))

_line_numbers = count(1)


def move(document, *labels):
    return NewEntry(document, permanent=True, labels=labels)


def talk(document, *labels):
    return NewEntry(document, permanent=False, labels=labels)


def documents(items):
    return [item.document for item in items]


async def play(store, *entries, table_id=TABLE, **changes):
    """Commits a line from a chat of no importance against the table as it stands."""
    version = (await store.tables.load(table_id)).version
    commit = Commit(
        table_id, InboxLine("somewhere", next(_line_numbers), ""), version, entries=entries, **changes
    )
    assert await store.tables.commit(commit) is Committed.DONE


async def say(store, *texts, chat=CHAT):
    await store.inbox.accept([NewLine(chat, text, text) for text in texts])


async def waiting(store, chat=CHAT, owner="me", done=None):
    batch = await store.inbox.claim(chat, owner, done=done)
    return batch.lines if batch else ()


async def eventually(call):
    """Repeats a call for as long as the store is unavailable."""
    async with asyncio.timeout(60):
        while True:
            try:
                return await call()
            except StoreUnavailable:
                await asyncio.sleep(0.05)


async def refusal(opening):
    """The one line with which a store refuses to open."""
    with pytest.raises(StoreError) as raised:
        async with opening:
            pass
    assert "\n" not in str(raised.value)
    return str(raised.value)
