"""Everything that a run needs around its bots."""

import random
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from state.connect import open_store
from tests.faults.bots import PATIENCE
from tests.faults.proxy import Proxy
from tests.faults.table import BridgedTable
from tests.rigs.bot import matrix_settings, telegram_settings
from tests.rigs.telegram import FakeTelegram


@dataclass
class Stage:
    telegram: FakeTelegram
    matrix: Proxy  # between the bots and Synapse; people reach it directly
    table: BridgedTable  # to be opened once a bot is running
    bot_id: str
    settings: dict


@asynccontextmanager
async def staged(synapse, redis_url, folder, seed=1):
    async with AsyncExitStack() as stack:
        telegram = await stack.enter_async_context(FakeTelegram(patience=PATIENCE))
        matrix = await stack.enter_async_context(Proxy(synapse.url))
        store = await stack.enter_async_context(open_store(redis_url, folder / "observer", print))
        account, ben = await synapse.account(), await synapse.person("Ben")
        stack.push_async_callback(ben.close)
        settings = telegram_settings(telegram) | matrix_settings(matrix, account) | {"REDIS_URL": redis_url}
        table = BridgedTable(store, telegram, ben, random.Random(seed))
        yield Stage(telegram, matrix, table, account.id, settings)


def webhook_settings(url, address):
    return {
        "TELEGRAM_WEBHOOK_URL": url,
        "TELEGRAM_WEBHOOK_SECRET": "test-only",
        "TELEGRAM_WEBHOOK_LISTEN": address,
    }
