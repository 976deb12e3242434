"""From a REDIS_URL to a server, a Cluster or the master that Sentinels name."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from urllib.parse import unquote, urlsplit

from redis.asyncio import ConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import Sentinel, SentinelConnectionPool
from redis.backoff import NoBackoff

from state.backends.cluster import Cluster
from state.backends.failures import CLIENT_ERRORS, explain
from state.backends.pipe import Pipe
from state.backends.server import Server
from state.records import StoreError

SENTINEL_PORT = 26379
SENTINEL_TIMEOUT_SECONDS = 1

_MALFORMED = (
    "REDIS_URL is not understood: write redis://[:password@]host[:port][/db], the same with rediss://, "
    "unix:///path, or redis+sentinel://[:password@]host:port,host:port/service[/db]."
)


@asynccontextmanager
async def connect(url: str) -> AsyncIterator[tuple[Server, str]]:
    """The server, and a description of it that holds no password."""
    async with AsyncExitStack() as stack:
        try:
            through_sentinels = urlsplit(url).scheme == "redis+sentinel"
            pipe, name = _sentinel_pipe(stack, url) if through_sentinels else _plain_pipe(url)
        except (ValueError, TypeError):
            raise StoreError(_MALFORMED) from None
        stack.push_async_callback(pipe.close)
        try:
            greeting = await pipe.call(b"HELLO", b"2")
        except CLIENT_ERRORS as error:
            raise explain(error, name) from None
        server = Server(pipe, name)
        if isinstance(greeting, list) and b"cluster" in greeting:
            await pipe.close()
            server = Server(Cluster(url), name.replace("Redis", "Redis Cluster", 1))
            stack.push_async_callback(server.close)
        yield server, server.name


def _plain_pipe(url: str) -> tuple[Pipe, str]:
    parts = urlsplit(url)
    if parts.scheme == "unix":
        address = parts.path
    elif parts.hostname and (parts.path.strip("/") or "0").isdecimal():
        address = f"{parts.hostname}:{parts.port or 6379}"
    else:
        address = ""
    # An @ further on means that an unescaped password has spilt into the address.
    if not address or "@" in parts.fragment + parts.query:
        raise ValueError
    pool = ConnectionPool.from_url(url, protocol=2, socket_timeout=None)
    return _pipe(pool), f"Redis at {address}"


def _sentinel_pipe(stack: AsyncExitStack, url: str) -> tuple[Pipe, str]:
    parts = urlsplit(url)
    hosts = [urlsplit(f"//{host}") for host in parts.netloc.rpartition("@")[2].split(",")]
    service, _, db = parts.path.strip("/").partition("/")
    if not service or "@" in service or parts.query or parts.fragment or not all(h.hostname for h in hosts):
        raise ValueError
    username, password = (unquote(part) if part else None for part in (parts.username, parts.password))
    logins = [(None, None), (username, password)] if password else [(None, None)]

    # Sentinels may or may not share the master's password, so each is tried both ways.
    manager = Sentinel([])
    manager.sentinels = [
        Redis(
            host=str(host.hostname),
            port=host.port or SENTINEL_PORT,
            username=login[0],
            password=login[1],
            protocol=2,
            socket_timeout=SENTINEL_TIMEOUT_SECONDS,
            socket_connect_timeout=SENTINEL_TIMEOUT_SECONDS,
            retry=Retry(NoBackoff(), 0),
        )
        for host in hosts
        for login in logins
    ]
    for client in manager.sentinels:
        stack.push_async_callback(client.aclose)
    pool = SentinelConnectionPool(  # type: ignore[no-untyped-call]
        unquote(service),
        manager,
        db=int(db or 0),
        username=username,
        password=password,
        protocol=2,
        socket_timeout=None,
    )
    stack.push_async_callback(pool.aclose)  # also keeps the pool alive: its connection holds it weakly
    return _pipe(pool), f"Redis '{service}' behind Sentinel"


def _pipe(pool: ConnectionPool) -> Pipe:
    return Pipe(pool.make_connection())  # type: ignore[no-untyped-call]
