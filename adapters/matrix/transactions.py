"""Sending one event, on the pacer's account."""

import hashlib

from adapters.matrix.client import Client, Limited, endpoint
from adapters.matrix.pacing import AccountPacer
from adapters.matrix.wire import Json, str_at
from adapters.platform import PlatformError


def transaction(*parts: object) -> str:
    """The server answers a repeated transaction id with the first event, and posts nothing."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


async def put_event(
    client: Client, pacer: AccountPacer, path: tuple[str, ...], body: Json, turn: str | None
) -> str:
    pacer.spend(turn)
    try:
        answer = await client.call("PUT", endpoint("rooms", *path), body)
    except Limited as limit:
        pacer.throttled(limit.seconds)
        raise
    except PlatformError:
        pacer.refund()
        raise
    pacer.accepted()
    return str_at(answer, "event_id")
