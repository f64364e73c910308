"""The countdown. It is worked out from stamps and never ticked, so a pause costs nothing."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Clock:
    total_ms: int
    left_ms: float  # as of `since_ms` while it runs
    state: Literal["ready", "running", "paused", "ended"] = "ready"
    since_ms: float = 0

    @classmethod
    def ready(cls, seconds: int) -> "Clock":
        return cls(seconds * 1000, seconds * 1000)

    @property
    def is_running(self) -> bool:
        return self.state == "running"

    @property
    def is_in_play(self) -> bool:
        return self.state in ("running", "paused")

    @property
    def zero_ms(self) -> float:
        """When a running clock reaches zero."""
        return self.since_ms + self.left_ms

    def remaining_ms(self, now_ms: float) -> float:
        if not self.is_running:
            return self.left_ms
        return min(self.left_ms, max(0, self.zero_ms - now_ms))

    def view(self, now_ms: float) -> dict[str, object]:
        return {
            "state": self.state,
            "remaining_ms": round(self.remaining_ms(now_ms)),
            "total_ms": self.total_ms,
        }

    def run(self, now_ms: float) -> "Clock":
        return Clock(self.total_ms, self.left_ms, "running", now_ms)

    def stopped(self, now_ms: float) -> "Clock":
        """Paused if it was running. This is also how a clock is saved: time left, never a deadline."""
        return Clock(self.total_ms, self.remaining_ms(now_ms), "paused") if self.is_running else self

    def ended(self) -> "Clock":
        return Clock(self.total_ms, 0, "ended")

    def rewound(self) -> "Clock":
        return Clock(self.total_ms, self.total_ms)
