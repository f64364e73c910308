"""Gathers the sound rows of several files, any of them damaged, into one database."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from pi_app.engine.match.codec import encode
from pi_app.engine.match.match import Match
from pi_app.engine.match.saved import Entry, Head
from pi_app.store import files, pages, reading, schema, wal
from pi_app.store.mending import Games, read_match, readable, sound_head
from pi_app.store.pages import Row
from pi_app.store.settings import read_setting

# The first sound version of a row wins. A match keeps its number unless another has taken it.
_ADD_MATCH = """
    INSERT OR IGNORE INTO matches
    VALUES ((SELECT ?1 WHERE ?1 BETWEEN 1 AND 1e9 AND ?1 NOT IN (SELECT id FROM matches)), ?2, ?3, ?4)
"""
# A single entry of no known match is more likely one whose key was hit.
_ADOPT_ENTRIES = """
    INSERT OR IGNORE INTO matches (key, head)
    SELECT match_key, '' FROM entries GROUP BY match_key HAVING count(*) > 1 ORDER BY min(rowid)
"""


def rebuild(target: Path, damaged: Path, copy: Path, games: Games) -> None:
    """Make `target` from all that reads in `damaged`, and fill its gaps from the automatic copy."""
    target.unlink(missing_ok=True)
    with closing(sqlite3.connect(target)) as connection:
        connection.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        schema.migrate(connection)
        with connection:
            doubtful = _add(connection, damaged, target.parent, games)
            own = connection.execute("SELECT key, head FROM matches").fetchall()
            with suppress(reading.NewerSave):
                doubtful += _add(connection, copy, target.parent, games)
            for key, text in own:
                total = json.loads(text)["total"]
                connection.execute("DELETE FROM entries WHERE match_key = ? AND place >= ?", (key, total))
            _add_doubtful(connection, doubtful)


def bring_home(connection: sqlite3.Connection, side: Path, scratch: Path, games: Games) -> None:
    """Add the matches that were saved beside the usual file. Doing it twice adds nothing."""
    with connection:
        own = _settings(connection)
        connection.execute("DELETE FROM settings")
        _add_doubtful(connection, _add(connection, side, scratch, games, keeps_numbers=False))
        beside = _settings(connection)
        merged = beside | own
        merged["people"] = beside.get("people", {}) | own.get("people", {})
        if "ledger" in own and "ledger" in beside:
            banned = {*own["ledger"].get("banned", ()), *beside["ledger"].get("banned", ())}
            merged["ledger"] = own["ledger"] | {"banned": sorted(banned)}
            for key in ("corrections", "accepted"):
                merged["ledger"][key] = beside["ledger"].get(key, {}) | own["ledger"].get(key, {})
        if "table" in own and "table" in beside:
            _share_table(connection, own["table"], beside["table"], games)
        connection.execute("DELETE FROM settings")
        connection.executemany(
            "INSERT INTO settings VALUES (?, ?)", [(n, encode(v)) for n, v in merged.items()]
        )


def _share_table(connection: sqlite3.Connection, own: Any, beside: Any, games: Games) -> None:
    """A match played beside comes onto the table, unless it would push off an unfinished one."""

    def played(key: str) -> Match | None:
        found = read_match(connection, key, games)
        match = found and Match(games[found.head.game], found.head, found.entries)
        return match if match and not match.is_untouched else None

    for game_id, key in beside["matches"].items():
        here = played(own["matches"].get(game_id, ""))
        if played(key) and (not here or here.is_over):
            own["matches"][game_id] = key
    if own["matches"].get(beside["game"]) == beside["matches"][beside["game"]]:
        own["game"] = beside["game"]


def _settings(connection: sqlite3.Connection) -> dict[str, Any]:
    found = {name: read_setting(name, text)[0] for name, text in connection.execute("SELECT * FROM settings")}
    return {name: value for name, value in found.items() if value is not None}


def _add(
    connection: sqlite3.Connection, path: Path, scratch: Path, games: Games, keeps_numbers: bool = True
) -> list[Row]:
    """Returns the matches and settings that do not read, for which another file may have better."""
    doubtful: dict[Row, None] = {}
    heads: dict[str, Row] = {}
    for number, *columns in _rows(path, scratch):
        first, second, third, fourth = (
            c.decode(errors="replace") if type(c) is bytes else c for c in columns
        )
        if isinstance(second, str) and (third, fourth) != (None, None):
            key, row = second, (number if keeps_numbers else None, second, str(third), str(fourth))
            if key not in heads and sound_head(key, fourth, games):
                heads[key] = row
            elif key not in heads:
                doubtful[row] = None
        elif isinstance(first, str) and isinstance(second, int):
            known = connection.execute(
                "SELECT 1 FROM entries WHERE match_key = ? AND place = ?", (first, second)
            )
            if not known.fetchone() and readable(Entry, third) is not None:
                connection.execute("INSERT INTO entries VALUES (?, ?, ?)", (first, second, third))
        elif isinstance(first, str) and isinstance(second, str):
            if read_setting(first, second)[1]:
                connection.execute("INSERT OR IGNORE INTO settings VALUES (?, ?)", (first, second))
            else:
                doubtful[first, second] = None
    connection.executemany(_ADD_MATCH, heads.values())
    return list(doubtful)


def _add_doubtful(connection: sqlite3.Connection, doubtful: list[Row]) -> None:
    for row in doubtful:
        # A key stands in its row and in the head. If they differ, the entries tell which was hit.
        head = readable(Head, row[-1])
        if head and connection.execute("SELECT 1 FROM entries WHERE match_key = ?", (head.key,)).fetchone():
            row = (row[0], head.key, *row[2:])
        connection.execute(
            _ADD_MATCH if len(row) == 4 else "INSERT OR IGNORE INTO settings VALUES (?, ?)", row
        )
    connection.execute(_ADOPT_ENTRIES)


def is_whole(path: Path) -> bool:
    with suppress(reading.DamagedSave), reading.opened(path) as connection:
        return not connection or reading.is_whole(connection)
    return False


def _rows(path: Path, scratch: Path) -> Iterator[Row]:
    if not is_whole(path) or wal.is_broken_off(path):
        with files.scratch(scratch) as folder:
            yield from pages.rows(path, folder / "pages")
        return
    with reading.opened(path) as connection:
        if connection:
            connection.text_factory = bytes
            yield from connection.execute("SELECT id, NULL, key, began, head FROM matches ORDER BY id")
            yield from connection.execute("SELECT 0, match_key, place, entry, NULL FROM entries")
            yield from connection.execute("SELECT 0, name, value, NULL, NULL FROM settings")
