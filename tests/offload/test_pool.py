"""Real worker processes: their caps, their queue and their lives."""

import asyncio
import os
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from engine.kernel.errors import Refused
from plainroll.offload import process
from plainroll.offload.base import Overrun
from plainroll.offload.pool import WorkerPool
from plainroll.offload.process import WorkerDied
from tests.offload import work
from tests.rigs.matrix import until

only_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits")


@pytest.fixture
async def pool_with():
    pools = []

    def make(**options):
        pools.append(WorkerPool(**options))
        return pools[-1]

    yield make
    for each in pools:
        each.close()


@pytest.fixture
def pool(pool_with):
    return pool_with()


def has_ended(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
    return state.strip()[:1] in ("", "Z")


async def stuck_pid(mark):
    await until(mark.exists)
    return int(mark.read_text())


async def test_work_is_done_in_another_process_which_is_used_again(pool):
    first = await pool.run("Ann", os.getpid)
    assert first != os.getpid()
    assert await pool.run("Ben", os.getpid) == first
    assert await pool.run("Ann", partial(bytes.upper, b"a" * 5_000_000)) == b"A" * 5_000_000


async def test_an_error_comes_back_whole_and_costs_no_process(pool):
    pid = await pool.run("Ann", os.getpid)
    with pytest.raises(Refused) as raised:
        await pool.run("Ann", partial(work.fail, Refused("limits.line", most=3)))
    assert (raised.value.key, raised.value.values) == ("limits.line", {"most": 3})
    with pytest.raises(RuntimeError, match="Local: the cause"):
        await pool.run("Ann", work.fail_oddly)
    assert await pool.run("Ann", os.getpid) == pid


@pytest.mark.parametrize(
    ("too_much", "seconds", "cap"),
    [(work.backtrack, 0.1, "time"), pytest.param(partial(work.hoard, 300), 20, "memory", marks=only_linux)],
)
async def test_work_that_overruns_is_stopped_and_its_process_replaced(pool_with, too_much, seconds, cap):
    pool = pool_with(prepare=partial(work.set_to, "ready"), megabytes=200)
    pid = await pool.run("Ann", os.getpid)
    with pytest.raises(Overrun) as raised:
        await pool.run("Ann", too_much, seconds=seconds)
    assert raised.value.cap == cap
    assert has_ended(pid)
    assert await pool.run("Ann", work.get_setting) == "ready"
    assert await pool.run("Ann", partial(work.hoard, 50)) == 50 << 20


async def test_work_that_only_waits_is_stopped_too(pool, monkeypatch, tmp_path):
    pid = await pool.run("Ann", os.getpid)
    monkeypatch.setattr(process, "_START_SECONDS", 0)
    with pytest.raises(Overrun, match="time"):
        await pool.run("Ann", partial(work.wait_for, tmp_path / "never"), seconds=0.02)
    await until(partial(has_ended, pid))


async def test_a_process_that_is_killed_is_no_overrun_and_is_replaced(pool):
    with pytest.raises(WorkerDied):
        await pool.run("Ann", partial(signal.raise_signal, signal.SIGKILL))
    idle = await pool.run("Ann", os.getpid)
    os.kill(idle, signal.SIGKILL)
    await until(partial(has_ended, idle))
    assert await pool.run("Ann", os.getpid) != idle


async def test_one_persons_work_leaves_a_process_for_everyone_else(pool, tmp_path):
    held = [asyncio.create_task(pool.run("Ann", partial(work.wait_for, tmp_path / "go"))) for _ in range(5)]
    await asyncio.sleep(0)
    assert await asyncio.wait_for(pool.run("Ben", partial(abs, -1)), 60) == 1
    assert not any(each.done() for each in held)
    (tmp_path / "go").touch()
    await asyncio.gather(*held)


async def test_those_who_wait_are_served_turn_about(pool_with):
    pool, served = pool_with(processes=1), []

    async def ask(who):
        served.append(await pool.run(who, partial(str, who)))

    await asyncio.gather(*map(ask, "AAABBC"))
    assert "".join(served) == "ABCABA"


async def test_cancelled_work_is_stopped_and_its_answer_goes_to_no_one(pool, tmp_path):
    await pool.run("Ann", os.getpid)  # started here, since --quick cannot skip a test from inside a task
    task = asyncio.create_task(pool.run("Ann", partial(work.backtrack, tmp_path / "pid"), seconds=600))
    pid = await stuck_pid(tmp_path / "pid")
    task.cancel()
    await until(partial(has_ended, pid))
    assert await pool.run("Ann", partial(abs, -2)) == 2


async def test_a_process_ends_when_it_has_been_idle_or_the_pool_closes(pool_with, pool):
    await until(partial(has_ended, await pool_with(idle_seconds=0.05).run("Ann", os.getpid)))
    pid = await pool.run("Ann", os.getpid)
    pool.close()
    await until(partial(has_ended, pid))


BOT = """
import asyncio, functools, sys
from plainroll.offload.pool import WorkerPool
from tests.offload import work
asyncio.run(WorkerPool().run("Ann", functools.partial(work.backtrack, sys.argv[1]), seconds=100))
"""


@only_linux
async def test_a_busy_worker_dies_with_a_bot_that_is_killed(tmp_path):
    root = Path(__file__).parents[2]
    bot = await asyncio.create_subprocess_exec(sys.executable, "-c", BOT, tmp_path / "pid", cwd=root)
    try:
        pid = await stuck_pid(tmp_path / "pid")
    finally:
        bot.kill()
        await bot.wait()
    await until(partial(has_ended, pid), seconds=20)
