"""A screen's process waits here, and learns here that it is time to leave."""

import select
import signal
import socket

from pi_app.platform import local_socket, processes
from pi_app.platform.monotonic import now_ms

_PARENT_CHECK_MS = 500


class Lifetime:
    def __init__(self, is_attached: bool) -> None:
        self._has_parent_ended = processes.watch_parent() if is_attached else None
        self._is_ended = False
        self._bell, self._clapper = local_socket.wakeup_pair()
        signal.set_wakeup_fd(self._clapper.fileno(), warn_on_full_buffer=False)
        for number in processes.STOP_SIGNALS:
            signal.signal(number, lambda *_: self.end())

    @property
    def is_over(self) -> bool:
        return self._is_ended or bool(self._has_parent_ended and self._has_parent_ended())

    def end(self) -> None:
        self._is_ended = True

    def wait(self, until_ms: float, *sources: socket.socket | int | None) -> list[socket.socket | int]:
        """Until then, a signal or something to read. Returns the sources that have something."""
        span_ms = min(max(0, until_ms - now_ms()), _PARENT_CHECK_MS if self._has_parent_ended else 60_000)
        watched = [self._bell, *(source for source in sources if source is not None)]
        ready = select.select(watched, [], [], span_ms / 1000)[0]
        if self._bell in ready:
            self._bell.recv(64)
        return ready
