"""How far the match has got since the start, and what its last move goes on showing. Only `step` is saved."""

from math import inf
from typing import Any, NamedTuple

from pi_app.api.actions import Intent
from pi_app.api.leds import LONG_AGO_MS, LedPattern
from pi_app.api.scene import Move, Scene
from pi_app.engine.match.match import Match

LINGER_MS = 10_000
PICTURE_MS = 7000


class Timing(NamedTuple):
    """Of a phone's buzz."""

    after_ms: float  # since its screen showed the race, by its own account
    round_trip_ms: float  # of its link, as the server has measured it
    arrived_ms: float


class Progress:
    def __init__(self, step: int, match: Match) -> None:
        # Phones quote the step they saw, so that a late tap cannot land on the next question.
        self.step = self.phase_step = step
        # A race begins with each step that is not a buzz. A buzz may end the phase, but not the race.
        self.race_step = self._race_phase_step = step
        self._race_ms: float | None = None
        self.screens = 0  # goes up when something new comes under a finger
        self.ended_ms = self.tumbled_ms = LONG_AGO_MS  # `ended` is the buzzer or the end of the game
        self.ring: tuple[LedPattern, float] | None = None  # the last move's, and since when
        self.picture: tuple[Scene[Any], str] | None = None  # see `Move.keep_picture`
        self.mover: int | None = None  # the seat that made the last move, if it was one player's
        self.lingering: list[int] = []  # see `Move.lingering`
        self._picture_until_ms = self._linger_until_ms = inf
        self._phase = phase_of(match)

    def is_stale(self, match: Match, action: str, step: int) -> bool:
        """Whether the match has moved on from what somebody who saw that step meant."""
        if is_buzz(match, action):
            return not self._race_phase_step <= step <= self.step
        is_concurrent = any(row.is_concurrent or row.is_private for row in match.game.named(action))
        return not (self.phase_step if is_concurrent else self.step) <= step <= self.step

    def pressed_ms(self, match: Match, action: str, step: int | None, timing: Timing | None) -> float | None:
        """When a phone's buzz would have been made on a podium, or None to take it as it arrives."""
        if not (timing and is_buzz(match, action)) or self._race_ms is None or (step or 0) < self.race_step:
            return None
        claimed_ms = self._race_ms + timing.after_ms
        return min(max(claimed_ms, timing.arrived_ms - timing.round_trip_ms), timing.arrived_ms)

    def note_move(self, move: Move[Any], match: Match, was_over: bool, action: str = "") -> None:
        self.mover = move.seat
        self.ring = (move.ring, move.now_ms) if move.ring else None
        self.picture, self._picture_until_ms = move.picture, move.now_ms + PICTURE_MS if move.picture else inf
        if move.lingering:
            self.lingering, self._linger_until_ms = move.lingering, move.now_ms + LINGER_MS
        if match.running_clock:
            self.stop_showing()
        self.screens += move.is_new_screen
        if any(cue.pips for cue in move.cues):
            self.tumbled_ms = move.now_ms
            self.screens += 1
        if match.is_over and not was_over:
            self.ended_ms = move.now_ms
        self._count_step(match)
        if not is_buzz(match, action):
            self._begin_race(move.now_ms)

    def note_jump(self, match: Match) -> None:
        """After undo, redo or a change of match."""
        self.ended_ms = self.tumbled_ms = LONG_AGO_MS
        self.ring = None
        self.stop_showing()
        self._count_step(match)
        self._begin_race(None)

    def stop_showing(self) -> None:
        self.picture, self.lingering = None, []
        self._picture_until_ms = self._linger_until_ms = inf

    def next_ms(self) -> float:
        return min(self._linger_until_ms, self._picture_until_ms)

    def advance(self, now_ms: float) -> None:
        if now_ms >= self._linger_until_ms:
            self.lingering, self._linger_until_ms = [], inf
        if now_ms >= self._picture_until_ms:
            self.picture, self._picture_until_ms = None, inf

    def _begin_race(self, now_ms: float | None) -> None:
        self.race_step, self._race_phase_step, self._race_ms = self.step, self.phase_step, now_ms

    def _count_step(self, match: Match) -> None:
        self.step += 1
        if self._phase != phase_of(match):
            self._phase, self.phase_step = phase_of(match), self.step
            self.screens += 1


def is_buzz(match: Match, action: str) -> bool:
    return any(row.intent == Intent.BUZZ for row in match.game.named(action))


def phase_of(match: Match) -> tuple[object, ...]:
    return (match.key, match.state.phase, match.state.round, match.game.subject(match.state))
