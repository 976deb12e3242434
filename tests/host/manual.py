"""Writes docs/commands.md from the registry: `./run python -m tests.host.manual`."""

from pathlib import Path

from plainroll.requests.command import Group
from plainroll.requests.lookup import listed

PAGE = Path(__file__).parents[2] / "docs" / "commands.md"
OPENING = """\
<!-- Written from plainroll/requests/registry.py by `./run python -m tests.host.manual`. -->
# Commands

On Matrix, start a command with `!` instead of `/`. Every move has a command too: see [Moves](moves.md) and
[Mausritter](mausritter.md). Capitals stand for your own words, and what is in brackets may be left out;
`confirm` skips the question.

“Whoever leads” is the GM, or anyone at a table with none. “The first chat” is the one where a
[bridged](bridge.md) table began. A sentence or a button needs the same permission as its command.
"""


def row(command):
    names = [command.usage, *([f"/{command.alias}"] if command.alias else [])]
    typed = ", ".join(f"`{name}`" for name in names).replace("|", "\\|")
    return f"| {typed} | {command.help} | {command.permission.value}{', in private' * command.private_only} |"


def page():
    lines = [OPENING]
    for group in Group:
        lines += [f"## {group.value}", "", "| Command | Shows or does | Who |", "|---|---|---|"]
        lines += [*map(row, listed(group)), ""]
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
