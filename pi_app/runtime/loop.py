"""A loop that sleeps until there is input or a deadline. It uses `select` for its microsecond timeouts."""

import logging
import select
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Protocol

from pi_app.platform.local_socket import wakeup_pair
from pi_app.platform.monotonic import now_ms

log = logging.getLogger(__name__)

# Linux lets a timeout run 0.1% over, so a long sleep stops short and is finished with a brief one.
_LONG_SLEEP_MS = 200
# Waking takes a tenth of a millisecond or more, so the last of the wait for a sharp deadline is spent awake.
_AWAKE_MS = 0.4
_AFTER_ERROR_MS = 100


class Pollable(Protocol):
    def fileno(self) -> int: ...


class Loop:
    def __init__(self) -> None:
        self.readers: dict[Pollable, Callable[[], None]] = {}
        self.writers: dict[Pollable, Callable[[], None]] = {}
        self.sharp_ms = inf  # the next deadline that a player could notice being late
        self._posted: deque[Callable[[], object]] = deque()
        self._wakeup_read, self._wakeup_write = wakeup_pair()
        self._is_stopping = False

    @property
    def wakeup_fd(self) -> int:
        """A byte written here wakes the loop."""
        return self._wakeup_write.fileno()

    def post(self, work: Callable[[], object]) -> None:
        """From any thread, or a signal handler."""
        self._posted.append(work)
        with suppress(BlockingIOError):
            self._wakeup_write.send(b".")

    def stop(self) -> None:
        self._is_stopping = True
        self.post(lambda: None)

    def run(self, tick: Callable[[float], float]) -> None:
        """Call `tick` with the time after each waking. It returns when it next wants to be called."""
        while not self._is_stopping:
            try:
                now = now_ms()
                while self._posted:
                    self._posted.popleft()()
                self._sleep(tick(now))
            except Exception:  # A bug in one move must not stop the daemon.
                log.exception("Something went wrong; play goes on")
                time.sleep(_AFTER_ERROR_MS / 1000)

    def _sleep(self, until_ms: float) -> None:
        waits_for: list[Pollable] = [self._wakeup_read, *self.readers]
        wake_ms = min(until_ms, self.sharp_ms - _AWAKE_MS)
        while True:
            wait_ms = max(0, wake_ms - now_ms())
            wait_s = wait_ms / 1000 * (0.99 if wait_ms > _LONG_SLEEP_MS else 1)
            readable, writable, _ = select.select(
                waits_for, self.writers, [], None if wait_s == inf else wait_s
            )
            if readable or writable or now_ms() >= until_ms:
                break
        for source in readable:
            if source is self._wakeup_read:
                self._wakeup_read.recv(4096)
            elif reader := self.readers.get(source):
                reader()
        for sink in writable:
            if writer := self.writers.get(sink):
                writer()
