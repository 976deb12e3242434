"""The adapter under the least host that will drive it, and a faulty network to put in its way."""

import asyncio
from uuid import uuid4

import aiohttp
from aiohttp import web
from yarl import URL

from adapters.matrix import Matrix
from adapters.messages import Post, Span, plain
from tests.rigs.matrix import until


class DictMemory:
    def __init__(self):
        self.values = {}
        self.lifetimes = {}

    async def get(self, key):
        return self.values.get(key)

    async def put(self, key, value, *, seconds=None):
        self.values[key], self.lifetimes[key] = value, seconds

    async def delete(self, key):
        self.values.pop(key, None)


def post(*text, key=None, **fields):
    spans = tuple(Span(text=part) if isinstance(part, str) else part for part in text)
    return Post(key or uuid4().hex, spans, **fields)


class Bot:
    def __init__(self, url, account, folder):
        self.url = url
        self.account = account
        self.id = account.id
        self.folder = folder
        self.memory = DictMemory()
        self.heard = []
        self.refusals = 0  # how many more times the inbox fails
        self.made = []
        self.matrix = self.listening = None

    def adapter(self, **options):
        settings = {"homeserver": self.url, "user": self.id, "key_folder": self.folder, **options}
        self.made.append(Matrix(memory=self.memory, **{"password": self.account.password, **settings}))
        return self.made[-1]

    async def start(self, matrix=None, **options):
        self.matrix = matrix or self.adapter(**options)
        await self.matrix.connect()
        self.listening = asyncio.create_task(self.matrix.listen(self.receive))
        await until(lambda: self.matrix._synced.is_set() or self.listening.done())
        if self.listening.done():
            await self.listening

    async def stop(self):
        await self.matrix.close()

    async def receive(self, events):
        if self.refusals:
            self.refusals -= 1
            raise ConnectionError("the inbox is down")
        known = {event.id for event in self.heard}
        for event in events:
            if event.id not in known:
                known.add(event.id)
                self.heard.append(type(event).model_validate_json(event.model_dump_json()))

    async def hears(self, kind="line", **fields):
        def matches():
            wanted = {"kind": kind, **fields}.items()
            return [event for event in self.heard if all(getattr(event, k) == v for k, v in wanted)]

        return (await until(matches, lambda: f"No {kind} {fields} in {self.heard}"))[-1]

    async def catches_up(self, room):
        """Everything that it was told about the room, up to a line that is said now."""
        marker = await room.say(room.creator, "marker")
        await self.hears(id=marker.id)
        return [event for event in self.heard if event.chat == room.chat and plain(event.text) != "marker"]

    async def lines_in(self, room):
        return [plain(event.text) for event in await self.catches_up(room) if event.kind == "line"]


class Proxy:
    """Passes requests on, except that the next one whose path holds a key of `faults` gets that fault."""

    def __init__(self, target):
        self.target = target
        self.faults = {}
        self.broken = []  # these fail every time
        self.paths = []

    async def __aenter__(self):
        self._session = aiohttp.ClientSession()
        self._runner = web.ServerRunner(
            web.Server(self._pass_on, handler_cancellation=True), shutdown_timeout=0.1
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()
        await self._session.close()

    async def _pass_on(self, request):
        self.paths.append(request.path)
        fault = self.faults.pop(next((key for key in self.faults if key in request.path), None), None)
        if fault == "down" or any(key in request.path for key in self.broken):
            return web.Response(status=502)
        if fault == "limited":
            return web.json_response(
                {"errcode": "M_LIMIT_EXCEEDED"}, status=429, headers={"Retry-After": "1"}
            )
        url = URL(self.target + request.raw_path, encoded=True)
        headers = {
            name: request.headers[name]
            for name in ("Authorization", "Content-Type")
            if name in request.headers
        }
        async with self._session.request(
            request.method, url, data=await request.read(), headers=headers
        ) as answer:
            body = await answer.read()
        if fault == "reply lost":
            return web.Response(status=504)
        return web.Response(status=answer.status, body=body, content_type=answer.content_type)
