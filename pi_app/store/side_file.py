"""Merges the side file, in which play is saved while the usual file cannot be used, into the usual file."""

import sqlite3
from pathlib import Path
from typing import Any

from pi_app.engine.match.codec import encode
from pi_app.engine.match.match import Match
from pi_app.store.mending import Games, read_match
from pi_app.store.rebuilding import add_sound_rows, add_unsound_rows
from pi_app.store.settings import read_setting


def merge(connection: sqlite3.Connection, side: Path, scratch: Path, games: Games) -> None:
    """The usual file's settings win. Merging twice adds nothing."""
    with connection:
        own = _take_settings(connection)
        add_unsound_rows(connection, add_sound_rows(connection, side, scratch, games, keeps_numbers=False))
        other = _take_settings(connection)
        merged = other | own
        merged["people"] = other.get("people", {}) | own.get("people", {})
        if "ledger" in own and "ledger" in other:
            merged["ledger"] = _merged_ledger(own["ledger"], other["ledger"])
        if "table" in own and "table" in other:
            _merge_table(connection, own["table"], other["table"], games)
        rows = [(name, encode(value)) for name, value in merged.items()]
        connection.executemany("INSERT INTO settings VALUES (?, ?)", rows)


def _take_settings(connection: sqlite3.Connection) -> dict[str, Any]:
    """Reads the settings and deletes their rows."""
    found = {name: read_setting(name, text)[0] for name, text in connection.execute("SELECT * FROM settings")}
    connection.execute("DELETE FROM settings")
    return {name: value for name, value in found.items() if value is not None}


def _merged_ledger(own: dict[str, Any], other: dict[str, Any]) -> dict[str, Any]:
    return own | {
        "banned": sorted({*own.get("banned", ()), *other.get("banned", ())}),
        "corrections": other.get("corrections", {}) | own.get("corrections", {}),
        "accepted": other.get("accepted", {}) | own.get("accepted", {}),
    }


def _merge_table(connection: sqlite3.Connection, own: Any, other: Any, games: Games) -> None:
    """A match from the side file comes onto the table, unless it would replace an unfinished one."""

    def played(key: str) -> Match | None:
        found = read_match(connection, key, games)
        match = found and Match(games[found.head.game], found.head, found.entries)
        return match if match and not match.is_untouched else None

    for game_id, key in other["matches"].items():
        here = played(own["matches"].get(game_id, ""))
        if played(key) and (not here or here.is_over):
            own["matches"][game_id] = key
    if own["matches"].get(other["game"]) == other["matches"][other["game"]]:
        own["game"] = other["game"]
