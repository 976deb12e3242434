"""Chooses a store and opens it. Client libraries are slow to import, so each waits until it is needed."""

from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from state.backends import private
from state.records import StoreError
from state.store import Store

PRIVATE, FALLBACK, URL_MARK = "redis", "fallback", "uses-redis-url"


@asynccontextmanager
async def open_store(
    redis_url: str | None, folder: Path, notice: Callable[[str], None]
) -> AsyncIterator[Store]:
    async with AsyncExitStack() as stack:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # noqa: ASYNC240
            if redis_url:
                store = await _open_url(stack, redis_url, folder, notice)
            else:
                store = await _open_own(stack, folder, notice)
        except OSError as error:
            raise StoreError(
                f"Cannot use the data folder {folder} ({error.strerror}): "
                "put that right, or set PLAINROLL_DATA to another folder."
            ) from error
        await store.check_layout()
        yield store


@asynccontextmanager
async def scratch_store() -> AsyncIterator[Store]:
    """A store in memory, which saves nothing."""
    from state.backends.fallback import InProcess

    yield Store(InProcess(), "memory")


def _own_store(folder: Path) -> str | None:
    if any((folder / PRIVATE).glob("appendonly*")):
        return PRIVATE
    return FALLBACK if any((folder / FALLBACK).glob("games*")) else None


async def _open_url(stack: AsyncExitStack, url: str, folder: Path, notice: Callable[[str], None]) -> Store:
    from state.backends.urls import connect

    backend, description = await stack.enter_async_context(connect(url))
    if _own_store(folder):
        notice(
            f"Using REDIS_URL, so the games kept in {folder} are not in play: "
            "move them with `plainroll backup` and `plainroll restore`."
        )
    else:
        (folder / URL_MARK).touch(mode=0o600)
    return Store(backend, description)


async def _open_own(stack: AsyncExitStack, folder: Path, notice: Callable[[str], None]) -> Store:
    began_with, program = _own_store(folder), private.find_program()
    if began_with is None and (folder / URL_MARK).exists():
        raise StoreError(
            "This data folder's games are on a Redis server, but REDIS_URL is not set: "
            f"set it, or delete {folder / URL_MARK} to start afresh."
        )
    if program and began_with != FALLBACK:
        child = await stack.enter_async_context(private.shared_child(program, folder / PRIVATE))
        from state.backends.server import unix_server

        server = unix_server(child.socket, revive=child.ensure_running)
        stack.push_async_callback(server.close)
        return Store(server, f"a private Redis in {folder / PRIVATE}")
    if began_with == PRIVATE:
        raise StoreError(
            f"The games in {folder} are kept by Redis, but redis-server is not on PATH: install Redis again."
        )
    from state.backends.fallback import saved_in

    backend = await stack.enter_async_context(saved_in(folder / FALLBACK, notice))
    notice(
        "The fallback store is experimental, and allows one Plainroll process at a time: "
        f"{'move to Redis' if program else 'install Redis, and move to it'} "
        "with `plainroll backup` and `restore`."
    )
    return Store(backend, f"the fallback store in {folder / FALLBACK}")
