"""All that a sentence's reading depends on."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from nlu.reading import Reading, Scene
from plainroll import language

if TYPE_CHECKING:
    from nlu.grammar import Overlay


@dataclass(frozen=True, slots=True)
class ParserInput:
    rules: str
    text: str
    scene: Scene
    overlay: "Overlay"

    def read(self) -> Reading:
        return language.parser(self.rules).read(self.text, self.scene, self.overlay)
