"""The Lua scripts in `lua/`. They are the only way in which the store reads or writes.

A file holds several scripts, each under a `--- name` line. A `--- name: a b` line puts the parts
`a` and `b` of `shared.lua` in front. Scripts return a flat list of strings and integers.
"""

import hashlib
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

_HEADING = re.compile(r"^--- (\w+):?(.*)\n", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Script:
    source: str
    sha: str
    durable: bool  # the fallback saves after it


def script(path: str, *, durable: bool = False) -> Script:
    """The script that `file.name` names."""
    file, name = path.split(".")
    needs, body = _sections(file)[name]
    source = "".join(_sections("shared")[part][1] for part in needs) + body
    return Script(source, hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest(), durable)


@cache
def _sections(file: str) -> dict[str, tuple[list[str], str]]:
    text = (Path(__file__).parent / "lua" / f"{file}.lua").read_text(encoding="utf-8")
    parts = _HEADING.split(text)[1:]
    return {parts[at]: (parts[at + 1].split(), parts[at + 2]) for at in range(0, len(parts), 3)}
