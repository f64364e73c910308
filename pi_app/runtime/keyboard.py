"""Keys and clicks from a screen. A button goes through its mock pin if it has one, as a finger would."""

from collections import deque
from contextlib import suppress
from math import inf
from typing import Any

from pi_app.api.refusal import Refused
from pi_app.api.seats import NAME_LIMIT
from pi_app.engine.controls import BUTTONS
from pi_app.engine.modes.mode import KEYS
from pi_app.runtime.runtime import Runtime

_MOST_WAITING = 64


class Keyboard:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._held: dict[str, object] = {}  # by which screen
        self._waiting: deque[tuple[str, bool]] = deque()
        self._free_ms: dict[str, float] = {}

    def receive(self, screen: object, message: dict[str, Any]) -> None:
        table, button, text = self._runtime.table, message.get("button"), message.get("text")
        table.run_until(self._runtime.parts.now_ms())
        if button in BUTTONS:
            self._move(screen, button, bool(message.get("down")))
        elif message.get("key") in KEYS:
            table.key(message["key"])
        elif isinstance(lesson := message.get("teach"), str):
            table.teach(lesson)
        elif isinstance(names := message.get("merge"), list):
            with suppress(Refused):
                table.do(("merge", *map(str, names)))
        elif isinstance(text, str):
            table.type("".join(c for c in text[:NAME_LIMIT] if c.isprintable()))

    def forget(self, screen: object) -> None:
        """Release the keys of a screen that disconnected, so that they do not count as held."""
        for button in [button for button, holder in self._held.items() if holder is screen]:
            self._runtime.table.cancel_press(button)
            self._move(screen, button, False)

    def tick(self, now_ms: float) -> float:
        """A quick key's down and up can arrive together, so they are spaced out to pass the debouncer."""
        while self._waiting:
            button, down = self._waiting[0]
            if now_ms < (free_ms := self._free_ms.get(button, now_ms)):
                return free_ms
            self._waiting.popleft()
            self._edge(button, down)
            self._free_ms[button] = self._runtime.parts.now_ms() + self._runtime.config.times.debounce_ms + 10
        return inf

    def _move(self, screen: object, button: str, down: bool) -> None:
        if down == (button in self._held) or (down and len(self._waiting) >= _MOST_WAITING):
            return
        if down:
            self._held[button] = screen
        else:
            del self._held[button]
        self._waiting.append((button, down))
        self.tick(self._runtime.parts.now_ms())

    def _edge(self, button: str, down: bool) -> None:
        parts = self._runtime.parts
        if parts.mock and button in parts.mock.buttons:
            parts.mock.set(button, down)
        else:
            self._runtime.table.edge(f"{button}@keys", down, parts.now_ms())
