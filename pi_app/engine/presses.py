"""From a button's edges to the control that it stands for, by what the top mode offers as it goes down."""

from collections.abc import Callable
from dataclasses import replace
from math import inf
from typing import TYPE_CHECKING, Any, NamedTuple

from pi_app.api.leds import BLACK, GOLD, LONG_AGO_MS, VIOLET, WHITE, LedPattern, dimmed
from pi_app.api.scene import Scene
from pi_app.api.words import N_, _
from pi_app.engine.commands.history import bookmark
from pi_app.engine.controls import HOLD_MS, Control, Kind
from pi_app.engine.input.debounce import Debouncer
from pi_app.engine.input.gestures import TOGETHER_MS, Gesture, Gestures, Shape
from pi_app.engine.input.stuck import StuckLines
from pi_app.engine.modes.mode import Mode
from pi_app.engine.seating import Bound, is_podium

if TYPE_CHECKING:
    from pi_app.engine.table import Table

MENU_HOLD_MS = 8000
GUARD_MS = 2000
QUESTION_GUARD_MS = 500  # after a question's clock, and for the timer alone
ACK_MS = 150
ACK = (150, 190, 255)  # the ring's answer to the timer going down
RESULT_STANDS_MS = 10_000  # after this, two podiums held together are more likely an accident


class Meaning(NamedTuple):
    mode: Mode
    step: int
    controls: dict[tuple[Kind, float], Control]  # for each gesture, and for a hold or a count its length


class Filling(NamedTuple):
    buttons: list[str]
    control: Control
    since_ms: float
    span_ms: float
    is_further: bool  # one hold has already been made on the way


_TO_MENU = Control("timer", N_("The menu"), ("open-menu", "long-hold"), "hold", MENU_HOLD_MS)
_TO_MENU_BY_PODIUM = replace(_TO_MENU, command=("open-menu",))


