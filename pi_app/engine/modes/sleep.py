"""Power-down: dark and quiet, until anybody does anything."""

from math import inf

from pi_app.api.controls import PUBLIC, Viewer
from pi_app.api.leds import LedPattern
from pi_app.api.view import View
from pi_app.api.words import _
from pi_app.engine.modes.mode import Mode
from pi_app.engine.room import Room


def due_ms(room: Room) -> float:
    if room.match.running_clock:
        return inf
    return max(room.input_ms, room.referee.ended_ms) + room.habits.sleep_ms


class Sleep(Mode):
    def __init__(self, room: Room) -> None:
        room.pairing.close()
        room.outbox.play("sleep")

    def prompt(self, viewer: Viewer) -> str:
        return (
            _("Press any button to wake")
            if viewer == PUBLIC
            else _("The table is asleep. Carry on, and it wakes")
        )

    def glow(self, now_ms: float) -> tuple[LedPattern, float]:
        return LedPattern(), inf

    def view(self, viewer: Viewer) -> View:
        return {"asleep": True}
