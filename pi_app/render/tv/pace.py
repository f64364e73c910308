"""Notices that the board cannot draw its animations in time, and says how small a picture to try."""

from collections import deque

HEIGHTS = (1080, 720, 540)
# Of a thirtieth of a second, with some left for sending the frame.
BUDGET_MS = 28

_JUDGED = 45
_MOST_LATE = 3


class Pace:
    def __init__(self) -> None:
        self._were_late: deque[bool] = deque(maxlen=_JUDGED)

    def smaller(self, size: tuple[int, int], cost_ms: float) -> tuple[int, int] | None:
        """Call for each frame of an animation but its first, which makes the pictures that the rest reuse."""
        self._were_late.append(cost_ms > BUDGET_MS)
        height = next((height for height in HEIGHTS if height < size[1]), None)
        if not height or sum(self._were_late) <= _MOST_LATE:
            return None
        self._were_late.clear()
        return round(size[0] * height / size[1]), height
