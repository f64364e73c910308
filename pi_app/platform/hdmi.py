"""What is plugged into the video ports. SDL looks only once, so the picture and the sound both ask here."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

ROOT = Path("/")


class Screen(NamedTuple):
    port: str
    edid: bytes
    sizes: tuple[tuple[int, int], ...]  # the one that it prefers comes first


def screens() -> tuple[Screen, ...]:
    """The connected ones, in the order in which SDL takes them."""
    return tuple(
        Screen(port.name.partition("-")[2], _read(port / "edid"), _sizes(_read(port / "modes")))
        for port in sorted(ROOT.glob("sys/class/drm/card*-*"))
        if _read(port / "status").strip() == b"connected"
    )


def has_owners_mode(screen: Screen) -> bool:
    return f"video={screen.port}:".encode() in _read(ROOT / "proc/cmdline")


def note_mode_set() -> None:
    """For the daemon, which cannot ask the display itself without taking it from the TV's process."""
    if file := os.environ.get("QUIZRING_MODE_FILE"):
        with suppress(OSError):
            Path(file).write_text(str(time.monotonic()))


def signal() -> object:
    """A value that changes when the HDMI port or mode does, after which sound must be reopened."""
    file = os.environ.get("QUIZRING_MODE_FILE")
    return screens(), _read(Path(file)) if file else b""


def _sizes(modes: bytes) -> tuple[tuple[int, int], ...]:
    """Without the interlaced ones, which end in an i."""
    return tuple((int(w), int(h)) for w, h in re.findall(rb"^(\d+)x(\d+)$", modes, re.MULTILINE))


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""
