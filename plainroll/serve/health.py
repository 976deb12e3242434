"""`/healthz` and Prometheus's `/metrics`."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus

import structlog
from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from plainroll import metrics
from plainroll.serve.workers import Workers
from plainroll.settings import address
from state.records import StoreError
from state.store import Store

log = structlog.get_logger()


@asynccontextmanager
async def health_pages(
    setting: str, store: Store, workers: Workers, platforms: Collection[str]
) -> AsyncIterator[None]:
    async def healthz(_request: web.Request) -> web.Response:
        checks = {name: name in workers.reading for name in platforms} | {"store": False}
        with suppress(StoreError):
            await store.ping()
            checks["store"] = True
        return web.json_response(
            checks, status=HTTPStatus.OK if all(checks.values()) else HTTPStatus.SERVICE_UNAVAILABLE
        )

    async def scrape(_request: web.Request) -> web.Response:
        with suppress(StoreError):
            metrics.BACKLOG.set(await store.jobs.backlog())
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/healthz", healthz), web.get("/metrics", scrape)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        if setting != "off":
            await _open(runner, setting)
        yield
    finally:
        await runner.cleanup()


async def _open(runner: web.AppRunner, setting: str) -> None:
    try:
        await web.TCPSite(runner, *address(setting)).start()
    except OSError:
        log.warning(
            f"There are no health pages, as {setting} is taken or is not this machine's: "
            "set PLAINROLL_HEALTH to another address, or to off."
        )
