"""The typed slots of a template. Each finder yields the values that can start at a word."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from nlu.names import foes, friends, items, sheets, strangers, sums, values
from nlu.names.goods import Goods
from nlu.names.line import REACH, Finder, Found, MarkedLine, Who
from nlu.phrases.grammar import Grammar
from nlu.phrases.templates import Slot, leaves
from nlu.text.english import ENGLISH

_DESCRIBING = frozenset((*ENGLISH.words["describing"], *ENGLISH.ordinals))
_ALWAYS_MARKED = ("hours", "power", "bonus", "table", "house_move")


def find(line: MarkedLine, kind: str, at: int) -> list[Found]:
    found = line.slots.get((kind, at))
    if found is None:
        needed = signs(kind)
        if at >= len(line) or (needed and at not in line.shortly_before(needed)):
            return []
        finder = FINDERS.get(kind)
        found = line.slots[kind, at] = list(finder[1](line, at) if finder else _term(line, at, kind))
    return found


@cache
def signs(kind: str) -> frozenset[str]:
    """A line must have one of these words or marks for the slot to be filled; none if any line will do."""
    return frozenset(_SIGNS.get(kind, "" if kind in FINDERS else "#" + kind).split())


def field_of(kind: str) -> str:
    """The frame's field that a slot fills unless its template says otherwise."""
    return FINDERS[kind][0] if kind in FINDERS else kind


def check_slots(grammar: Grammar) -> None:
    """Raises ValueError if the phrase files use a slot that nothing can fill."""
    in_templates = (leaf for pattern in grammar.patterns for leaf in leaves(pattern.node))
    used = {leaf.kind for leaf in in_templates if isinstance(leaf, Slot)}
    for move in grammar.moves.values():
        in_roles = (slot for rule in move.events for wanted in rule.roles.values() for slot in wanted)
        used.update(Slot.parse(slot).kind for slot in (*move.arguments, *move.takes, *move.amends, *in_roles))
        used.update(cue for rule in move.events for cue in rule.cues)
    if unknown := used - {*FINDERS, *grammar.terms, *ENGLISH.markers, *_ALWAYS_MARKED}:
        raise ValueError(f"The phrase files use slots that do not exist: {', '.join(sorted(unknown))}.")


def _term(line: MarkedLine, at: int, kind: str) -> Iterator[Found]:
    if found := line.marked(at, kind):
        yield found


def _kind(line: MarkedLine, at: int) -> Iterator[Found]:
    """A kind of creature, in the singular, whether or not one is in the scene."""
    for end in range(at + 1, at + 5):
        if not foes.is_content(line, end - 1):
            return
        heads = range(at, end)
        known = any((found := line.marked(head, "creature")) and found.end == end for head in heads)
        known = known or any(foe.kind[-1:] == (line[end - 1].stem,) for foe in line.roster.foes)
        start = next((head for head in heads if line[head].text not in _DESCRIBING), at)
        name = f"{line.spelt(start, end - 1)} {line[end - 1].stem}".strip()
        yield Found(end, name, "creature" if known else "")
        if known and not (line[end - 1].form == "base" and line.marked(end, "creature")):
            return


def _known_kind(line: MarkedLine, at: int) -> Iterator[Found]:
    return (found for found in find(line, "any_kind", at) if found.kind)


def _new_kind(plural: bool) -> Finder:
    """One that is not in the scene, with no count."""

    def finder(line: MarkedLine, at: int) -> Iterator[Found]:
        for found in find(line, "kind", at):
            here = any(each.sure for each in find(line, "present", found.end - 1))
            describes = line[found.end - 1].form == "base" and line.marked(found.end, "creature")
            if not (here or describes) and (line[found.end - 1].form == "s") == plural:
                yield found

    return finder


def _tag(line: MarkedLine, at: int) -> Iterator[Found]:
    before = line[at - 1 - (line[at - 1].text in ("a", "an", "any", "with", "have", "at"))].text
    if before not in ("no", "not", "without", "never"):
        yield from _term(line, at, "tag")


def _unclaimed(line: MarkedLine, at: int) -> Iterator[Found]:
    """A party member whom nobody plays."""
    free = {figure.name for figure in line.scene.party if figure.player is None}
    for found in _term(line, at, "friend"):
        if isinstance(found.value, Who) and found.value.names[0] in free:
            yield found._replace(value=found.value.names[0])


