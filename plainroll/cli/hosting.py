"""`plainroll serve`, `backup` and `restore`."""

from contextlib import suppress
from pathlib import Path

from plainroll import logs
from plainroll.cli.stores import store_of
from plainroll.settings import load_settings
from plainroll.tables.repository import read_table
from state import backup as archives


async def serve() -> None:
    from plainroll.serve import service

    settings = load_settings()
    logs.configure(settings.plainroll_log, settings.secrets)
    await service.serve(settings)


async def backup(file: Path) -> None:
    async with store_of(load_settings()) as store:
        summary = await archives.backup(store, file)
    print(f"Saved {_tables(summary.tables)} from {store.description} to {file}.")


async def restore(file: Path, replace: bool) -> None:
    for snapshot in archives.snapshots_in(file):
        with suppress(ValueError, LookupError, TypeError):  # one damaged table must not hold back the rest
            read_table(snapshot)  # raises NewerData, before anything is replaced
    async with store_of(load_settings()) as store:
        summary = await archives.restore(store, file, replace=replace)
    print(f"Restored {_tables(summary.tables)} from {file} to {store.description}.")


def _tables(count: int) -> str:
    return f"{count} table{'s' * (count != 1)}"
