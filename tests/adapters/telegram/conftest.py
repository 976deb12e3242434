import asyncio
from contextlib import AsyncExitStack

import pytest

from adapters.telegram import Telegram
from tests.rigs.telegram import FakeTelegram


class Notes(dict):
    async def get(self, key):
        return super().get(key)

    async def put(self, key, value, *, seconds=None):
        self[key] = value


class Ear:
    """A listening adapter, and all that it has handed over."""

    def __init__(self, fake, telegram):
        self.fake = fake
        self.events = []
        self.failures = 0  # how many coming batches cannot be stored
        self.task = asyncio.create_task(telegram.listen(self.receive))

    async def receive(self, events):
        if self.failures:
            self.failures -= 1
            raise ConnectionError(f"cannot store {events}")
        self.events += events

    async def heard(self):
        """The events since the last call, once every update has been confirmed."""
        await self.fake.confirmed()
        events, self.events = self.events, []
        return events

    async def stop(self):
        self.task.cancel()
        await asyncio.wait([self.task])


@pytest.fixture
async def fake():
    async with FakeTelegram() as fake:
        yield fake


@pytest.fixture
async def cleanup(fake):
    async with AsyncExitStack() as stack:
        yield stack


@pytest.fixture
def build(fake, cleanup):
    """Makes adapters that share one memory, as a bot does with itself after a restart."""
    memory = Notes()

    def build(token=fake.token, **options):
        telegram = Telegram(token, memory, **{"api_url": fake.url, "paced": False, **options})
        cleanup.push_async_callback(telegram.close)
        return telegram

    return build


@pytest.fixture
def listen(fake, build, cleanup):
    async def listen(**options):
        telegram = build(**options)
        await telegram.connect()
        ear = Ear(fake, telegram)
        cleanup.push_async_callback(ear.stop)
        return ear

    return listen


@pytest.fixture
async def telegram(build):
    telegram = build()
    await telegram.connect()
    return telegram


@pytest.fixture
async def ear(listen):
    return await listen()


@pytest.fixture
def ann(fake):
    return fake.user("Ann")


@pytest.fixture
def group(fake, ann):
    return fake.group(admins=[ann])