def _player(line: MarkedLine, at: int) -> Iterator[Found]:
    """Someone at the table, as typed."""
    if found := line.marked(at, "friend"):
        yield Found(found.end, line.typed(at, found.end).removesuffix("'s"))
    yield from values.proper_name(line, at)


def _giver(line: MarkedLine, at: int) -> Iterator[Found]:
    """As in "from Rowan", "Rowan's bow", or "her bow" when Rowan has been named and has one."""
    found = line.marked(at + (line[at].text in ("from", "off")), "friend")
    if found and isinstance(found.value, Who) and not friends.is_own(line, found):
        if line[at].text in ("from", "off") or line[found.end].text == "'s":
            yield Found(found.end, found.value.names[0])
    elif line[at].text in ("his", "her") and (named := friends.named_before(line, at, but=line.scene.mine)):
        theirs = items.among(line, items.carried_by(line, named.names), line[at + 1].text)
        yield from [Found(at + 1, named.names[0])] if theirs else ()


def _owner(line: MarkedLine, at: int) -> Iterator[Found]:
    """A possessive: "my", "Rowan's", "the ogre's"."""
    if line[at].text == "my" or friends.means_their_own(line, at):
        yield Found(at + 1, Who(friendly=True))
    for found in find(line, "anyone", at):
        yield found._replace(end=found.end + (line[found.end].text == "'s"))
    if named := line.roster.friends.get((line[at].text.removesuffix("s"),)):
        yield Found(at + 1, Who(tuple(named), friendly=True))


def _subject(line: MarkedLine, at: int) -> Iterator[Found]:
    """Party members as a sentence's subject, where "I" leaves the sheet to the speaker's own."""
    if line[at].text == "i":
        yield Found(at + 1, Who(friendly=True))
    yield from find(line, "ally", at)


def _myself(line: MarkedLine, at: int) -> Iterator[Found]:
    if line[at].text == "i" and line.scene.mine:
        yield Found(at + 1, Who(line.scene.mine[:1], friendly=True))


def _own(line: MarkedLine, at: int) -> Iterator[Found]:
    """The speaker's character, by name."""
    return (found for found in _term(line, at, "friend") if friends.is_own(line, found))


def _for_all(line: MarkedLine, at: int) -> Iterator[Found]:
    if line[at].text == "for" and (found := line.marked(at + 1, "everyone")):
        yield Found(found.end, friends.EVERYONE)


def _addressed_all(line: MarkedLine, at: int) -> Iterator[Found]:
    """A GM's "you all"."""
    if line.scene.is_gm and (found := line.marked(at, "everyone")):
        yield Found(found.end, friends.EVERYONE, "everyone")


def _newcomer(line: MarkedLine, at: int) -> Iterator[Found]:
    """A creature or a name that is new to the table."""
    return (found for found in find(line, "foe", at) + find(line, "newly_named", at) if not found.sure)


def _at_hand(for_sale: bool) -> Finder:
    """A thing that is there to be bought, or else one that is there to be taken."""

    def finder(line: MarkedLine, at: int) -> Iterator[Found]:
        goods = Goods(line, None)
        for entry in islice(goods.entries(at), 1):
            priced = sums.asking_price(line, entry.name, None) is not None
            fits = priced if for_sale else not (priced or sums.is_asked_for(line))
            if fits and goods.is_at_hand(entry) and not (entry.money or entry.others):
                yield Found(entry.end, entry.name, "gear", sure=True)

    return finder


def _unowned(line: MarkedLine, at: int) -> Iterator[Found]:
    """Gear that is not on the speaker's sheet, though they speak of "the" one."""
    return (found for found in find(line, "gear", at) if line[at].text == "the" and not found.sure)


def _returning(line: MarkedLine, at: int) -> Iterator[Found]:
    """Foes that have left, or have only been spoken of."""
    away = {figure.name for figure in line.scene.foes if figure.absent or figure.down}
    for found in find(line, "present", at) if not line.marked(at, "number", "how_many") else ():
        if isinstance(found.value, Who) and away.issuperset(found.value.names):
            yield found


def _standing(line: MarkedLine, at: int) -> Iterator[Found]:
    return (found for found in find(line, "present", at) if found not in find(line, "returning", at))


