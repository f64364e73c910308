"""Turns the Pico's edges into presses on the Pi's clock.

A press comes only from an intact `edge` line, in order and once. Any doubt about a button that is down
forgets its press, which is neither a tap nor a hold.
"""

from collections.abc import Callable

TICKS_PERIOD = 1 << 30
EDGES_PERIOD = 1 << 16
# Several times what two crystals can differ by.
MAX_DRIFT = 0.0005
# A press that arrives later than this is dropped as outdated.
STALE_MS = 1000
# How far an interrupt's timestamp can precede the poll that found the same edge.
_LOOK_MS = 20
# Twice the drift between two poor crystals. A larger allowance could change who buzzed first.
_FINE_DRIFT = 0.0002

OnEdge = Callable[[str, bool, float], None]
OnLost = Callable[[list[str]], None]


def _ahead(value: int, of: int, period: int) -> int:
    """How far a counter that wraps is ahead; negative if it is behind."""
    return (value - of + period // 2) % period - period // 2


class FineClock:
    """The microseconds that later firmware sends as well."""

    def __init__(self) -> None:
        self.began_us: int | None = None  # of the edge that comes next
        self._moment: tuple[int, float] | None = None  # on both clocks

    def set(self, ticks_us: int, now_ms: float) -> None:
        if self._moment:
            span_ms = _ahead(ticks_us, self._moment[0], TICKS_PERIOD) / 1000
            now_ms = min(now_ms, self._moment[1] + span_ms + abs(span_ms) * _FINE_DRIFT)
        self._moment = ticks_us, now_ms

    def sharpen(self, at_ms: float) -> float:
        began_us, self.began_us = self.began_us, None
        if began_us is None or not self._moment:
            return at_ms
        fine_ms = self._moment[1] + _ahead(began_us, self._moment[0], TICKS_PERIOD) / 1000
        return fine_ms if abs(fine_ms - at_ms) < _LOOK_MS else at_ms


class Presses:
    def __init__(self, podiums: int, on_edge: OnEdge, on_lost: OnLost) -> None:
        self._podiums = podiums
        self._on_edge = on_edge
        self._on_lost = on_lost
        self._down: set[int] = set()
        self._last_edge_ms: dict[int, float] = {}
        self._count = 0
        self.fine = FineClock()
        # One moment on both clocks.
        self._ticks = 0
        self._ticks_ms = 0.0

    def begin(self, ticks: int, count: int, now_ms: float) -> None:
        self._ticks, self._ticks_ms, self._count = ticks, now_ms, count
        self.fine = FineClock()

    def beat(self, ticks: int, count: int, levels: int, now_ms: float) -> None:
        ahead = _ahead(count, self._count, EDGES_PERIOD)
        if ahead < 0:
            return
        self._count = count
        # Lines can only be delayed, so the earliest arrival is the best offset. It rises slowly to allow for
        # drift.
        creep_ms = abs(_ahead(ticks, self._ticks, TICKS_PERIOD)) * MAX_DRIFT
        self._ticks, self._ticks_ms = ticks, min(self._to_ms(ticks) + creep_ms, now_ms)
        self._forget({podium for podium in self._down if ahead or not levels >> (podium - 1) & 1})

    def edge(self, ticks: int, count: int, podium: int, down: bool, now_ms: float) -> None:
        ahead = _ahead(count, self._count, EDGES_PERIOD)
        if ahead <= 0:
            return
        self._count = count
        if ahead > 1:
            self.forget_all()
        at_ms = min(self.fine.sharpen(self._to_ms(ticks)), now_ms)
        if not 1 <= podium <= self._podiums or down == (podium in self._down):
            return
        if down and now_ms - at_ms > STALE_MS:
            return
        self._down ^= {podium}
        at_ms = self._last_edge_ms[podium] = max(at_ms, self._last_edge_ms.get(podium, at_ms))
        self._on_edge(f"podium{podium}", down, at_ms)

    def forget_all(self) -> None:
        self._forget(set(self._down))

    def _forget(self, podiums: set[int]) -> None:
        if podiums:
            self._down -= podiums
            self._on_lost([f"podium{podium}" for podium in sorted(podiums)])

    def _to_ms(self, ticks: int) -> float:
        return self._ticks_ms + _ahead(ticks, self._ticks, TICKS_PERIOD)
