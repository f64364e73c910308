"""What a running clock does by itself: it is saved every second, it warns, and it sounds the buzzer."""

from math import inf
from typing import TYPE_CHECKING

from pi_app.engine import moves

if TYPE_CHECKING:
    from pi_app.engine.table import Table

CHECKPOINT_MS = 1000


class Countdown:
    def __init__(self, table: "Table") -> None:
        self.waits_from_ms = inf  # the buzzer waits for a gesture that began at this time, before zero
        self._table = table
        self._checkpoint_ms = table.now_ms

    @property
    def is_overdue(self) -> bool:
        """Whether time is up, and the buzzer is waiting for a gesture."""
        return bool((clock := self._table.match.running_clock) and self._table.now_ms >= clock.zero_ms)

    def next_ms(self) -> float:
        clock, timing = self._table.match.running_clock, self._table.match.game.timing
        if not (clock and timing):
            return inf
        warnings = (clock.zero_ms - left_ms for left_ms in timing.warnings_ms if left_ms < clock.left_ms)
        checkpoint_ms = max(self._checkpoint_ms, clock.since_ms) + CHECKPOINT_MS
        zero_ms = clock.zero_ms if clock.zero_ms <= self.waits_from_ms else inf
        return min(zero_ms, checkpoint_ms, *(at_ms for at_ms in warnings if at_ms > self._table.now_ms))

    def advance(self, before_ms: float) -> bool:
        """The table's time has moved on from `before_ms`. Returns whether time is up."""
        table, now_ms = self._table, self._table.now_ms
        clock, timing = table.match.running_clock, table.match.game.timing
        if not (clock and timing):
            return False
        if now_ms >= max(self._checkpoint_ms, clock.since_ms) + CHECKPOINT_MS:
            self._checkpoint_ms = now_ms
            table.matches.touch()
        if any(ms < clock.left_ms and before_ms < clock.zero_ms - ms <= now_ms for ms in timing.warnings_ms):
            table.outbox.play("warning")
        return min(now_ms, self.waits_from_ms) >= clock.zero_ms

    def end(self) -> None:
        table = self._table
        clock, timing = table.match.clock, table.match.game.timing
        assert clock and timing
        table.outbox.play("end")
        table.device.sound_now()
        move = moves.draft(table)
        move.clock = clock.ended()
        timing.time_up(move)
        table.match.forget_redo()
        moves.commit(table, move, ())
        table.progress.ended_ms = table.now_ms
