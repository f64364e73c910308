"""Builds a sound database from the readable rows of a damaged one, and from the automatic copy."""

import json
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from pi_app.engine.match.saved import Entry, Head
from pi_app.store import reading, schema
from pi_app.store.mending import Games, is_worth_keeping, readable
from pi_app.store.rows import Row, readable_rows
from pi_app.store.settings import read_setting

# The first sound version of a row wins. A match keeps its number unless another has taken it.
_ADD_MATCH = """
    INSERT OR IGNORE INTO matches
    VALUES ((SELECT ?1 WHERE ?1 BETWEEN 1 AND 1e9 AND ?1 NOT IN (SELECT id FROM matches)), ?2, ?3, ?4)
"""
_ADD_SETTING = "INSERT OR IGNORE INTO settings VALUES (?, ?)"
# Gives entries whose match has no row an empty one. A lone entry more likely has a damaged key.
_ADD_MISSING_MATCHES = """
    INSERT OR IGNORE INTO matches (key, head)
    SELECT match_key, '' FROM entries GROUP BY match_key HAVING count(*) > 1 ORDER BY min(rowid)
"""


def rebuild(target: Path, damaged: Path, copy: Path, games: Games) -> None:
    target.unlink(missing_ok=True)
    with closing(sqlite3.connect(target)) as connection:
        connection.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        schema.migrate(connection)
        with connection:
            unsound = add_sound_rows(connection, damaged, target.parent, games)
            own = connection.execute("SELECT key, head FROM matches").fetchall()
            with suppress(reading.NewerSave):
                unsound += add_sound_rows(connection, copy, target.parent, games)
            for key, text in own:  # The copy may have entries that were undone and replaced since.
                total = json.loads(text)["total"]
                connection.execute("DELETE FROM entries WHERE match_key = ? AND place >= ?", (key, total))
            add_unsound_rows(connection, unsound)


def add_sound_rows(
    connection: sqlite3.Connection, path: Path, scratch: Path, games: Games, keeps_numbers: bool = True
) -> list[Row]:
    """Returns the unsound matches and settings, since another file may have sound versions of them."""
    unsound: list[Row] = []
    with readable_rows(path, scratch) as rows:
        for number, key, began, head in rows.of("matches"):
            if not isinstance(key, str):
                continue
            row = (number if keeps_numbers else None, key, str(began), str(head))
            if is_worth_keeping(key, row[-1], games):
                connection.execute(_ADD_MATCH, row)
            else:
                unsound.append(row)
        for key, place, entry in rows.of("entries"):
            if isinstance(key, str) and isinstance(place, int) and readable(Entry, entry) is not None:
                connection.execute("INSERT OR IGNORE INTO entries VALUES (?, ?, ?)", (key, place, entry))
        for name, text in rows.of("settings"):
            if not (isinstance(name, str) and isinstance(text, str)):
                continue
            if read_setting(name, text)[1]:
                connection.execute(_ADD_SETTING, (name, text))
            else:
                unsound.append((name, text))
    return unsound


def add_unsound_rows(connection: sqlite3.Connection, unsound: list[Row]) -> None:
    """Where no sound version was found, a part of the row may still be usable."""
    for row in unsound:
        # A key is stored in its column and in the head. If they differ, the entries show which is right.
        head = readable(Head, row[-1])
        if head and connection.execute("SELECT 1 FROM entries WHERE match_key = ?", (head.key,)).fetchone():
            row = (row[0], head.key, *row[2:])
        connection.execute(_ADD_MATCH if len(row) == 4 else _ADD_SETTING, row)
    connection.execute(_ADD_MISSING_MATCHES)
