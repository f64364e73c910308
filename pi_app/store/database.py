"""The file that matches are saved in. A damaged one is kept, and its readable rows go into a new one."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pi_app.engine.match.codec import encode
from pi_app.engine.match.saved import Changes
from pi_app.games import GAMES
from pi_app.platform import disks
from pi_app.store import files, reading, schema
from pi_app.store.files import COPY_FILE, FILE, SIDE_FILE
from pi_app.store.mending import Games

log = logging.getLogger(__name__)


def write_rows(connection: sqlite3.Connection, changes: Changes) -> None:
    connection.executemany(
        "INSERT OR REPLACE INTO entries VALUES (?, ?, ?)",
        [(key, place, encode(entry)) for (key, place), entry in changes.entries.items()],
    )
    for key, head in changes.heads.items():
        connection.execute(
            "INSERT INTO matches (key, head) VALUES (?, ?)"
            " ON CONFLICT (key) DO UPDATE SET head = excluded.head",
            (key, encode(replace(head, written_by=(head.game, head.now.version)))),
        )
        connection.execute("DELETE FROM entries WHERE match_key = ? AND place >= ?", (key, head.total))
    connection.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", changes.settings.items())


class Database:
    def __init__(self, state_dir: Path) -> None:
        self.path = state_dir / FILE
        self.was_damaged = False
        self.games: Games = GAMES
        self._is_checked = False
        self._connection: sqlite3.Connection | None = None

    @property
    def is_side_file(self) -> bool:
        return self.path.name == SIDE_FILE

    def write(self, changes: Changes) -> None:
        """Write the changes in one transaction. Raises one of `reading.FAILURES`."""
        try:
            with self.connect() as connection:
                write_rows(connection, changes)
        except reading.FAILURES:
            self.close()
            raise

    def mend(self, cause: str) -> None:
        """Put a sound file in the place of this one, which is kept. Raises one of `reading.FAILURES`."""
        from pi_app.store import rebuilding

        self.close()
        self.was_damaged = True
        folder = self.path.parent
        folder.mkdir(parents=True, exist_ok=True)
        with files.scratch(folder) as scratch:
            copy = scratch / "none" if self.is_side_file else folder / COPY_FILE
            rebuilding.rebuild(scratch / FILE, self.path, copy, self.games)
            disks.sync(scratch / FILE)
            (scratch / FILE).replace(self._mended)
        disks.sync(folder)
        log.warning("%s is damaged (%s), and is kept as %s", self.path, cause, self._swap().name)

    def finish_mending(self) -> None:
        """Complete a `mend` that a power cut interrupted."""
        if self._mended.exists():
            self.was_damaged = True
            self._swap()

    def is_whole(self, must_stop: Callable[[], bool]) -> bool:
        """Run SQLite's integrity check, once per run. If it is interrupted, return True and retry later."""
        if self._is_checked or not reading.size(self.path):
            return True
        connection = self.connect()
        connection.set_progress_handler(must_stop, 10_000)
        try:
            self._is_checked = reading.is_whole(connection)
        except sqlite3.OperationalError:
            return True
        finally:
            connection.set_progress_handler(None, 0)
        return self._is_checked

    def keep_copy(self, must_stop: Callable[[], bool]) -> None:
        from pi_app.store import recent

        copy = self.path.with_name(COPY_FILE)
        if self.is_side_file or not reading.size(self.path):
            return
        try:
            recent.refresh(self.connect(), copy, self.games, must_stop)
        except reading.FAILURES as error:
            log.warning("%s is not up to date: %s", copy, error)
            with suppress(*reading.FAILURES):
                if reading.is_damage(error) and reading.is_whole(self.connect()):
                    copy.unlink()

    def finish(self) -> None:
        """Close, and leave no log: SQLite would apply it to a backup that was copied here."""
        with suppress(*reading.FAILURES):
            if files.log_of(self.path).exists() and reading.size(self.path):
                self.connect().execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self.close()

    def close(self) -> None:
        if self._connection:
            with suppress(sqlite3.Error):
                self._connection.close()
            self._connection = None

    @property
    def _mended(self) -> Path:
        return self.path.with_suffix(".mended")

    def _swap(self) -> Path:
        aside = files.set_aside(self.path)
        self._mended.rename(self.path)
        disks.sync(self.path.parent)
        return aside

    def connect(self) -> sqlite3.Connection:
        if self._connection and not reading.size(self.path):
            raise sqlite3.DatabaseError("the save has been removed")
        if self._connection is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not reading.size(self.path) and reading.size(files.log_of(self.path)) > files.EMPTY_LOG_BYTES:
                raise sqlite3.DatabaseError("only the save's log is left")
            # One thread writes at a time, but the last write is made by whoever shuts down.
            connection = sqlite3.connect(self.path, check_same_thread=False)
            try:
                if schema.is_newer(connection):
                    raise OSError("the save is from a newer release")
                if schema.version(connection) > schema.VERSION:
                    raise sqlite3.DatabaseError("the save has no known format")
                connection.execute("PRAGMA journal_mode = WAL")
                connection.execute("PRAGMA synchronous = FULL")
                connection.execute("PRAGMA cache_size = -256")
                schema.migrate(connection)
            except BaseException:
                connection.close()
                raise
            self._connection = connection
        return self._connection
