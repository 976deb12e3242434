"""Whom a move is about, where its own words leave that open."""

from dataclasses import replace

from nlu.names import items, narrowing, slots
from nlu.names.drafts import FrameDraft
from nlu.names.friends import EVERYONE, named_before, start_of_list
from nlu.names.line import MarkedLine, Who
from nlu.names.sums import asked_of_each, asking_price
from nlu.reading import PARTY

_AS_WELL = frozenset({"too", "same", "also", "likewise"})
_EVERYONE = frozenset({"everyone", "everybody", "every"})
_FOR_ALL = frozenset({"each", "shared"})


def settle(line: MarkedLine, draft: FrameDraft) -> None:
    move = line.grammar.moves[draft.move]
    if (actor := draft.who.get("actor")) and actor.vague:
        draft.who["actor"] = _addressee(line, draft)
    elif actor and move.blow and move.to_addressee:
        draft.who["actor"] = _foe_that_strikes(line, actor)
    if move.lists == "new_things" and _givers_sheet_lacks_it(line, draft):
        draft.doubt = draft.doubt or "unsure"
    if move.trade:
        _at_the_asking_price(line, draft, selling=move.trade == "selling")
    targets = draft.who.get("targets", Who())
    if line.scene.is_gm and targets.names == (PARTY,) and (named := _those_called_on(line, draft)):
        draft.who["targets"] = targets = named
    if targets.names == (PARTY,) and move.blow and len(draft.who.get("actor", Who()).names) == 1:
        draft.who["targets"] = targets = replace(targets, vague=True)  # one foe's blow falls on one
    own_sheet = targets.friendly and not targets.names and bool(line.scene.mine)  # the speaker said "I"
    unnamed = not (targets.names or own_sheet or (move.narrated and draft.has("actor")))
    if line.scene.is_gm and (targets.vague or (unnamed and move.to_addressee)):
        draft.who["targets"] = _addressee(line, draft) if move.to_addressee else EVERYONE
    elif move.blow and targets.vague and len(line.scene.party) > 1:
        draft.who["targets"] = _any_of(line, everyone=False)
    elif move.hostile:
        draft.who["targets"] = _foe_to_hit(line, draft, targets)
    elif (move.to_a_friend and not targets.names and not draft.tags) or _is_kindly_meant(line, draft):
        draft.who["targets"] = _friend_in_mind(line)
    if "each" in move.tags and _FOR_ALL.isdisjoint(draft.tags) and _costs_each(line, draft):
        draft.tags.append("each")


def offer_each_foe(line: MarkedLine, draft: FrameDraft) -> None:
    """A question about a blow at no one might as well ask at whom, and so save a second one."""
    here = [foe.figure.name for foe in narrowing.standing(line)]
    if line.grammar.moves[draft.move].hostile and not draft.targets and len(here) > 1:
        in_mind = {foe.figure.name for foe in narrowing.in_mind(line)}
        draft.who["targets"] = Who(tuple(sorted(here, key=lambda name: name not in in_mind)), either=True)


def involves_only_the_absent(line: MarkedLine, draft: FrameDraft) -> bool:
    """When those who were only spoken of go away, or are looked at, nothing happens to the game."""
    absent = {figure.name for figure in line.scene.foes if figure.absent}
    return (
        bool(draft.targets) and absent.issuperset(draft.targets) and not line.grammar.moves[draft.move].meets
    )


def _at_the_asking_price(line: MarkedLine, draft: FrameDraft, selling: bool) -> None:
    item, count = str(draft.values.get("item")), draft.values.get("amount")
    asked = asking_price(line, item, count if isinstance(count, int) else None, selling)
    if asked and line.first(draft.start, line.sentence(draft.start).stop, "tally") is None:
        draft.values.setdefault("price", asked)


def _givers_sheet_lacks_it(line: MarkedLine, draft: FrameDraft) -> bool:
    """As in "I help myself to Odo's toast"."""
    kit = items.carried_by(line, [str(draft.values.get("name"))])
    return bool(kit) and draft.has("item") and not items.among(line, kit, str(draft.values["item"]))


def _costs_each(line: MarkedLine, draft: FrameDraft) -> bool:
    """As in "everyone pays 3", and in "we pay" after "3 pips a head"."""
    amount = draft.values.get("amount")
    if not (isinstance(amount, int) and amount < 0 and PARTY in (draft.frame().actor, *draft.targets)):
        return False
    words = range(line.sentence(draft.start).start, draft.end)
    as_everyone = any(line[at].text in _EVERYONE and line[at - 1].text != "for" for at in words)
    return as_everyone or -amount == asked_of_each(line)


def _those_called_on(line: MarkedLine, draft: FrameDraft) -> Who | None:
    """In "Pip and Odo, a save from each of you" it is not everyone."""
    start = draft.starts.get("targets", 0)
    named = slots.find(line, "friend", line.sentence(start).start)[-1:]
    to_them = "you" in (word.text for word in line.words[start : start + 3])
    return next(
        (who for each in named if to_them and isinstance(who := each.value, Who) and who.listed), None
    )


