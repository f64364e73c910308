"""Turns typed characters into presses. A terminal has no key-up, so a letter first names the gesture."""

import codecs
import re
from collections.abc import Callable
from math import inf

from pi_app.api.view import Record
from pi_app.engine.controls import HOLD_MS
from pi_app.render.link import keymap
from pi_app.render.link.link import Link

HOLD, LONG_HOLD, DOUBLE, TOGETHER = "h", "l", "d", "t"

_QUIT = "q"
_SPARE_MS = 200
_BETWEEN_TAPS_MS = 100
_KEY = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1bO.|\r\n|.", re.DOTALL)
_MENU_KEYS = {
    **dict.fromkeys(("\x1b[A", "\x1bOA"), "previous"),
    **dict.fromkeys(("\x1b[B", "\x1bOB"), "next"),
    **dict.fromkeys(("\x1b[C", "\x1bOC"), "right"),
    **dict.fromkeys(("\x1b[D", "\x1bOD"), "left"),
    **dict.fromkeys(("\x1b[H", "\x1bOH", "\x1b[1~", "\x1b[7~"), "home"),
    **dict.fromkeys(("\r", "\n", "\r\n"), "pick"),
    **dict.fromkeys(("\x7f", "\b"), "rub-out"),
    "\x1b": "back",
}
_LETTER_KEYS = {keymap.MENU: "menu", keymap.HOME: "home"}


class Keys:
    def __init__(self, link: Link, timer_hold_ms: float, on_quit: Callable[[], None]) -> None:
        self.prefix = ""  # the letter that waits for its key
        self._link, self._timer_hold_ms, self._on_quit = link, timer_hold_ms, on_quit
        self._decoder = codecs.getincrementaldecoder("utf-8")("ignore")
        self._edges: list[tuple[float, str, bool]] = []  # still to be sent: when, the button, and if down

    def hear(self, typed: bytes, now_ms: float) -> None:
        showing = self._link.showing
        page = showing and (showing.view["menu_page"] or showing.view["choosing"])
        for key in _KEY.findall(self._decoder.decode(typed)):
            prefix, self.prefix = self.prefix, ""
            if key in _MENU_KEYS:
                self._link.send(key=_MENU_KEYS[key])
            elif page and page["takes_text"]:
                if key.isprintable():
                    self._link.send(text=key)
            else:
                self._command(key.lower(), prefix, now_ms)
                self.tick(now_ms)

    def tick(self, now_ms: float) -> float:
        """Sends the edges that are due, and returns when it next has to."""
        self._edges.sort(key=lambda edge: edge[0])
        while self._edges and self._edges[0][0] <= now_ms:
            _at_ms, button, down = self._edges.pop(0)
            self._link.send(button=button, down=down)
        return self._edges[0][0] if self._edges else inf

    def _command(self, key: str, prefix: str, now_ms: float) -> None:
        if button := keymap.BUTTONS.get(key):
            starts_ms = [now_ms, now_ms + _BETWEEN_TAPS_MS] if prefix == DOUBLE else [now_ms]
            self._press(button, starts_ms, self._span_ms(button, prefix))
        elif key in (HOLD, LONG_HOLD, DOUBLE):
            self.prefix = "" if key == prefix else key
        elif key == TOGETHER:
            for control in self._controls("together")[:1]:
                for button in [name for name in control["buttons"] if name in keymap.BUTTONS.values()][:2]:
                    self._press(button, [now_ms], control["hold_ms"] + _SPARE_MS)
        elif key in _LETTER_KEYS:
            self._link.send(key=_LETTER_KEYS[key])
        elif key == _QUIT:
            self._on_quit()

    def _press(self, button: str, starts_ms: list[float], span_ms: float) -> None:
        if all(name != button for _at_ms, name, _down in self._edges):
            for at_ms in starts_ms:
                self._edges += [(at_ms, button, True), (at_ms + span_ms, button, False)]

    def _span_ms(self, button: str, prefix: str) -> float:
        if prefix not in (HOLD, LONG_HOLD):
            return 0
        holds_ms: list[float] = [c["hold_ms"] for c in self._controls("hold") if button in c["buttons"]]
        usual_ms = self._timer_hold_ms if button == "timer" else HOLD_MS
        return (min if prefix == HOLD else max)(holds_ms or [usual_ms]) + _SPARE_MS

    def _controls(self, gesture: str) -> list[Record]:
        controls = self._link.showing.view["controls"] if self._link.showing else []
        return [control for control in controls if control["gesture"] == gesture]
