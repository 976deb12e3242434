"""The backup file: gzipped JSON lines. A header, a record for each key, and a closing summary."""

import gzip
import json
import os
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from state import keys
from state.backends.files import move_into_place
from state.records import StoreError, Summary

FORMAT, VERSION = "plainroll-backup", 1
LONGEST_HEADER = 1000

TYPES = {
    "chat": "hash",
    "inbox": "list",
    "seen": "set",
    keys.TABLE: "hash",
    "log": "log",
    "talk": "zset",
    "shelf": "hash",
    "labels": "hash",
    "value": "string",
    keys.FAILED: "string",
    "due": "zset",
    "ageing": "zset",
}
_ITEM_WIDTHS = {"hash": 2, "zset": 2, "log": 3}


@dataclass(frozen=True, slots=True)
class Record:
    """A key's items, or some of them: a long key takes several records."""

    key: str
    items: list[str]
    expires: int | None = None  # milliseconds since 1970

    @property
    def kind(self) -> str:
        return keys.parse(self.key)[0]


class Tally:
    def __init__(self) -> None:
        self.keys: set[str] = set()

    def summary(self) -> Summary:
        return Summary(tables=sum(keys.parse(key)[0] == keys.TABLE for key in self.keys), keys=len(self.keys))

    def ending(self) -> dict[str, int]:
        """The summary, as the file's last line spells it."""
        summary = self.summary()
        return {"games": summary.tables, "keys": summary.keys}


class Writer(Tally):
    def __init__(self, file: gzip.GzipFile) -> None:
        super().__init__()
        self._file = file

    def add(self, record: Record) -> None:
        self.keys.add(record.key)
        self.line({"key": record.key, "items": record.items, "expires": record.expires})

    def line(self, content: object) -> None:
        self._file.write(json.dumps(content, separators=(",", ":")).encode() + b"\n")


@contextmanager
def writing(path: Path) -> Iterator[Writer]:
    """The file appears, with mode 0600, only once it is whole."""
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with (
            os.fdopen(descriptor, "wb") as raw,
            gzip.GzipFile("", "wb", compresslevel=6, fileobj=raw) as file,
        ):
            writer = Writer(file)
            writer.line({"format": FORMAT, "version": VERSION, "layout": keys.LAYOUT_VERSION})
            yield writer
            writer.line({"end": writer.ending()})
        move_into_place(Path(name), path)
    finally:
        Path(name).unlink(missing_ok=True)


def check(path: Path) -> Tally:
    """Reads the whole file, and refuses it if anything is amiss."""
    tally = Tally()
    for record in read(path):
        tally.keys.add(record.key)
    return tally


def read(path: Path) -> Iterator[Record]:
    try:
        with gzip.open(path) as file:
            _check_header(file, path)
            yield from _records(file)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError):
        raise StoreError(
            f"{path} is damaged, cut short or not a Plainroll backup: use another copy."
        ) from None
    except OSError as error:
        raise StoreError(f"Cannot read {path} ({error.strerror}): check its name and permissions.") from None


def _check_header(file: gzip.GzipFile, path: Path) -> None:
    match json.loads(file.readline(LONGEST_HEADER)):
        case {"format": name, "version": int(version), "layout": int(layout)} if name == FORMAT:
            if version > VERSION or layout > keys.LAYOUT_VERSION:
                raise StoreError(f"{path} was made by a newer Plainroll: upgrade, then restore it.")
        case _:
            raise ValueError


def _records(file: gzip.GzipFile) -> Iterator[Record]:
    tally = Tally()
    for line in file:
        match json.loads(line):
            case {"key": str(key), "items": list(items), "expires": int() | None as expires}:
                tally.keys.add(key)
                yield _checked(Record(key, items, expires))
            # Reading to the very end is what makes gzip verify its checksum.
            case {"end": summary} if summary == tally.ending() and not file.read(1):
                return
            case _:
                break
    raise ValueError


def _checked(record: Record) -> Record:
    if not record.key.startswith(keys.SHARDS) or record.kind not in TYPES:
        raise ValueError
    items, key_type = record.items, TYPES[record.kind]
    if len(items) % _ITEM_WIDTHS.get(key_type, 1) or not all(isinstance(item, str) for item in items):
        raise ValueError
    numbers = {"zset": items[1::2], "log": items[::3]}.get(key_type, [])
    if not all(number.isascii() and number.isdecimal() for number in numbers):
        raise ValueError
    return record
