"""The automatic copy: the settings and the matches, from which `rebuilding` fills gaps.

Only what is sound goes in, so damage to the save never spreads to its copy.
"""

import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from pi_app.store import reading, schema
from pi_app.store.files import PAGE_BYTES
from pi_app.store.mending import Games, read_head, read_match
from pi_app.store.settings import read_setting
from pi_app.store.versions import is_of_missing_game

LIMIT_BYTES = 512 << 20
_SPARE_BYTES = 32 << 20  # of the disk, which the copy leaves for the save
_MATCH = "SELECT key, began, head FROM matches WHERE id = ?"


def refresh(save: sqlite3.Connection, path: Path, games: Games, must_stop: Callable[[], bool]) -> None:
    """Copy what has changed, newest first and a match at a time, until `must_stop`."""
    with closing(sqlite3.connect(path)) as copy:
        schema.migrate(copy)
        copy.execute(f"PRAGMA max_page_count = {LIMIT_BYTES // PAGE_BYTES}")
        with copy:
            rows = save.execute("SELECT name, value FROM settings").fetchall()
            sound = [row for row in rows if read_setting(*row)[1]]
            copy.executemany("REPLACE INTO settings VALUES (?, ?)", sound)
        for (number,) in save.execute("SELECT id FROM matches ORDER BY id DESC").fetchall():
            if must_stop():
                return
            key, began, head = save.execute(_MATCH, (number,)).fetchone() or (None, None, None)
            if not key or copy.execute("SELECT head FROM matches WHERE key = ?", (key,)).fetchone() == (
                head,
            ):
                continue
            entries = save.execute("SELECT * FROM entries WHERE match_key = ?", (key,))
            size = save.execute("SELECT total(length(entry)) FROM entries WHERE match_key = ?", (key,))
            # Pages are seldom full, so a match may take twice its size.
            needed = 2 * int(size.fetchone()[0]) + 16 * PAGE_BYTES
            if needed > LIMIT_BYTES // 2 or not _is_sound(save, key, games):
                continue
            if shutil.disk_usage(path.parent).free < needed + _SPARE_BYTES:
                return
            with copy:
                _forget(copy, key)
                if not _make_room(copy, needed, number):
                    copy.rollback()
                    return
                copy.execute("REPLACE INTO matches VALUES (?, ?, ?, ?)", (number, key, began, head))
                copy.executemany("INSERT INTO entries VALUES (?, ?, ?)", entries)


def _is_sound(save: sqlite3.Connection, key: str, games: Games) -> bool:
    if is_of_missing_game(read_head(save, key), games):
        return True
    with suppress(reading.NewerSave):
        return bool((found := read_match(save, key, games)) and not found.lost)
    return False


def _make_room(copy: sqlite3.Connection, needed: int, number: int) -> bool:
    """Drop matches older than this one until it fits."""
    used = "SELECT page_count - freelist_count FROM pragma_page_count, pragma_freelist_count"
    while copy.execute(used).fetchone()[0] * PAGE_BYTES + needed > LIMIT_BYTES:
        oldest = copy.execute("SELECT key FROM matches WHERE id < ? ORDER BY id", (number,)).fetchone()
        if not oldest:
            return False
        _forget(copy, oldest[0])
    return True


def _forget(copy: sqlite3.Connection, key: str) -> None:
    copy.execute("DELETE FROM matches WHERE key = ?", (key,))
    copy.execute("DELETE FROM entries WHERE match_key = ?", (key,))
