"""What outlives a line: the store, the platforms and the dice."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from adapters.platform import Platform
from engine.kernel.dice.faces import Faces, KeyedFaces
from nlu.reading import Reading
from plainroll.commands.flood import FloodGuard
from plainroll.people.directory import Directory
from plainroll.requests.parser_input import ParserInput
from plainroll.tables.repository import TableRepository
from state.store import Store


def keyed_faces(secret: str) -> Faces:
    return KeyedFaces(bytes.fromhex(secret))


@dataclass
class Services:
    store: Store
    platforms: Mapping[str, Platform]
    faces: Callable[[str], Faces] = keyed_faces
    flood: FloodGuard = field(default_factory=FloodGuard)
    early_reading: tuple[ParserInput, Reading] | None = None  # left by turn/read_ahead.py, and used once

    def __post_init__(self) -> None:
        self.tables = TableRepository(self.store)
        self.directory = Directory(self.store)
