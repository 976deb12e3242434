"""What a character carries: a grid of slots, or a list."""

from collections.abc import Iterator

from engine.kernel.views import ItemGroup, ItemView
from plainroll.present.card import theme
from plainroll.present.card.canvas import CENTRE, RIGHT, Box, Canvas, Style
from plainroll.present.card.theme import GAP, INNER, MARGIN, RADIUS

MOST_SHOWN = 12  # in a group; any more would make the card too tall to read in a bubble

_COLUMNS = 2
_SLOT_HEIGHT = 92
_EMPTY_ROW_HEIGHT = 52
_ROW_HEIGHT = 56
_DOT = 22
_DOT_STEP = 28
_MOST_DOTS = 6
_PAD = 18

_HEADING = Style(24, theme.FADED, bold=True)
_NOTE = Style(26, theme.FADED)


def draw_group(canvas: Canvas, group: ItemGroup, top: float) -> float:
    if not group.items and not group.slots:
        return top
    canvas.text(group.label.upper(), MARGIN + 4, top + 24, _HEADING, INNER - 140)
    if group.slots is None:
        bottom = _list(canvas, group.items[:MOST_SHOWN], top + 46)
    else:
        used = sum(item.slots for item in group.items)
        count = Style(24, theme.WARNING, bold=True) if used > group.slots else Style(24, theme.FADED)
        canvas.text(f"{used}/{group.slots}", MARGIN + INNER - 4, top + 24, count, 120, RIGHT)
        bottom = _grid(canvas, group.items[:MOST_SHOWN], group.slots, top + 46)
    if unseen := len(group.items[MOST_SHOWN:]):
        canvas.text(f"and {unseen} more", theme.WIDTH / 2, bottom + 14, _NOTE, INNER, CENTRE)
        return bottom + 40
    return bottom


def _grid(canvas: Canvas, items: tuple[ItemView, ...], slots: int, top: float) -> float:
    column = (INNER + GAP) / _COLUMNS
    bottom, height = top, _SLOT_HEIGHT
    for cell, span, item in _cells(items, slots):
        if (place := cell % _COLUMNS) == 0:
            top, height = bottom, _SLOT_HEIGHT if item else _EMPTY_ROW_HEIGHT
        box = Box(MARGIN + place * column, top, span * column - GAP, height)
        if item is None:
            canvas.box(box, theme.HOLLOW, radius=RADIUS)
        else:
            _slot(canvas, item, box, overflows=cell + span > slots)
        bottom = box.bottom + GAP
    return bottom


def _cells(items: tuple[ItemView, ...], slots: int) -> Iterator[tuple[int, int, ItemView | None]]:
    """Each item's first cell and its span, then the empty cells. Wide items go first, to leave no holes."""
    cell = 0
    for item in sorted(items, key=lambda item: item.slots < _COLUMNS):
        span = min(max(item.slots, 1), _COLUMNS)
        yield cell, span, item
        cell += span
    free = min(slots - sum(item.slots for item in items), MOST_SHOWN)
    yield from ((cell + n, 1, None) for n in range(free))


def _slot(canvas: Canvas, item: ItemView, box: Box, *, overflows: bool) -> None:
    fill = theme.WARNING_TINT if item.kind == "condition" else theme.TILE
    canvas.box(box, fill, radius=RADIUS, outline=theme.WARNING if overflows else theme.RULE)
    canvas.box(Box(box.left + 14, box.top + 18, 6, box.height - 36), theme.KINDS[item.kind], radius=3)
    left, right = box.left + 34, box.right - _PAD
    name = Style(31, _name_colour(item), bold=True)
    if not (item.note or item.max_dots):
        canvas.text(_title(item), left, box.middle, name, right - left)
        return
    canvas.text(_title(item), left, box.top + 29, name, right - left)
    dots_start = _dots(canvas, item, right, box.top + 66)
    canvas.text(item.note, left, box.top + 66, _NOTE, dots_start - left)


def _list(canvas: Canvas, items: tuple[ItemView, ...], top: float) -> float:
    panel = Box(MARGIN, top, INNER, len(items) * _ROW_HEIGHT + GAP)
    canvas.box(panel, theme.TILE, radius=RADIUS, outline=theme.RULE)
    for n, item in enumerate(items):
        row = Box(MARGIN + _PAD, top + GAP / 2 + n * _ROW_HEIGHT, INNER - 2 * _PAD, _ROW_HEIGHT)
        if n:
            canvas.box(Box(row.left, row.top, row.width, 1), theme.HOLLOW)
        canvas.box(Box(row.left, row.middle - 14, 6, 28), theme.KINDS[item.kind], radius=3)
        right = _dots(canvas, item, row.right, row.middle)
        name, left = Style(30, _name_colour(item), bold=True), row.left + 20
        name_room = max(right - left - _NOTE.width(item.note) - GAP, (right - left) / 2)
        canvas.text(_title(item), left, row.middle, name, name_room)
        note_room = right - left - min(name_room, name.width(_title(item))) - GAP
        canvas.text(item.note, right, row.middle, _NOTE, note_room, RIGHT)
    return panel.bottom + GAP


def _dots(canvas: Canvas, item: ItemView, right: float, middle: float) -> float:
    """Draw the usage dots up against `right`, and return where the free room ends."""
    if item.max_dots > _MOST_DOTS:
        canvas.text(f"{item.dots}/{item.max_dots} used", right, middle, _NOTE, 130, RIGHT)
        return right - 130 - GAP
    colour, left = theme.KINDS[item.kind], right - item.max_dots * _DOT_STEP
    for n in range(item.max_dots):
        dot = Box(left + (n + 1) * _DOT_STEP - _DOT, middle - _DOT / 2, _DOT, _DOT)
        canvas.box(dot, colour if n < item.dots else None, radius=_DOT / 2, outline=colour)
    return left - 6 * bool(item.max_dots)


def _title(item: ItemView) -> str:
    return item.label[:1].upper() + item.label[1:]


def _name_colour(item: ItemView) -> str:
    if item.kind == "condition":
        return theme.WARNING
    return theme.FADED if 0 < item.max_dots <= item.dots else theme.INK
