"""Several processes on one Redis."""

import asyncio

from tests.faults.bots import Bot
from tests.faults.evidence import check
from tests.faults.proxy import Proxy
from tests.faults.stage import staged, webhook_settings
from tests.rigs.ports import free_port


async def play(table, bursts=3):
    for _ in range(bursts):
        await table.burst()


async def test_one_machine_takes_over_from_another_on_a_cluster(synapse, redis_cluster, tmp_path):
    async with (
        staged(synapse, redis_cluster.url, tmp_path) as stage,
        Bot(tmp_path / "one", **stage.settings) as first,
    ):
        await stage.table.open(stage.bot_id)
        async with Bot(tmp_path / "other", **stage.settings) as second:
            await play(stage.table)
            await stage.table.settle()
            assert "listening" not in second.log
            assert stage.telegram.refusals[409] == 0

            await first.kill()
            await play(stage.table)
            await stage.table.settle()
            assert second.log.count("listening") == 2

            for node in redis_cluster.nodes:
                await play(stage.table, bursts=1)
                await asyncio.to_thread(node.restart)
            await check(await stage.table.evidence())
            assert await second.stop() == 0


async def test_two_processes_follow_a_sentinel_failover(synapse, redis_sentinels, tmp_path):
    async with (
        staged(synapse, redis_sentinels.url, tmp_path) as stage,
        Bot(tmp_path, **stage.settings) as first,
        Bot(tmp_path, **stage.settings) as second,
    ):
        await stage.table.open(stage.bot_id)
        await play(stage.table)
        await stage.table.settle()
        redis_sentinels.wait_until_replicated()

        redis_sentinels.master.kill()
        await asyncio.gather(asyncio.to_thread(redis_sentinels.fail_over), play(stage.table))

        assert await check(await stage.table.evidence()) == 0
        assert [await first.stop(), await second.stop()] == [0, 0]


async def test_webhooks_go_to_any_process(synapse, redis_server, tmp_path):
    addresses = [f"127.0.0.1:{free_port()}" for _ in range(2)]
    async with (
        Proxy(*(f"http://{address}" for address in addresses)) as balancer,
        staged(synapse, redis_server.url, tmp_path) as stage,
        Bot(tmp_path, **stage.settings, **webhook_settings(balancer.url, addresses[0])) as first,
    ):
        table = stage.table
        await table.open(stage.bot_id)
        async with Bot(tmp_path, **stage.settings, **webhook_settings(balancer.url, addresses[1])) as second:
            await play(table)
            stage.telegram.updates.repeat = True
            await play(table)
            await table.settle()
            assert all(balancer.calls[f"http://{address}"] for address in addresses)
            assert "listening platform=matrix" not in second.log
            await press_one_button_four_times(stage.telegram, table.ann, table.cat)

            await play(table, bursts=1)
            await first.kill()
            await play(table)
            assert await check(await table.evidence()) <= 1


async def press_one_button_four_times(telegram, ann, cat):
    group = telegram.group(admins=[ann, cat])
    group.say(ann, "/new")
    question = await group.wait_for(lambda post: post.buttons)
    presses = [group.press(player, question, "Mausritter") for player in (ann, ann, cat, cat)]
    toasts = [await press.answered() for press in presses]
    assert [bool(toast) for toast in toasts] == [False, True, True, True]
