"""A match's story as lines that draw themselves."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pi_app.render.tv.toolkit import icons
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.palette import Colour, css, faded
from pi_app.render.tv.toolkit.stage import Stage

_MARK = 48


class Line(NamedTuple):
    values: Sequence[float]  # two or more
    colour: Colour
    mark: Callable[[Box], None]  # draws whose it is, at its end
    label: str


def draw(stage: Stage, box: Box, lines: Sequence[Line], ink: Colour) -> None:
    plot = box.trimmed(8, _MARK / 2, _MARK + 140, 10)
    top = max(1, *(value for line in lines for value in line.values))
    stage.panel(plot.band(plot.h, 3), faded(ink, 0.5), 0)
    paths = "".join(
        icons.line(_path(plot, line.values, top), css(line.colour), 6) for line in reversed(lines)
    )
    with stage.turned(plot.x, stage.motion.arrival(700, 200)):
        stage.art(plot.inset(-6), paths, (-6, -6, plot.w + 12, plot.h + 12))
    ranked = sorted(lines, key=lambda line: -line.values[-1])
    step, y = min(_MARK, box.h / len(lines)), box.y - _MARK
    for below, line in zip(reversed(range(len(lines))), ranked, strict=True):
        # Beside its line's end, or as near as the others leave room for.
        y = min(
            max(y + step, box.y + step / 2, plot.bottom - plot.h * line.values[-1] / top),
            box.bottom - step * (below + 0.5),
        )
        line.mark(Box.around(plot.right + 12 + _MARK / 2, y, step - 4))
        stage.text(line.label, Box(plot.right + _MARK + 20, y - step / 2, 120, step), 32, ink, "left")


def _path(plot: Box, values: Sequence[float], top: float) -> str:
    step = plot.w / (len(values) - 1)
    return "M" + " ".join(
        f"{step * at:.1f} {plot.h * (1 - value / top):.1f}" for at, value in enumerate(values)
    )
