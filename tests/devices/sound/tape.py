"""A speaker whose real mixer writes to a file, through SDL's disk driver."""

import time

import numpy as np
import soundfile

from pi_app.config import Sound
from pi_app.devices.sound import Speaker
from pi_app.devices.sound.cues import FILES
from pi_app.platform.sdl import pygame


def until(condition):
    give_up = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.002)


def ours(*names):
    return np.concatenate([soundfile.read(FILES[name])[0] for name in names])


def trimmed(signal):
    loud = np.flatnonzero(abs(signal) > 0.005)
    return signal[loud[0] : loud[-1] + 1] if len(loud) else signal[:0]


def find(heard, sound):
    """Where `sound` fits best, and how loud it is there."""
    size = 1 << (len(heard) + len(sound)).bit_length()
    fit = np.fft.irfft(np.fft.rfft(heard, size) * np.fft.rfft(sound, size).conj())
    return int(fit.argmax()), fit.max() / (sound @ sound)


def is_only(heard, sound, gain=1.0):
    at, _ = find(heard, sound)
    rest = np.pad(heard, (0, len(sound)))
    if at > len(heard):
        return False
    rest[at : at + len(sound)] -= gain * sound
    return abs(rest).max() < 0.003


class Tape:
    def __init__(self, path):
        self.path = path
        self.faults = []
        self.speaker = None

    def make(self, voices=None, **settings):
        self.speaker = Speaker(Sound(**{"volume": 100, **settings}), self.faults.append, voices)
        return self.speaker

    def open(self, **settings):
        self.make(**settings).open()
        return self.speaker

    def so_far(self):
        data = self.path.read_bytes() if self.path.exists() else b""
        return np.frombuffer(data, np.int16, len(data) // 2) / 32768

    def wait_for_sound(self):
        until(lambda: self.so_far().any())

    def heard(self):
        """Everything, once it has rung out."""
        until(self._has_rung_out)
        self.speaker.close()
        return self.so_far()

    def _has_rung_out(self):
        """The mixer says it is idle for a moment between a sound and the one queued after it."""
        if not pygame.mixer.get_init():
            return True
        if pygame.mixer.get_busy():
            return False
        size = self.path.stat().st_size
        until(lambda: not pygame.mixer.get_init() or self.path.stat().st_size > size + 4096)
        return not (pygame.mixer.get_init() and pygame.mixer.get_busy())
