"""The blocks that need only a few lines each."""

from math import ceil

from pi_app.api.view import Record
from pi_app.render.tv.screens import buttons
from pi_app.render.tv.toolkit import icons
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.motion import overshoot
from pi_app.render.tv.toolkit.palette import GILT, INK, SILVER, WHITE, faded
from pi_app.render.tv.toolkit.stage import Stage

_ICONS = {"right": icons.RIGHT_GREEN, "wrong": icons.WRONG, "winner": icons.GOLD_STAR}
_DETAIL = 80


def headline(stage: Stage, box: Box, block: Record) -> None:
    words, detail = block["text"], block["detail"]
    row = box.trimmed(bottom=min(box.h * 0.4, _DETAIL + 30) if detail else 0)
    picture = stage.look.emblem if block["icon"] == "emblem" else _ICONS.get(block["icon"])
    side = min(220, row.h) if picture else 0
    size, indent = round(min(row.h * 0.8, 128 if picture or len(words) > 8 else 220)), side * 1.18
    w = min(row.w - indent, stage.measure(words, size))
    left = row.cx - (w + indent) / 2
    with stage.layer(y=30 * (1 - stage.motion.changed("headline", words, 260, curve=overshoot))):
        if picture:
            stage.art(Box(left, row.cy - side / 2, side, side), picture)
        colour = GILT if block["icon"] == "winner" else SILVER
        stage.text(words, Box(left + indent, row.y, w, row.h - (20 if detail else 0)), size, colour, lines=4)
    if detail:
        w, h = min(row.w, stage.measure(detail, 44) + 120), min(_DETAIL, box.h - row.h)
        bar = Box.around(row.cx, row.bottom + h / 2, w, h)
        stage.panel(bar, GILT, 40)
        stage.text(detail, bar.inset(28, 2), 44, INK, lines=2)


def text(stage: Stage, box: Box, block: Record) -> None:
    stage.text(block["text"], box, 44, stage.look.soft, face="regular", lines=6)


def input_label(stage: Stage, box: Box, block: Record) -> None:
    bar = Box.around(box.cx, box.cy, min(box.w, stage.measure(block["label"], 44) + 160), min(box.h, 96))
    stage.panel(bar, radius=48, edge=stage.look.accent)
    stage.text(block["label"], bar.inset(40, 2), 44)


def stand_in(stage: Stage, box: Box, block: Record) -> None:
    """For art that the game does not draw on the TV."""
    lines = block["lines"] or [block["centre"]]
    stage.panel(box, radius=24)
    for line, row in zip(lines, box.inset(32, 16).rows(len(lines), tallest=110), strict=True):
        stage.text(line, row, round(min(72, row.h * 0.8)))


def choices(stage: Stage, box: Box, block: Record) -> None:
    options = block["options"]
    across = 2 if len(options) in (2, 4) else 3
    cells = [
        cell for row in box.rows(ceil(len(options) / across), 14, 150) for cell in row.columns(across, 14)
    ]
    for number, (option, cell) in enumerate(zip(options, cells, strict=False), 1):
        is_right, is_struck = option == block["right"], option in block["struck"]
        is_dim = is_struck or (block["right"] is not None and not is_right)
        with stage.layer(alpha=1 - 0.55 * stage.motion.follow(("choice", number), is_dim, 220)):
            fill = GILT if is_right else stage.look.lit if option == block["chosen"] else None
            stage.panel(cell, fill, 20)
            key = Box.around(cell.x + 54, cell.cy, min(68, cell.h - 10))
            if is_right or is_struck:
                stage.art(key, icons.RIGHT_GREEN if is_right else icons.WRONG)
            elif stage.handset and number <= 4:
                buttons.draw(stage, buttons.choice(stage, number), key)
            else:
                stage.panel(key, SILVER, 14)
                stage.text(str(number), key, 44, INK)
            stage.text(option, cell.trimmed(108, 2, 16, 2), 52, INK if is_right else WHITE, "left", lines=3)


def figures(stage: Stage, box: Box, block: Record) -> None:
    count = len(block["values"])
    cells = box.rows(count, 10, 190) if box.w < 600 else box.rows(1, tallest=220)[0].columns(count, 20, 420)
    for (label, value), cell in zip(block["values"].items(), cells, strict=True):
        stage.panel(cell)
        inner = cell.inset(22, 6)
        if cell.h < 110:
            covered = stage.text(label, inner.trimmed(right=inner.w * 0.45), 28, stage.look.soft, "left")
            stage.text(value, inner.trimmed(left=covered.w + 10), 44, GILT, "right")
        else:
            stage.text(label, inner.band(inner.h * 0.08, 40), 32, stage.look.soft)
            stage.text(value, inner.trimmed(top=inner.h * 0.08 + 38), 88 if cell.h > 160 else 60, GILT)


def marks(stage: Stage, box: Box, block: Record) -> None:
    given = block["marks"]
    for at, cell in enumerate(box.columns(max(len(given), block["slots"]), 8, min(box.h, 110))):
        slot = Box.around(cell.cx, cell.cy, cell.w)
        if at < len(given):
            stage.art(slot, icons.RIGHT_GREEN if given[at] else icons.WRONG)
        else:
            stage.panel(slot.inset(slot.w * 0.05), faded(INK, 0.6), slot.w, stage.look.edge, 3)
