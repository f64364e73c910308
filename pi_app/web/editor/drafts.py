"""What the editor keeps beside a pack, in one SQLite file.

A pack is rewritten whole, which is too slow for every keystroke. So edits wait here, and what a pack has
no place for stays here: half-written questions, their pictures and empty rounds.
"""

import json
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from pi_app.questions.pack import DRAFT_SUFFIX, PACK_ID, owned_ids
from pi_app.web.editor.edits import Edit

_UNUSED_S = 24 * 3600  # a picture is sent before the edit that names it
_TABLES = """
    CREATE TABLE IF NOT EXISTS edits (number INTEGER PRIMARY KEY AUTOINCREMENT, edit TEXT);
    CREATE TABLE IF NOT EXISTS kept (edit TEXT);
    CREATE TABLE IF NOT EXISTS keys (card INTEGER PRIMARY KEY, key TEXT);
    CREATE TABLE IF NOT EXISTS media (name TEXT PRIMARY KEY, data BLOB, added REAL);
"""


class Draft:
    """Every method may raise `sqlite3.Error`. None is for the daemon's loop or the web thread."""

    def __init__(self, folder: Path, pack_id: str) -> None:
        self.path = folder / f"{pack_id}{DRAFT_SUFFIX}"

    def add(self, edits: list[Edit]) -> None:
        with self._changing() as database:
            database.executemany("INSERT INTO edits (edit) VALUES (?)", zip(map(json.dumps, edits)))

    def add_media(self, name: str, data: bytes) -> None:
        with self._changing() as database:
            database.execute("REPLACE INTO media VALUES (?, ?, ?)", (name, data, time.time()))

    def media(self, name: str) -> bytes | None:
        return next((data for (data,) in self._rows("SELECT data FROM media WHERE name = ?", name)), None)

    def waiting(self) -> dict[int, Edit]:
        """The edits that the pack lacks, by number."""
        return {number: json.loads(edit) for number, edit in self._rows("SELECT * FROM edits ORDER BY 1")}

    def kept(self) -> list[Edit]:
        return [json.loads(edit) for (edit,) in self._rows("SELECT edit FROM kept ORDER BY rowid")]

    def title(self) -> str:
        edits = (*self.kept()[:1], *self.waiting().values())
        return next((edit["title"] for edit in reversed(edits) if "title" in edit), "")

    def keys(self) -> dict[int, str]:
        """By card id. An id follows the card's words, but an open page goes on using the old key."""
        return dict(self._rows("SELECT * FROM keys"))

    def note_keys(self, keys: dict[int, str]) -> None:
        with self._changing() as database:
            database.executemany("REPLACE INTO keys VALUES (?, ?)", keys.items())

    def settle(self, last: int, kept: list[Edit], needed: set[str], packed: Iterable[str]) -> None:
        """The pack has the edits up to the number `last`, and the media `packed`. `needed` ones stay."""
        with self._changing() as database:
            database.execute("DELETE FROM edits WHERE number <= ?", (last,))
            database.execute("DELETE FROM kept")
            database.executemany("INSERT INTO kept VALUES (?)", zip(map(json.dumps, kept)))
            if not database.execute("SELECT 1 FROM edits").fetchone():
                old = database.execute("SELECT name FROM media WHERE added < ?", (time.time() - _UNUSED_S,))
                unused = {*packed, *(name for (name,) in old)} - needed
                database.executemany("DELETE FROM media WHERE name = ?", zip(unused))

    def _rows(self, query: str, *values: str) -> list[Any]:
        if not self.path.exists():
            return []
        with self._changing() as database:
            return database.execute(query, values).fetchall()

    @contextmanager
    def _changing(self) -> Iterator[sqlite3.Connection]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self.path)) as database, database:
            if not self.path.stat().st_size:
                database.execute("PRAGMA auto_vacuum = FULL")
            database.executescript(f"BEGIN; {_TABLES} COMMIT;")
            yield database


def quiz_ids(folder: Path) -> list[str]:
    """The owner's packs, and the quizzes that have no finished question yet."""
    drafts = (path.stem for path in folder.glob(f"*{DRAFT_SUFFIX}"))
    return sorted({*owned_ids(folder), *filter(PACK_ID.fullmatch, drafts)})
