"""Every die has a key, and the same key always shows the same face. So undo is no free re-roll."""

import hashlib
from collections.abc import Sequence
from typing import Protocol

from engine.kernel.model import DiceCursor

_HASH_BYTES = 8
_HASH_RANGE = 256**_HASH_BYTES


class Faces(Protocol):
    def face(self, key: str, sides: int) -> int: ...


class KeyedFaces:
    def __init__(self, secret: bytes) -> None:
        self._secret = secret

    def face(self, key: str, sides: int) -> int:
        unbiased = _HASH_RANGE - _HASH_RANGE % sides
        digest = key.encode()
        while True:
            digest = hashlib.blake2b(digest, key=self._secret, digest_size=_HASH_BYTES).digest()
            if (number := int.from_bytes(digest)) < unbiased:
                return number % sides + 1


class BadScript(Exception):
    """The listed faces ran out, or one does not fit its die."""


class ScriptedFaces:
    """Takes faces from a list. A die that is rolled again after an undo keeps its face here too."""

    def __init__(self, faces: Sequence[int]) -> None:
        self._faces = faces
        self._rolled: dict[str, int] = {}

    @property
    def used(self) -> int:
        return len(self._rolled)

    def face(self, key: str, sides: int) -> int:
        if key not in self._rolled:
            if self.used == len(self._faces):
                raise BadScript(f"the dice ran out: a d{sides} is needed after the {self.used} given")
            face = self._faces[self.used]
            if not 1 <= face <= sides:
                raise BadScript(f"die {self.used + 1} is a d{sides}, which has no face {face}")
            self._rolled[key] = face
        return self._rolled[key]


class Dice:
    """One move's run of dice. Each size is counted apart, so an amended move keeps those that still apply."""

    def __init__(self, faces: Faces, name: str, stream: DiceCursor) -> None:
        self._faces = faces
        self._name = name
        self._stream = stream

    def roll(self, sides: int) -> int:
        index = self._stream.drawn.get(sides, 0)
        self._stream.drawn[sides] = index + 1
        return self._faces.face(f"{self._name}:{self._stream.count}:d{sides}:{index}", sides)

    def several(self, count: int, sides: int) -> list[int]:
        return [self.roll(sides) for _ in range(count)]
