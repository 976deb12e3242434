"""Runs scripts on a Redis server, whatever carries the commands there."""

from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import Protocol

from redis.asyncio.connection import UnixDomainSocketConnection
from redis.exceptions import NoScriptError

from state.backends.base import Argument, decode, encode
from state.backends.failures import CLIENT_ERRORS, USUAL_CURE, explain
from state.backends.pipe import Pipe
from state.scripts import Script, script

_TTL = script("values.ttl")


class RedisTransport(Protocol):
    async def call(self, *command: bytes) -> object: ...
    async def scan(self, pattern: bytes) -> list[bytes]: ...
    async def close(self) -> None: ...


class Server:
    def __init__(self, transport: RedisTransport, name: str, cure: str = USUAL_CURE) -> None:
        self._transport = transport
        self.name = name
        self._cure = cure

    async def run(self, script: Script, keys: Sequence[str], args: Sequence[Argument] = ()) -> list[str]:
        words = encode([len(keys), *keys, *args])
        try:
            try:
                return decode(await self._transport.call(b"EVALSHA", script.sha.encode(), *words))
            except NoScriptError:
                return decode(await self._transport.call(b"EVAL", script.source.encode(), *words))
        except CLIENT_ERRORS as error:
            raise explain(error, self.name, self._cure) from None

    async def scan(self, pattern: str) -> set[str]:
        try:
            return set(decode(await self._transport.scan(pattern.encode())))
        except CLIENT_ERRORS as error:
            raise explain(error, self.name, self._cure) from None

    async def seconds_left(self, key: str) -> int:
        return int((await self.run(_TTL, [key]))[0])

    async def close(self) -> None:
        await self._transport.close()


def unix_server(socket: Path, revive: Callable[[], Awaitable[None]]) -> Server:
    connection = UnixDomainSocketConnection(path=str(socket), protocol=2, socket_timeout=None)
    return Server(Pipe(connection, revive), "The private Redis", "check that the disk has room")
