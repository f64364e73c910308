"""A page of a few choices as tiles, one of which is lit."""

from math import ceil

from pi_app.api.view import Record, View
from pi_app.render.tv.toolkit import dial
from pi_app.render.tv.toolkit.geometry import BODY, Box
from pi_app.render.tv.toolkit.palette import GILT, INK, SILVER, WHITE, faded
from pi_app.render.tv.toolkit.stage import Stage

_ACROSS, _GAP = 4, 20
_SHORT_LABEL = 10


def draw(stage: Stage, view: View, page: Record) -> None:
    head = BODY.band(0, 96)
    if view["clock"] and view["clock"]["state"] == "running":
        dial.digits(stage, head.trimmed(left=head.w - 200), dial.remaining_ms(stage, view["clock"]), 72)
    stage.text(page["title"], head.inset(220, 0), 60, SILVER, face=stage.look.face, lines=2)
    floor = BODY.trimmed(top=116, bottom=12)
    if page["note"]:
        stage.text(page["note"], floor.band(-16, 64), 38, stage.look.soft, face="regular", lines=2)
        floor = floor.trimmed(top=64)
    if text := page["text"]:
        field = Box.around(BODY.cx, floor.y + 40, max(500, min(BODY.w, stage.measure(text, 60) + 80)), 88)
        stage.panel(field, SILVER, 16)
        stage.text(text.strip(), field.inset(24, 0), 60, INK)
        floor = floor.trimmed(top=108)
    items = page["items"]
    rows = floor.rows(ceil(len(items) / _ACROSS), _GAP, 280)
    cells = [cell for row in rows for cell in row.columns(ceil(len(items) / len(rows)), _GAP, 520)]
    size = 60 if max(len(item["label"]) for item in items) < _SHORT_LABEL else 44
    for at, (item, cell) in enumerate(zip(items, cells, strict=False)):
        _tile(stage, cell, item, size, at == page["at"])


def _tile(stage: Stage, cell: Box, item: Record, size: int, is_lit: bool) -> None:
    if is_lit:
        stage.halo(cell, faded(stage.look.accent, 0.9), 22)
        stage.panel(cell, stage.look.lit, 24, WHITE, 5)
    else:
        stage.panel(cell, radius=24)
    words = cell.inset(18, 10)
    if item["detail"]:
        stage.text(item["detail"], words.band(words.h - 56, 48), 32, GILT)
        words = words.trimmed(bottom=52)
    stage.text(item["label"], words, size, WHITE if is_lit else stage.look.soft, lines=4)
