"""Text in any script as placed glyphs.

Pillow joins Arabic and orders Devanagari only where the system has FriBiDi, so HarfBuzz does it here.
"""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from pathlib import Path

import uharfbuzz as hb
from PIL import Image

from plainroll.present.card.fonts import UNITS, covers, font, font_for, is_invisible, main_font

_DIRECTIONS = {"L": "ltr", "R": "rtl", "AL": "rtl", "EN": "digit", "AN": "digit"}


@dataclass(frozen=True, slots=True)
class Glyph:
    font: hb.Font
    id: int
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class ShapedLine:
    glyphs: tuple[Glyph, ...]  # from left to right
    width: float  # in ems

    def ink(self, size: float) -> tuple[Image.Image, int, int] | None:
        """A mask of the line, and its top left corner as seen from the start of the baseline."""
        raster, scale = hb.RasterDraw(), size / UNITS
        for glyph in self.glyphs:
            raster.transform = (scale, 0, 0, scale, glyph.x * scale, glyph.y * scale)
            raster.draw_glyph(glyph.font, glyph.id)
        image = raster.render()
        if image is None or not image.extents.width:
            return None
        left, bottom, width, height, stride = image.extents
        mask = Image.frombytes("L", (width, height), image.buffer, "raw", "L", stride, -1)
        return mask, left, -bottom - height


@lru_cache(maxsize=1024)
def shape(text: str, *, bold: bool = False) -> ShapedLine:
    glyphs, pen = [], 0
    for run, path, right_to_left in _runs(text):
        face, buffer = font(path, bold=bold), hb.Buffer()
        buffer.add_codepoints([*map(ord, run)])
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.guess_segment_properties()
        hb.shape(face, buffer)
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyphs.append(Glyph(face, info.codepoint, pen + place.x_offset, place.y_offset))
            pen += place.x_advance
    return ShapedLine(tuple(glyphs), pen / UNITS)


def can_draw(text: str) -> bool:
    return all(char.isspace() or is_invisible(char) or font_for(char) for char in text)


def _runs(text: str) -> list[tuple[str, Path, bool]]:
    """Stretches of one font and one direction, from left to right."""
    chars = zip(text, _fonts(text), _levels(text), strict=True)
    runs = [
        ("".join(char for char, _, _ in run), path, level)
        for (path, level), run in groupby(chars, key=lambda each: each[1:])
    ]
    for depth in (2, 1):
        stretches = [(deep, [*group]) for deep, group in groupby(runs, key=lambda run: run[2] >= depth)]
        runs = [run for deep, group in stretches for run in (reversed(group) if deep else group)]
    return [(run, path, level == 1) for run, path, level in runs]


def _fonts(text: str) -> list[Path]:
    """A mark or a joiner stays with its letter's font, or the two could not be shaped together."""
    paths: list[Path] = []
    for char in text:
        is_mark = unicodedata.category(char).startswith("M")
        if paths and (is_invisible(char) or (is_mark and covers(paths[-1], char))):
            paths.append(paths[-1])
        else:
            paths.append(font_for(char) or main_font())
    return paths


def _levels(text: str) -> list[int]:
    """Unicode's bidirectional levels for a line without embeddings: 1 runs right to left, 2 is within it."""
    kinds: list[str | None] = []
    for char in text:
        kind = unicodedata.bidirectional(char)
        kinds.append(kinds[-1] if kinds and kind == "NSM" else _DIRECTIONS.get(kind))
    base = before = next((kind for kind in kinds if kind in ("ltr", "rtl")), "ltr")
    levels = []
    for n, here in enumerate(kinds):
        if here in ("ltr", "rtl"):
            before = here
        after = next((kind for kind in kinds[n:] if kind), base)
        if here == "digit":
            levels.append(2 if "rtl" in (before, base) else 0)
        elif (before if after in (before, "digit") else base) == "rtl":
            levels.append(1)
        else:
            levels.append(2 if base == "rtl" else 0)
    return levels
