"""A group that comes in with its numbers: "two ghouls crawl out, 8 HP each"."""

from nlu.evidence import Candidate
from nlu.names.drafts import FrameDraft
from nlu.names.line import MarkedLine, Who

LARGEST_GROUP = 100  # more than any scene holds


def with_numbers_for_each_arrival(line: MarkedLine, candidates: list[Candidate]) -> list[Candidate]:
    """The numbers are set once the group is there, for each of it, and bring in no one else."""
    later: list[Candidate] = []
    for group in (each.draft for each in candidates if each.draft.move == "appear"):
        kind, count = str(group.values.get("name")), group.values.get("amount")
        key = line.roster.key(kind)
        if not (key and isinstance(count, int) and count > 1):
            continue
        here = [foe.number or 1 for foe in line.roster.foes if foe.kind == key and not foe.figure.absent]
        first = max(here, default=0) + 1
        for each in candidates:
            if each.draft.move == "set" and _is_about(line, each.draft, key[-1]):
                names = tuple(f"{kind} {first + n}" for n in range(min(count, LARGEST_GROUP)))
                each.draft.who["targets"], each.draft.tags = Who(names, listed=True), []
                later.append(each)
    return [each for each in candidates if all(each is not one for one in later)] + later


def _is_about(line: MarkedLine, draft: FrameDraft, noun: str) -> bool:
    """No one else, and not one of the kind by its number."""
    numbered = line[draft.starts.get("targets", 0) + 1].text.isdecimal()
    return not draft.targets or (not numbered and any(noun in line.roster.key(n) for n in draft.targets))
