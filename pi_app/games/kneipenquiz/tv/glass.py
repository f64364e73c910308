"""The sand glass, beside the time."""

from functools import lru_cache
from math import ceil
from typing import Any

from pi_app.games.kneipenquiz.tv.look import AMBER, CREAM
from pi_app.render.tv.toolkit import dial, icons
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.palette import RED, WHITE, blend
from pi_app.render.tv.toolkit.stage import Stage

_STEPS = 100
_LAST_MINUTE_MS = 60_000
# A bulb's half-width at each distance from the waist, on a drawing 100 wide and 160 high.
_BULB = [1.6 + 30 * (t := min(1, far / 46)) ** 1.5 * (2.5 - 1.5 * t) for far in range(67)]
_FULL = 50
_SAND = icons.fall("sand", "#ffd878", "#e8901c", 20, 150)


def draw(stage: Stage, box: Box, clock: dict[str, Any]) -> None:
    """The glass is as high as the box, and the time takes the rest."""
    left_ms = dial.remaining_ms(stage, clock, _STEPS)
    unit, left = box.h / 160, ceil(_STEPS * left_ms / clock["total_ms"])
    glass = Box(box.x, box.y, 100 * unit, box.h)

    def part(svg: str, view: Box) -> None:
        stage.art(
            Box(glass.x + view.x * unit, glass.y + view.y * unit, view.w * unit, view.h * unit), svg, view
        )

    stage.art(glass, _FRAME, (0, 0, 100, 160))
    if clock["state"] == "running":
        part('<path d="M50 78V145" stroke="#ffd070" stroke-width="1.3"/>', Box(48, 78, 4, 68))
    if left:
        part(_upper(left), Box(18, 80 - _FULL, 64, _FULL + 1))
    if left < _STEPS:
        part(_lower(_STEPS - left), Box(18, 100, 64, 47))
    part(icons.line("M25 22V36C25 44 27 50 31 56", "#fff6e0", 1.6), Box(22, 19, 12, 40))
    time = box.trimmed(left=glass.w + box.h * 0.08)
    ink = CREAM
    if clock["state"] != "ready" and left_ms <= _LAST_MINUTE_MS:
        ink = (WHITE, blend(WHITE, RED, 0.8)) if left_ms <= dial.URGENT_MS else (CREAM[0], AMBER)
    size = round(min(box.h * 0.6, time.w / 2.05))
    dial.digits(stage, time, left_ms, size, ink)
    if clock["state"] == "paused":
        stage.art(Box.around(time.cx, time.cy + size * 0.58, size * 0.3), icons.PAUSE)


def _outline(fars: range, down: int, inset: float = 0) -> str:
    side = [(max(0.6, _BULB[far] - inset), 80 + down * far) for far in fars]
    points = [(50 + half, y) for half, y in side] + [(50 - half, y) for half, y in reversed(side)]
    return "M" + " ".join(f"{x:.1f} {y}" for x, y in points) + "Z"


@lru_cache(maxsize=2)
def _upper(left: int) -> str:
    volume = sum(_BULB[:_FULL]) * left / _STEPS
    level = next(far for far in range(2, _FULL + 1) if sum(_BULB[:far]) >= volume - 1e-6)
    return f'{_SAND}<path d="{_outline(range(level), -1, 1.5)}" fill="url(#sand)"/>'


@lru_cache(maxsize=2)
def _lower(fallen: int) -> str:
    peak = 3 + 39 * (fallen / _STEPS) ** 0.8
    half, wall = min(30, peak * 1.9), max(0, peak - 16)
    path = f"M{50 - half:f} 146v{-wall:f}L46 {147 - peak:f}q4-2 8 0L{50 + half:f} {146 - wall:f}V146Z"
    return f'{_SAND}<path d="{path}" fill="url(#sand)"/>'


_FRAME = (
    icons.light(50, 80, 50, 80, AMBER, 0.3)
    + f'<path d="{_outline(range(67), -1)}{_outline(range(67), 1)}" fill="#ffe8c0" fill-opacity=".12" '
    'stroke="#ffe8c0" stroke-opacity=".7" stroke-width=".8"/>'
    + icons.line("M10 12V148M90 12V148", "#8a5220", 4)
    + icons.line("M9.4 12V148M89.4 12V148", "#e8b060", 1)
    + "".join(
        icons.fall(f"cap{y}", "#d08c44", "#6c3812", y, y + 12)
        + f'<rect x="2" y="{y}" width="96" height="12" rx="4" fill="url(#cap{y})"/>'
        for y in (2, 146)
    )
)
