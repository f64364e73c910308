"""The game itself, with the clock's and undo's meanings added to its own."""

from dataclasses import replace
from math import inf

from pi_app.api.controls import PUBLIC, Control, Viewer
from pi_app.api.leds import LedPattern
from pi_app.api.roles import ANYBODY
from pi_app.api.view import Record, View
from pi_app.api.words import _
from pi_app.engine.modes.mode import QUIET_MS, Mode
from pi_app.engine.ring import FLASH_MS
from pi_app.engine.room import Room


class Play(Mode):
    def __init__(self, room: Room) -> None:
        self._room = room

    @property
    def quiet_ms(self) -> float:
        return QUIET_MS if self._room.match.is_own else 0

    @property
    def screen(self) -> object:
        return self._room.referee.screens

    def controls(self) -> list[Control]:
        match = self._room.match
        found = match.game.controls(self._room.referee.scene())
        if not any(control.role == "timer" for control in found):
            found[:0] = self._timer()
        if match.can_restart:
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
            if match.can_undo and any(control.is_race for control in found):
                # Podiums that race are never a pair, so the timer stands in for them.
                found.append(Control("timer", label, command, "hold", is_aside=True))
        return found

    def timer_tap(self) -> Control | None:
        """What a tap on the timer does in the game, whichever mode is on top."""
        return next((c for c in self.controls() if c.role == "timer" and not c.hold), None)

    def lamps(self) -> list[int]:
        match, plan = self._room.match, self._room.seating.plan(self._room.match)
        return [plan[seat] for seat in match.game.lamps(self._room.referee.scene())]

    def prompt(self, viewer: Viewer) -> str:
        match, scene = self._room.match, self._room.referee.scene()
        is_resting = viewer.seat is not None and match.state.seats[viewer.seat].resting
        if is_resting and not (viewer.host or match.is_over):
            return _("You are sitting out")
        scene.viewer = viewer
        return match.game.prompt(scene)

    def glow(self, now_ms: float) -> tuple[LedPattern, float]:
        match, referee, gentle = self._room.match, self._room.referee, self._room.settings.chosen.gentle
        if referee.glow and now_ms < referee.glow[1] + FLASH_MS and not match.running_clock:
            return referee.glow[0], referee.glow[1] + FLASH_MS
        flash_until_ms = referee.ended_ms + FLASH_MS
        if now_ms < flash_until_ms and not match.is_over and match.clock and not match.clock.is_in_play:
            return LedPattern(
                "flash", (match.game.colour,), since_ms=referee.ended_ms, gentle=gentle
            ), flash_until_ms
        own = match.game.glow(referee.scene())
        since_ms = referee.tumbled_ms if own.pattern == "die" else referee.ended_ms
        return replace(own, since_ms=since_ms, gentle=gentle), inf

    def view(self, viewer: Viewer) -> View:
        return {"lesson": self._lesson(), "picture": self._picture()}

    def _lesson(self) -> list[Record] | None:
        match = self._room.match
        if not (match.is_own and match.is_untouched and match.is_in_first_phase):
            return None
        return [
            {
                "button": "timer" if press.role == "timer" else "podium",
                "gesture": press.gesture,
                "label": press.label,
            }
            for press in match.game.lesson(self._room.referee.scene())
        ] or None

    def _picture(self) -> Record | None:
        if not self._room.referee.picture:
            return None
        scene, prompt = self._room.referee.picture
        board = self._room.match.game.board(scene, PUBLIC)
        clock = scene.clock and scene.clock.view(self._room.now_ms)
        return {
            "phase": scene.state.phase,
            "round": scene.state.round,
            "clock": clock,
            "board": board,
            "prompt": prompt,
        }

    def _timer(self) -> list[Control]:
        match = self._room.match
        if match.is_over and match.is_from_home and self._room.has_screen:
            return [Control("timer", _("Play again, or another game"), ("home",))]
        if match.is_over:
            return [Control("timer", _("New match"), ("new-match",))]
        match match.clock and match.clock.state:
            case "ready":
                return [Control("timer", _("Start"), ("start",))]
            case "running":
                return [Control("timer", _("Pause"), ("pause",), "press", is_aside=match.is_own)]
            case "paused":
                return [Control("timer", _("Resume"), ("resume",))]
        return []
