"""A frame in the making: gathers slot values, then becomes one frame or several to choose from."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from pydantic import TypeAdapter

from nlu import slots
from nlu.line import Found, Line, Who
from nlu.reading import Doubt, Frame
from nlu.schema import Move
from nlu.templates import Slot

_FRAME = TypeAdapter(Frame)


@dataclass(slots=True)
class Draft:
    move: str
    start: int = 0
    end: int = 0
    values: dict[str, object] = field(default_factory=dict)
    who: dict[str, Who] = field(default_factory=dict)  # for actor and targets
    tags: list[str] = field(default_factory=list)
    item: Found | None = None
    doubt: Doubt | None = None
    sure: bool = False  # it names something that is in the scene
    grounded: bool = False  # it names something of the game
    starts: dict[str, int] = field(default_factory=dict)  # where each field's words begin
    used: set[int] = field(default_factory=set)  # the words that have given a value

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

    def gather(self, line: Line, wanted: Iterable[str], start: int, end: int) -> None:
        """Picks up slots from the words not yet used, in the order wanted."""
        for slot in map(Slot.parse, wanted):
            name = slot.field or slots.field_of(slot.kind)
            for at in range(start, end):
                if self.has(name) and name != "bonus":
                    break
                if at not in self.used and (found := self.longest(line, slot.kind, at, end)):
                    self.put(name, at, found)

    def gather_tags(self, line: Line, move: Move, start: int, end: int) -> None:
        at = start
        while at < end and move.tags:
            found = next(iter(slots.find(line, "tag", at)), None) or line.marked(at, "tag")
            if found and found.value in move.tags and slots.find(line, "tag", at):
                self.put("tags", at, found)
            at = found.end if found else at + 1

    def longest(self, line: Line, kind: str, at: int, end: int) -> Found | None:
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
                values.setdefault("amount", len(actors.names))  # they act together
        return _FRAME.validate_python(values)

    def alternatives(self) -> tuple[Frame, ...]:
        """One frame for each figure that an ambiguous name could mean."""
        frame = self.frame()
        if (who := self.who.get("targets")) and who.either:
            return tuple(replace(frame, targets=(name,)) for name in who.names)
        if (who := self.who.get("actor")) and who.either:
            return tuple(replace(frame, actor=name) for name in who.names)
        return (frame,)
