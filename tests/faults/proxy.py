"""An HTTP proxy on loopback: a homeserver's faults, or a webhook's load balancer."""

import asyncio
import itertools
from collections import Counter
from http import HTTPStatus

import aiohttp
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from yarl import URL

_PASSED_ON = ("Authorization", "Content-Type", "X-Telegram-Bot-Api-Secret-Token")


class Proxy:
    """Takes its targets in turn. It has the switches of the Telegram stand-in."""

    def __init__(self, *targets):
        self.down = False
        self.delay = 0
        self.replies_to_lose = 0  # of sends, which the target has carried out
        self.calls = Counter()  # "sync" and "send" once answered, and each target's answers
        self._targets = itertools.cycle(targets)

    async def __aenter__(self):
        self._client = aiohttp.ClientSession(connector=aiohttp.TCPConnector(force_close=True))
        self._server = RawTestServer(self._pass_on, host="127.0.0.1")
        await self._server.start_server()
        self.url = f"http://127.0.0.1:{self._server.port}"
        return self

    async def __aexit__(self, *_):
        await self._client.close()  # first, as it ends the long polls
        await self._server.close()

    async def _pass_on(self, request):
        body = await request.read()
        await asyncio.sleep(self.delay)
        answer = None if self.down else await self._ask(next(self._targets), request, body)
        if answer is None or self.down:  # by now, if it was a long poll
            self.calls["refused"] += 1
            return web.Response(status=HTTPStatus.BAD_GATEWAY)
        self.calls["sync"] += request.path.endswith("/sync")
        if "/send/" in request.path and "m.reaction" not in request.path:
            self.calls["send"] += 1
            if self.replies_to_lose and request.transport:
                self.replies_to_lose -= 1
                request.transport.abort()
        return answer

    async def _ask(self, target, request, body):
        headers = {name: request.headers[name] for name in _PASSED_ON if name in request.headers}
        url = URL(target + request.raw_path, encoded=True)
        try:
            async with self._client.request(request.method, url, data=body, headers=headers) as reply:
                content = await reply.read()
        except aiohttp.ClientError:
            return None
        self.calls[target] += 1
        return web.Response(status=reply.status, body=content, content_type=reply.content_type)
