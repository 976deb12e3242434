from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.kernel.wording import StyledText

TABLE = "table"
GM = "gm"


@dataclass(frozen=True, slots=True)
class GameEvent:
    """One line of a reply, and the facts behind it."""

    key: str
    styled: StyledText
    values: Mapping[str, object] = field(default_factory=dict)
    audience: str = TABLE  # or GM
    veiled: bool = False  # stands in for the GM's line that follows, which has the hidden numbers

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.styled)
