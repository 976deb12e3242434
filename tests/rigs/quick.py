"""`--quick` skips a test at the moment it would start a process, such as Redis, Synapse or the bot.

So no test needs a mark, and none can be marked wrongly.
"""

import sys

import pytest

STARTS = {"subprocess.Popen", "os.fork", "os.forkpty", "os.posix_spawn", "os.system"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="skip each test that starts a server or a process")


def pytest_collection_finish(session):
    """No sooner, since some libraries run a program as they are imported."""
    if session.config.getoption("quick"):
        sys.addaudithook(_skip_at_a_start)


def _skip_at_a_start(event, _arguments):
    if event in STARTS:
        pytest.skip("starts a process")