def _dealt_by(line: MarkedLine, at: int) -> Iterator[Found]:
    """As in "Odo gets a faceful of teeth from the snake"."""
    return iter(find(line, "standing", at + 1) if line[at].text in ("from", "by", "of") else ())


def _sufferer(line: MarkedLine, at: int) -> Iterator[Found]:
    """A pronoun for whoever is hurt or healed: "it" is a foe, and "he" whoever was last spoken of."""
    friend = friends.named_before(line, at) if line[at].text in ("he", "she", "him", "her") else None
    foe_in_line = line.first(max(0, at - REACH), at, "foe") is not None
    of_a_foe = foe_in_line or (
        line.scene.is_gm and line.scene.memory.only_of_a_foe and line[at].text != "your"
    )
    is_foe = line[at].text in ("it", "its", "they", "them", "the") or (of_a_foe and not friend)
    return iter(find(line, "them" if is_foe else "him", at))


def _others(line: MarkedLine, at: int) -> Iterator[Found]:
    """Characters other than the speaker's. In "for Dax's bail" there is none."""
    found = (each for each in find(line, "friend", at) if not friends.is_own(line, each))
    return (each for each in found if line[at - 1].text != "for" or line[each.end].text != "'s")


def _retainer(line: MarkedLine, at: int) -> Iterator[Found]:
    """One of the speaker's own companions, or anyone's for the GM."""
    for found in _term(line, at, "friend"):
        if isinstance(found.value, Who) and (line.scene.is_gm or found.value.names[0] in line.scene.mine[1:]):
            yield found


def _in_the_scene(kind: str) -> Finder:
    return lambda line, at: (found for found in find(line, kind, at) if found.sure)


def _either(*kinds: str) -> Finder:
    return lambda line, at: (found for kind in kinds for found in find(line, kind, at))


FINDERS: dict[str, tuple[str, Finder]] = {
    "foe": ("targets", foes.listed(foes.foe)),
    "present": ("targets", _in_the_scene("foe")),
    "them": ("targets", foes.them),
    "plainly_them": ("targets", foes.plainly_them),
    "stranger": ("targets", strangers.stranger),
    "ally": ("targets", foes.listed(friends.ally)),
    "newcomer": ("targets", _newcomer),
    "newly_named": ("targets", strangers.newly_named),
    "left_behind": ("targets", strangers.left_behind),
    "unspoken": ("targets", strangers.unspoken),
    "still_the_subject": ("targets", strangers.still_the_subject),
    "nicknamed": ("targets", strangers.nicknamed),
    "whichever": ("targets", strangers.whichever),
    "dealt_by": ("targets", _dealt_by),
    "by_number": ("targets", strangers.by_number),
    "short_name": ("targets", friends.short_name),
    "him": ("targets", friends.him),
    "sufferer": ("targets", _sufferer),
    "returning": ("targets", _returning),
    "standing": ("targets", _standing),
    "asker": ("targets", friends.asker),
    "companion": ("targets", _others),
    "retainer": ("targets", _retainer),
    "myself": ("targets", _myself),
    "own": ("targets", _own),
    "addressed_all": ("targets", _addressed_all),
    "for_all": ("targets", _for_all),
    "hero": ("targets", _subject),
    "anyone": ("targets", _either("foe", "ally")),
    "target": ("targets", _either("foe", "them", "ally")),
    "owner": ("targets", _owner),
    "bearer": ("targets", sheets.bearer),
    "bearers": ("targets", sheets.bearers),
    "melee": ("item", items.of_kind("melee")),
    "ranged": ("item", items.of_kind("ranged")),
    "weapon": ("item", items.of_kind("ranged", "melee")),
    "ammo": ("item", items.launcher),
    "spell": ("item", items.of_kind("spell")),
    "carried_weapon": ("item", _in_the_scene("weapon")),
    "carried_melee": ("item", _in_the_scene("melee")),
    "carried_ranged": ("item", _in_the_scene("ranged")),
    "carried_spell": ("item", _in_the_scene("spell")),
    "that_spell": ("item", items.that_spell),
    "lying": ("item", _at_hand(for_sale=False)),
    "ware": ("item", _at_hand(for_sale=True)),
    "deal": ("item", sums.deal(selling=False)),
    "sale": ("item", sums.deal(selling=True)),
    "asked_for": ("item", items.asked_for),
    "unowned": ("item", _unowned),
    "until": ("text", values.until),
    "carried": ("item", _in_the_scene("gear")),
    "held": ("item", sheets.held),
    "belonging": ("item", sheets.belonging),
    "tool": ("item", items.tool),
    "gear": ("item", items.gear),
    "supply": ("item", items.of_kind("supply")),
    "improvised": ("item", items.improvised),
    "two_weapons": ("tags", items.two_weapons),
    "thing": ("item", items.thing),
    "kind": ("name", _known_kind),
    "new_kind": ("name", _new_kind(plural=False)),
    "new_kinds": ("name", _new_kind(plural=True)),
    "more_of_a_kind": ("name", strangers.more_of_a_kind),
    "that_condition": ("name", sheets.that_condition),
    "any_kind": ("name", _kind),
    "name": ("name", values.name),
    "proper_name": ("name", values.proper_name),
    "bestowed_name": ("name", values.bestowed_name),
    "loss": ("amount", values.loss),
    "plus": ("amount", values.plus),
    "agreed_sum": ("amount", sums.agreed_sum),
    "that_sum": ("amount", sums.that_sum),
    "given_name": ("name", values.given_name),
    "giver": ("name", _giver),
    "payee": ("name", values.payee),
    "clock": ("name", values.clock),
    "purpose": ("text", values.purpose),
    "unclaimed": ("name", _unclaimed),
    "player": ("name", _player),
    "number": ("amount", values.whole_number),
    "signed": ("amount", _either("number", "bonus")),
    "count": ("amount", values.count),
    "of_them": ("amount", values.of_them),
    "dice": ("dice", values.dice),
    "score": ("stat", values.score),
    "it_should_be": ("stat", sheets.that_score("restating")),
    "mine": ("stat", sheets.that_score("my_own")),
    "added_stat": ("stat", values.added_stat),
    "topic": ("stat", sheets.topic),
    "tag": ("tags", _tag),
    "phrase": ("text", values.phrase),
    "text": ("text", values.remainder),
    "reminder": ("text", values.reminder),
    "hours_of_day": ("text", values.hours_of_day),
    "question": ("text", values.question),
    "word": ("name", values.any_word),
    "dash": ("_", values.dash),
    "friend": ("targets", foes.listed(lambda line, at: _term(line, at + (line[at].text == "the"), "friend"))),
}

