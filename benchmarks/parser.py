"""The parser's speed and memory, beside a blank spaCy pipeline. Exits 1 if a target is missed.

    ./run python -m benchmarks.parser [--lines 40000]

Times are this process's CPU time.
"""

import argparse
import resource
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import islice

import spacy

from nlu.pipeline import LONGEST_LINE
from nlu.reading import Scene
from tests.nlu import labelled, phrase_book, world
from training import markup
from training.small_talk import small_talk

Lines = list[tuple[str, str, Scene]]  # the rule set, the text and its scene

MEDIAN_MS = {"small talk": 0.7, "sure forms": 0.7, "40-word posts": 8.0}
MOST_GROWTH = 2.0  # of the time a character takes, from a quarter of the longest line to all of it
MOST_MB, MOST_EXTRA_MB = 258, 5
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


def kinds_of_line() -> dict[str, Lines]:
    scene = world.scene("mausritter")
    corpus = (message for path in markup.voices() for message in markup.read_file(path))
    posts = (each.text for each in corpus if each.events and 36 <= len(each.text.split()) <= 44)
    sure = (each for each in phrase_book.examples() if each.is_sure_form and each.meaning != "nothing")
    near = labelled.cases(labelled.FOLDER / "silence.yaml")
    return {
        "small talk": [("mausritter", text, scene) for text in islice(small_talk("scoring"), 5000)],
        "sure forms": [(each.rules, each.text, each.scene) for each in sure] * 5,
        "near misses": [(each.group["rules"], each.text, labelled.scene_of(each.group)) for each in near],
        "40-word posts": [("mausritter", post.replace("Wren", "Pip"), scene) for post in posts],
    }


def is_quick() -> bool:
    blank, medians = spacy.blank("en"), {}
    for name, lines in kinds_of_line().items():
        times = [milliseconds(partial(world.parser(rules).read, scene=at), text) for rules, text, at in lines]
        medians[name], p99 = statistics.median(times), statistics.quantiles(times, n=100)[98]
        bare = statistics.median(milliseconds(blank, text) for _, text, _ in lines)
        print(f"{name:16} median {medians[name]:.2f} ms   p99 {p99:.2f} ms   blank spaCy {bare:.2f} ms")
    return all(medians[name] <= most for name, most in MEDIAN_MS.items())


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
        read(f"so then I lunge at the {word}" if number % 4 == 0 else f"{word} says hello {number}")
        if number in (count // 10, count):
            peaks.append(peak_megabytes())
            print(f"memory           {peaks[-1]:.0f} MB after {number:,} distinct lines")
    return peaks[-1] <= MOST_MB and peaks[-1] - peaks[0] <= MOST_EXTRA_MB


def main() -> int:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("--lines", type=int, default=40_000, help="how many lines the memory run reads")
    args = options.parse_args()
    # Memory comes first, before the other runs have loaded their lines.
    results = {"memory": is_flat(args.lines), "speed": is_quick(), "linear time": is_linear()}
    missed = [name for name, met in results.items() if not met]
    print(f"missed: {', '.join(missed)}" if missed else "all targets met")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
