"""Mock parts that a script can break and mend."""

import errno
import os
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from pi_app.api.leds import Colour
from pi_app.config import Config, Sound
from pi_app.devices.ring import Driver
from pi_app.devices.sound import Speaker
from pi_app.devices.sound.voice import piper
from pi_app.engine.match.saved import Changes
from pi_app.runtime.outputs import Servos
from pi_app.runtime.parts import OnFault, Parts
from pi_app.simulate.usb import StandInBus
from pi_app.store.database import Database

if TYPE_CHECKING:
    from pi_app.devices.sound.device import Device

PARTS = ("ring", "sound", "servos", "disk")
CAUSE = "failed by the script"


class BreakableParts(Parts):
    def __init__(self, config: Config, state_dir: Path, now_ms: Callable[[], float]) -> None:
        super().__init__(replace(config, pins=replace(config.pins, backend="mock")), state_dir, now_ms)
        self.broken: set[str] = set()
        self.sounds: list[str] = []
        self.spoken: list[str] = []
        self.sounded_ms: dict[str, float] = {}  # when each cue was last played
        self.lit_ms: deque[float] = deque(maxlen=256)  # when the ring was written
        self.usb = StandInBus(now_ms)

    def ring(self, relay: Callable[[bytes], None] | None) -> Driver:
        return _Ring(super().ring(relay), self)

    def speaker(self, on_fault: OnFault) -> Speaker:
        return _Speaker(self.config.sound, on_fault, self)

    def record_speech(self, lines: list[str]) -> None:
        self.spoken += lines

    def servos(self, pico: Servos | None) -> Servos:
        return _Servos(pico, self.broken)

    def database(self) -> Database:
        return _Database(self.state_dir, self.broken)


class _Ring:
    def __init__(self, driver: Driver, parts: BreakableParts) -> None:
        self._driver, self._parts = driver, parts

    def show(self, frame: list[Colour]) -> None:
        if "ring" in self._parts.broken:
            raise OSError(errno.EIO, CAUSE)
        self._driver.show(frame)
        self._parts.lit_ms.append(self._parts.now_ms())

    def close(self) -> None:
        self._driver.close()


class _Servos:
    def __init__(self, pico: Servos | None, broken: set[str]) -> None:
        self._pico, self._broken = pico, broken

    def turn(self, facing_table: Sequence[bool]) -> None:
        if "servos" in self._broken:
            raise OSError(errno.EIO, CAUSE)
        if self._pico:
            self._pico.turn(facing_table)

    def limp(self) -> None:
        self.turn(())


class _Speaker(Speaker):
    def __init__(self, config: Sound, on_fault: OnFault, parts: BreakableParts) -> None:
        super().__init__(config, on_fault, parts.state_dir / piper.FOLDER)
        self._parts = parts

    def play(self, cue: str, theme: str, count: int = 0) -> None:
        if "sound" not in self._parts.broken:
            self._parts.sounds.append(cue)
        super().play(cue, theme, count)
        self._parts.sounded_ms[cue] = self._parts.now_ms()

    def _new_device(self) -> "Device":
        from pi_app.simulate.sound_card import BreakableDevice

        return BreakableDevice(self._config.device, self._lock, lambda: "sound" in self._parts.broken)


class _Database(Database):
    def __init__(self, state_dir: Path, broken: set[str]) -> None:
        super().__init__(state_dir)
        self._broken = broken

    def write(self, changes: Changes) -> None:
        if "disk" in self._broken:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        super().write(changes)
