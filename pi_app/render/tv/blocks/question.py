"""A dealt question, with its options and, once it is up, its answer."""

from math import ceil
from string import ascii_uppercase

from pi_app.api.view import Record
from pi_app.render.tv.toolkit import fitting
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.palette import GILT, INK, WHITE, faded
from pi_app.render.tv.toolkit.stage import Stage

_MOST_IN_A_GRID = 6
_NOTE = 70


def draw(stage: Stage, box: Box, question: Record) -> None:
    stage.panel(box, radius=24, edge=faded(stage.look.accent, 0.8))
    inner, options = box.inset(32, 18), question["options"]
    # The answer's place is kept free, so that the question does not jump when it comes.
    bar, inner = inner.band(inner.h - 72, 72), inner.trimmed(bottom=80)
    text, note = with_options(question), question.get("note")
    if note and fits(text, inner.trimmed(bottom=_NOTE)) and fits(note, inner.band(0, _NOTE)):
        stage.text(note, inner.band(inner.h - _NOTE, _NOTE), 28, stage.look.soft, face="regular", lines=2)
        inner = inner.trimmed(bottom=_NOTE)
    if 0 < len(options) <= _MOST_IN_A_GRID:
        across = 2 if box.w < 1200 else min(4, len(options))
        height = 76 * ceil(len(options) / across)
        rows = inner.band(inner.h - height, height).rows(ceil(len(options) / across), 8)
        cells = list(zip(options, (cell for row in rows for cell in row.columns(across, 12)), strict=False))
        above = inner.trimmed(bottom=height + 8)
        if fits(question["text"], above) and all(fits(option, _beside(cell)) for option, cell in cells):
            _options(stage, cells)
            text, inner = question["text"], above
    with stage.layer(alpha=0.3 + 0.7 * stage.motion.changed("question", text, 200)):
        stage.text(text, inner, 60, lines=12)
    share = stage.motion.changed("answer", question["answer"], 220)
    if question["answer"]:
        bar = Box.around(bar.cx, bar.cy, min(bar.w, stage.measure(question["answer"], 44) + 120), bar.h)
        with stage.layer(y=16 * (1 - share), alpha=share):
            stage.panel(bar, GILT, 36)
            stage.text(question["answer"], bar.inset(28, 2), 44, INK, lines=2)


def with_options(question: Record, labels: str = ascii_uppercase) -> str:
    """As one paragraph, for where there is no room for a grid."""
    options = (f"{label}) {option}" for label, option in zip(labels, question["options"], strict=False))
    return " ".join((question["text"], " · ".join(options))).strip()


def fits(text: str, box: Box) -> bool:
    """Whether it can be drawn whole. A small picture rounds its letters up, so some width is kept spare."""
    return not fitting.fit(text, "bold", fitting.SMALLEST, box.w * 0.96, box.h, 99, 1).is_cut


def _beside(cell: Box) -> Box:
    return cell.trimmed(58, 0, 12)


def _options(stage: Stage, cells: list[tuple[str, Box]]) -> None:
    for letter, (option, cell) in zip(ascii_uppercase, cells, strict=False):
        stage.panel(cell, faded(WHITE, 0.09), 14)
        stage.text(letter, Box(cell.x + 8, cell.y, 44, cell.h), 32, GILT)
        stage.text(option, _beside(cell), 38, align="left", lines=2)
