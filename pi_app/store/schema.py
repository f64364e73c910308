"""The database's tables. `user_version` counts the migrations that have run."""

import sqlite3
from contextlib import closing

from pi_app.store import versions

# Never edit a released step: add one, and a fixture of the old format in tests/store/formats.
MIGRATIONS = (
    """
    CREATE TABLE matches (
        id INTEGER PRIMARY KEY,  -- the order they began in; a Pi's date cannot be trusted for that
        key TEXT NOT NULL UNIQUE,
        began TEXT NOT NULL DEFAULT (datetime('now')),
        head TEXT NOT NULL
    );
    CREATE TABLE entries (
        match_key TEXT NOT NULL,
        place INTEGER NOT NULL,
        entry TEXT NOT NULL,
        PRIMARY KEY (match_key, place)
    );
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    """,
    # Format 2 has the same tables. Its rows name people by id, which format 1 would take for damage.
    "",
)
VERSION = len(MIGRATIONS)
_LAST_FORMAT = 100  # A higher number is damage.
# From format 2 on, `application_id` is this plus the format: a second copy of `user_version`.
_APPLICATION_ID = int.from_bytes(b"QR\0\0")


def version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def second_version(connection: sqlite3.Connection) -> int:
    stored = int(connection.execute("PRAGMA application_id").fetchone()[0])
    return stored - _APPLICATION_ID if stored else 1


def migrate(connection: sqlite3.Connection) -> None:
    for done in range(version(connection), VERSION):
        numbers = f"PRAGMA user_version = {done + 1}; PRAGMA application_id = {_APPLICATION_ID + done + 1};"
        connection.executescript(f"BEGIN; {MIGRATIONS[done]} {numbers} COMMIT;")


def is_newer(connection: sqlite3.Connection) -> bool:
    found = version(connection)
    return found <= _LAST_FORMAT and versions.is_newer(found, VERSION, second_version(connection))


def names(connection: sqlite3.Connection) -> set[str]:
    return {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}


def fits(connection: sqlite3.Connection) -> bool:
    """Whether it has exactly the tables and columns of its format."""
    columns = "SELECT m.name, c.* FROM sqlite_master m LEFT JOIN pragma_table_info(m.name) c ORDER BY 1, 2"
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript("".join(MIGRATIONS[: version(connection)]))
        return connection.execute(columns).fetchall() == model.execute(columns).fetchall()
