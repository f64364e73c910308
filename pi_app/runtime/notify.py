"""Tells systemd that we are ready, and feeds its watchdog for as long as buttons and views still work."""

import logging
import os
import socket
from collections.abc import Callable
from contextlib import suppress
from math import inf

from pi_app.devices.buttons import edge_thread_lives

log = logging.getLogger(__name__)


class Notifier:
    def __init__(self, check_health: Callable[[float], object]) -> None:
        """`check_health` is given the time, and raises if the watchdog is to restart us."""
        self._check_health = check_health
        # Removed from the environment, so that child processes cannot notify systemd.
        address = os.environ.pop("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._every_ms = int(os.environ.pop("WATCHDOG_USEC", 0)) / 1000 / 3
        self._next_ms = -inf if address and self._every_ms else inf

    def tell(self, state: str) -> None:
        if self._address:
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
                sender.sendto(state.encode(), socket.MSG_DONTWAIT, self._address)

    def tick(self, now_ms: float) -> float:
        if now_ms >= self._next_ms:
            self._next_ms = now_ms + self._every_ms
            self._check_health(now_ms)
            if edge_thread_lives():
                self.tell("WATCHDOG=1")
            else:
                log.error("lgpio's thread has died; waiting for the watchdog to restart us")
        return self._next_ms
