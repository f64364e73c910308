"""The database's tables. `user_version` counts the migrations that have run."""

import sqlite3
from contextlib import closing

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


def version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection) -> None:
    for done in range(version(connection), VERSION):
        connection.executescript(f"BEGIN; {MIGRATIONS[done]} PRAGMA user_version = {done + 1}; COMMIT;")


def names(connection: sqlite3.Connection) -> set[str]:
    return {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}


def fits(connection: sqlite3.Connection) -> bool:
    """Whether it has exactly the tables and columns of its format."""
    columns = "SELECT m.name, c.* FROM sqlite_master m LEFT JOIN pragma_table_info(m.name) c ORDER BY 1, 2"
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript("".join(MIGRATIONS[: version(connection)]))
        return connection.execute(columns).fetchall() == model.execute(columns).fetchall()
