"""Turns raw stamped edges into presses and releases.

A level counts once it has been steady, and carries the stamp of its first edge. Changes come out in the
order of those stamps, so a clean switch cannot overtake a bouncy one that was pressed first.
"""

from dataclasses import dataclass
from math import inf
from typing import NamedTuple

# A line that chatters for longer than this no longer holds up other buttons or the buzzer.
PATIENCE_MS = 100


class Change(NamedTuple):
    at_ms: float
    line: str
    down: bool


@dataclass
class _Burst:
    first_ms: float
    last_ms: float
    down: bool


class Debouncer:
    def __init__(self, steady_ms: float) -> None:
        self._steady_ms = steady_ms
        self._down: set[str] = set()
        self._bursts: dict[str, _Burst] = {}
        self._settled: list[Change] = []

    def assume(self, line: str, down: bool) -> None:
        """Take this level as settled, without reporting a change."""
        self._bursts.pop(line, None)
        (self._down.add if down else self._down.discard)(line)

    def edge(self, line: str, down: bool, at_ms: float) -> None:
        self._settle(line, at_ms)
        if burst := self._bursts.get(line):
            burst.last_ms, burst.down = at_ms, down
        elif down != (line in self._down):
            self._bursts[line] = _Burst(at_ms, at_ms, down)

    def is_going_down(self, line: str) -> bool:
        """Whether it is down, but not yet for long enough to count."""
        return line in self._bursts and self._bursts[line].down and line not in self._down

    def take(self, now_ms: float) -> list[Change]:
        """The changes that are certain by now."""
        for line in list(self._bursts):
            self._settle(line, now_ms)
        if not self._settled:
            return []
        known_ms = self.known_until_ms(now_ms)
        self._settled.sort(key=lambda change: change.at_ms)
        ready = [change for change in self._settled if change.at_ms <= known_ms]
        del self._settled[: len(ready)]
        return ready

    def known_until_ms(self, now_ms: float) -> float:
        """No change still to come will be stamped before this, so deadlines up to it can be acted on."""
        return min((burst.first_ms for burst in self._fresh_bursts(now_ms)), default=now_ms)

    def next_ms(self, now_ms: float) -> float:
        """When `take` or `known_until_ms` may next have news."""
        settling = [burst.last_ms + self._steady_ms for burst in self._bursts.values()]
        giving_up = [burst.first_ms + PATIENCE_MS for burst in self._fresh_bursts(now_ms)]
        return min(settling + giving_up, default=inf)

    def _fresh_bursts(self, now_ms: float) -> list[_Burst]:
        return [burst for burst in self._bursts.values() if now_ms < burst.first_ms + PATIENCE_MS]

    def _settle(self, line: str, now_ms: float) -> None:
        burst = self._bursts.get(line)
        if burst and now_ms >= burst.last_ms + self._steady_ms:
            if burst.down != (line in self._down):
                self._settled.append(Change(burst.first_ms, line, burst.down))
            self.assume(line, burst.down)
