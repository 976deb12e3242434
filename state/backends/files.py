"""Durable changes to files."""

import os
from pathlib import Path


def move_into_place(finished: Path, path: Path) -> None:
    """After a crash or a power cut, `path` is either the old file or the whole new one."""
    _sync(finished)
    finished.replace(path)
    _sync(path.parent)


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
