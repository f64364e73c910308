"""One daemon for each state folder."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from pi_app.platform.errors import InputError

log = logging.getLogger(__name__)

LOCK_FILE = "daemon.lock"


class AlreadyRunning(InputError):
    pass


@contextmanager
def only_daemon(state_dir: Path) -> Iterator[None]:
    """Raises AlreadyRunning. The system releases the lock when the process ends, even in a crash."""
    # The daemon and a command may run as different users. The folder's own permissions protect the file.
    lock = FileLock(state_dir / LOCK_FILE, blocking=False, mode=0o666, thread_local=False)
    try:
        state_dir.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise AlreadyRunning(
            f"Quizring is already running on {state_dir}. Stop it, or choose another --state-dir"
        ) from None
    except OSError as error:
        log.warning("%s cannot be used, so nothing is being saved: %s", state_dir, error.strerror)
    try:
        yield
    finally:
        lock.release()
