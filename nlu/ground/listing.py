"""The list that an event names: things, money or scores. The tagger's roles say where it may start."""

from nlu.ground.events import TaggedEvent
from nlu.ground.trading import with_wares_and_sum
from nlu.names import lists
from nlu.names.drafts import FrameDraft
from nlu.names.goods import Entry, Goods
from nlu.names.line import MarkedLine
from nlu.phrases.schema import EventRule
from nlu.text.english import DETERMINERS, JOINERS, PREPOSITIONS, word_class
from nlu.text.tokens import PUNCTUATION

_PURSES = word_class("purses")


def listed_drafts(
    line: MarkedLine, event: TaggedEvent, rule: EventRule, draft: FrameDraft
) -> list[FrameDraft]:
    listed = line.grammar.moves[draft.move].lists
    if listed is None:
        return [draft]
    if listed == "scores":
        return lists.for_each_score(line, draft, event.around) or [draft]
    goods = lists.goods_for(line, draft)
    entries = _tagged(line, event, goods, draft)
    if listed == "carried_things" and not any(entry.known for entry in entries):
        entries = []  # "I pull the cork and drink it"
    if not entries and not (event.label == "take" and "amount" in event.roles):  # "I take 20, not the rest"
        entries = _untagged(line, event, goods, draft)
    if not entries and rule.guesses:
        entries = list(goods.last_named(event.trigger))
    entries = with_wares_and_sum(line, event, rule, goods, entries)
    if listed == "carried_things" and not any(entry.known for entry in entries):
        entries = []  # "I drop the subject"
    if listed == "carried_things" and any(entry.here for entry in entries):  # "pulls the cork and drinks it"
        entries = [entry for entry in entries if entry.here or entry.start > event.trigger.start]
    if any(entry.money for entry in entries) and event.label != "buy":
        entries = [entry for entry in entries if not _only_holds_money(line, entry)]
    if rule.only_known:
        entries = [entry for entry in entries if entry.known]
    if rule.only_money:
        entries = [entry for entry in entries if entry.name != "xp"]
        entries = [entry for entry in entries if entry.money] or [entry for entry in entries if entry.here]
    implied = "item" in rule.gives and "item" not in event.roles  # to patch someone up takes bandages
    return lists.for_each_entry(line, draft, entries) or [draft] * implied


def _tagged(line: MarkedLine, event: TaggedEvent, goods: Goods, draft: FrameDraft) -> list[Entry]:
    entries: list[Entry] = []
    roles = ("item", "amount", *["target"] * (event.label == "take"))
    spans = (words for role in roles for words in event.roles.get(role, ()))
    for words in sorted(spans, key=lambda words: words.start):
        opener = line[words.start - 1].text in DETERMINERS or line.marked(words.start - 1, "number")
        start = words.start - 1 if opener and words.start - 1 not in draft.used else words.start
        if words.start < (entries[-1].end if entries else 0) or line.marked(words.start - 1, "worth"):
            continue
        whole = words.stop in event.trigger or any(line[at].text not in DETERMINERS for at in words)
        more = goods.list_from(start, words.stop if whole else None)
        if not entries and line[start - 1].text == "and":  # the tagger may mark only the end of a list
            earlier = [each for each in goods.list_from(event.trigger.stop) if each.here and each.end < start]
            entries = earlier if earlier and earlier[-1].end == start - 1 else []
        if more and words.stop <= event.trigger.start < more[0].end:
            continue  # it has run on into the verb
        if not entries or _goes_on_with(line, event, entries[-1], more):
            entries += more
        elif any(each.here for each in more) and not any(each.known for each in entries):
            entries = more  # "thumbs the wax from his potion"
    return _each_once(entries)


def _goes_on_with(line: MarkedLine, event: TaggedEvent, last: Entry, more: list[Entry]) -> bool:
    """Money may stand anywhere. A thing must be next in a list, unlike the bow in "takes it with a bow"."""
    if not more or more[0].money or more[0].start == event.trigger.stop:
        return True
    before = line[more[0].start - 1].text
    if last.money and more[0].known:
        return before != "with"
    return more[0].start == last.end or before in PUNCTUATION | JOINERS | {"plus", "+", "also", "comma"}


def _untagged(line: MarkedLine, event: TaggedEvent, goods: Goods, draft: FrameDraft) -> list[Entry]:
    """The trigger's object, or else whatever its sentence names that is at hand."""
    trigger, sentence = event.trigger, line.sentence(event.trigger.start)
    before = range(max(sentence.start, event.around.start), trigger.start)
    after = [
        at for at in range(trigger.start + 1, min(sentence.stop, event.around.stop)) if at not in draft.used
    ]
    objects = (at for at in after if at >= trigger.stop and line[at].text not in PREPOSITIONS | {":"})
    first, may_be_new = next(objects, None), line.grammar.moves[draft.move].lists == "new_things"
    for at in (*after, *before, trigger.start):
        if entries := goods.list_from(at):
            a_place = line[at - 1].text in ("from", "to", "at", "in", "into") and at > trigger.stop
            plausible = entries[0].here or (may_be_new and line[at].text in DETERMINERS and not a_place)
            handed = event.label == "award" and entries[0].known and line[at].text in DETERMINERS
            if goods.is_at_hand(entries[0]) or (at == first and plausible) or handed:
                return _each_once(entries)
    if event.label in ("give", "drop", "use", "lose"):
        pronouns = (at for at in range(trigger.start, sentence.stop) if line[at].text in ("it", "them"))
        return next((list(goods.entries(at)) for at in pronouns), [])
    has_no_object = first is None and event.around.stop >= len(line)  # "Dibs!"
    return list(goods.last_named(trigger)) if event.label == "take" and has_no_object else []


def _only_holds_money(line: MarkedLine, entry: Entry) -> bool:
    """As the purse does in "a purse with 20 pips", but not in "a purse and 20 pips"."""
    is_a_purse = entry.name.rpartition(" ")[2].removesuffix("s") in _PURSES
    return is_a_purse and "and" not in (line[entry.start - 1].text, line[entry.end].text)


def _each_once(entries: list[Entry]) -> list[Entry]:
    """A pronoun or a summary repeats what the list has already."""
    firsts: dict[tuple[str, bool], Entry] = {}
    for entry in entries:
        firsts.setdefault((entry.name, entry.money), entry)
    return list(firsts.values())
