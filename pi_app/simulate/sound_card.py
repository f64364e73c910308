"""A sound device that a script can pull out. It is apart from the other parts because it imports pygame."""

from collections.abc import Callable
from contextlib import AbstractContextManager

from pi_app.devices.sound.device import Device
from pi_app.devices.sound.mixer import Mixer
from pi_app.devices.sound.outputs import Output
from pi_app.platform.sdl import pygame


class BreakableDevice(Device):
    def __init__(self, wanted: str, lock: AbstractContextManager[bool], is_out: Callable[[], bool]) -> None:
        super().__init__(wanted, lock)
        self._is_out = is_out

    def _open(self, output: Output) -> Mixer:
        if self._is_out():
            raise pygame.error("pulled out by the script")
        return super()._open(output)

    def _is_streaming(self) -> bool:
        return not self._is_out() and super()._is_streaming()
