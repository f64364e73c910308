"""The game itself, with the clock's and undo's meanings added to its own."""

from dataclasses import replace
from math import inf
from typing import TYPE_CHECKING

from pi_app.api.actions import Intent
from pi_app.api.leds import LedPattern
from pi_app.api.view import Record, View
from pi_app.api.viewer import Viewer
from pi_app.api.words import _
from pi_app.engine import bindings
from pi_app.engine.controls import HOLD_MS, SHORT_MENU_HOLD_MS, Control
from pi_app.engine.match.codec import plain
from pi_app.engine.modes.mode import QUIET_MS, Mode
from pi_app.engine.ring import FLASH_MS
from pi_app.engine.roles import ANYBODY

if TYPE_CHECKING:
    from pi_app.engine.table import Table


class Play(Mode):
    def __init__(self, table: "Table") -> None:
        self._table = table

    @property
    def quiet_ms(self) -> float:
        return QUIET_MS if self._table.match.is_own else 0

    @property
    def screen(self) -> object:
        return self._table.progress.screens

    def controls(self) -> list[Control]:
        match = self._table.match
        found = self._bindings().controls(self._table.seating.plan(match))
        if not any(control.role == "timer" for control in found):
            found[:0] = self._timer()
        # Podiums that race are never a pair, so the timer stands in for them.
        timer_undoes = match.is_own and match.can_undo and any(control.is_race for control in found)
        if match.can_restart and not timer_undoes:
            found.append(Control("timer", _("Restart"), ("restart",), "hold", is_aside=True))
        if match.can_undo:
            found.append(Control("undo", _("Undo"), ("undo",), is_aside=True))
        if match.can_redo:
            found.append(Control("undo", _("Redo"), ("redo",), "hold", is_aside=True))
        if match.is_own:
            label, command = (
                (_("Undo: {what}", what=match.undoable), ("undo",)) if match.can_undo else ("", ())
            )
            found.append(Control(ANYBODY, label, command, "together", is_aside=True))
            if timer_undoes:
                found.append(Control("timer", label, command, "hold", is_aside=True))
        return self._with_menu(found)

    def _with_menu(self, found: list[Control]) -> list[Control]:
        """While the game waits, a hold that it has no use for opens the menu."""
        table, match = self._table, self._table.match
        state = match.clock and match.clock.state
        if not table.device.has_screen or state == "running":
            return found
        menu = Control(ANYBODY, _("The menu"), ("open-menu",), "hold", SHORT_MENU_HOLD_MS, is_aside=True)
        if not table.seating.podiums:
            is_free = not match.can_restart or (state == "ready" and match.is_untouched)
            return [replace(menu, role="timer", hold_ms=HOLD_MS), *found] if is_free else found
        is_waiting = state in ("ready", "paused") or match.is_untouched
        is_taken = any(c.gesture in ("hold", "press") and c.role not in ("timer", "undo") for c in found)
        return [*found, replace(menu, is_solo=True)] if is_waiting and not is_taken else found

    @property
    def is_urgent(self) -> bool:
        """Whether a clock is running or a race is open, so that the game cannot spare its buttons."""
        table = self._table
        if table.match.running_clock:
            return True
        races = (action for action in table.match.game.actions if action.intent == Intent.BUZZ)
        return not table.memory.lobby and any(action.when(table.scene()) for action in races)

    def timer_tap(self) -> Control | None:
        """What a tap on the timer does in the game, whichever mode is on top."""
        return next((c for c in self.controls() if c.role == "timer" and not c.hold), None)

    def lamps(self) -> list[int]:
        match = self._table.match
        if match.game.lamps:
            seats = match.game.lamps(self._table.scene())
        elif match.is_over:
            seats = match.game.winners(match.state)
        else:
            seats = self._bindings().awaited()
        return self._table.seating.podiums_of(match, seats)

    def prompt(self, viewer: Viewer) -> str:
        match = self._table.match
        is_resting = viewer.seat is not None and match.state.seats[viewer.seat].resting
        return _("You are sitting out") if is_resting and not (viewer.host or match.is_over) else ""

    def ring(self, now_ms: float) -> tuple[LedPattern, float]:
        match, progress, gentle = self._table.match, self._table.progress, self._table.preferences.gentle
        if progress.ring and now_ms < progress.ring[1] + FLASH_MS and not match.running_clock:
            return progress.ring[0], progress.ring[1] + FLASH_MS
        until_ms = progress.ended_ms + FLASH_MS
        if now_ms < until_ms and not match.is_over and match.clock and not match.clock.is_in_play:
            return LedPattern(
                "flash", (match.game.colour,), since_ms=progress.ended_ms, gentle=gentle
            ), until_ms
        own = match.game.ring_of(self._table.scene())
        since_ms = progress.tumbled_ms if own.pattern == "die" else progress.ended_ms
        return replace(own, since_ms=since_ms, gentle=gentle), inf

    def view(self) -> View:
        return {"lesson": self._lesson(), "picture": self._picture()}

    def _bindings(self) -> bindings.Bindings:
        match = self._table.match
        return bindings.Bindings(match.game, self._table.scene(), match.is_own)

    def _lesson(self) -> list[Record] | None:
        match = self._table.match
        if not (match.is_own and match.is_untouched and match.is_in_first_phase):
            return None
        return [
            {
                "button": "timer" if press.role == "timer" else "podium",
                "gesture": "tap" if press.gesture == "press" else press.gesture,
                "label": press.label,
            }
            for press in bindings.lesson(match.game, self._table.scene())
        ] or None

    def _picture(self) -> Record | None:
        if not self._table.progress.picture:
            return None
        scene, prompt = self._table.progress.picture
        screen = self._table.match.game.screen(scene)
        clock = scene.clock and scene.clock.view(self._table.now_ms)
        return {
            "phase": scene.state.phase,
            "round": scene.state.round,
            "clock": clock,
            "board": screen.board,
            "blocks": plain(screen.blocks),
            "heading": screen.heading,
            "prompt": prompt,
        }

    def _timer(self) -> list[Control]:
        match = self._table.match
        if match.is_over and match.is_from_home and self._table.device.has_screen:
            return [Control("timer", _("Play again, or another game"), ("home",))]
        if match.is_over:
            return [Control("timer", _("New match"), ("new-match",))]
        clock = match.game.shown_clock(match.clock)
        match clock and clock.state:
            case "ready":
                return [Control("timer", _("Start"), ("start",))]
            case "running":
                return [Control("timer", _("Pause"), ("pause",), "press", is_aside=match.is_own)]
            case "paused":
                return [Control("timer", _("Resume"), ("resume",))]
        return []
