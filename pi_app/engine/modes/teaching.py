"""Teaching a device's keys: the TV asks for each button in turn, and the daemon brings the answers."""

from math import inf
from typing import TYPE_CHECKING

from pi_app.api.asks import Command
from pi_app.api.dialog import Dialog, Option
from pi_app.api.leds import VIOLET, LedPattern, dimmed
from pi_app.api.view import View
from pi_app.api.viewer import Viewer
from pi_app.api.words import N_, _
from pi_app.engine.controls import PODIUMS, Control
from pi_app.engine.modes.mode import QUIET_MS, Mode
from pi_app.engine.seating import PAD, button_name

if TYPE_CHECKING:
    from pi_app.engine.table import Table

CLOSE_MS = 30_000

LESSONS = {
    "timer": (N_("The timer"), ("timer",)),
    "podiums": (N_("Podium buttons"), PODIUMS),
    "pad": (N_("Right, wrong, bank, undo"), PAD),
    "handset": (N_("A handset with five buttons"), ("big", "1", "2", "3", "4")),
}
FORGET = "forget"


def menu_options(table: "Table") -> list[Option]:
    options = [Option(_(title), ("teach", what), id=what) for what, (title, _buttons) in LESSONS.items()]
    options *= table.device.can_teach
    if table.device.has_taught:
        options.append(Option(_("Forget all taught buttons"), ("teach", FORGET), id=FORGET))
    title, note = _("Teach USB buttons"), _("For an arcade encoder, a big button or a clicker")
    return [Option(title, then=lambda: Dialog(title, options, note=note), id="teach")] if options else []


class Teaching(Mode):
    yields_to_moves = True
    leads_to_menu = heeds_buzzer = False

    def __init__(self, table: "Table", what: str) -> None:
        self.answers: list[tuple[str, int]] = []  # each a device and its key
        self._table, self._what = table, what
        self._title, self._buttons = LESSONS[what]
        # The Enter that picked this from the menu may come twice.
        self._listens_ms = table.now_ms + QUIET_MS / 2
        table.stop_clock()

    @property
    def wanted(self) -> str:
        return self._buttons[min(len(self.answers), len(self._buttons) - 1)]

    def answer(self, device: str, key: int) -> bool:
        """Returns whether that key is now the button that was wanted."""
        table = self._table
        if self.is_over or table.now_ms < self._listens_ms:
            return False
        is_elsewhere = self._what == "handset" and any(device != first for first, _key in self.answers)
        if is_elsewhere or (device, key) in self.answers:
            table.outbox.play("refuse")
            return False
        self.answers.append((device, key))
        table.input_ms = table.now_ms
        table.outbox.play("pick")
        if len(self.answers) == len(self._buttons):
            self.close()
        return True

    def controls(self) -> list[Control]:
        return [Control("timer", _("Done") if self.answers else _("Back"), ("done",))]

    def prompt(self, viewer: Viewer) -> str:
        return _("Press the button that is to be “{button}”", button=button_name(self.wanted))

    def ring(self, now_ms: float) -> tuple[LedPattern, float]:
        levels = (1 if at <= len(self.answers) else 0.2 for at in range(len(self._buttons)))
        return LedPattern(colours=tuple(dimmed(VIOLET, level) for level in levels)), inf

    def view(self) -> View:
        buttons = [button_name(button) for button in self._buttons]
        return {"teaching": {"title": _(self._title), "buttons": buttons, "at": len(self.answers)}}

    def key(self, key: str) -> Command:
        return ("done",)

    def next_ms(self) -> float:
        return self._table.input_ms + CLOSE_MS

    def close(self) -> None:
        super().close()
        if self.answers:
            learnt = ", ".join(map(button_name, self._buttons[: len(self.answers)]))
            self._table.outbox.tell(_("Taught: {buttons}", buttons=learnt), self._table.now_ms)
