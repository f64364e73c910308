"""The table is asked whether a phone may have what it has requested. One press answers."""

from math import inf
from typing import TYPE_CHECKING

from pi_app.api.asks import Command
from pi_app.api.leds import VIOLET, LedPattern
from pi_app.api.view import View
from pi_app.api.viewer import PUBLIC, Viewer
from pi_app.api.words import _
from pi_app.engine.controls import Control
from pi_app.engine.modes.mode import QUIET_MS, Mode
from pi_app.engine.roles import ANYBODY

if TYPE_CHECKING:
    from pi_app.engine.table import Table


class Consent(Mode):
    leads_to_menu = False

    def __init__(self, table: "Table", number: str) -> None:
        self._table, self._number, self._since_ms = table, number, table.now_ms
        # A finger that was already on its way to the timer must not say yes.
        table.presses.ignore_for(QUIET_MS)
        table.outbox.play("menu")

    def controls(self) -> list[Control]:
        yes, no = ("allow", self._number), ("deny", self._number)
        return [
            Control("timer", _("Yes"), yes),
            Control(ANYBODY, _("No"), no),
            Control("timer", _("No"), no, "hold", is_aside=bool(self._table.seating.podiums)),
        ]

    def prompt(self, viewer: Viewer) -> str:
        return _("Say yes only if you know who is asking") if viewer == PUBLIC else ""

    def ring(self, now_ms: float) -> tuple[LedPattern, float]:
        return LedPattern(colours=(VIOLET,)), inf

    def view(self) -> View:
        return {"consent": self._table.door.requests.describe()}

    def key(self, key: str) -> Command:
        if key == "pick" and self._table.now_ms >= self._since_ms + QUIET_MS:
            return ("allow", self._number)
        return ("deny", self._number) if key in ("back", "menu", "home") else ()

    def next_ms(self) -> float:
        is_asked = self._table.door.requests.first == self._number
        return inf if is_asked and not self._table.play.is_urgent else -inf