def _addressee(line: MarkedLine, draft: FrameDraft) -> Who:
    """Whoever has the thing; else a name earlier in the message; else whom the GM is answering."""
    scene, move = line.scene, line.grammar.moves[draft.move]
    if several := _those_just_named(line, draft):
        return several
    if not _FOR_ALL.isdisjoint(draft.tags):
        return EVERYONE
    named = _named_in_the_line(line, draft)
    if named and named.listed:
        return named
    answered = tuple(
        name
        for name in scene.memory.addressees[::-1]
        if name == PARTY or any(name == each.name for each in scene.party)
    )
    meant = named.names if named else answered
    if move.lists == "carried_things" and draft.item:
        owners = tuple(
            each.name for each in scene.party if items.among(line, each.items, str(draft.item.value))
        )
        meant = _narrowed_to(owners, meant)
    ailing = tuple(each.name for each in scene.party if draft.values.get("name") in each.conditions)
    if move.cures and ailing:
        meant = _narrowed_to(ailing, meant)
    if move.blow and not draft.has("amount") and not draft.has("dice") and meant == (PARTY,):
        meant = ()  # a foe's blow falls on one
    if move.blow and "actor" not in draft.who and not named and (foes := _foes_just_told_of(line)):
        return Who((*foes, *(meant or _any_of(line, everyone=False).names)), either=True)
    if meant:
        return Who(meant, either=len(meant) > 1, friendly=True)
    if "shared" in move.tags:  # what no one in particular finds is everyone's
        return EVERYONE
    return _any_of(line, everyone="actor" not in draft.who)


def _those_just_named(line: MarkedLine, draft: FrameDraft) -> Who | None:
    """After "Hazel and Odo are nearest", "both of you" and "2 damage each" mean those two."""
    names, scraps = line.scene.memory.addressees, line.scene.memory.scraps.casefold()
    just_named = len(names) > 1 and all(name.casefold() in scraps for name in names)
    all_of_them = ("each" in draft.tags or "both" in line.signs) and "#friend" not in line.signs
    return Who(names, friendly=True, listed=True) if just_named and all_of_them else None


def _foes_just_told_of(line: MarkedLine) -> tuple[str, ...]:
    """After "the cart rolls over the ogre", "6 damage" may well be the ogre's."""
    goes_on = line.scene.memory.only_of_a_foe and line.signs.keys().isdisjoint(("you", "your", "take"))
    return tuple(foe.figure.name for foe in narrowing.in_mind(line) if goes_on and not foe.figure.absent)[:1]


def _narrowed_to(possible: tuple[str, ...], meant: tuple[str, ...]) -> tuple[str, ...]:
    """If no one who seems meant is possible, it is any who is."""
    return tuple(name for name in meant if name in possible or name == PARTY) or possible


def _named_in_the_line(line: MarkedLine, draft: FrameDraft) -> Who | None:
    """Before the move, or at the end of its sentence: "roll DEX for me, Dax"."""
    names = [at for at in line.signs.get("#friend", ()) if at < draft.end]
    last = max(names, default=line.sentence(draft.start).stop - 1)
    found = slots.find(line, "friend", start_of_list(line, last)) if line.marked(last, "friend") else []
    return found[-1].value if found and isinstance(found[-1].value, Who) else None


def _any_of(line: MarkedLine, everyone: bool) -> Who:
    names = tuple(each.name for each in line.scene.party if not each.down)
    if len(names) < 2:
        return Who(names or (PARTY,), friendly=True)
    return Who((PARTY,) * everyone + names, either=True, friendly=True)


def _is_kindly_meant(line: MarkedLine, draft: FrameDraft) -> bool:
    """A healing spell is for a companion in the line, and its "her" is not the foe last spoken of."""
    spell = str(draft.values.get("item")).removesuffix(" spell")
    if spell not in line.grammar.moves[draft.move].kind_with or "#foe" in line.signs:
        return False
    if line[draft.starts.get("targets", -1)].text in ("him", "her"):
        return not draft.who["targets"].friendly
    return not draft.targets and named_before(line, len(line), but=line.scene.mine) is not None


def _friend_in_mind(line: MarkedLine) -> Who:
    """The companion who is named in the line, or was last spoken of, or last spoke; else any."""
    scene = line.scene
    others = tuple(each.name for each in scene.party if each.name not in scene.mine[:1])
    names = tuple(name for name in scene.memory.addressees[-1:] if name in others) or others
    return named_before(line, len(line), but=scene.mine) or Who(names, either=len(names) > 1, friendly=True)


def _foe_that_strikes(line: MarkedLine, actor: Who) -> Who:
    """Of several that could be meant, the one that the table has in mind."""
    could_be = actor.names or tuple(foe.figure.name for foe in narrowing.standing(line))
    if actor.names and not actor.either:
        return actor
    likely = tuple(foe.figure.name for foe in narrowing.in_mind(line) if foe.figure.name in could_be)
    names = likely if len(likely) == 1 else could_be
    return Who(names, either=len(names) > 1)


def _foe_to_hit(line: MarkedLine, draft: FrameDraft, targets: Who) -> Who:
    """A blow has one target, unless it sweeps a list. A noun that is no creature may mean a foe."""
    here = tuple(foe.figure.name for foe in narrowing.standing(line))
    if not targets.names and not here:
        spoken_of = tuple(foe.figure.name for foe in narrowing.in_mind(line)[:1])
        return Who(spoken_of, thing=bool(spoken_of))  # it is only a guess, and so is asked
    said = {word.text for word in line.words[: draft.end + 6]}
    last = line.scene.my_last if "again" in said else line.scene.table_last if said & _AS_WELL else None
    if last and (not targets.names or targets.either):
        earlier = [name for name in last.targets if name in (targets.names or here)]
        targets = Who((earlier[0],)) if earlier else targets
    known = {figure.name for figure in line.scene.foes}
    if targets.thing and known.isdisjoint(targets.names):
        return replace(targets, names=here + targets.names, either=bool(here))
    if (
        len(targets.names) < 2
        or targets.friendly
        or (targets.listed and line.grammar.moves[draft.move].sweeps)
    ):
        return targets
    absent = {figure.name for figure in line.scene.foes if figure.absent}
    alike = (
        absent.issuperset(targets.names) and len({name.rstrip("0123456789") for name in targets.names}) == 1
    )
    return Who(targets.names[:1]) if alike else replace(targets, either=True)
