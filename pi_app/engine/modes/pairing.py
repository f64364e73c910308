"""The window in which a phone can be paired."""

from functools import partial
from math import inf

from pi_app.api.controls import PODIUMS, Command, Control, Viewer
from pi_app.api.dialog import Dialog, Option
from pi_app.api.leds import VIOLET, LedPattern, dimmed
from pi_app.api.roles import place
from pi_app.api.view import View
from pi_app.api.words import _
from pi_app.engine.modes.mode import Mode
from pi_app.engine.people.phones import pattern
from pi_app.engine.room import Room


class PairingWindow(Mode):
    def __init__(self, room: Room) -> None:
        self._room, self._pairing = room, room.pairing
        self.actions = {
            "pair-host": self._host,
            "pair-newcomer": self._newcomer,
            "turn-away": room.pairing.turn_away,
            "done": room.pairing.close,
        }
        room.pairing.open(room.now_ms)

    def controls(self) -> list[Control]:
        if not self._pairing.waiting:
            return [Control("timer", _("Done"), ("done",))]
        found = [
            Control("timer", _("The host's phone"), ("pair-host",)),
            Control("timer", _("Turn it away"), ("turn-away",), "hold"),
        ]
        room, lobby, label = self._room, self._room.memory.lobby, _("That seat's phone")
        plan = [at.podium for at in lobby.places] if lobby else room.seating.plan(room.match)
        for podium in range(len(PODIUMS)):
            names = [name for (name, _id), at in zip(room.here(), plan, strict=True) if at == podium]
            if len(names) > 1:
                branches = [Option(name, ("approve", name)) for name in names]
                found.append(
                    Control(place(podium), label, (), fork=partial(Dialog, _("Whose is it?"), branches))
                )
            elif names:
                found.append(Control(place(podium), label, ("approve", names[0])))
            elif lobby:
                found.append(Control(place(podium), label, ("pair-newcomer", str(podium))))
        return found

    def prompt(self, viewer: Viewer) -> str:
        if self._pairing.waiting:
            return _("If the phone shows these colours, say whose it is")
        return _("Open this address on a phone and tap “Pair”")

    def glow(self, now_ms: float) -> tuple[LedPattern, float]:
        waiting = self._pairing.waiting
        return LedPattern(colours=pattern(waiting) if waiting else (dimmed(VIOLET, 0.6),)), inf

    def view(self, viewer: Viewer) -> View:
        return {"pairing": {"pattern": self._pairing.waiting and pattern(self._pairing.waiting)}}

    def key(self, key: str) -> Command:
        return ("done",) if key in ("back", "left") else ()

    def next_ms(self) -> float:
        return inf if self._pairing.is_open else -inf

    def _newcomer(self, podium: str) -> None:
        """The phone is for whoever joins at that podium next."""
        room = self._room
        joined = [person for _name, person in room.here()]
        waiting = [owner for owner in self._pairing.owners if owner not in joined]
        person = room.people.arrive("", int(podium), waiting)
        person.podium = int(podium)
        self._pairing.approve(person.id, room.now_ms)
        room.remember()
        room.outbox.play("paired")

    def _host(self) -> None:
        self._pairing.approve(None, self._room.now_ms)
        self._room.outbox.play("paired")
