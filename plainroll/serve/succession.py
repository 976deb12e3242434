"""Lets a bot that restarts after a crash take its work back at once, rather than wait for the leases."""

import itertools
import os
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path

from plainroll.serve.listening import listening_lease
from state.backends.locks import lock_file, try_lock
from state.records import StoreError
from state.store import Store

_LONGEST_NAME = 64


@asynccontextmanager
async def in_office(store: Store, owner: str, folder: Path, platforms: Iterable[str]) -> AsyncIterator[None]:
    """Each running bot locks a file that holds its name, so a free file names one that has gone."""
    with ExitStack() as stack:
        with suppress(OSError):  # the leases still run out by themselves
            post = stack.enter_context(_free_post(folder / "serving"))
            if predecessor := os.read(post, _LONGEST_NAME).decode(errors="replace"):
                await _relieve(store, predecessor, platforms)
            os.ftruncate(post, os.pwrite(post, owner.encode(), 0))
        try:
            await store.presence.announce(owner)
            yield
        finally:
            with suppress(StoreError):
                await store.presence.leave(owner)


@contextmanager
def _free_post(folder: Path) -> Iterator[int]:
    folder.mkdir(mode=0o700, exist_ok=True)
    for number in itertools.count(1):
        with lock_file(folder / f"{number}.lock") as post:
            if try_lock(post):
                yield post
                return


async def _relieve(store: Store, predecessor: str, platforms: Iterable[str]) -> None:
    with suppress(StoreError):
        await store.presence.leave(predecessor)
        for platform in platforms:
            await store.leases.release(listening_lease(platform), predecessor)
        await store.jobs.expire(predecessor)
