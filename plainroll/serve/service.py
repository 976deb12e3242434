"""`plainroll serve`, from start to a clean stop."""

import asyncio
import gc
import signal
from collections.abc import Sequence
from contextlib import AsyncExitStack

import structlog

from adapters.messages import Incoming
from adapters.platform import Platform, Throttled, Unavailable
from engine.registry import rule_set_names
from plainroll import language
from plainroll.commands.context import Services
from plainroll.commands.flood import FloodGuard
from plainroll.serve.health import health_pages
from plainroll.serve.listening import keep_listening
from plainroll.serve.platforms import configured_platforms
from plainroll.serve.workers import Workers
from plainroll.settings import BadSettings, Settings, reveal
from state.connect import open_store

DRAIN_SECONDS = 8

log = structlog.get_logger()


async def serve(settings: Settings) -> None:
    if not settings.has_platform:
        raise BadSettings("No platform is set up: run `plainroll setup`, or set TELEGRAM_TOKEN or MATRIX_*.")
    stopping = asyncio.Event()
    for stop_signal in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(stop_signal, stopping.set)
    async with AsyncExitStack() as stack:
        opening = open_store(reveal(settings.redis_url), settings.plainroll_data, log.warning)
        store = await stack.enter_async_context(opening)
        platforms = configured_platforms(settings, store.values)
        for platform in platforms.values():
            stack.push_async_callback(platform.close)
        await _connect_any(list(platforms.values()))
        await asyncio.to_thread(_load_rules)
        services = Services(store, platforms, flood=FloodGuard(settings.plainroll_lines_per_minute))
        workers = Workers(services)
        await stack.enter_async_context(health_pages(settings.plainroll_health, store, workers, platforms))
        log.info("serving", store=store.description, platforms=list(platforms))
        await _run(services, workers, stopping)
    log.info("stopped")


async def _run(services: Services, workers: Workers, stopping: asyncio.Event) -> None:
    async def receive(events: Sequence[Incoming]) -> None:
        if stopping.is_set():
            await asyncio.Future()  # never acknowledged, so the platform keeps them for the next start
        await workers.pipeline.receive(events)

    listeners = [
        keep_listening(each, services.store, workers, receive) for each in services.platforms.values()
    ]
    tasks = [asyncio.create_task(each) for each in (*listeners, workers.sweep(), stopping.wait())]
    ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    stopping.set()
    await workers.drain(DRAIN_SECONDS)
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)
    for task in ended:
        task.result()


async def _connect_any(platforms: list[Platform]) -> None:
    """One platform being down need not keep the other waiting, but with none there is nothing to do."""
    outages = []
    for platform in platforms:
        try:
            await platform.connect()
        except (Unavailable, Throttled) as outage:
            outages.append(outage)
    if len(outages) == len(platforms):
        raise Unavailable(" ".join(map(str, outages)))
    for each in outages:
        log.warning(f"{each} Carrying on without it, and trying again.")


def _load_rules() -> None:
    for name in rule_set_names():
        language.parser(name)
    gc.freeze()  # all this lives for good, so the collector need never look at it
