"""Moves a checked backup into place. It only renames, so it can resume after a power cut.

Only whoever holds the state folder's lock may `take_over`: the daemon if one runs, or else the command.
"""

from contextlib import suppress
from pathlib import Path

from pi_app.api.words import _
from pi_app.games import GAMES
from pi_app.platform import disks
from pi_app.platform.errors import InputError
from pi_app.store import files
from pi_app.store.files import COPY_FILE, FILE, SIDE_FILE

FOLDERS = ("packs", *sorted({folder for game in GAMES.values() for folder in game.files}))
NEW = "new"

_WAITING = "restoring"
_COMING_IN = "coming-in"  # what NEW is called once all that it replaces is out of the way


def offer(staged: Path, state_dir: Path) -> None:
    """`staged` holds the backup's files in NEW."""
    if is_waiting(state_dir):
        raise InputError(_("Another backup is being restored. Start Quizring again to finish that"))
    for folder in (*(path for path in (staged / NEW).iterdir() if path.is_dir()), staged / NEW, staged):
        disks.sync(folder)
    # The daemon may be another user than the command, in the state folder's group.
    for path in (staged, *staged.rglob("*")):
        path.chmod(path.stat().st_mode | state_dir.stat().st_mode & (0o070 if path.is_dir() else 0o060))
    staged.rename(state_dir / _WAITING)
    disks.sync(state_dir)


def is_waiting(state_dir: Path) -> bool:
    return (state_dir / _WAITING).is_dir()


def take_over(state_dir: Path) -> None:
    """What was here is kept in `before-restore-1` (2, 3...). Raises OSError."""
    waiting = state_dir / _WAITING
    if (waiting / NEW).exists():
        saves = (file for name in (FILE, SIDE_FILE, COPY_FILE) for file in files.with_logs(state_dir / name))
        for path in (*saves, *(state_dir / folder for folder in FOLDERS)):
            with suppress(FileNotFoundError):
                path.rename(waiting / path.name)
        disks.sync(state_dir)
        (waiting / NEW).rename(waiting / _COMING_IN)
        disks.sync(waiting)
    if (waiting / _COMING_IN).exists():
        for path in list((waiting / _COMING_IN).iterdir()):
            path.rename(state_dir / path.name)
        (waiting / _COMING_IN).rmdir()
    if any(waiting.iterdir()):
        waiting.rename(files.unused(state_dir / "before-restore"))
    else:
        waiting.rmdir()
    disks.sync(state_dir)
