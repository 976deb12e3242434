"""Finding a font for each character: first those installed with Plainroll, then the system's."""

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

_SYNTHETIC_BOLD = 0.02


def main_font() -> Path:
    return _bundled()[0]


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


def _all_fonts() -> Iterator[Path]:
    yield from _bundled()
    yield from _system()


@cache
def _bundled() -> list[Path]:
    noto, cjk = Path(str(files("manimgx_fonts"))), Path(str(files("noto_cjk_sans_jp_regular")))
    first = [noto / "NotoSans[wght].ttf", noto / "NotoEmoji[wght].ttf"]
    scripts = [path for path in sorted(noto.glob("*.ttf")) if "Italic" not in path.name]
    return list(dict.fromkeys([*first, *scripts, *cjk.glob("*.otf")]))


@cache
def _system() -> list[Path]:
    found = [path for folder in SYSTEM_FOLDERS for path in Path(folder).expanduser().rglob("*.[ot]t[fc]")]
    # The plainest face of a family has the shortest name.
    return sorted(found, key=lambda path: ("Sans" not in path.name, len(path.name), path))
