"""How long a phone's link takes there and back. The server times it, so a phone's clock plays no part."""

from collections import deque

from pi_app.web.limits import LONGEST_ROUND_TRIP_MS, ROUND_TRIPS_KEPT


class RoundTrips:
    def __init__(self) -> None:
        self._spans_ms: deque[float] = deque(maxlen=ROUND_TRIPS_KEPT)
        self._sent_ms: float | None = None
        self._number = 0

    @property
    def longest_ms(self) -> float:
        """Of the last few, since any one trip may be as slow as the slowest."""
        return min(max(self._spans_ms, default=0), LONGEST_ROUND_TRIP_MS)

    def begin(self, now_ms: float) -> int:
        """Returns the number that the phone must send back."""
        self._number, self._sent_ms = self._number + 1, now_ms
        return self._number

    def end(self, number: int, now_ms: float) -> None:
        if number == self._number and self._sent_ms is not None:
            self._spans_ms.append(now_ms - self._sent_ms)
            self._sent_ms = None
