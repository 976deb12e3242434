import pytest

from tests.faults.bots import PATIENCE
from tests.rigs.telegram import FakeTelegram


@pytest.fixture
async def telegram():
    async with FakeTelegram(patience=PATIENCE) as fake:
        yield fake


@pytest.fixture
def ann(telegram):
    return telegram.user("Ann")
