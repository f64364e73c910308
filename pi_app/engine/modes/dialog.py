"""A short question, as tiles, answered with a tap or a hold of the four choices."""

from dataclasses import replace
from math import inf
from typing import TYPE_CHECKING

from pi_app.api.asks import Ask, Command, whole_number
from pi_app.api.dialog import Dialog, Option
from pi_app.api.leds import PODIUM_COLOURS, LedPattern
from pi_app.api.view import View
from pi_app.api.viewer import Viewer
from pi_app.api.words import _
from pi_app.engine.controls import SHORT_HOLD_MS, Control, Offer
from pi_app.engine.input.gestures import DOUBLE_MS
from pi_app.engine.modes.menu import Menu
from pi_app.engine.modes.mode import QUIET_MS, Mode
from pi_app.engine.modes.walk import Walk
from pi_app.engine.roles import CHOICES, choice

if TYPE_CHECKING:
    from pi_app.engine.table import Table

CLOSE_MS = 45_000  # left open, it must not hold up the game


class Choosing(Mode):
    yields_to_moves = is_on_phone = True

    def __init__(self, table: "Table", dialog: Dialog) -> None:
        self._table = table
        self._columns = CHOICES if table.seating.handsets else min(CHOICES, table.seating.podiums or CHOICES)
        self._walk = Walk(lambda: dialog, table.run)
        self._at: int | None = None  # the arrow keys' place
        self._steps = 0
        table.outbox.play("menu")

    @property
    def quiet_ms(self) -> float:
        """The same choice is often wanted twice running."""
        return DOUBLE_MS if self._steps else QUIET_MS

    @property
    def screen(self) -> object:
        return self._steps

    def controls(self) -> list[Control]:
        dialog = self._dialog
        found = [
            Control(
                choice(at % self._columns),
                option.label,
                ("choose", str(at + 1)),
                "tap" if at < self._columns else "hold",
                SHORT_HOLD_MS,
            )
            for at, option in enumerate(dialog.options)
        ]
        return [*found, Control("timer", *self._way_out())]

    def offers(self) -> list[Offer]:
        dialog = self._dialog
        found = [
            Offer(option.label, ("choose", str(at)), group="play")
            for at, option in enumerate(dialog.options, 1)
        ]
        typing = [Offer(_("Type it"), ("choose", "text"), (Ask("text", dialog.title, dialog.text),), "play")]
        return [*(typing if dialog.typed else found), Offer(*self._way_out(), group="play")]

    def prompt(self, viewer: Viewer) -> str:
        return self._dialog.title

    def ring(self, now_ms: float) -> tuple[LedPattern, float]:
        return LedPattern(colours=PODIUM_COLOURS[: min(self._columns, len(self._dialog.options))]), inf

    def view(self) -> View:
        dialog = self._dialog
        return {
            "choosing": {
                "title": dialog.title,
                "text": dialog.text,
                "takes_text": bool(dialog.typed),
                "choices": [option.label for option in dialog.options],
                "columns": self._columns,
                "at": self._at,
                "timer": self._way_out()[0],
            }
        }

    def key(self, key: str) -> Command:
        dialog = self._dialog
        if step := {"left": -1, "right": 1, "previous": -self._columns, "next": self._columns}.get(key):
            # One place past the optiones is the timer's.
            self._at = 0 if self._at is None else min(max(self._at + step, 0), len(dialog.options))
        elif key == "rub-out" and dialog.typed:
            return ("choose", "text", dialog.text[:-1])
        elif key == "pick":
            is_on_one = self._at is not None and self._at < len(dialog.options)
            return ("choose", str((self._at or 0) + 1)) if is_on_one else self._way_out()[1]
        return ("choose", "back") if key == "back" else ()

    def type(self, text: str) -> None:
        if self._dialog.typed:
            self.choose("text", self._dialog.text + text)

    def next_ms(self) -> float:
        return self._table.input_ms + CLOSE_MS

    def _way_out(self) -> tuple[str, Command]:
        done = self._dialog.done
        return (done.label, ("choose", "done")) if done else (_("Back"), ("choose", "back"))

    def choose(self, which: str, text: str = "") -> None:
        dialog = self._dialog
        if which == "text" and dialog.typed:
            self._walk.set_text(text)
            self._at = None
        elif which == "back":
            self._walk.back()
            self._moved("back")
        else:
            done = dialog.done if which == "done" else None
            option = done or dialog.options[whole_number(which, _("The choice"), 1, len(dialog.options)) - 1]
            self._walk.pick(option)
            self._moved("" if option.command else "pick")

    def _moved(self, cue: str) -> None:
        self._steps += 1
        self._at = self._at and 0
        self.is_over |= not self._walk.depth
        if cue:
            self._table.outbox.play(cue)

    @property
    def _dialog(self) -> Dialog:
        """With no more options than there are taps and holds."""
        dialog, most = self._walk.dialog, 2 * self._columns
        if len(dialog.options) <= most:
            return dialog
        rest = Option(_("More…"), then=lambda: replace(dialog, options=dialog.options[most - 1 :]))
        return replace(dialog, options=[*dialog.options[: most - 1], rest])


def ask(table: "Table", dialog: Dialog) -> None:
    table.modes.push(Choosing(table, dialog))


def ask_first(table: "Table", question: str, command: Command, timer_says_yes: bool = False) -> None:
    table.modes.close(Menu)
    table.modes.close(Choosing)
    yes = Option(_("Yes"), command)
    ask(table, Dialog(question, [Option(_("No")), yes], done=yes if timer_says_yes else None))
