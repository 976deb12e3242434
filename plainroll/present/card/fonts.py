"""Finding a font for each character: first Plainroll's own, then the `cjk` extra's, then the system's."""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path

import uharfbuzz as hb

SYSTEM_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "C:/Windows/Fonts",
)
UNITS = 1000  # to the em, for every font

_NOTO = Path(__file__).with_name("noto")
_SYNTHETIC_BOLD = 0.02


def main_font() -> Path:
    return _NOTO / "NotoSans-Regular.ttf"


def covers(path: Path, char: str) -> bool:
    """Whether the font has an outline for it. Fonts made of bitmaps have none."""
    face = font(path, bold=False)
    glyph = face.get_nominal_glyph(ord(char))
    return bool(glyph) and (char.isspace() or hb.RasterDraw().draw_glyph_or_fail(face, glyph))


@lru_cache(maxsize=4096)
def font_for(char: str) -> Path | None:
    return next((path for path in _all_fonts() if covers(path, char)), None)


def is_invisible(char: str) -> bool:
    """Joiners, direction marks and variation selectors steer their neighbours and need no glyph."""
    return unicodedata.category(char) == "Cf" or "VARIATION SELECTOR" in unicodedata.name(char, "")


@lru_cache(maxsize=128)
def font(path: Path, *, bold: bool) -> hb.Font:
    if bold and (heavier := _bold_file(path)):
        return font(heavier, bold=False)
    try:
        face = hb.Face(hb.Blob.from_file_path(path))
    except hb.HarfBuzzError:
        face = hb.Face(b"")  # an unreadable system font covers nothing
    made = hb.Font(face)
    made.scale = (UNITS, UNITS)
    if face.has_var_data:
        made.set_variations({"wght": 700 if bold else 450})
    elif bold:
        made.synthetic_bold = (_SYNTHETIC_BOLD, _SYNTHETIC_BOLD, False)
    return made


def _bold_file(path: Path) -> Path | None:
    """Only of our own fonts: the system's may be damaged, or cover less than their regular faces."""
    heavier = path.with_name(path.name.replace("-Regular.", "-Bold."))
    return heavier if path in (*_bundled(), *_cjk()) and heavier.exists() else None


def _all_fonts() -> Iterator[Path]:
    yield from _bundled()
    yield from _cjk()
    yield from _system()


@cache
def _bundled() -> list[Path]:
    return list(dict.fromkeys([main_font(), *sorted(_NOTO.glob("*-Regular.ttf"))]))


@cache
def _cjk() -> list[Path]:
    try:
        folder = Path(str(files("rendercv_fonts")))
    except ModuleNotFoundError:
        return []
    return sorted(folder.rglob("NotoSans??-Regular.ttf"))  # JP, KR and SC


@cache
def _system() -> list[Path]:
    found = [path for folder in SYSTEM_FOLDERS for path in Path(folder).expanduser().rglob("*.[ot]t[fc]")]
    # The plainest face of a family has the shortest name.
    return sorted(found, key=lambda path: ("Sans" not in path.name, len(path.name), path))
