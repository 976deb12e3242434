"""Keeps one platform connected and, where only one process may listen, takes turns by a lease."""

import asyncio
from contextlib import suppress

import structlog

from adapters.platform import Platform, Receive, Throttled, Unavailable
from plainroll.serve.workers import Workers
from state.records import StoreError
from state.store import Store

RENEW_SECONDS = 1
RECONNECT_SECONDS = 3

log = structlog.get_logger()


def listening_lease(platform: str) -> str:
    return f"listen:{platform}"


async def keep_listening(platform: Platform, store: Store, workers: Workers, receive: Receive) -> None:
    """Runs until it is cancelled, or the platform turns out to be misconfigured."""
    while True:
        try:
            await platform.connect()
            break
        except (Unavailable, Throttled, StoreError):
            await asyncio.sleep(RECONNECT_SECONDS)
    workers.reading.add(platform.name)
    if not platform.listener_sends:
        workers.sending.add(platform.name)
    if not platform.single_listener:
        workers.hurry()
        log.info("listening", platform=platform.name)
        await platform.listen(receive)
    lease = listening_lease(platform.name)
    try:
        while True:
            if await _holds(store, lease, workers.owner):
                await _listen_while_held(platform, store, workers, receive, lease)
            await asyncio.sleep(RENEW_SECONDS)
    finally:
        with suppress(StoreError):
            await store.leases.release(lease, workers.owner)


async def _listen_while_held(
    platform: Platform, store: Store, workers: Workers, receive: Receive, lease: str
) -> None:
    log.info("listening", platform=platform.name)
    listening = asyncio.create_task(platform.listen(receive))
    workers.sending.add(platform.name)
    workers.hurry()
    try:
        # With Redis down no one else can take the lease either, so only a plain "no" ends our turn.
        while await _holds(store, lease, workers.owner) is not False:
            if (await asyncio.wait([listening], timeout=RENEW_SECONDS))[0]:
                return listening.result()
        log.info("another process has taken over", platform=platform.name)
    finally:
        if platform.listener_sends:
            workers.sending.discard(platform.name)
        listening.cancel()
        await asyncio.wait([listening])


async def _holds(store: Store, lease: str, owner: str) -> bool | None:
    try:
        return await store.leases.hold(lease, owner)
    except StoreError:
        return None
