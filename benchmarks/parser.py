"""The parser's speed and memory, beside a blank spaCy pipeline. Exits 1 if a target is missed.

    python -m benchmarks.parser [--lines 1000000] [FILE.jsonl ...]

Each row of a file has `text`, and may have `table` (moves or mausritter). With no files, the project's own
sentences are read. Times are this process's CPU time.
"""

import argparse
import json
import resource
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import spacy

from nlu.parser import LONGEST_LINE
from tests.nlu import corpus, world

MEDIAN_MS, P99_MS = 0.7, 3.0
MOST_GROWTH = 2.0  # of the time a character takes, from a quarter of the longest line to all of it
MOST_EXTRA_MB = 5
HOSTILE = {
    "one word": "a",
    "typos": "atack teh gobiln wiht qzx ",
    "moves": "I stab the rat and ",
    "negated moves": "I do not stab the rat with my needle, ",
    "subjects": "I we I ",
    "padding": "ok so well just ",
    "foes": "the rat and ",
    "pronouns": "I hit it with him, ",
    "statements": "Pip and the cat take, ",
    "quotes": "'a \"b (( ",
    "dice": "1d6+",
    "numbers": "1 ",
    "emoji": "🗡️",
    "expanding": "ﷺ",
}


def reader(rules: str) -> Callable[[str], object]:
    return partial(world.parser(rules).read, scene=world.scene(rules))


def milliseconds(read: Callable[[str], object], text: str) -> float:
    start = time.process_time()
    read(text)
    return (time.process_time() - start) * 1000


def load(paths: list[Path]) -> list[tuple[str, str]]:
    if not paths:
        files = sorted(corpus.FOLDER.glob("*.yaml"))
        return [(case.group["rules"], case.text) for path in files for case in corpus.cases(path)]
    rows = [json.loads(row) for path in paths for row in path.read_text("utf-8").split("\n") if row]
    return [("moves" if row.get("table") == "moves" else "mausritter", row["text"]) for row in rows]


def summarise(name: str, times: list[float]) -> tuple[float, float]:
    median, p99 = statistics.median(times), statistics.quantiles(times, n=100)[98]
    print(f"{name:16} median {median:.3f} ms   p99 {p99:.3f} ms   {len(times):,} lines")
    return median, p99


def is_quick(lines: list[tuple[str, str]]) -> bool:
    readers, blank = {rules: reader(rules) for rules in world.PARTIES}, spacy.blank("en")
    summarise("blank spaCy", [milliseconds(blank, text) for _, text in lines])
    median, p99 = summarise("parser", [milliseconds(readers[rules], text) for rules, text in lines])
    return median <= MEDIAN_MS and p99 <= P99_MS


def is_linear() -> bool:
    read, growths = reader("mausritter"), []
    for name, piece in HOSTILE.items():
        text = (piece * LONGEST_LINE)[:LONGEST_LINE]
        quarter, whole = (min(milliseconds(read, text[:n]) for _ in range(3)) for n in (len(text) // 4, None))
        growths.append(whole / quarter / 4)
        print(f"{name:16} {quarter:6.1f} ms at 1,024 characters  {whole:6.1f} ms at 4,096")
    return max(growths) <= MOST_GROWTH


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def is_flat(count: int) -> bool:
    """Each line brings a word that was never seen before. The first tenth fills the bounded caches."""
    read, letters, peaks = reader("mausritter"), str.maketrans("0123456789", "bcdfghjklm"), []
    for number in range(1, count + 1):
        word = "zo" + str(number).translate(letters)
        read(f"I stab the {word}" if number % 4 == 0 else f"{word} says hello {number}")
        if number in (count // 10, count):
            peaks.append(peak_megabytes())
            print(f"memory           {peaks[-1]:.0f} MB after {number:,} distinct lines")
    return peaks[-1] - peaks[0] <= MOST_EXTRA_MB


def main() -> int:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("files", nargs="*", type=Path)
    options.add_argument("--lines", type=int, default=1_000_000, help="how many lines the memory run reads")
    args = options.parse_args()
    results = {"speed": is_quick(load(args.files)), "linear time": is_linear(), "memory": is_flat(args.lines)}
    missed = [name for name, met in results.items() if not met]
    print(f"missed: {', '.join(missed)}" if missed else "all targets met")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
