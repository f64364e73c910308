"""The daemon's speaker. No method waits for a device or a disk, or raises.

Callers play straight into the open mixer. Everything slow (importing pygame, opening, decoding, closing)
happens on the speaker's thread, outside `_lock`.
"""

from __future__ import annotations

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pi_app.config import Sound
from pi_app.devices.sound import tension
from pi_app.devices.sound.announcer import Announcer
from pi_app.devices.sound.cues import BED_BARS, CUES, THEMES
from pi_app.devices.sound.voice.clip import Clip

if TYPE_CHECKING:
    from pi_app.devices.sound.device import Device
    from pi_app.devices.sound.library import Library
    from pi_app.devices.sound.mixer import Mixer

log = logging.getLogger(__name__)

CHECK_S = 3.0
# A cue that waited longer than this for the mixer would only confuse.
STALE_S = 1.0
_RINGING_OUT_S = 0.25


class _Waiting(NamedTuple):
    cue: str
    theme: str
    pips: int
    since_s: float


class _Songs(NamedTuple):
    names: tuple[str, ...]
    read: Callable[[str], bytes | None]


class Speaker:
    def __init__(
        self, config: Sound, on_fault: Callable[[str | None], None], voices: Path | None = None
    ) -> None:
        self.voices = voices
        self._config = config
        self._on_fault = on_fault
        self._fault: str | None = None
        self._gain = 0.0
        self._lock = threading.RLock()
        self._wakeup = threading.Event()
        self._thread: threading.Thread | None = None
        self._library: Library | None = None
        self._device: Device | None = None
        self.announcer = Announcer(self._rendered, voices)
        self._waiting: deque[_Waiting] = deque(maxlen=4)
        self._bar: str | None = None
        self._phrase: Clip | None = None
        self._songs: _Songs | None = None  # until they have started
        self._next_song: _Songs | None = None
        self._asleep = self._closed = False
        self.set_volume(0 if config.mute else config.volume)

    def start(self) -> None:
        """Open the mixer on a thread, which then loads the cues and watches the device."""
        if not self._thread:
            self._closed = False
            self._thread = threading.Thread(target=self._run, name="speaker", daemon=True)
            self._thread.start()

    def open(self) -> None:
        """Open the mixer here and now, and load cues as they are played. Call it again to retry."""
        with self._reporting():
            self._connect()

    def check(self) -> None:
        """Look at the device now, and not when that is next due."""
        if self._thread:
            self._wakeup.set()
        else:
            self.open()

    def close(self) -> None:
        self._closed = True
        self.announcer.close()
        self.hush()
        if self._thread:
            self._wakeup.set()
            self._thread.join(timeout=1)  # A hung device must not keep the daemon from stopping.
            self._thread = None
        elif self._device:
            self._device.disconnect()

    def play(self, cue: str, theme: str, count: int = 0) -> None:
        """`theme` is the game's id. `count` pips follow the cue."""
        if cue not in CUES:
            log.warning("There is no cue called %r", cue)
        elif self._gain:
            with self._reporting(), self._lock:
                pips = count if 1 <= count <= 6 else 0
                self._waiting.append(_Waiting(cue, theme, pips, time.monotonic()))
                self._catch_up()

    def bed(self, left_ms: float | None, total_ms: int) -> None:
        """Call about once a second while the clock runs, and with None when it stops."""
        with self._reporting(), self._lock:
            played = self._mixer.bars_played() if self._mixer else 0
            self._bar = None if left_ms is None else tension.bar(left_ms, total_ms, played)
            if self._bar:
                self._catch_up()
            elif self._mixer:
                self._mixer.end_bed()

    def play_songs(self, names: tuple[str, ...], read: Callable[[str], bytes | None]) -> None:
        """One after another, in place of any that play. `read` is called on the speaker's thread."""
        with self._reporting(), self._lock:
            if self._mixer:
                self._mixer.end_song()
            self._songs = _Songs(names, read) if names else None
            if names:
                self._catch_up()

    def prepare_song(self, name: str, read: Callable[[str], bytes | None]) -> None:
        self._next_song = _Songs((name,), read)
        self._wakeup.set()

    def set_volume(self, percent: int) -> None:
        with self._reporting(), self._lock:
            # Squared, 50 is 12 dB down and sounds about half as loud.
            self._gain = (min(max(percent, 0), 100) / 100) ** 2
            if self._mixer:
                self._mixer.set_gain(self._gain)

    def hush(self) -> None:
        """Fade out everything but the `sleep` cue."""
        self.announcer.cancel()
        with self._reporting(), self._lock:
            self._waiting.clear()
            self._bar = self._phrase = None
            if self._mixer:
                self._mixer.hush()

    def rest(self, asleep: bool) -> None:
        """Let go of the device once it is quiet. A cue played meanwhile opens it again and is heard."""
        self._asleep = asleep
        self._wakeup.set()

    def say(self, lines: Sequence[str], language: str, after_s: float = 0) -> None:
        with self._reporting(), self._lock:
            if self._gain and self.announcer.say(lines, language, after_s):
                self._end_phrase()

    def prepare(self, lines: list[str], language: str) -> None:
        """Prepare speech for these lines, in order."""
        with self._reporting():
            self.announcer.prepare(lines, language)

    def cut_off(self) -> None:
        with self._reporting(), self._lock:
            self.announcer.cancel()
            self._end_phrase()

    @property
    def _mixer(self) -> Mixer | None:
        return self._device.mixer if self._device else None

    def _end_phrase(self) -> None:
        self._phrase = None
        if self._mixer:
            self._mixer.end_phrase()

    def _rendered(self, clip: Clip | None, turn: int) -> None:
        with self._reporting(), self._lock:
            if turn != self.announcer.turn:
                return
            if not clip:
                if self._mixer:
                    self._mixer.duck(False)
            elif clip.is_raw and self._mixer and self._library:
                self._mixer.speak(self._library.decode(clip))
            else:
                self._phrase = clip
                self._catch_up()

    def _catch_up(self) -> None:
        if not self._thread:
            self._load_what_waits()
        if not self._play_what_waits():
            self._wakeup.set()

    def _play_what_waits(self) -> bool:
        """True if nothing is left for the thread to open or load."""
        with self._lock:
            while self._waiting and time.monotonic() - self._waiting[0].since_s > STALE_S:
                self._waiting.popleft()
            mixer, library = self._mixer, self._library
            if not (mixer and library):
                # A broken device is retried on schedule, not at every cue.
                return self._fault is not None
            while self._waiting:
                cue, theme, pips, _ = self._waiting[0]
                sound, then = library.loaded(cue, theme), library.pips(pips) if pips else None
                if not sound or (pips and not then):
                    return False
                self._waiting.popleft()
                mixer.play(cue, sound, then)
            if self._bar:
                if not (bar := library.loaded(self._bar, "")):
                    return False
                self._bar = None
                mixer.bed(bar, library.has_own_bed)
            if self._songs and (song := library.songs.get(self._songs.names)):
                self._songs = None
                mixer.play_song(song)
            return not (self._phrase or self._songs)

    def _load_what_waits(self) -> None:
        if not (self._mixer and self._library):
            return
        with self._lock:
            waiting, bar, clip = list(self._waiting), self._bar, self._phrase
        for cue, theme, pips, _ in waiting:
            self._library.load(cue, theme)
            if pips:
                self._library.load("pips", "")
        if bar:
            self._library.load(bar, "")
        if songs := self._songs or self._next_song:
            self._next_song = None if songs is self._next_song else self._next_song
            self._library.load_songs(*songs)
        if clip:
            phrase = self._library.decode(clip)
            with self._lock:
                if self._phrase is clip:
                    self._phrase = None
                    self._mixer.speak(phrase)

    def _new_device(self) -> Device:
        from pi_app.devices.sound.device import Device

        return Device(self._config.device, self._lock)

    def _connect(self) -> None:
        from pi_app.devices.sound.library import Library

        self._library = self._library or Library(self._config.folder)
        self._device = self._device or self._new_device()
        fault = self._device.connect()
        with self._lock:
            if self._mixer:
                self._mixer.set_gain(self._gain)
            else:
                self._bar = self._phrase = self._songs = None
        self._report(fault)

    def _run(self) -> None:
        # CUES begins with `start`, the first thing a table will want.
        unloaded = deque((cue, theme) for cue in (*CUES, "pips", *BED_BARS) for theme in THEMES)
        while not self._closed:
            self._wakeup.clear()
            wait_s: float | None = CHECK_S
            with self._reporting():
                self._load_what_waits()
                self._play_what_waits()
                if self._asleep and self._device and not (self._waiting or self._phrase):
                    wait_s = None if self._device.rest() else _RINGING_OUT_S
                else:
                    self._connect()
                    self._load(unloaded)
            if not self._closed:
                self._wakeup.wait(wait_s)
        if self._device:
            self._device.disconnect()

    def _load(self, unloaded: deque[tuple[str, str]]) -> None:
        while self._mixer and self._library and not self._closed:
            self._load_what_waits()
            self._play_what_waits()
            if not unloaded:
                break
            self._library.load(*unloaded.popleft())

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # A failure of sound must not stop the game.
            with self._lock:
                self._waiting.clear()
                self._bar = self._phrase = self._songs = None
            self._report(str(error) or type(error).__name__)

    def _report(self, fault: str | None) -> None:
        with self._lock:
            if fault != self._fault:
                self._fault = fault
                self._on_fault(fault)
