"""Walks a `Dialog`: a question at a time, answered with a tap or a hold of the four choices."""

from dataclasses import replace
from math import inf

from pi_app.api.controls import SHORT_HOLD_MS, Ask, Command, Control, Offer, Viewer, whole_number
from pi_app.api.dialog import Dialog, Option
from pi_app.api.leds import PODIUM_COLOURS, LedPattern
from pi_app.api.roles import CHOICES, choice
from pi_app.api.view import View
from pi_app.api.words import _
from pi_app.engine.input.gestures import DOUBLE_MS
from pi_app.engine.modes.mode import QUIET_MS, Act, Mode
from pi_app.engine.room import Room

CLOSE_MS = 45_000  # left open, it must not hold up the game


class Choosing(Mode):
    yields_to_moves = is_on_phone = True

    def __init__(self, room: Room, fork: Dialog, act: Act) -> None:
        self._room, self._act = room, act
        self._columns = CHOICES if room.seating.handsets else min(CHOICES, room.seating.podiums or CHOICES)
        self._path = [self._paged(fork)]
        self._at: int | None = None  # the arrow keys' place
        self._steps = 0
        self.actions = {"choose": self._choose}
        room.outbox.play("menu")

    @property
    def quiet_ms(self) -> float:
        """The same choice is often wanted twice running."""
        return DOUBLE_MS if self._steps else QUIET_MS

    @property
    def screen(self) -> object:
        return self._steps

    def controls(self) -> list[Control]:
        fork = self._path[-1]
        found = [
            Control(
                choice(at % self._columns),
                branch.label,
                ("choose", str(at + 1)),
                "tap" if at < self._columns else "hold",
                SHORT_HOLD_MS,
            )
            for at, branch in enumerate(fork.branches)
        ]
        return [*found, Control("timer", *self._way_out())]

    def offers(self) -> list[Offer]:
        fork = self._path[-1]
        found = [
            Offer(branch.label, ("choose", str(at)), group="play")
            for at, branch in enumerate(fork.branches, 1)
        ]
        typing = [Offer(_("Type it"), ("choose", "text"), (Ask("text", fork.title, fork.text),), "play")]
        return [*(typing if fork.typed else found), Offer(*self._way_out(), group="play")]

    def prompt(self, viewer: Viewer) -> str:
        return self._path[-1].title

    def glow(self, now_ms: float) -> tuple[LedPattern, float]:
        return LedPattern(colours=PODIUM_COLOURS[: min(self._columns, len(self._path[-1].branches))]), inf

    def view(self, viewer: Viewer) -> View:
        fork = self._path[-1]
        return {
            "choosing": {
                "title": fork.title,
                "text": fork.text,
                "takes_text": bool(fork.typed),
                "choices": [branch.label for branch in fork.branches],
                "columns": self._columns,
                "at": self._at,
                "timer": self._way_out()[0],
            }
        }

    def key(self, key: str) -> Command:
        fork = self._path[-1]
        if step := {"left": -1, "right": 1, "previous": -self._columns, "next": self._columns}.get(key):
            # One place past the branches is the timer's.
            self._at = 0 if self._at is None else min(max(self._at + step, 0), len(fork.branches))
        elif key == "rub-out" and fork.typed:
            return ("choose", "text", fork.text[:-1])
        elif key == "pick":
            is_on_one = self._at is not None and self._at < len(fork.branches)
            return ("choose", str((self._at or 0) + 1)) if is_on_one else self._way_out()[1]
        return ("choose", "back") if key == "back" else ()

    def type(self, text: str) -> None:
        if self._path[-1].typed:
            self._choose("text", self._path[-1].text + text)

    def next_ms(self) -> float:
        return self._room.input_ms + CLOSE_MS

    def _way_out(self) -> tuple[str, Command]:
        done = self._path[-1].done
        return (done.label, ("choose", "done")) if done else (_("Back"), ("choose", "back"))

    def _choose(self, which: str, text: str = "") -> None:
        fork = self._path[-1]
        if which == "text" and fork.typed:
            self._path[-1], self._at = self._paged(fork.typed(text)), None
        elif which == "back":
            self._path.pop()
            self._moved("back")
        elif which == "done" and fork.done:
            self._take(fork.done)
        else:
            self._take(fork.branches[whole_number(which, _("The choice"), 1, len(fork.branches)) - 1])

    def _take(self, branch: Option) -> None:
        if branch.command:
            self._act(branch.command)
            self._path.clear()  # There is no way back past a move.
        if branch.then:
            self._path.append(self._paged(branch.then()))
        else:
            self._path.clear()
        self._moved("" if branch.command else "pick")

    def _moved(self, cue: str) -> None:
        self._steps += 1
        self._at = self._at and 0
        self.is_over = not self._path
        if cue:
            self._room.outbox.play(cue)

    def _paged(self, fork: Dialog) -> Dialog:
        room = 2 * self._columns
        if len(fork.branches) <= room:
            return fork
        rest = Option(_("More…"), then=lambda: replace(fork, branches=fork.branches[room - 1 :]))
        return replace(fork, branches=[*fork.branches[: room - 1], rest])
