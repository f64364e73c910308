"""The clock. It is counted down here, and asks for a frame only when it next looks different."""

from functools import lru_cache
from math import ceil, cos, floor, sin, tau
from typing import Any

from pi_app.render.tv.toolkit import icons
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.palette import RED, SILVER, WHITE, Colour, Gradient, blend, css
from pi_app.render.tv.toolkit.stage import Stage

URGENT_MS = 10_000

_TICKS = 60


def remaining_ms(stage: Stage, clock: dict[str, Any], steps: int = 1) -> float:
    """Wakes the screen at the next whole second, and at the next of `steps` equal parts of the time."""
    if clock["state"] != "running":
        return float(clock["remaining_ms"])
    left_ms: float = max(0, clock["remaining_ms"] - stage.age_ms)
    if left_ms:
        stage.motion.wake_in(min(left_ms % span or span for span in (1000, clock["total_ms"] / steps)) + 0.5)
    return left_ms


def digits(stage: Stage, box: Box, left_ms: float, size: float, colour: Colour | Gradient = SILVER) -> None:
    """Each digit has its own cell, so that none shifts and only those that change are painted."""
    minutes, seconds = divmod(ceil(left_ms / 1000), 60)
    text = f"{minutes}:{seconds:02}"
    # The face's digits are all as wide as its nought.
    cells = [stage.measure(":" if character == ":" else "0", size) for character in text]
    if (share := box.w / sum(cells)) < 1:
        size, cells = floor(size * share), [w * share for w in cells]
    x = box.cx - sum(cells) / 2
    for character, w in zip(text, cells, strict=True):
        lift = size * 0.07 if character == ":" else 0
        stage.text(character, Box.around(x + w / 2, box.cy - lift, size), size, colour)
        x += w


def draw(stage: Stage, box: Box, clock: dict[str, Any]) -> None:
    """A ring of lights around the time, in a square box."""
    left_ms, look = remaining_ms(stage, clock, _TICKS), stage.look
    is_urgent = clock["state"] != "ready" and left_ms <= URGENT_MS
    colour = RED if is_urgent else look.accent
    stage.art(box, _face(look.plate, look.accent))
    lit = ceil(_TICKS * left_ms / clock["total_ms"])
    for at, (place, svg, view) in enumerate(_ticks(box, colour)):
        if at < lit:
            stage.art(place, svg, view)
    ink = (WHITE, blend(WHITE, RED, 0.7)) if is_urgent else SILVER
    digits(stage, box.inset(box.w * 0.17), left_ms, round(box.w * 0.31), ink)
    if clock["state"] == "paused":
        stage.art(Box.around(box.cx, box.y + box.h * 0.735, box.w * 0.12), icons.PAUSE)


def _tick(at: int) -> tuple[str, float, float]:
    x, y = sin(tau * (at + 0.5) / _TICKS), -cos(tau * (at + 0.5) / _TICKS)
    return f"M{50 + 41 * x:.2f} {50 + 41 * y:.2f} {50 + 46 * x:.2f} {50 + 46 * y:.2f}", x, y


@lru_cache(maxsize=8)
def _ticks(box: Box, colour: Colour) -> list[tuple[Box, str, Box]]:
    found, unit = [], box.w / 100
    for at in range(_TICKS):
        path, x, y = _tick(at)
        view = Box.around(50 + 43.5 * x, 50 + 43.5 * y, 12)
        svg = icons.light(view.cx, view.cy, 6, 6, colour, 0.6)
        svg += icons.line(path, css(colour), 2.5) + icons.line(path, css(blend(colour, WHITE, 0.7)), 1.2)
        found.append((Box(box.x + view.x * unit, box.y + view.y * unit, 12 * unit, 12 * unit), svg, view))
    return found


@lru_cache(maxsize=4)
def _face(plate: Gradient, accent: Colour) -> str:
    unlit = "".join(_tick(at)[0] for at in range(_TICKS))
    return (
        f"{icons.fall('face', css(plate[0]), css(blend(plate[1], (0, 0, 0), 0.5)), 12, 80)}"
        f'<circle cx="50" cy="50" r="49.5" fill="#02040e" fill-opacity=".75" stroke="{css(accent)}" '
        'stroke-opacity=".5" stroke-width=".4"/>'
        f'<circle cx="50" cy="50" r="37" fill="url(#face)" stroke="{css(accent)}" stroke-opacity=".6" '
        f'stroke-width=".4"/><path d="{unlit}" fill="none" stroke="{css(plate[0])}" stroke-width="1.8"/>'
    )
