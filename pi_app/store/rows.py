"""The rows that SQLite can still read in a save that may be damaged."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from pi_app.store import files, reading

Row = tuple[Any, ...]

_COLUMN_COUNTS = {"matches": 4, "entries": 3, "settings": 2}
_BYTES_PER_ROWID = 100  # Rows are several times larger, which allows for the rowids of replaced rows.


class Rows:
    def __init__(self, connection: sqlite3.Connection | None, file_bytes: int = 0) -> None:
        self._connection, self._highest_rowid = connection, file_bytes // _BYTES_PER_ROWID
        if connection:
            connection.text_factory = lambda data: data.decode(errors="replace")

    def of(self, table: str) -> Iterator[Row]:
        return (row[1:] for row in self._with_rowids(table) if len(row) - 1 == _COLUMN_COUNTS[table])

    def _with_rowids(self, table: str) -> Iterator[Row]:
        if not self._connection:
            return
        seen = set()
        with _ignoring_damage():
            for row in self._connection.execute(f"SELECT rowid, * FROM {table}"):
                seen.add(row[0])
                yield row
            return
        # A scan stops at the first bad page, but the rows behind it can still be asked for one by one.
        for rowid in range(1, self._highest_rowid + 1):
            if rowid not in seen:
                with _ignoring_damage():
                    yield from self._connection.execute(
                        f"SELECT rowid, * FROM {table} WHERE rowid = ?", (rowid,)
                    )


@contextmanager
def readable_rows(path: Path, scratch_parent: Path) -> Iterator[Rows]:
    """Never changes the file. Raises NewerSave, or one of `reading.FAILURES` if the disk fails."""
    if reading.is_whole_file(path):
        with reading.opened(path) as connection:
            yield Rows(connection)
        return
    # SQLite may discard a damaged log when it opens the file, so it is given a copy.
    with files.scratch(scratch_parent) as folder:
        copy = folder / path.name
        _copy_readable(path, copy)
        _copy_readable(files.log_of(path), files.log_of(copy))
        file_bytes = reading.size(copy) + reading.size(files.log_of(copy))
        with closing(sqlite3.connect(copy)) as connection:
            with _ignoring_damage():
                # With this, SQLite accepts a file that is cut short or has a damaged schema.
                connection.execute("PRAGMA writable_schema = ON")
            yield Rows(connection, file_bytes)


def _copy_readable(source: Path, target: Path) -> None:
    """A page that a failing card cannot read is left as zeros."""
    if not source.exists():
        return
    with source.open("rb", buffering=0) as original, target.open("wb") as copy:
        for start in range(0, reading.size(source), files.PAGE_BYTES):
            page = bytes(files.PAGE_BYTES)
            with suppress(OSError):
                original.seek(start)
                page = original.read(files.PAGE_BYTES)
            copy.write(page)


@contextmanager
def _ignoring_damage() -> Iterator[None]:
    try:
        yield
    except reading.FAILURES as error:
        if not reading.is_damage(error):
            raise
