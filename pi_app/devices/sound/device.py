"""Keeps the mixer open on the best output there is. These methods are slow: only one thread calls them."""

import logging
from contextlib import AbstractContextManager, suppress

from pi_app.devices.sound import libsdl, outputs
from pi_app.devices.sound.mixer import Mixer
from pi_app.devices.sound.outputs import Output
from pi_app.platform import hdmi
from pi_app.platform.sdl import pygame

log = logging.getLogger(__name__)


class Device:
    def __init__(self, wanted: str, lock: AbstractContextManager[bool]) -> None:
        """Whoever holds `lock` may use `mixer`: it is not closed under them."""
        self.mixer: Mixer | None = None
        self._wanted = wanted
        self._lock = lock
        self._known: list[Output] = []
        self._refused: dict[Output, str] = {}  # those better than the open one, and why
        self._rested: Output | None = None
        self._signal: object = None

    def connect(self) -> str | None:
        """Open, keep or change the output. Returns what is wrong, if anything."""
        if rested := self._rested:
            self._rested = None
            # Reopen the last output at once, since listing the outputs would delay the waiting cue.
            with suppress(pygame.error):
                self.mixer = self._open(rested)
                return self._complaint(rested)
        if self.mixer and not self._is_streaming():
            name = self.mixer.output.name
            self.disconnect()
            return f"lost the sound device: {name}"
        found, signal = outputs.ranked(self._wanted, *libsdl.survey()), hdmi.signal()
        if self.mixer and self._is_outdated(self.mixer.output, found, signal):
            self.disconnect()
        self._known, self._signal = found, signal
        if self.mixer:
            return self._complaint(self.mixer.output)
        self._refused = {}
        for output in found:
            try:
                self.mixer = self._open(output)
            except pygame.error as error:
                self._refused[output] = f"cannot open the sound device, {output.name}: {error}"
            else:
                log.info("Sound goes to %s", output.name)
                # Do not switch to another output of the same card.
                self._refused = {one: why for one, why in self._refused.items() if one.name != output.name}
                return self._complaint(output)
        return next(iter(self._refused.values()), "no speaker or TV is connected")

    def rest(self) -> bool:
        """Close the mixer, which costs CPU even in silence. False if something is still sounding."""
        with self._lock:
            mixer = self.mixer
            if not mixer or mixer.output.stays_open:
                return True
            if mixer.busy:
                return False
            self.mixer, self._rested = None, mixer.output
        mixer.close()
        return True

    def disconnect(self) -> None:
        with self._lock:
            mixer, self.mixer = self.mixer, None
        if mixer:
            mixer.close()

    def _open(self, output: Output) -> Mixer:
        return Mixer(output)

    def _is_streaming(self) -> bool:
        return libsdl.streaming()

    def _is_outdated(self, output: Output, found: list[Output], signal: object) -> bool:
        if output.is_hdmi and signal != self._signal:
            return True
        if found[:1] == [output]:
            self._refused = {}
            return False
        # They are tried beside the open one, which would click if it were closed for each try.
        return found != self._known or any(map(libsdl.opens, self._refused))

    def _complaint(self, output: Output) -> str | None:
        if why := next(iter(self._refused.values()), None):
            return f"{why}; sound goes to {output.name} meanwhile"
        if output.is_called(self._wanted):
            return None
        names = ", ".join(dict.fromkeys(known.name for known in self._known))
        return f'no working sound device has "{self._wanted}" in its name; there is {names}'
