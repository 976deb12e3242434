from contextlib import AsyncExitStack
from itertools import count

import pytest

from state.connect import open_store
from state.store import Store, wall_clock
from tests.rigs.redis import running_cluster, running_redis
from tests.state.helpers import KINDS


class Clock:
    def __init__(self):
        self.now = wall_clock()

    def __call__(self):
        return self.now

    def skip(self, *, seconds=0, days=0):
        self.now += round((seconds + days * 86_400) * 1000)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(scope="package")
def shared_server():
    with running_redis(unix=True) as server:
        yield server


@pytest.fixture(scope="package")
def shared_cluster():
    with running_cluster() as cluster:
        yield cluster


@pytest.fixture
def without_redis(monkeypatch):
    monkeypatch.setenv("PATH", "")


@pytest.fixture
async def empty_store(request, tmp_path, clock):
    """Opens an empty store of a kind, on the test's clock."""
    folders = (tmp_path / f"data{number}" for number in count())

    async def open_empty(kind):
        url = None
        if kind == "server":
            server = request.getfixturevalue("shared_server")
            server.client.flushall()
            url = server.url
        elif kind == "cluster":
            cluster = request.getfixturevalue("shared_cluster")
            cluster.flush()
            url = cluster.url
        with pytest.MonkeyPatch.context() as patch:
            if kind == "fallback":
                patch.setenv("PATH", "")
            opened = await stack.enter_async_context(open_store(url, next(folders), lambda _: None))
        return Store(opened.backend, opened.description, clock)

    async with AsyncExitStack() as stack:
        yield open_empty


@pytest.fixture(params=KINDS)
async def store(request, empty_store):
    return await empty_store(request.param)
