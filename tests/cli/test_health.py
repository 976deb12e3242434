import asyncio
import socket

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from tests.rigs.bot import BotProcess, telegram_settings
from tests.rigs.ports import free_port
from tests.rigs.telegram import FakeTelegram


async def health_once_it_is(bot, checks):
    async with asyncio.timeout(60):
        while True:
            async with aiohttp.request("GET", f"http://{bot.health}/healthz") as response:
                if await response.json() == checks:
                    return response.status
            await asyncio.sleep(0.05)


async def scraped(bot):
    async with aiohttp.request("GET", f"http://{bot.health}/metrics", raise_for_status=True) as response:
        families = text_string_to_metric_families(await response.text())
    return {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}


async def rolls(telegram):
    ann = telegram.user("Ann")
    group = telegram.group(admins=[ann])
    group.say(ann, "/roll 1d1+41")
    return "42" in (await group.wait_for()).text


async def test_health_follows_the_store_and_metrics_count_the_work(redis_server, tmp_path):
    async with (
        FakeTelegram() as telegram,
        BotProcess(tmp_path, REDIS_URL=redis_server.url, **telegram_settings(telegram)) as bot,
    ):
        assert await health_once_it_is(bot, {"telegram": True, "store": True}) == 200
        assert await rolls(telegram)

        redis_server.kill()
        assert await health_once_it_is(bot, {"telegram": True, "store": False}) == 503
        counts = await scraped(bot)
        assert counts["plainroll_events_total", "telegram"] == 1
        assert counts["plainroll_posts_total", "telegram"] == 1
        assert counts["plainroll_turn_seconds_count",] == 1

        redis_server.start()
        assert await health_once_it_is(bot, {"telegram": True, "store": True}) == 200


async def test_a_platform_that_never_connected_is_unhealthy_while_the_other_plays(tmp_path):
    closed = f"http://127.0.0.1:{free_port()}"
    matrix = {"MATRIX_HOMESERVER": closed, "MATRIX_USER": "bot", "MATRIX_PASSWORD": "hush"}
    async with (
        FakeTelegram() as telegram,
        BotProcess(tmp_path, **matrix, **telegram_settings(telegram)) as bot,
    ):
        assert await health_once_it_is(bot, {"telegram": True, "matrix": False, "store": True}) == 503
        assert await rolls(telegram)


async def test_a_taken_port_costs_only_the_pages(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        async with FakeTelegram() as telegram:
            settings = {"PLAINROLL_HEALTH": taken.getsockname()[1]} | telegram_settings(telegram)
            async with BotProcess(tmp_path, **settings) as bot:
                assert await rolls(telegram)

    assert "set PLAINROLL_HEALTH to another" in bot.log
