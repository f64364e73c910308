"""A short question, which the host's phone can answer too."""

from collections.abc import Callable
from math import inf
from typing import TYPE_CHECKING

from pi_app.api.asks import Ask, Command, whole_number
from pi_app.api.dialog import Dialog, Option
from pi_app.api.view import View
from pi_app.api.viewer import Viewer
from pi_app.api.words import _
from pi_app.engine.controls import SHORT_HOLD_MS, Control, Offer
from pi_app.engine.input.gestures import DOUBLE_MS
from pi_app.engine.modes.chooser import MOVES, Chooser, is_seen
from pi_app.engine.modes.menu import Menu
from pi_app.engine.modes.mode import QUIET_MS
from pi_app.engine.roles import CHOICES, choice

if TYPE_CHECKING:
    from pi_app.engine.table import Table

CLOSE_MS = 45_000  # left open, it must not hold up the game


class Choosing(Chooser):
    is_on_phone = True
    word = "choose"

    @property
    def quiet_ms(self) -> float:
        """The same choice is often wanted twice running."""
        return DOUBLE_MS if self._steps else QUIET_MS

    def controls(self) -> list[Control]:
        dialog, timer = self.walk.dialog, Control("timer", *self._way_out())
        if is_seen(self._table):
            # On the toy, the press that brought a question says yes when it is made again.
            return [timer] if self.is_timer_alone and dialog.done in dialog.options else super().controls()
        # Nobody can see a highlight, so each answer has a press of its own.
        return [
            *(
                Control(
                    choice(at % CHOICES),
                    option.label,
                    ("choose", str(at + 1)),
                    "tap" if at < CHOICES else "hold",
                    SHORT_HOLD_MS,
                )
                for at, option in enumerate(dialog.options[: 2 * CHOICES])
            ),
            timer,
        ]

    def offers(self) -> list[Offer]:
        dialog = self.walk.dialog
        found = [
            Offer(_named(option), ("choose", str(at)), group="play")
            for at, option in enumerate(dialog.options, 1)
        ]
        if dialog.typed:
            text = Ask("text", dialog.title, dialog.text)
            found.insert(0, Offer(_("Type it"), ("choose", "text"), (text,), "play"))
        return [*found, Offer(*self._way_out(), group="play")]

    def prompt(self, viewer: Viewer) -> str:
        return self.walk.dialog.title

    def view(self) -> View:
        dialog = self.walk.dialog
        return {
            "menu": None,
            "menu_page": None,
            "choosing": {
                "title": dialog.title,
                "text": dialog.text,
                "takes_text": bool(dialog.typed),
                "choices": [_named(option) for option in dialog.options],
                "columns": CHOICES,
                "at": self.walk.at,
                "timer": next(control.label for control in self.controls() if control.role == "timer"),
                "page": self.page(),
            },
        }

    def next_ms(self) -> float:
        """At home it holds up no game."""
        return inf if self._table.memory.lobby else self._table.input_ms + CLOSE_MS

    def choose(self, which: str, text: str = "") -> None:
        walk, dialog = self.walk, self.walk.dialog
        if which == "text" and dialog.typed:
            walk.set_text(text)
        elif which in MOVES:
            self.move(which)
        elif which == "done" and (dialog.done or walk.is_typed):
            self.pick(dialog.done or walk.option)
        else:
            walk.go_to(whole_number(which, _("The choice"), 1, len(dialog.options)) - 1, keeps_text=True)
            self.pick(walk.option)
        if self.is_over and (menu := self._table.modes.find(Menu)):
            menu.walk.refresh()

    def _pick_cue(self, option: Option) -> str:
        """A command has its own sound."""
        return "" if option.command and not option.stays else "pick"

    def _way_out(self) -> tuple[str, Command]:
        done = self.walk.dialog.done
        return (done.label, ("choose", "done")) if done else (_("Back"), ("choose", "back"))


def _named(option: Option) -> str:
    return f"{option.label}: {option.detail}" if option.detail else option.label


def ask(table: "Table", dialog: Dialog | Callable[[], Dialog]) -> None:
    """Given as a function, it is brought up to date after each option that `stays`."""
    table.modes.push(Choosing(table, dialog if callable(dialog) else lambda: dialog))


def ask_for_language(table: "Table") -> None:
    names, chosen = table.config.languages(), table.preferences.language
    options = [Option(names[code], ("language", code), id=code) for code in dict.fromkeys((chosen, *names))]
    ask(table, Dialog(_("Language"), options))


def ask_first(table: "Table", question: str, command: Command, is_from_timer: bool = False) -> None:
    """It opens on No, so pressing the timer again and again loses nothing."""
    table.modes.close(Choosing)
    yes = Option(_("Yes"), command)
    ask(table, Dialog(question, [Option(_("No")), yes], done=yes if is_from_timer else None))
