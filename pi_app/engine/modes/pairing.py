"""Shows the way in for phones. With no screen to show a code on, a phone is paired here by its colours."""

from functools import partial
from math import inf
from typing import TYPE_CHECKING

from pi_app.api.asks import Command
from pi_app.api.dialog import Dialog, Option
from pi_app.api.leds import VIOLET, LedPattern, dimmed
from pi_app.api.view import View
from pi_app.api.viewer import Viewer
from pi_app.api.words import _
from pi_app.engine.controls import PODIUMS, Control
from pi_app.engine.modes.mode import Mode
from pi_app.engine.people.phones import pattern
from pi_app.engine.roles import place

if TYPE_CHECKING:
    from pi_app.engine.table import Table


class PairingWindow(Mode):
    def __init__(self, table: "Table") -> None:
        self._table, self._phones = table, table.phones
        table.phones.open(table.now_ms)

    def controls(self) -> list[Control]:
        if not self._phones.waiting:
            return [Control("timer", _("Done"), ("done",))]
        found = [
            Control("timer", _("The host's phone"), ("pair-host",)),
            Control("timer", _("Turn it away"), ("turn-away",), "hold"),
        ]
        table, lobby, label = self._table, self._table.memory.lobby, _("That seat's phone")
        plan = [at.podium for at in lobby.places] if lobby else table.seating.plan(table.match)
        for podium in range(len(PODIUMS)):
            names = [name for name, at in zip(table.here(), plan, strict=True) if at == podium]
            if len(names) > 1:
                branches = [Option(name, ("approve", name)) for name in names]
                found.append(
                    Control(place(podium), label, (), dialog=partial(Dialog, _("Whose is it?"), branches))
                )
            elif names:
                found.append(Control(place(podium), label, ("approve", names[0])))
            elif lobby:
                found.append(Control(place(podium), label, ("pair-newcomer", str(podium))))
        return found

    def prompt(self, viewer: Viewer) -> str:
        if self._phones.waiting:
            return _("If the phone shows these colours, say whose it is")
        if self._table.device.has_screen:
            is_shut = self._table.memory.door.is_shut
            return (
                _("The host has shut the door") if is_shut else _("Scan the code, type your name, and play")
            )
        return _("Open this address on a phone and tap “Pair”")

    def ring(self, now_ms: float) -> tuple[LedPattern, float]:
        waiting = self._phones.waiting
        return LedPattern(colours=pattern(waiting) if waiting else (dimmed(VIOLET, 0.6),)), inf

    def view(self) -> View:
        return {"pairing": {"pattern": self._phones.waiting and pattern(self._phones.waiting)}}

    def key(self, key: str) -> Command:
        return ("done",) if key in ("back", "left") else ()

    def next_ms(self) -> float:
        return inf if self._phones.is_open else -inf

    def close(self) -> None:
        self._phones.close()
