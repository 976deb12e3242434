import sys
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager

from plainroll.settings import Settings, reveal
from state.connect import open_store
from state.store import Store


def _to_stderr(text: str) -> None:
    print(text, file=sys.stderr)


def store_of(
    settings: Settings, notice: Callable[[str], None] = _to_stderr
) -> AbstractAsyncContextManager[Store]:
    """The store that the settings name."""
    return open_store(reveal(settings.redis_url), settings.plainroll_data, notice)
