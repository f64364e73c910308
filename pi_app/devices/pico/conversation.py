"""The protocol over one open port, with no I/O: bytes and the time go in, bytes come out."""

import logging
from base64 import b64encode

from pi_app.devices.pico.lines import Reader, encode
from pi_app.devices.pico.presses import Presses

log = logging.getLogger(__name__)

VERSION = 1
HELLO_MS = 250
SERVOS_MS = 500
RING_RETRY_MS = 250
# Three missed heartbeats. Shorter than a hold, so a Pico that dies during a press causes no hold.
SILENT_MS = 700
RESTART_MS = 3000
# Ctrl-C, Ctrl-B, Ctrl-D: stop what runs, leave the raw prompt if there, and run main.py afresh.
RESTART = b"\r\x03\x02\x04"
_TAIL_BYTES = 400


class Conversation:
    def __init__(self, presses: Presses, token: int, now_ms: float) -> None:
        self.linked = False
        self.fault: str | None = None
        self._presses = presses
        # Tells the answer to this hello from old lines still in the Pico's buffer.
        self._token = token
        self._reader = Reader()
        self._tail = b""
        self._version = VERSION
        self._heard_ms = now_ms
        self._greeting_since_ms = now_ms
        self._restart_due_ms = now_ms
        self._line_due_ms = now_ms  # the next hello or, once linked, servos line
        self._pulses_us: tuple[int, ...] | None = None
        self._ring = b""
        self._frame = 0
        self._ring_retry_ms: float | None = None  # set while a frame is not yet shown

    def receive(self, data: bytes, now_ms: float) -> None:
        self._tail = (self._tail + data)[-_TAIL_BYTES:]
        for word, *args in self._reader.feed(data):
            if all(arg.isdecimal() for arg in args) and self._understand(word, [*map(int, args)], now_ms):
                self._heard_ms = now_ms

    def check(self, now_ms: float) -> None:
        """Detect a silent Pico.

        Call it after `receive`, so that a stall on the Pi is not blamed on the Pico.
        """
        if self.linked and now_ms - self._heard_ms >= SILENT_MS:
            log.warning("The Pico fell silent after %r", self._tail)
            self._unlink(now_ms)
            self.fault = self._cause()
        elif not self.linked and now_ms - self._greeting_since_ms >= SILENT_MS:
            self.fault = self._cause()

    def to_send(self, ring: bytes, pulses_us: tuple[int, ...], now_ms: float) -> bytes:
        """The bytes to send so that the Pico reaches this state."""
        if not self.linked:
            return self._greeting(now_ms)
        data = b""
        if pulses_us != self._pulses_us or now_ms >= self._line_due_ms:
            self._pulses_us, self._line_due_ms = pulses_us, now_ms + SERVOS_MS
            data += encode("servos", *pulses_us)
        # One frame at a time, so that none queue up in front of a slow Pico.
        if ring and (ring != self._ring if self._ring_retry_ms is None else now_ms >= self._ring_retry_ms):
            self._ring, self._ring_retry_ms = ring, now_ms + RING_RETRY_MS
            self._frame = (self._frame + 1) % 1000
            data += encode("ring", self._frame, b64encode(ring).decode())
        return data

    def _greeting(self, now_ms: float) -> bytes:
        if now_ms - self._heard_ms >= SILENT_MS and now_ms >= self._restart_due_ms:
            self._restart_due_ms, self._line_due_ms = now_ms + RESTART_MS, now_ms + HELLO_MS
            return RESTART
        if now_ms >= self._line_due_ms:
            self._line_due_ms = now_ms + HELLO_MS
            return encode("hello", VERSION, self._token)
        return b""

    def _understand(self, word: str, numbers: list[int], now_ms: float) -> bool:
        match word, numbers:
            case "waiting", [version, *_]:
                self._version = version
                if self.linked:
                    self._unlink(now_ms)
            case "ready", [token, ticks, count, _]:
                if token == self._token and not self.linked:
                    self.linked, self.fault, self._version, self._tail = True, None, VERSION, b""
                    self._pulses_us, self._ring, self._ring_retry_ms = None, b"", None
                    self._presses.begin(ticks, count, now_ms)
            case "beat", [ticks, count, levels]:
                if self.linked:
                    self._presses.beat(ticks, count, levels, now_ms)
            case "clock", [ticks_us]:
                if self.linked:
                    self._presses.fine.set(ticks_us, now_ms)
            case "began", [ticks_us]:
                self._presses.fine.began_us = ticks_us
            case "edge", [ticks, count, podium, (0 | 1) as down]:
                if self.linked:
                    self._presses.edge(ticks, count, podium, bool(down), now_ms)
            case "shown", [frame]:
                if frame == self._frame:
                    self._ring_retry_ms = None
            case _:
                return False
        return True

    def _unlink(self, now_ms: float) -> None:
        self.linked = False
        self._token += 1
        self._greeting_since_ms = self._line_due_ms = now_ms
        self._presses.forget_all()

    def _cause(self) -> str:
        if self._version != VERSION:
            return f"The Pico's firmware speaks protocol {self._version}, not {VERSION}: run `quizring flash`"
        if b">>>" in self._tail:
            return "The Pico is at its Python prompt: if it stays there, run `quizring flash`"
        return "The Pico does not answer: run `quizring flash`, or switch everything off and on"
