"""Power-down: dark and quiet, until anybody does anything."""

from math import inf
from typing import TYPE_CHECKING

from pi_app.api.leds import LedPattern
from pi_app.api.view import View
from pi_app.api.viewer import PUBLIC, Viewer
from pi_app.api.words import _
from pi_app.engine.modes.mode import Mode

if TYPE_CHECKING:
    from pi_app.engine.table import Table


def due_ms(table: "Table") -> float:
    if table.match.running_clock:
        return inf
    return max(table.input_ms, table.progress.ended_ms) + table.config.sleep_ms


class Sleep(Mode):
    def __init__(self, table: "Table") -> None:
        table.phones.close()
        table.outbox.play("sleep")

    def prompt(self, viewer: Viewer) -> str:
        return (
            _("Press any button to wake")
            if viewer == PUBLIC
            else _("The table is asleep. Carry on, and it wakes")
        )

    def ring(self, now_ms: float) -> tuple[LedPattern, float]:
        return LedPattern(), inf

    def view(self) -> View:
        return {"asleep": True}
