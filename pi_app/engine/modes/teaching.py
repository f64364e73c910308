"""Teaching a device's keys: the TV asks for each button in turn, and the daemon brings the answers."""

from math import inf

from pi_app.api.controls import PODIUMS, Command, Control, Viewer
from pi_app.api.leds import VIOLET, LedPattern, dimmed
from pi_app.api.view import View
from pi_app.api.words import N_, _
from pi_app.engine.modes.mode import QUIET_MS, Mode
from pi_app.engine.modes.pages import Item, Page
from pi_app.engine.room import Room
from pi_app.engine.seating import PAD, button_name

CLOSE_MS = 30_000

LESSONS = {
    "timer": (N_("The timer"), ("timer",)),
    "podiums": (N_("Podium buttons"), PODIUMS),
    "pad": (N_("Right, wrong, bank, undo"), PAD),
    "handset": (N_("A handset with five buttons"), ("big", "1", "2", "3", "4")),
}
FORGET = "forget"


def menu_items(room: Room) -> list[Item]:
    items = [Item(what, _(title), ("teach", what)) for what, (title, _buttons) in LESSONS.items()]
    items *= room.pupils.are_here
    if room.pupils.have_learnt:
        items.append(Item(FORGET, _("Forget all taught buttons"), ("teach", FORGET)))
    title, note = _("Teach USB buttons"), _("For an arcade encoder, a big button or a clicker")
    return [Item("teach", title, page=lambda: Page(title, items, note))] if items else []


class Teaching(Mode):
    yields_to_moves = True
    leads_to_menu = heeds_buzzer = False

    def __init__(self, room: Room, what: str) -> None:
        self.answers: list[tuple[str, int]] = []  # each a device and its key
        self._room, self._what = room, what
        self._title, self._buttons = LESSONS[what]
        # The Enter that picked this from the menu may come twice.
        self._listens_ms = room.now_ms + QUIET_MS / 2
        self.actions = {"done": self._finish}
        room.referee.stop_clock()

    @property
    def wanted(self) -> str:
        return self._buttons[min(len(self.answers), len(self._buttons) - 1)]

    def answer(self, device: str, key: int) -> bool:
        """Returns whether that key is now the button that was wanted."""
        room = self._room
        if self.is_over or room.now_ms < self._listens_ms:
            return False
        is_elsewhere = self._what == "handset" and any(device != first for first, _key in self.answers)
        if is_elsewhere or (device, key) in self.answers:
            room.outbox.play("refuse")
            return False
        self.answers.append((device, key))
        room.input_ms = room.now_ms
        room.outbox.play("pick")
        if len(self.answers) == len(self._buttons):
            self._finish()
        return True

    def controls(self) -> list[Control]:
        return [Control("timer", _("Done") if self.answers else _("Back"), ("done",))]

    def prompt(self, viewer: Viewer) -> str:
        return _("Press the button that is to be “{button}”", button=button_name(self.wanted))

    def glow(self, now_ms: float) -> tuple[LedPattern, float]:
        levels = (1 if at <= len(self.answers) else 0.2 for at in range(len(self._buttons)))
        return LedPattern(colours=tuple(dimmed(VIOLET, level) for level in levels)), inf

    def view(self, viewer: Viewer) -> View:
        buttons = [button_name(button) for button in self._buttons]
        return {"teaching": {"title": _(self._title), "buttons": buttons, "at": len(self.answers)}}

    def key(self, key: str) -> Command:
        return ("done",)

    def next_ms(self) -> float:
        return self._room.input_ms + CLOSE_MS

    def _finish(self) -> None:
        self.close()
        if self.answers:
            learnt = ", ".join(map(button_name, self._buttons[: len(self.answers)]))
            self._room.outbox.tell(_("Taught: {buttons}", buttons=learnt), self._room.now_ms)
