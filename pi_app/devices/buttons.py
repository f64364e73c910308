"""Watches the buttons' pins and passes on each raw edge with its time. Debouncing is the table's job."""

import logging
import sys
from collections.abc import Callable
from typing import Any

from pi_app.config import Pins

log = logging.getLogger(__name__)

OnEdge = Callable[[str, bool, float], None]

# lgpio's stamps are the kernel's, and nothing promises that they share our clock's origin.
_BELIEVABLE_MS = 2000


class _Watch:
    """Holds one pin's callback, since gpiozero keeps only a weak reference to it."""

    def __init__(self, name: str, down_level: bool, on_edge: OnEdge, now_ms: Callable[[], float]) -> None:
        self._name, self._down_level, self._on_edge, self._now_ms = name, down_level, on_edge, now_ms

    def changed(self, ticks_s: float, level: float) -> None:
        try:
            now_ms, at_ms = self._now_ms(), round(ticks_s * 1000, 3)
            is_believable = now_ms - _BELIEVABLE_MS < at_ms <= now_ms
            self._on_edge(self._name, bool(level) == self._down_level, at_ms if is_believable else now_ms)
        except Exception:  # One uncaught exception would end lgpio's thread, and with it every button.
            log.exception("An edge on %s was lost", self._name)


class Buttons:
    def __init__(self, factory: Any, pins: Pins, on_edge: OnEdge, now_ms: Callable[[], float]) -> None:
        down_level = pins.wired_to != "ground"
        self._watches = {name: _Watch(name, down_level, on_edge, now_ms) for name in pins.buttons}
        self.down_at_start = []
        for name, number in pins.buttons.items():
            pin = factory.pin(number)
            pin.input_with_pull("down" if down_level else "up")
            pin.bounce = None
            pin.edges = "both"
            pin.when_changed = self._watches[name].changed
            if bool(pin.state) == down_level:
                self.down_at_start.append(name)


def edge_thread_lives() -> bool:
    """False once lgpio's one callback thread has died, after which no button will ever work."""
    thread = getattr(sys.modules.get("lgpio"), "_notify_thread", None)
    return thread is None or bool(thread.is_alive())
