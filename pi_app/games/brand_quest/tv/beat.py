"""The time that a roll takes to show, so that its outcome is not drawn while the die is in the air."""

from dataclasses import dataclass, field

from pi_app.api.view import Record
from pi_app.engine.ring import TUMBLE_MS
from pi_app.render.tv.toolkit.motion import steady
from pi_app.render.tv.toolkit.stage import Stage

WALK_MS = 700


@dataclass(frozen=True)
class Beat:
    """Equal throughout each stage of a roll, so that `Stage.part` leaves alone what only waits for it."""

    stages_left: int  # of the tumble and the walk
    tumbled: float = field(compare=False)  # from 0 to 1
    wait_ms: float = field(compare=False)  # until the die has settled and the piece has arrived

    def late(self, stage: Stage, key: object, number: int, longer_ms: float = 0) -> int:
        """A number that keeps its old value while the roll is showing."""
        return round(stage.motion.follow(("late", key), number, 1, self.wait_ms and self.wait_ms + longer_ms))


def beat_of(stage: Stage, board: Record) -> Beat:
    rolls, span_ms = sum(board["tally"]), TUMBLE_MS + (WALK_MS if board["track"] else 0)
    age_ms = span_ms * stage.motion.changed("rolled", rolls, span_ms, curve=steady)
    # Undo lowers the count, and must not look like a roll.
    if stage.motion.follow("rolls", rolls, span_ms, curve=steady) >= rolls:
        return Beat(0, 1, 0)
    return Beat((age_ms < TUMBLE_MS) + (age_ms < span_ms), min(1, age_ms / TUMBLE_MS), span_ms - age_ms)
