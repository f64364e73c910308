"""Reads what the league and home need of every stored match. It is safe beside a running daemon."""

import json
import logging
import sqlite3
from pathlib import Path
from typing import Any, NamedTuple

from pi_app.engine.match.match import Match
from pi_app.engine.match.results import Result, result_of
from pi_app.engine.match.saved import Entry, Head, Unfinished
from pi_app.games import GAMES
from pi_app.platform.errors import InputError
from pi_app.store import history
from pi_app.store.mending import read_match, sound_head
from pi_app.store.reading import NewerSave
from pi_app.store.settings import read_setting

log = logging.getLogger(__name__)

# SQLite picks the entries apart, since nearly all of each is a state that the league does not need.
_ENTRIES = """
    SELECT json_group_array(json_extract(entry, '$.command[0]', '$.log')) FROM
    (SELECT entry FROM entries WHERE match_key = ? AND place < ? AND json_valid(entry) ORDER BY place)
"""
_MATCHES = "SELECT key, head, (julianday('now') - julianday(began)) * 86400000 FROM matches ORDER BY id"


class Past(NamedTuple):
    results: dict[str, Result]  # by their matches' keys, oldest first
    unfinished: list[Unfinished]  # oldest first
    settings: dict[str, Any]  # `merged` and `people`, if they are stored


def read(state_dir: Path, now_ms: float = 0) -> Past:
    """Raises `InputError`."""
    past = Past({}, [], {})
    with history.opened(state_dir) as connection:
        if not connection:
            return past
        for key, text, age_ms in connection.execute(_MATCHES):
            try:
                if head := sound_head(key, text, GAMES):
                    _note(past, connection, head, now_ms - abs(age_ms or 1e15))
            except (ValueError, TypeError, LookupError) as error:
                log.warning("A damaged match is left out of the league: %s", error)
        for name, text in connection.execute("SELECT * FROM settings WHERE name IN ('merged', 'people')"):
            past.settings[name] = read_setting(name, text)[0] or {}
    return past


def load(state_dir: Path, key: str) -> tuple[Head, list[Entry]] | None:
    """One whole match, to carry it on."""
    try:
        with history.opened(state_dir) as connection:
            found = connection and read_match(connection, key, GAMES)
    except (InputError, NewerSave) as error:
        log.warning("A match cannot be carried on: %s", error)
        return None
    return (found.head, found.entries) if found else None


def _note(past: Past, connection: sqlite3.Connection, head: Head, at_ms: float) -> None:
    match = Match(GAMES[head.game], head, [])
    if match.is_over:
        entries = json.loads(connection.execute(_ENTRIES, (head.key, head.done)).fetchone()[0])
        match.records = [record for _action, records in entries for record in records if record]
        past.results[head.key] = result_of(match, [action for action, _records in entries], at_ms)
        return
    if match.is_untouched and head.total and (found := read_match(connection, head.key, GAMES)):
        match = Match(match.game, found.head, found.entries)  # Only its entries can show play.
    if summary := match.summary:
        past.unfinished.append(summary)
