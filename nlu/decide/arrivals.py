"""Foes that come in with their numbers: "two ghouls crawl out, 8 HP each"."""

from dataclasses import replace

from nlu.evidence import Candidate
from nlu.names import lists
from nlu.names.drafts import FrameDraft
from nlu.names.line import REACH, MarkedLine, Who

ARRIVED = "arrived"  # a tag: the target is a kind, and means those of it that this line brings in


def with_numbers_for_each_arrival(line: MarkedLine, candidates: list[Candidate]) -> list[Candidate]:
    """They are read off the line, up to the next move, since the tagger often misses whose they are."""
    kept = list(candidates)
    starts = [each.draft.start for each in candidates if each.draft.move != "set"]
    for group in (each for each in candidates if each.draft.move == "appear" and each.draft.has("name")):
        end = group.draft.end
        stop = min([end + REACH, len(line), *(start for start in starts if start >= end)])
        drafts = _scores(line, str(group.draft.values["name"]), range(end, stop))
        said = {at for draft in drafts for at in draft.used}
        kept = [each for each in kept if each.draft.move != "set" or said.isdisjoint(each.draft.used)]
        after = next(n for n, each in enumerate(kept, 1) if each is group)
        for draft in drafts:
            draft.doubt = group.draft.doubt
        kept[after:after] = (replace(group, draft=draft) for draft in drafts)
    return kept


def _scores(line: MarkedLine, kind: str, words: range) -> list[FrameDraft]:
    """Until someone else is named. Dice alone are more likely a roll, and XP or money a reward."""
    own = line.roster.key(kind)
    others = (
        at
        for at in words
        if line.marked(at, "friend", "everyone")
        or (
            line.marked(at, "foe", "creature") and (line[at].stem not in own or line[at + 1].text.isdecimal())
        )
    )
    draft = FrameDraft("set", words.start, words.start, who={"targets": Who((kind,))}, tags=[ARRIVED])
    found = lists.for_each_score(line, draft, range(words.start, next(others, words.stop)))
    heroes_only = {"level", *line.grammar.terms["tally"].values()}
    found = [each for each in found if each.values["stat"] not in heroes_only]
    return found if any(each.has("amount") for each in found) else []
