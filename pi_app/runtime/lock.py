"""One daemon for each state folder."""

import fcntl
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pi_app.platform.errors import InputError

log = logging.getLogger(__name__)


class AlreadyRunning(InputError):
    pass


@contextmanager
def only_daemon(state_dir: Path) -> Iterator[None]:
    """Locks the folder itself, which needs no room on the disk and is let go by any kind of death."""
    try:
        state_dir.mkdir(parents=True, exist_ok=True)
        folder = os.open(state_dir, os.O_RDONLY)
    except OSError as error:
        log.warning("%s cannot be used, so nothing is being saved: %s", state_dir, error.strerror)
        yield
        return
    try:
        try:
            fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise AlreadyRunning(
                f"Quizring is already running on {state_dir}. Stop it, or choose another --state-dir"
            ) from None
        yield
    finally:
        os.close(folder)
