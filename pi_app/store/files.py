"""The names in the state folder, and moving a database with all that belongs to it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

FILE = "quizring.db"
# Where this release saves while the usual file is a later release's, or cannot be opened.
# Every format uses this name, so that a later release finds what an earlier one saved there.
SIDE_FILE = "quizring-format-1.db"
COPY_FILE = "recent-copy.db"

PAGE_BYTES = 4096
EMPTY_LOG_BYTES = 32  # only its header

_SCRATCH = ".unfinished-"
_ABANDONED_S = 24 * 3600


def log_of(path: Path) -> Path:
    """SQLite's write-ahead log, which holds the latest play after a power cut."""
    return Path(f"{path}-wal")


def with_logs(path: Path) -> list[Path]:
    """The database and its logs. Logs come first, since SQLite applies a leftover one to a new file."""
    return [Path(f"{path}{suffix}") for suffix in ("-journal", "-wal", "-shm", "")]


def unused(path: Path) -> Path:
    """The path with the first unused suffix of -1, -2 and so on."""
    places = (Path(f"{path}-{number}") for number in count(1))
    return next(place for place in places if not any(file.exists() for file in with_logs(place)))


def set_aside(path: Path) -> Path:
    aside = unused(Path(f"{path}.unreadable"))
    for old, new in zip(with_logs(path), with_logs(aside), strict=True):
        with suppress(FileNotFoundError):
            old.rename(new)
    return aside


@contextmanager
def scratch(folder: Path) -> Iterator[Path]:
    """A folder to work in, on the same disk: a Pi may keep /tmp in its small memory."""
    from shutil import rmtree
    from tempfile import TemporaryDirectory

    for left in folder.glob(f"{_SCRATCH}*"):
        with suppress(OSError):
            if abs(time.time() - left.stat().st_mtime) > _ABANDONED_S:
                rmtree(left)
    with TemporaryDirectory(prefix=_SCRATCH, dir=folder, ignore_cleanup_errors=True) as name:
        yield Path(name)
