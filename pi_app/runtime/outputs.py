"""Update the ring and the servos from the table. Their failures are reported and never stop play."""

from collections.abc import Sequence
from contextlib import suppress
from math import inf
from typing import Protocol

from pi_app.api.leds import BLACK, Colour, LedPattern
from pi_app.devices.ring import Driver
from pi_app.engine import ring
from pi_app.engine.table import Table
from pi_app.runtime.faults import Faults

RETRY_MS = 2000


class Servos(Protocol):
    def turn(self, facing_table: Sequence[bool]) -> None: ...
    def limp(self) -> None: ...


class RingOutput:
    def __init__(self, driver: Driver, leds: int, faults: Faults) -> None:
        self.glow = LedPattern()
        self.written: list[Colour] = [BLACK] * leds
        self.next_ms = inf
        self._driver, self._faults = driver, faults
        self._is_stale = True
        self._retry_ms = -inf
        self._chosen: tuple[object, float] = (None, -inf)  # for which table and revision, and until when

    def update(self, table: Table, now_ms: float) -> None:
        if (table, table.revision) != self._chosen[0] or now_ms >= self._chosen[1]:
            self.glow, until_ms = table.ring(now_ms)
            self._chosen = ((table, table.revision), until_ms)
        if now_ms >= self._retry_ms:
            self._write(ring.frame(self.glow, now_ms, len(self.written)), now_ms)
        frame_ms = self._retry_ms if self._is_stale else ring.next_frame_ms(self.glow, now_ms)
        self.next_ms = min(frame_ms, self._chosen[1])

    def rewrite(self) -> None:
        self._is_stale = True

    def close(self) -> None:
        self._write([BLACK] * len(self.written), inf)
        with suppress(OSError):
            self._driver.close()

    def _write(self, frame: list[Colour], now_ms: float) -> None:
        if frame == self.written and not self._is_stale:
            return
        try:
            self._driver.show(frame)
        except Exception as error:  # spidev, lgpio and gpiozero share no base class
            self._is_stale, self._retry_ms = True, now_ms + RETRY_MS
            self._faults.set("ring", str(error) or type(error).__name__)
        else:
            self.written, self._is_stale = frame, False
            self._faults.set("ring", None)


class ServoOutput:
    def __init__(self, servos: Servos | None, podiums: int, faults: Faults) -> None:
        self.told = [False] * podiums
        self._servos, self._faults = servos, faults
        self._sent: list[bool] | None = []  # empty while limp, and None if it is not known

    def update(self, table: Table) -> None:
        facing = table.facing()
        wanted = [] if table.asleep else [podium in facing for podium in range(len(self.told))]
        if wanted == self._sent:
            return
        try:
            if self._servos and wanted:
                self._servos.turn(wanted)
            elif self._servos:
                self._servos.limp()
        except OSError as error:
            self._sent = None
            self._faults.set("servos", error.strerror or str(error))
        else:
            self.told, self._sent = wanted or self.told, wanted
            self._faults.set("servos", None)

    def resend(self) -> None:
        self._sent = None
