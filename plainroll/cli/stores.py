import sys
from contextlib import AbstractAsyncContextManager
from functools import partial

from plainroll.settings import Settings, reveal
from state.connect import open_store
from state.store import Store


def store_of(settings: Settings) -> AbstractAsyncContextManager[Store]:
    """The store that the settings name, with its notices on standard error."""
    return open_store(reveal(settings.redis_url), settings.plainroll_data, partial(print, file=sys.stderr))
