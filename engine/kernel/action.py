"""What someone wants done. Sentences, commands and buttons all arrive as this."""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

PARTY = "party"
IMPORT_MOVE = "bring"  # as stored games spell it
MAX_NAME = 60
MAX_AMOUNT = 1_000_000

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME)]


class Action(BaseModel):
    """Open choices store these, so a move's name and the meaning of its slots are a stored format."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    move: str
    actor: Name | None = None
    targets: tuple[Name, ...] = ()
    item: Name | None = None
    stat: Name | None = None
    length: Name | None = None
    hours: float | None = Field(default=None, ge=0, le=MAX_AMOUNT)
    power: int | None = Field(default=None, ge=-MAX_AMOUNT, le=MAX_AMOUNT)
    bonus: int = Field(default=0, ge=-99, le=99)
    dice: str | None = None
    amount: int | None = Field(default=None, ge=-MAX_AMOUNT, le=MAX_AMOUNT)
    tags: tuple[str, ...] = ()
    name: Name | None = None
    text: str | None = None

    @property
    def target(self) -> str | None:
        return self.targets[0] if self.targets else None

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def tagged(self, *tags: str) -> Self:
        return self.but(tags=tuple(dict.fromkeys((*self.tags, *tags))))

    def modified(self, bonus: int, tags: tuple[str, ...]) -> Self:
        return self.tagged(*tags).but(bonus=max(-99, min(99, self.bonus + bonus)))
