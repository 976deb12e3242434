"""A name should mean one thing in the whole project."""

import ast
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parent.parent
PACKAGES = ("adapters", "engine", "nlu", "plainroll", "state")
MOST_REPEATS = 5


def test_few_class_names_are_defined_twice():
    places = defaultdict(list)
    for path in (path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ClassDef):
                places[node.name].append(path.relative_to(ROOT).as_posix())
    assert places["Action"] == ["engine/kernel/action.py"]
    repeats = {name: paths for name, paths in places.items() if len(paths) > 1}
    assert len(repeats) <= MOST_REPEATS, repeats
