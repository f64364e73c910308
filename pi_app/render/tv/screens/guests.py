"""The names of the guests who have joined on their phones."""

from collections.abc import Sequence
from math import ceil

from pi_app.api.view import Record
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.palette import BLACK, blend
from pi_app.render.tv.toolkit.stage import Stage

# The least width and height of a name's place, and its letters' size. The largest that holds all is used.
_SIZES = ((360, 96, 52), (270, 70, 38), (206, 39, 28))
_SIZES_FOR_LONG_NAMES = (*_SIZES[:2], (340, 39, 28))
_SHORT_NAME = 11
_PAGE_MS = 5000


def draw(stage: Stage, areas: Sequence[Box], guests: Sequence[Record]) -> None:
    """More than fit are shown a page at a time."""
    sizes = _SIZES if max(len(guest["name"]) for guest in guests) <= _SHORT_NAME else _SIZES_FOR_LONG_NAMES
    grids = [([cell for area in areas for cell in _cells(area, w, h)], size) for w, h, size in sizes]
    cells, size = next((grid for grid in grids if len(grid[0]) >= len(guests)), grids[-1])
    first = len(cells) * stage.motion.page(ceil(len(guests) / len(cells)), _PAGE_MS)
    for guest, cell in zip(guests[first:], cells, strict=False):
        box = cell.inset(cell.h / 16)
        stage.panel(box, blend(tuple(guest["colour"]), BLACK, 0.45), box.h / 2)
        stage.text(guest["name"], box.inset(box.h / 3, 0), size, lines=2 if size > 28 else 1)


def _cells(area: Box, w: float, h: float) -> list[Box]:
    return [cell for row in area.rows(int(area.h // h)) for cell in row.columns(max(1, int(area.w // w)))]
