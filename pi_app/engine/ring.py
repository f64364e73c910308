"""The ring's picture: a pure function of a glow and the time. LED 0 is at the top, counting clockwise."""

from collections.abc import Callable
from math import cos, inf, tau

from pi_app.api.leds import BLACK, WHITE, Colour, LedPattern, dimmed, mixed

FRAME_MS = 40
FLASH_MS = 4000
TUMBLE_MS = 900
CHEER_MS = 6000

_FLASH_PERIOD_MS = 500  # 2 Hz, below the 3 Hz that can set off seizures
_URGENT_MS = 10_000
_GRAIN_MS = 2400


def frame(glow: LedPattern, now_ms: float, leds: int) -> list[Colour]:
    return _PAINTERS[glow.pattern](glow, now_ms, leds)


def next_frame_ms(glow: LedPattern, now_ms: float) -> float:
    """When the picture next changes by itself."""
    lasts_ms = {"flash": FLASH_MS, "die": TUMBLE_MS, "cheer": CHEER_MS, "fill": glow.span_ms}
    moving = glow.clock.is_running if glow.clock else now_ms < glow.since_ms + lasts_ms.get(glow.pattern, 0)
    return now_ms + FRAME_MS if moving else inf


def _arcs(glow: LedPattern, now_ms: float, leds: int) -> list[Colour]:
    count = len(glow.colours)
    if count == 1:
        return [glow.colours[0]] * leds
    arcs = [led * count // leds for led in range(leds + 1)]
    has_gaps = leds >= 3 * count
    return [
        BLACK if has_gaps and arcs[led + 1] != arcs[led] else glow.colours[arcs[led]] for led in range(leds)
    ]


def _share(front: Colour, back: Colour, share: float, leds: int) -> list[Colour]:
    """That share of the ring in `front`, with the LED on the boundary part lit."""
    whole, part = divmod(min(1, max(0, share)) * leds, 1)
    return ([front] * int(whole) + [mixed(back, front, part)] + [back] * leds)[:leds]


def _drain(glow: LedPattern, now_ms: float, leds: int) -> list[Colour]:
    assert glow.clock
    left_ms, colour = glow.clock.remaining_ms(now_ms), glow.colours[0]
    if not glow.clock.is_running:
        colour = dimmed(colour, 0.45 if glow.clock.state == "paused" else 0.7)
    elif left_ms < _URGENT_MS and not glow.gentle:
        colour = mixed(colour, WHITE, 0.45 * (left_ms % 1000 / 1000) ** 2)
    picture = _share(colour, BLACK, left_ms / glow.clock.total_ms, leds)
    if left_ms > 0:
        # The last LED stays in sight until the buzzer.
        picture[0] = max(picture[0], dimmed(colour, 0.3))
    return picture


def _sand(glow: LedPattern, now_ms: float, leds: int) -> list[Colour]:
    picture = _drain(glow, now_ms, leds)
    if glow.clock and glow.clock.is_running and not glow.gentle:
        left_ms = glow.clock.remaining_ms(now_ms)
        heap = int(left_ms / glow.clock.total_ms * leds)
        if heap:
            grain = int((-left_ms % _GRAIN_MS / _GRAIN_MS) ** 2 * heap)
            picture[grain] = mixed(picture[grain], WHITE, 0.3)
    return picture


def _flash(glow: LedPattern, now_ms: float, leds: int) -> list[Colour]:
    age_ms = now_ms - glow.since_ms
    bright = mixed(glow.colours[0], WHITE, 0.5)
    if glow.gentle:
        return [dimmed(bright, 0.7 + 0.3 * cos(tau * age_ms / FLASH_MS))] * leds
    return [bright if age_ms % _FLASH_PERIOD_MS < _FLASH_PERIOD_MS / 2 else BLACK] * leds


def _die(glow: LedPattern, now_ms: float, leds: int) -> list[Colour]:
    progress = (now_ms - glow.since_ms) / TUMBLE_MS
    if progress < 1:
        return _comets(glow.colours[0], BLACK, (1 if glow.gentle else 2) * (1 - (1 - progress) ** 2), 1, leds)
    pips = {pip * leds // glow.count for pip in range(glow.count)}
    return [glow.colours[0] if led in pips else BLACK for led in range(leds)]


def _fill(glow: LedPattern, now_ms: float, leds: int) -> list[Colour]:
    return _share(glow.colours[-1], glow.colours[0], (now_ms - glow.since_ms) / glow.span_ms, leds)


def _cheer(glow: LedPattern, now_ms: float, leds: int) -> list[Colour]:
    age_ms, colour = now_ms - glow.since_ms, glow.colours[0]
    if glow.gentle or age_ms >= CHEER_MS:
        return [dimmed(colour, 0.7)] * leds
    return _comets(colour, dimmed(colour, 0.25), age_ms / 2000, 3, leds)


def _comets(head: Colour, back: Colour, turns: float, count: int, leds: int) -> list[Colour]:
    behind = ((turns - led / leds) * count % 1 for led in range(leds))
    return [mixed(back, head, max(0, 1 - 2.5 * gap)) for gap in behind]


_PAINTERS: dict[str, Callable[[LedPattern, float, int], list[Colour]]] = {
    "arcs": _arcs,
    "drain": _drain,
    "sand": _sand,
    "flash": _flash,
    "die": _die,
    "fill": _fill,
    "cheer": _cheer,
}
