"""From a settled press to the control that it stands for, by what the top mode offers as it goes down."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from pi_app.api.controls import HOLD_MS, Control, Kind
from pi_app.api.game import Scene
from pi_app.api.leds import LONG_AGO_MS
from pi_app.api.words import N_, _
from pi_app.engine.input.gestures import TOGETHER_MS, Gesture, Gestures, Shape
from pi_app.engine.modes.mode import Mode, Stack
from pi_app.engine.room import Room
from pi_app.engine.seating import Bound, is_podium

MENU_HOLD_MS = 8000
GUARD_MS = 2000
RESULT_STANDS_MS = 10_000  # after this, two podiums held together are more likely an accident


class Meaning(NamedTuple):
    mode: Mode
    step: int
    controls: dict[tuple[Kind, float], Control]  # for each gesture, and for a hold its length


class Filling(NamedTuple):
    buttons: list[str]
    control: Control
    since_ms: float
    span_ms: float
    is_further: bool  # one hold has already been made on the way


_TO_MENU = Control("timer", N_("The menu"), ("open-menu",), "hold", MENU_HOLD_MS)


class Presses:
    def __init__(self, room: Room, stack: Stack, run: Callable[[Control, float], None]) -> None:
        self.gestures: Gestures[Meaning] = Gestures()
        self.timer_down_ms = LONG_AGO_MS
        self._room, self._stack, self._run = room, stack, run
        self._take_back_restart: Callable[[], bool] | None = None
        self._has_undone = False  # by this hold of the timer, which may only be on its way to the menu
        self._before_hold: Scene[Any] | None = None
        self._crowded: set[str] = set()  # podiums that have been down at the same time as another
        self._timers: set[str] = set()  # handsets' buttons that are down as the timer
        self._quiet_until_ms: dict[str, float] = {}
        self._known: tuple[int, list[Bound]] = (-1, [])

    @property
    def before_hold(self) -> Scene[Any] | None:
        """The match as it was, while a hold of the timer has changed it and may still take that back."""
        return self._before_hold if self._is_holding_timer() else None

    def bound(self, revision: int) -> list[Bound]:
        """What each button does now. Presses and the TV's hints both come from this one list."""
        if self._known[0] != revision:
            seating, match = self._room.seating, self._room.match
            self._known = (
                revision,
                seating.bind(self._stack.top.controls(), seating.plan(match), match.names),
            )
        return self._known[1]

    def down(self, button: str, at_ms: float, bound: list[Bound] | None) -> None:
        """With nothing `bound`, the press has woken the table and does no more."""
        room, mode = self._room, self._stack.top
        room.seating.note_press(button)
        if room.seating.is_timer(button, bound or ()):
            self._timers.add(button)
            button = "timer"
        if button == "timer":
            self.timer_down_ms, self._take_back_restart, self._has_undone = room.now_ms, None, False
            self._before_hold = None
        if is_podium(button):
            others = {other for other in self.gestures.presses if is_podium(other)} - {button}
            self._crowded = self._crowded | {button, *others} if others else self._crowded - {button}
        meaning = {} if bound is None else self._meaning(button, bound)
        if self._is_guarded(button, at_ms):
            meaning = {key: c for key, c in meaning.items() if c.role == "undo" or c.gesture == "together"}
        elif bound is not None and is_podium(button) and mode.leads_to_menu and self._is_holding_timer():
            meaning = {("press", 0): _TO_MENU}
        kinds = {kind for kind, _ms in meaning}
        shape = Shape(
            holds_ms=tuple(sorted(ms for kind, ms in meaning if kind == "hold")),
            doubles="double" in kinds,
            pairs="together" in kinds and not any(control.is_race for control in meaning.values()),
            is_awaited=is_podium(button) and "together" in kinds and len(kinds) > 1,
        )
        self._hear(self.gestures.down(button, at_ms, shape, Meaning(mode, room.referee.step, meaning)))

    def up(self, button: str) -> None:
        self._hear(self.gestures.up(self._released(button), self._room.now_ms))

    def drop(self, button: str) -> None:
        self.gestures.drop(self._released(button))
        self._hear([])

    def hurry(self) -> None:
        self._hear(self.gestures.hurry())

    def filling(self) -> Filling | None:
        """The hold that is being made, unless it is a secret."""
        if pair := self.gestures.pair:
            undo = pair[1].meaning.controls["together", 0]
            return (
                Filling([p.button for p in pair], undo, pair[1].down_ms, TOGETHER_MS, False)
                if undo.label
                else None
            )
        for press in self.gestures.presses.values():
            if press.holds_ms and (
                press.button == "timer" or (is_podium(press.button) and press.meaning.mode.quiet_ms)
            ):
                control, span_ms = (
                    press.meaning.controls["hold", press.holds_ms[0]],
                    press.holds_ms[0] - press.from_ms,
                )
                return Filling(
                    [press.button], control, press.down_ms + press.from_ms, span_ms, bool(press.from_ms)
                )
        return None

    def next_ms(self) -> float:
        return self.gestures.next_ms(self._room.now_ms)

    def advance(self, now_ms: float) -> bool:
        found = self.gestures.advance(now_ms)
        self._hear(found)
        return bool(found)

    def _released(self, button: str) -> str:
        is_timer = button in self._timers
        self._timers.discard(button)
        return "timer" if is_timer else button

    def _is_guarded(self, button: str, at_ms: float) -> bool:
        """A pause that comes just too late must not start the next thing, nor a nervous finger answer it."""
        referee = self._room.referee
        is_late = referee.now_ms < referee.ended_ms + GUARD_MS or referee.is_overdue
        return (is_late and self._stack.top.heeds_buzzer) or at_ms < self._quiet_until_ms.get(button, at_ms)

    def _meaning(self, button: str, bound: list[Bound]) -> dict[tuple[Kind, float], Control]:
        restart_ms = self._room.habits.restart_hold_ms
        meaning: dict[tuple[Kind, float], Control] = {}
        # Even with nothing to restart or redo, a hold is no tap.
        if hold_ms := {"timer": restart_ms, "undo": HOLD_MS}.get(button, 0):
            meaning[("hold", hold_ms)] = Control(button, "", ())
        if button == "timer" and self._stack.top.leads_to_menu:
            meaning[("hold", MENU_HOLD_MS)] = _TO_MENU
        for control in (control for name, control in bound if name == button):
            meaning[control.gesture, (hold_ms or control.hold_ms) if control.gesture == "hold" else 0] = (
                control
            )
        return meaning

    def _is_holding_timer(self) -> bool:
        return bool((timer := self.gestures.presses.get("timer")) and timer.holds_ms)

    def _hear(self, gestures: list[Gesture[Meaning]]) -> None:
        for gesture in gestures:
            control = gesture.meaning.controls.get((gesture.kind, gesture.hold_ms))
            is_crowded = control and control.is_solo and gesture.button in self._crowded
            if control and not (is_crowded or self._is_stale(control, gesture.meaning)):
                self._make(control, gesture)
        self._room.referee.known_until_ms = self.gestures.known_until_ms(self._room.now_ms)

    def _is_stale(self, control: Control, meaning: Meaning) -> bool:
        """A gesture takes time, in which somebody else may have made the same move."""
        match = self._room.match
        is_a_move = match.is_own and bool(control.command) and control.command[0] in match.game.actions
        is_overtaken = is_a_move and self._room.referee.is_stale(control.command, meaning.step)
        return is_overtaken or meaning.mode not in self._stack.modes

    def _make(self, control: Control, gesture: Gesture[Meaning]) -> None:
        room, before = self._room, (self._stack.top, self._stack.top.screen)
        if control is _TO_MENU and self._take_back_restart and self._take_back_restart():
            room.outbox.tell(_("Nothing has been restarted"), room.now_ms)
        if control.command == ("restart",):
            self._take_back_restart = room.referee.bookmark()
        if control is _TO_MENU and self._has_undone and room.match.can_redo:
            self._run(Control("timer", "", ("redo",)), gesture.at_ms)
        self._has_undone = gesture.button == "timer" and control.command == ("undo",)
        if self._has_undone or control.command == ("restart",):
            self._before_hold = replace(scene := room.referee.scene(), records=list(scene.records))
        is_settled = room.match.is_over and room.now_ms > room.referee.ended_ms + RESULT_STANDS_MS
        if gesture.kind == "together" and control.command and is_settled:
            control = replace(control, confirm=_("Take back the end of the match?"))
        self._run(control, gesture.at_ms)
        top = self._stack.top
        if (top, top.screen) != before and top.quiet_ms:
            self._quiet_until_ms[gesture.button] = room.now_ms + top.quiet_ms
        if (top, top.screen) != before and top is not self._stack.modes[0]:
            self.gestures.spend_all()  # What is still down was meant for the screen before.
