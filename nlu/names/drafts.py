"""A frame in the making: gathers slot values, then becomes one frame or several to choose from."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from pydantic import TypeAdapter

from nlu.names import slots
from nlu.names.line import Found, MarkedLine, Who
from nlu.phrases.schema import MovePhrases, MoveRule
from nlu.phrases.templates import Slot
from nlu.reading import PARTY, Doubt, Frame

_FRAME = TypeAdapter(Frame)
_MODIFIERS = frozenset({"bonus", "power", "hours", "length", "stat"})


@dataclass(slots=True)
class FrameDraft:
    move: str
    start: int = 0
    end: int = 0
    values: dict[str, object] = field(default_factory=dict)
    who: dict[str, Who] = field(default_factory=dict)  # for actor and targets
    tags: list[str] = field(default_factory=list)
    item: Found | None = None
    other_items: tuple[str, ...] = ()  # that its pronoun could mean as well
    doubt: Doubt | None = None
    sure: bool = False  # it names something that is in the scene
    grounded: bool = False  # it names something of the game
    starts: dict[str, int] = field(default_factory=dict)  # where each field's words begin
    used: set[int] = field(default_factory=set)  # the words that have given a value

    @property
    def targets(self) -> tuple[str, ...]:
        return self.who["targets"].names if "targets" in self.who else ()

    def has(self, name: str) -> bool:
        return bool(self.who[name].names) if name in self.who else name in self.values

    def put(self, name: str, start: int, found: Found) -> None:
        """The first value for a field stands; bonuses and tags add up."""
        self.used.update(range(start, found.end))
        self.sure |= found.sure
        self.grounded |= found.sure or found.kind != ""
        value = found.value
        if name == "_" or value == "":
            return
        self.starts.setdefault(name, start)
        if name == "tags":
            self.tags.append(str(value))
        elif name == "bonus" and isinstance(value, int) and isinstance(before := self.values.get(name), int):
            self.values[name] = before + value
        elif self.has(name):
            return
        elif isinstance(value, Who):
            self.who[name] = value
        elif name == "targets":
            self.who[name] = Who((str(value),))
        else:
            self.values[name] = value
            self.item = found if name == "item" else self.item

    def gather(self, line: MarkedLine, wanted: Iterable[str], start: int, end: int) -> None:
        """Picks up slots from the words not yet used, in the order wanted."""
        for slot in map(Slot.parse, wanted):
            name = slot.field or slots.field_of(slot.kind)
            for at in range(start, end):
                if self.has(name) and name != "bonus":
                    break
                if at not in self.used and (found := self.longest(line, slot.kind, at, end)):
                    self.put(name, at, found)

    def gather_tags(self, line: MarkedLine, move: MovePhrases, start: int, end: int) -> None:
        at = start
        while at < end and move.tags:
            found = next(iter(slots.find(line, "tag", at)), None) or line.marked(at, "tag")
            if found and found.value in move.tags and slots.find(line, "tag", at):
                self.put("tags", at, found)
            at = found.end if found else at + 1

    def gather_modifiers(self, line: MarkedLine, start: int, end: int) -> None:
        """Tags, bonuses and the like, which may stand anywhere near the move."""
        move = line.grammar.moves[self.move]
        self.gather(line, [slot for slot in move.takes if slots.field_of(slot) in _MODIFIERS], start, end)
        self.gather_tags(line, move, start, end)
        pairs = (each for at in range(start, end) for each in slots.find(line, "two_weapons", at))
        if (pair := next(pairs, None)) and pair.value in move.tags:
            self.tags.append(str(pair.value))

    def follow_its_item(self, line: MarkedLine) -> bool:
        """An attack with a bow is a shot. Says whether the move changed."""
        moves = line.grammar.moves
        other = moves[self.move].becomes.get(self.item.kind, "") if self.item else ""
        if other in moves:
            self.move = other
        return other in moves

    def apply(self, rule: MoveRule, move: MovePhrases, proposed: bool) -> None:
        """Adds what the rule itself says, once the line's words have been read."""
        self.doubt = "proposal" if proposed and rule.doubt != "risk" else rule.doubt
        for name, value in rule.gives.items():
            if name == "tags" and isinstance(value, tuple):
                self.tags += value
            elif name == "targets":
                self.who.setdefault(name, Who((str(value),), friendly=True))
            elif not self.has(name):
                self.values[name] = value
        if isinstance(amount := self.values.get("amount"), int) and rule.sign < 0 and not self.has("item"):
            self.values["amount"] = -abs(amount)
        if rule.plays:
            self.values["name"] = rule.plays
        for name in (*move.ignores, *rule.ignores):
            self.values.pop(name, None)
            self.who.pop(name, None)

    def differs_from(self, other: "FrameDraft") -> bool:
        """Whether both fill some field, and with different things."""
        differing = {name for name, value in self.values.items() if other.values.get(name, value) != value}
        if str(self.values.get("item")).endswith(f" {other.values.get('item')}"):
            differing.discard("item")  # "a treasure map", and then "the map"
        if differing:
            return True
        pairs = ((who, other.who[name]) for name, who in self.who.items() if name in other.who)
        return any(
            a.names and b.names and not (a.vague or b.vague) and set(a.names).isdisjoint(b.names)
            for a, b in pairs
        )

    def complete_from(self, other: "FrameDraft") -> None:
        """Takes from another reading of the same deed whatever this one leaves open."""
        if other.item and not self.item:
            self.move, self.item = other.move, other.item
        if self.move != other.move:
            other = replace(other, values={}, tags=[])
        self.values = other.values | self.values
        for name, who in other.who.items():
            mine = self.who.get(name, Who())
            looser = (
                (mine.either or mine.vague or mine.thing)
                and who.names
                and not (who.either or who.vague or who.thing)
            )
            exacter = who.listed and (set(mine.names) < set(who.names) or mine.names == (PARTY,))
            if not mine.names or looser or exacter:
                self.who[name] = who
                self.starts |= {name: other.starts[name]} if name in other.starts else {}
        self.tags += other.tags
        self.used |= other.used
        self.sure, self.grounded = self.sure or other.sure, self.grounded or other.grounded

    def longest(self, line: MarkedLine, kind: str, at: int, end: int) -> Found | None:
        free = (
            f for f in slots.find(line, kind, at) if f.end <= end and self.used.isdisjoint(range(at, f.end))
        )
        return max(free, key=lambda found: found.end, default=None)

    def frame(self) -> Frame:
        values = {"move": self.move, **self.values, "tags": tuple(dict.fromkeys(self.tags))}
        if "targets" in self.who:
            values["targets"] = self.who["targets"].names
        if self.has("actor") and "actor" in self.who:
            actors = self.who["actor"]
            values["actor"] = actors.names[0]
            if len(actors.names) > 1 and not actors.either:
                values["partners"] = actors.names[1:]
                if isinstance(stated := values.get("amount"), int):  # "two of the rats"
                    values["partners"] = actors.names[1:stated]
                values.setdefault("amount", len(actors.names))
        return _FRAME.validate_python(values)

    def alternatives(self) -> tuple[Frame, ...]:
        """One frame for each figure that an ambiguous name could mean."""
        frame = self.frame()
        if (who := self.who.get("targets")) and who.either:
            return tuple(replace(frame, targets=(name,)) for name in who.names)
        if (who := self.who.get("actor")) and who.either:
            return tuple(replace(frame, actor=name) for name in who.names)
        return (frame, *(replace(frame, item=name) for name in self.other_items))
