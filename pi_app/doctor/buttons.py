"""The buttons' part of the wiring test: each press is shown as it comes, with the pin that it came on."""

import queue
import select
import sys
import time
from collections import Counter
from collections.abc import Iterator

from pi_app.doctor.board import stuck
from pi_app.doctor.finding import Finding, fault, ok
from pi_app.engine.input.debounce import Debouncer
from pi_app.platform.monotonic import now_ms
from pi_app.platform.processes import HAS_TERMINAL

# (GP number, pin on the Pico's board) for each podium.
PICO_BUTTONS = ((6, 9), (7, 10), (8, 11), (9, 12), (10, 14), (11, 15), (12, 16), (13, 17))
_GLANCE_S = 0.02


class ButtonCheck:
    def __init__(self, debounce_ms: int) -> None:
        self.places: dict[str, str] = {}
        self._down: set[str] = set()
        # A button of the wrong polarity comes up without ever having gone down.
        self._pressed: set[str] = set()
        self._debouncer = Debouncer(debounce_ms)
        self._edges: queue.SimpleQueue[tuple[str, bool, float]] = queue.SimpleQueue()
        self._edge_counts: Counter[str] = Counter()
        self._taps: Counter[str] = Counter()

    def on_edge(self, button: str, down: bool, at_ms: float) -> None:
        """From any thread."""
        self._edges.put((button, down, at_ms))

    def found_down(self, button: str) -> None:
        self._down.add(button)
        self._debouncer.assume(button, True)

    def listen(self, seconds: float) -> None:
        """Until every button has been tapped, Enter is pressed or the time is up."""
        end_ms = now_ms() + seconds * 1000
        has_enter = HAS_TERMINAL and sys.stdin.isatty()
        while now_ms() < end_ms and not all(self._taps[button] for button in self.places):
            time.sleep(_GLANCE_S)
            if has_enter and select.select([sys.stdin], [], [], 0)[0]:
                sys.stdin.readline()
                return
            self._take_edges()

    def findings(self) -> Iterator[Finding]:
        for button, place in self.places.items():
            if button in self._down:
                yield stuck(button, place)
            elif taps := self._taps[button]:
                yield ok(button, f"{place}: pressed {taps}x, in {self._edge_counts[button]} edges")
            else:
                fix = (
                    "check that wire and its ground; if the button is not fitted, say so in the configuration"
                )
                yield fault(button, f"{place}: no press arrived", fix)

    def _take_edges(self) -> None:
        until_ms = now_ms()
        while not self._edges.empty():
            button, down, at_ms = self._edges.get()
            self._edge_counts[button] += 1
            self._debouncer.edge(button, down, at_ms)
        for _, button, down in self._debouncer.take(until_ms):
            print(f"  {button:<14}{'down' if down else 'up':<6}{self.places[button]}", flush=True)
            (self._down.add if down else self._down.discard)(button)
            if down:
                self._pressed.add(button)
            elif button in self._pressed:
                self._taps[button] += 1
