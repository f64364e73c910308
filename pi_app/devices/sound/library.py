"""Which file each cue plays, the owner's before ours, and the decoded sounds. These outlive the mixer."""

import difflib
import io
import logging
import re
from collections.abc import Callable
from pathlib import Path

from pi_app.devices.sound import libsdl
from pi_app.devices.sound.cues import AUDIO, BED_BARS, CUES, FILES, PIP_MS, RATE_HZ, THEMES
from pi_app.devices.sound.voice.clip import Clip
from pi_app.platform.sdl import pygame

log = logging.getLogger(__name__)

SUFFIXES = (".wav", ".flac", ".ogg", ".mp3")
# A sound is held decoded, at about 0.1 MB a second.
MAX_CUE_S = 15
MAX_BED_S = 60
MAX_FILE_MB = 25

_MP3_PADDING_S = 0.1
_NAMES = ("bed", *CUES, *(f"{theme}-{cue}" for theme in THEMES for cue in CUES))
_LEFT_BY_FILE_MANAGERS = ("thumbs.db", "desktop.ini")


class Library:
    def __init__(self, folder: str) -> None:
        self._theirs = _owners_files(Path(folder).expanduser()) if folder else {}
        self._ours = FILES
        self._sounds: dict[Path, pygame.mixer.Sound] = {}
        self.songs: dict[tuple[str, ...], pygame.mixer.Sound] = {}  # the latest two
        self._pips: dict[int, pygame.mixer.Sound] = {}

    def loaded(self, cue: str, theme: str) -> pygame.mixer.Sound | None:
        """Never touches the disk."""
        return self._sounds.get(self._path(cue, theme))

    def load(self, cue: str, theme: str) -> pygame.mixer.Sound:
        while (path := self._path(cue, theme)) not in self._sounds:
            name = _name(path)
            if self._theirs.get(name) != path:
                self._sounds[path] = pygame.mixer.Sound(str(path))
                continue
            try:
                self._sounds[path] = _decode_within(path, MAX_BED_S if name == "bed" else MAX_CUE_S)
            except (pygame.error, OSError, ValueError) as error:
                log.warning("Not playing %s: %s", path, error)
                del self._theirs[name]
        return self._sounds[path]

    def load_songs(self, names: tuple[str, ...], read: Callable[[str], bytes | None]) -> None:
        """As one sound, with a pause after each. One whose pack has gone is left out."""
        if names not in self.songs:
            parts = (pygame.mixer.Sound(io.BytesIO(data)).get_raw() for data in map(read, names) if data)
            pause = bytes(2 * RATE_HZ)
            whole = pygame.mixer.Sound(buffer=pause.join(parts) or pause)
            self.songs = dict([*list(self.songs.items())[-1:], (names, whole)])

    @staticmethod
    def decode(clip: Clip) -> pygame.mixer.Sound:
        return (
            pygame.mixer.Sound(buffer=clip.data) if clip.is_raw else pygame.mixer.Sound(io.BytesIO(clip.data))
        )

    @property
    def has_own_bed(self) -> bool:
        return "bed" in self._theirs

    def pips(self, count: int) -> pygame.mixer.Sound | None:
        if count not in self._pips and (six := self.loaded("pips", "")):
            slot_bytes = 2 * RATE_HZ * PIP_MS // 1000
            self._pips[count] = pygame.mixer.Sound(buffer=six.get_raw()[: count * slot_bytes])
        return self._pips.get(count)

    def _path(self, cue: str, theme: str) -> Path:
        if cue in BED_BARS and (bed := self._theirs.get("bed")):
            return bed
        for files in (self._theirs, self._ours):
            if path := files.get(f"{theme}-{cue}") or files.get(cue):
                return path
        raise FileNotFoundError(f"{AUDIO / cue}.ogg is missing")


def _name(path: Path) -> str:
    """`Kneipenquiz_Start.WAV` is `kneipenquiz-start`. Windows may double the suffix."""
    return re.sub(r"[\s_-]+", "-", path.name.split(".")[0].strip().casefold())


def _owners_files(folder: Path) -> dict[str, Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        log.warning("Not playing the sounds in %s: %s", folder, error.strerror)
        return {}
    files: dict[str, Path] = {}
    for path in paths:
        if path.name.startswith(".") or path.name.casefold() in _LEFT_BY_FILE_MANAGERS:
            continue
        name = _name(path)
        if path.suffix.casefold() not in SUFFIXES:
            log.warning("Not playing %s: a sound must be one of %s", path, ", ".join(SUFFIXES))
        elif name not in _NAMES:
            guess = "".join(f"; did you mean {near}?" for near in difflib.get_close_matches(name, _NAMES, 1))
            log.warning("Not playing %s: no cue has that name%s", path, guess)
        elif name in files:
            log.warning("Not playing %s: %s has the same name", path, files[name].name)
        else:
            files[name] = path
    return files


def _decode_within(path: Path, limit_s: int) -> pygame.mixer.Sound:
    if not path.is_file():
        raise ValueError("it is not a file")
    if path.stat().st_size > MAX_FILE_MB * 1_000_000:
        raise ValueError(f"it is larger than {MAX_FILE_MB} MB")
    # Check the length first: an hour of MP3 would not fit in memory, and an empty WAV crashes SDL_mixer 2.8.
    _check_length(0 if _is_bare_header(path) else libsdl.length_s(path), limit_s)
    sound = pygame.mixer.Sound(str(path))
    _check_length(sound.get_length(), limit_s)
    return sound


def _is_bare_header(path: Path) -> bool:
    """A WAV whose copying was cut short still claims its full length."""
    with path.open("rb") as file:
        head = file.read(65_536)
    return head.startswith(b"RIFF") and len(head) < 65_536 and len(head.partition(b"data")[2]) < 256


def _check_length(length_s: float | None, limit_s: int) -> None:
    if length_s == 0:
        raise ValueError("it is empty, damaged or not a sound")
    if length_s and length_s > limit_s + _MP3_PADDING_S:
        raise ValueError(f"it lasts {length_s:.1f} s, and the limit is {limit_s} s")