_FOE = "#creature #present"
_ALLY = "#friend #everyone #me me myself self herself himself"
_THEM = " ".join(
    (
        "it him her them he she they whoever its his their both of other #somebody #the_rest",
        *ENGLISH.ordinals,
        *ENGLISH.words["body"],
        *ENGLISH.words["assailants"],
    )
)
_ITEM = " ".join("#" + kind for kind in items.ITEM_KINDS)
_SIGNS = {
    **dict.fromkeys(("foe", "kind"), _FOE),
    **dict.fromkeys(("present", "returning", "standing"), "#present"),
    **dict.fromkeys(("friend", "own", "unclaimed", "companion", "retainer"), "#friend"),
    **dict.fromkeys(("weapon", "carried_weapon"), "#melee #ranged"),
    **dict.fromkeys(("spell", "carried_spell"), "#spell"),
    **dict.fromkeys(("gear", "unowned", "carried", "tool", "held", "belonging"), _ITEM),
    **{kind: "#" + kind for kind in ("melee", "ranged", "ammo", "supply", "tag", "number")},
    **{f"carried_{kind}": "#" + kind for kind in ("melee", "ranged")},
    **dict.fromkeys(("them", "plainly_them"), _THEM),
    "ally": _ALLY,
    "hero": f"{_ALLY} i",
    "anyone": f"{_ALLY} {_FOE}",
    "target": f"{_ALLY} {_FOE} {_THEM}",
    **dict.fromkeys(("deal", "sale", "agreed_sum"), "#agreeing #yes"),
    "asked_for": "#handing",
    "it_should_be": "#restating",
    "mine": "#my_own",
    "two_weapons": "#melee",
    "signed": "#number",
    "count": "#number #how_many",
    "dice": "#dice d sided sider dice die",
    "score": "#stat #score",
    "topic": "#stat #score #tally #counter #fact",
}
