"""What a running clock does by itself: it is saved every second, it warns, and it sounds the buzzer."""

from math import inf
from typing import TYPE_CHECKING

from pi_app.api.leds import LONG_AGO_MS
from pi_app.engine import moves

if TYPE_CHECKING:
    from pi_app.engine.table import Table

CHECKPOINT_MS = 1000
CLOSING_MS = 1000  # after the last answer
RELOAD_MS = 3000  # after the last phone that was waited for has gone, which may only be loading its page


class Countdown:
    def __init__(self, table: "Table") -> None:
        self.waits_from_ms = inf  # the buzzer waits for a gesture that began at this time, before zero
        self.closed_ms = LONG_AGO_MS  # when a question's time was last up
        self._closes_ms = inf  # see `Timing.all_have_answered`
        self._table = table
        self._checkpoint_ms = table.now_ms

    @property
    def is_overdue(self) -> bool:
        """Whether time is up, and the buzzer is waiting for a gesture."""
        return self._table.now_ms >= self._zero_ms

    @property
    def _zero_ms(self) -> float:
        clock = self._table.match.clock
        if not clock or clock.state == "paused":
            return inf
        return min(self._closes_ms, clock.zero_ms if clock.is_running else inf)

    def close_if_answered(self, after_ms: float = CLOSING_MS) -> None:
        table, timing = self._table, self._table.match.game.timing
        is_answered = timing and timing.all_have_answered and timing.all_have_answered(table.scene())
        self._closes_ms = table.now_ms + after_ms if is_answered else inf

    def note_phones(self) -> None:
        """One has come or gone. That never puts off a question that is closing anyway."""
        before_ms = self._closes_ms
        self.close_if_answered(RELOAD_MS)
        if self._closes_ms < inf:
            self._closes_ms = min(self._closes_ms, before_ms)

    def stay_open(self) -> None:
        self._closes_ms = inf

    def next_ms(self) -> float:
        zero_ms = self._zero_ms if self._zero_ms <= self.waits_from_ms else inf
        clock, timing = self._table.match.running_clock, self._table.match.game.timing
        if not (clock and timing):
            return zero_ms
        warnings = (clock.zero_ms - left_ms for left_ms in timing.warnings_ms if left_ms < clock.left_ms)
        checkpoint_ms = max(self._checkpoint_ms, clock.since_ms) + CHECKPOINT_MS
        return min(zero_ms, checkpoint_ms, *(at_ms for at_ms in warnings if at_ms > self._table.now_ms))

    def advance(self, before_ms: float) -> bool:
        """The table's time has moved on from `before_ms`. Returns whether time is up."""
        table, now_ms = self._table, self._table.now_ms
        clock, timing = table.match.running_clock, table.match.game.timing
        is_up = min(now_ms, self.waits_from_ms) >= self._zero_ms
        if not (clock and timing):
            return is_up
        if now_ms >= max(self._checkpoint_ms, clock.since_ms) + CHECKPOINT_MS:
            self._checkpoint_ms = now_ms
            table.matches.touch()
        if any(ms < clock.left_ms and before_ms < clock.zero_ms - ms <= now_ms for ms in timing.warnings_ms):
            table.outbox.play("warning")
        return is_up

    def end(self) -> None:
        table = self._table
        clock, timing = table.match.clock, table.match.game.timing
        assert clock and timing
        if not timing.is_per_question:
            table.outbox.play("end")
            table.device.sound_now()
        move = moves.draft(table)
        move.clock = clock.ended()
        timing.time_up(move)
        table.match.forget_redo()
        moves.commit(table, move, ("time-up",))
        if timing.is_per_question:
            self.closed_ms = table.now_ms
        else:
            table.progress.ended_ms = table.now_ms
