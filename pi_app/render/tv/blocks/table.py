"""A table or the standings. A long one is set side by side, and then turns its pages."""

from math import ceil

from pi_app.api.view import Record
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.palette import GILT, INK, WHITE, faded
from pi_app.render.tv.toolkit.stage import Stage

_HEAD, _LOWEST_ROW, _TALLEST_ROW = 44, 58, 96
_NAME, _CELL = 400, 160
_PAGE_MS = 6000


def draw(stage: Stage, box: Box, block: Record) -> None:
    columns = block["columns"]
    rows = list(zip(block["rows"], block["places"] or [None] * len(block["rows"]), strict=True))
    if not rows:
        return
    down = max(1, min(len(rows), int((box.h - _HEAD) // _LOWEST_ROW)))
    across = max(1, min(ceil(len(rows) / down), int(box.w // (_NAME + _CELL * (len(columns) - 1)))))
    down = min(down, ceil(len(rows) / across))
    first = down * across * stage.motion.page(ceil(len(rows) / (down * across)), _PAGE_MS)
    box = box.rows(1, tallest=_HEAD + down * _TALLEST_ROW)[0]
    for at, part in enumerate(box.columns(across, 24, 1200)):
        shown = rows[first + at * down :][:down]
        for label, cell in zip(columns, _cells(part.band(0, _HEAD), len(columns)), strict=True):
            stage.text(label if shown else "", cell, 28, stage.look.soft, face="regular")
        for (texts, place), row in zip(shown, part.trimmed(top=_HEAD).rows(down, 6), strict=False):
            _row(stage, row, texts, place)


def _cells(row: Box, count: int) -> list[Box]:
    name = row.trimmed(left=20, right=min(row.w * 0.7, _CELL * (count - 1)) + 8)
    return [name, *row.trimmed(left=name.w + 20, right=8).columns(count - 1)]


def _row(stage: Stage, box: Box, texts: list[str], place: int | None) -> None:
    size, ink = 52 if box.h > 72 else 38, INK if place == 1 else WHITE
    name, *cells = _cells(box, len(texts))
    stage.panel(box, GILT if place == 1 else None, 14)
    if place:
        stage.text(str(place), Box(box.x + 8, box.y, 70, box.h), size - 6, faded(ink, 0.8))
        name = name.trimmed(left=70)
    stage.text(texts[0], name, size, ink, "left")
    for text, cell in zip(texts[1:], cells, strict=True):
        stage.text(text, cell, size, INK if place == 1 else GILT)
