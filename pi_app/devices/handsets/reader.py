"""Turns a device's events into key strokes, leaving out false ones."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pi_app.devices.handsets.bus import DOWN, EV_KEY, EV_SYN, SYN_DROPPED, SYN_REPORT, UP, Event

# Buzz! handsets report presses that nobody made for a second or two after they connect.
SETTLING_MS = 2500


class Stroke(NamedTuple):
    code: int
    value: int  # UP, DOWN or REPEAT. An UP may come without its DOWN.
    at_ms: float


class Reader:
    def __init__(self, since_ms: float, hides_state: bool) -> None:
        """A device that `hides_state` reports only on a change, so what is down is unknown until then."""
        self.settled_ms = since_ms + SETTLING_MS
        self._report: list[Stroke] = []
        self._is_unknown = hides_state
        self._is_torn = False

    def strokes(self, events: Iterable[Event]) -> Iterator[Stroke | None]:
        """The strokes in these events. A None means that all presses in progress must be cancelled."""
        for event in events:
            if event.type == EV_KEY:
                self._report.append(Stroke(event.code, event.value, event.at_ms))
            elif (event.type, event.code) == (EV_SYN, SYN_DROPPED):
                self._is_torn = True
                yield None
            elif (event.type, event.code) == (EV_SYN, SYN_REPORT):
                # The kernel itself releases the keys of a device that goes, and marks that report with a 1.
                if event.value and any(stroke.value == UP for stroke in self._report):
                    yield None
                yield from self._take_report()

    def _take_report(self) -> list[Stroke]:
        report, self._report = self._report, []
        # A jammed button first appears together with a real press, and the two cannot be told apart.
        is_doubtful = self._is_unknown and sum(stroke.value == DOWN for stroke in report) > 1
        is_void = self._is_torn or is_doubtful
        self._is_torn, self._is_unknown = False, self._is_unknown and not report
        return [] if is_void else [stroke for stroke in report if stroke.at_ms >= self.settled_ms]
