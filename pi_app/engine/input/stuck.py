"""Notices a line that has been down for longer than any gesture takes."""

from math import inf

STUCK_MS = 12_000


class StuckLines:
    def __init__(self) -> None:
        self.lines: set[str] = set()  # ignored until they come up
        self._down_ms: dict[str, float] = {}

    def down(self, line: str, at_ms: float) -> None:
        self._down_ms[line] = at_ms

    def up(self, line: str) -> bool:
        """Returns whether it was stuck."""
        was_stuck = line in self.lines
        self.lines.discard(line)
        self._down_ms.pop(line, None)
        return was_stuck

    def next_ms(self) -> float:
        return min(self._down_ms.values(), default=inf) + STUCK_MS

    def advance(self, now_ms: float) -> list[str]:
        """The lines that have just become stuck."""
        found = [line for line, down_ms in self._down_ms.items() if now_ms >= down_ms + STUCK_MS]
        for line in found:
            del self._down_ms[line]
        self.lines.update(found)
        return found