class Presses:
    def __init__(self, table: "Table") -> None:
        self.debouncer = Debouncer(table.config.debounce_ms)
        self.stuck = StuckLines()
        self.gestures: Gestures[Meaning] = Gestures()
        self.timer_down_ms = LONG_AGO_MS
        self._table, self._stack, self._run = table, table.modes, table.press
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

    def bound(self) -> list[Bound]:
        """What each button does now. Presses and the TV's hints both come from this one list."""
        table = self._table
        if self._known[0] != table.revision:
            plan, names = table.seating.plan(table.match), table.match.names
            self._known = (table.revision, table.seating.bind(self._stack.top.controls(), plan, names))
        return self._known[1]

    def edge(self, line: str, down: bool, at_ms: float) -> None:
        self.debouncer.edge(line, down, at_ms)
        if down:
            self.bound()  # Worked out while the contact settles, so that the press need not wait.

    def found_down(self, line: str) -> None:
        self.debouncer.assume(line, True)
        self.stuck.lines.add(line)

    def let_go(self, line: str) -> None:
        self.debouncer.assume(line, False)
        self.stuck.up(line)
        self._drop(line)

    def down(self, line: str, at_ms: float, has_woken: bool) -> None:
        """A press that has woken the table does no more."""
        table, mode, button = self._table, self._stack.top, line.partition("@")[0]
        bound = None if has_woken else self.bound()
        self.stuck.down(line, at_ms)
        table.seating.note_press(button)
        if table.seating.is_timer(button, bound or ()):
            self._timers.add(button)
            button = "timer"
        if button == "timer":
            self.timer_down_ms, self._take_back_restart, self._has_undone = table.now_ms, None, False
            self._before_hold = None
        if is_podium(button):
            others = {other for other in self.gestures.presses if is_podium(other)} - {button}
            self._crowded = self._crowded | {button, *others} if others else self._crowded - {button}
        meaning = {} if bound is None else self._meaning(button, bound)
        if self._is_guarded(button, at_ms):
            meaning = {key: c for key, c in meaning.items() if c.role == "undo" or c.gesture == "together"}
        elif bound is not None and is_podium(button) and mode.leads_to_menu and self._is_holding_timer():
            meaning = {("press", 0): _TO_MENU_BY_PODIUM}
        kinds = {kind for kind, _ms in meaning}
        shape = Shape(
            holds_ms=tuple(sorted(ms for kind, ms in meaning if kind == "hold")),
            doubles="double" in kinds,
            pairs="together" in kinds and not any(control.is_race for control in meaning.values()),
            is_awaited=is_podium(button) and "together" in kinds and len(kinds) > 1,
            counts="count" in kinds,
        )
        self._hear(self.gestures.down(button, at_ms, shape, Meaning(mode, table.progress.step, meaning)))

    def up(self, line: str) -> None:
        if not self.stuck.up(line):
            self._table.input_ms = self._table.now_ms
            self._hear(self.gestures.up(self._released(line), self._table.now_ms))

    def ignore_for(self, span_ms: float) -> None:
        """The timer has just been given another meaning, by no press."""
        self._quiet_until_ms["timer"] = self._table.now_ms + span_ms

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
            is_public = press.meaning.mode.quiet_ms or press.meaning.mode.counts_every_tap
            if press.holds_ms and (press.button == "timer" or (is_podium(press.button) and is_public)):
                control, span_ms = (
                    press.meaning.controls["hold", press.holds_ms[0]],
                    press.holds_ms[0] - press.from_ms,
                )
                return Filling(
                    [press.button], control, press.down_ms + press.from_ms, span_ms, bool(press.from_ms)
                )
        return None

    def ring(self, now_ms: float) -> tuple[LedPattern, float] | None:
        """What the ring shows of a press that is being made, and until when."""
        if now_ms < self.timer_down_ms + ACK_MS:
            return LedPattern(colours=(ACK,)), self.timer_down_ms + ACK_MS
        if not (filling := self.filling()):
            return None
        is_undo = filling.control.gesture == "together"
        colours = (dimmed(WHITE, 0.3), VIOLET) if filling.is_further else (BLACK, GOLD if is_undo else WHITE)
        return LedPattern("fill", colours, since_ms=filling.since_ms, span_ms=filling.span_ms), inf

    def next_ms(self) -> float:
        return min(self.gestures.next_ms(self._table.now_ms), self.stuck.next_ms())

    def advance(self, now_ms: float) -> None:
        self._hear(self.gestures.advance(now_ms))
        for line in self.stuck.advance(now_ms):
            self._drop(line)

    def _drop(self, line: str) -> None:
        self.gestures.drop(self._released(line))
        self._hear([])

    def _released(self, line: str) -> str:
        button = line.partition("@")[0]
        is_timer = button in self._timers
        self._timers.discard(button)
        return "timer" if is_timer else button

    def _is_guarded(self, button: str, at_ms: float) -> bool:
        """A pause that comes just too late must not start the next thing, nor a nervous finger answer it."""
        table = self._table
        is_late = table.now_ms < table.progress.ended_ms + GUARD_MS or table.countdown.is_overdue
        is_late |= button == "timer" and table.now_ms < table.countdown.closed_ms + QUESTION_GUARD_MS
        return (is_late and self._stack.top.heeds_buzzer) or at_ms < self._quiet_until_ms.get(button, at_ms)

    def _meaning(self, button: str, bound: list[Bound]) -> dict[tuple[Kind, float], Control]:
        restart_ms = self._table.config.restart_hold_ms
        meaning: dict[tuple[Kind, float], Control] = {}
        # Even with nothing to restart or redo, a hold is no tap.
        if hold_ms := {"timer": restart_ms, "undo": HOLD_MS}.get(button, 0):
            meaning[("hold", hold_ms)] = Control(button, "", ())
        if button == "timer" and self._stack.top.leads_to_menu:
            meaning[("hold", MENU_HOLD_MS)] = _TO_MENU
        for control in (control for name, control in bound if name == button):
            held_ms = control.timer_hold_ms(hold_ms) if hold_ms else control.hold_ms
            meaning[control.gesture, held_ms if control.gesture == "hold" else control.taps] = control
        return meaning

    def _is_holding_timer(self) -> bool:
        return bool((timer := self.gestures.presses.get("timer")) and timer.holds_ms)

    def _hear(self, gestures: list[Gesture[Meaning]]) -> None:
        for gesture in gestures:
            control = gesture.meaning.controls.get((gesture.kind, gesture.length))
            is_crowded = control and control.is_solo and gesture.button in self._crowded
            if control and not (is_crowded or self._is_stale(control, gesture.meaning)):
                self._make(control, gesture)
        self._table.countdown.waits_from_ms = self.gestures.known_until_ms(self._table.now_ms)

    def _is_stale(self, control: Control, meaning: Meaning) -> bool:
        """A gesture takes time, in which somebody else may have made the same move."""
        match = self._table.match
        is_slow = match.is_own or control.gesture == "count"
        is_a_move = is_slow and bool(control.command) and bool(match.game.named(control.command[0]))
        is_overtaken = is_a_move and self._table.progress.is_stale(match, control.command[0], meaning.step)
        return is_overtaken or meaning.mode not in self._stack.open

    def _make(self, control: Control, gesture: Gesture[Meaning]) -> None:
        table, before = self._table, (self._stack.top, self._stack.top.screen)
        opens_menu = control in (_TO_MENU, _TO_MENU_BY_PODIUM)
        if opens_menu and self._take_back_restart and self._take_back_restart():
            table.outbox.tell(_("Nothing has been restarted"), table.now_ms)
        if control.command == ("restart",):
            self._take_back_restart = bookmark(table)
        if opens_menu and self._has_undone and table.match.can_redo:
            self._run(Control("timer", "", ("redo",)), gesture.at_ms)
        self._has_undone = gesture.button == "timer" and control.command == ("undo",)
        if self._has_undone or control.command == ("restart",):
            self._before_hold = replace(scene := table.scene(), records=list(scene.records))
        is_settled = table.match.is_over and table.now_ms > table.progress.ended_ms + RESULT_STANDS_MS
        if gesture.kind == "together" and control.command and is_settled:
            control = replace(control, confirm=_("Take back the end of the match?"))
        self._run(control, gesture.at_ms)
        top = self._stack.top
        if top.counts_every_tap and gesture.button != "timer":
            self._quiet_until_ms.pop("timer", None)  # Whoever picks after this has looked at the screen.
        elif (top, top.screen) != before and top.quiet_ms:
            self._quiet_until_ms[gesture.button] = table.now_ms + top.quiet_ms
        if (top, top.screen) != before and top is not self._stack.open[0]:
            self.gestures.spend_all()  # What is still down was meant for the screen before.
