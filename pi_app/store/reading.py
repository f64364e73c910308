"""Opens a save without changing it or its folder, and tells damage from a disk that is only busy."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from pi_app.store import schema
from pi_app.store.files import COPY_FILE, EMPTY_LOG_BYTES, FILE, PAGE_BYTES, log_of

_FIRST_COMMIT_BYTES = 8 * PAGE_BYTES  # in the log: the empty tables
_NOT_THE_FILES_FAULT = {
    getattr(sqlite3, f"SQLITE_{name}")
    for name in ("BUSY", "LOCKED", "IOERR", "FULL", "CANTOPEN", "PERM", "READONLY", "PROTOCOL", "INTERRUPT")
}


class NewerSave(Exception):
    def __str__(self) -> str:
        return "it is from a newer release of Quizring"


class DamagedSave(Exception):
    """The file can be opened, but what is in it is no save."""


# SQLite's message may quote damaged bytes, and then it is Python that fails to read the message.
FAILURES = (OSError, sqlite3.Error, UnicodeDecodeError, MemoryError)


def is_damage(error: BaseException) -> bool:
    """Whether the fault is in the file, as against a disk that is full, busy or away."""
    code = getattr(error, "sqlite_errorcode", None)
    return not isinstance(error, OSError) if code is None else code & 0xFF not in _NOT_THE_FILES_FAULT


def size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


@contextmanager
def opened(path: Path, is_start: bool = False) -> Iterator[sqlite3.Connection | None]:
    """A read-only snapshot, or None if nothing is saved. Raises NewerSave, DamagedSave or OSError."""
    if size(log_of(path)) > EMPTY_LOG_BYTES and not size(path):
        raise DamagedSave("only its log is left")  # SQLite would delete that log
    if not size(path):
        yield None
        return
    try:
        with ExitStack() as stack:
            connection = stack.enter_context(closing(sqlite3.connect(_uri(path, is_start, stack), uri=True)))
            connection.execute("BEGIN")
            version = schema.version(connection)
            if schema.is_newer(connection):
                raise NewerSave
            if not 0 < version <= schema.VERSION and schema.names(connection):
                raise DamagedSave("it has no known format")
            if not version and size(log_of(path)) > _FIRST_COMMIT_BYTES:
                raise DamagedSave("its log does not read")
            yield connection if version else None
    except FAILURES as error:
        raise (DamagedSave if is_damage(error) else OSError)(str(error)) from error


def is_whole(connection: sqlite3.Connection) -> bool:
    """Whether every page and index is in order. It reads the whole file."""
    try:
        return schema.fits(connection) and connection.execute("PRAGMA integrity_check(1)").fetchall() == [
            ("ok",)
        ]
    except FAILURES as error:
        if is_damage(error):
            return False
        raise


def is_whole_file(path: Path) -> bool:
    with suppress(DamagedSave), opened(path) as connection:
        return not connection or is_whole(connection)
    return False


def has_lost_matches(state_dir: Path) -> bool:
    """Whether the save lacks the newest match of its automatic copy, after a power cut.

    SQLite reads a damaged log only as far as the damage, and reports no error.
    """
    if not size(log_of(state_dir / FILE)):
        return False
    newest = None
    with suppress(NewerSave, DamagedSave, OSError), opened(state_dir / COPY_FILE) as copy:
        newest = copy and copy.execute("SELECT key FROM matches ORDER BY id DESC").fetchone()
    if not newest:
        return False
    with opened(state_dir / FILE) as save:
        return not (save and save.execute("SELECT 1 FROM matches WHERE key = ?", newest).fetchone())


def _uri(path: Path, is_start: bool, stack: ExitStack) -> str:
    """A URI that opens the file without changing its log. Only a start may rewrite the log's index."""
    if size(log_of(path)) <= EMPTY_LOG_BYTES:
        return f"{path.resolve().as_uri()}?immutable=1"
    if is_start:
        return f"{path.resolve().as_uri()}?mode=ro"
    if Path(f"{path}-shm").exists():
        return f"{path.resolve().as_uri()}?mode=ro&readonly_shm=1"
    from shutil import copyfile
    from tempfile import TemporaryDirectory

    # A log with no index has no writer either, so the two can be copied.
    folder = Path(stack.enter_context(TemporaryDirectory(prefix="quizring-")))
    for file in (path, log_of(path)):
        copyfile(file, folder / file.name)
    return (folder / path.name).as_uri()
