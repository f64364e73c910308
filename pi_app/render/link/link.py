"""A screen's line to the daemon, for the TV and the terminal alike. It reconnects by itself."""

import json
import socket
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from pathlib import Path

from pi_app.api.leds import LedPattern
from pi_app.api.view import View
from pi_app.engine.match.codec import revive
from pi_app.platform import local_socket
from pi_app.platform.monotonic import now_ms

RETRY_MS = 250


@dataclass(frozen=True)
class Showing:
    view: View
    at_ms: float
    glow: LedPattern
    down: list[str]  # buttons
    podiums: int
    mock: bool


class Link:
    def __init__(self, paths: list[Path]) -> None:
        self.showing: Showing | None = None  # the newest, kept while the daemon is lost
        self.lost_ms: float | None = None
        self.socket: socket.socket | None = None
        self._paths = paths
        self._heard = b""
        self._retry_ms = -inf

    @property
    def next_ms(self) -> float:
        return inf if self.socket else self._retry_ms

    def age_ms(self, at_ms: float) -> float:
        """How far a clock has run since it was sent. It stands still while the daemon is lost."""
        return (self.lost_ms or at_ms) - self.showing.at_ms if self.showing else 0

    def poll(self) -> bool:
        """Never blocks. Returns whether there is something new to show."""
        if not self.socket and now_ms() >= self._retry_ms:
            self._connect()
        before = self.showing, self.lost_ms
        try:
            self._read()
        except (OSError, ValueError, TypeError, AttributeError):
            self.close()
            if self.showing and not self.lost_ms:
                self.lost_ms = now_ms()
        return self.showing is not before[0] or self.lost_ms != before[1]

    def send(self, **message: object) -> None:
        """With no daemon a press is dropped: it must not happen by itself later."""
        if self.socket:
            with suppress(OSError):
                self.socket.sendall(json.dumps(message).encode() + b"\n")

    def close(self) -> None:
        if self.socket:
            self.socket.close()
        self.socket, self._heard, self._retry_ms = None, b"", now_ms() + RETRY_MS

    def _connect(self) -> None:
        with suppress(OSError):
            self.socket = local_socket.connect(self._paths, timeout_s=0)
        self._retry_ms = now_ms() + RETRY_MS

    def _read(self) -> None:
        while self.socket:
            try:
                data = self.socket.recv(1 << 16)
            except BlockingIOError:
                return
            if not data:
                raise ConnectionResetError
            *lines, self._heard = (self._heard + data).split(b"\n")
            if lines:
                message = json.loads(lines[-1])
                self.showing, self.lost_ms = revive(Showing, message), None
