"""Past matches, for listing and export. It only reads, so it is safe beside a running daemon."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pi_app.engine.match.match import Match
from pi_app.engine.match.saved import Head
from pi_app.games import GAMES
from pi_app.platform.errors import InputError
from pi_app.store import reading
from pi_app.store.files import FILE
from pi_app.store.gathering import gathered
from pi_app.store.mending import read_head, read_match, readable, sound_head
from pi_app.store.settings import read_setting
from pi_app.store.versions import is_of_missing_game

log = logging.getLogger(__name__)


def summaries(state_dir: Path) -> list[dict[str, Any]]:
    """Every match that was played, not merely set up, oldest first."""
    found = []
    with opened(state_dir) as connection:
        if not connection:
            return []
        for number, key, began, text in connection.execute("SELECT * FROM matches ORDER BY id"):
            if is_of_missing_game(readable(Head, text), GAMES):
                continue
            head = sound_head(key, text, GAMES)
            match = Match(GAMES[head.game], head, []) if head else None
            if not (head and match) or (match.is_untouched and head.total):
                try:
                    match = _match(connection, number, key)
                except InputError as error:
                    log.warning("%s", error)
                    continue
            if not match.is_untouched:
                found.append(_summary(number, began, match))
    return found


def export(state_dir: Path, number: int) -> dict[str, Any]:
    with opened(state_dir) as connection:
        row = (
            connection
            and connection.execute("SELECT key, began FROM matches WHERE id = ?", (number,)).fetchone()
        )
        if not (connection and row):
            raise InputError(f"There is no match {number}. `quizring history` lists them")
        match = _match(connection, number, row[0])
    return _summary(number, row[1], match) | {
        "options": match.options,
        "board": match.game.screen(match.scene()).board,
        "rows": match.game.report(match.scene()),
    }


def ledger(state_dir: Path) -> dict[str, Any]:
    """Which questions have been asked, banned or corrected."""
    with opened(state_dir) as connection:
        row = connection and connection.execute("SELECT value FROM settings WHERE name = 'ledger'").fetchone()
    return (row and read_setting("ledger", row[0])[0]) or {}


@contextmanager
def opened(state_dir: Path) -> Iterator[sqlite3.Connection | None]:
    try:
        with gathered(state_dir, GAMES) as connection:
            if connection:
                connection.text_factory = lambda data: data.decode(errors="replace")
            yield connection
    except (reading.NewerSave, reading.DamagedSave, *reading.FAILURES) as error:
        raise InputError(f"{state_dir / FILE}: cannot be read: {error}") from None


def _match(connection: sqlite3.Connection, number: int, key: str) -> Match:
    if (head := read_head(connection, key)) and is_of_missing_game(head, GAMES):
        raise InputError(f"Match {number} is of the game {head.game}, which is not installed")
    try:
        found = read_match(connection, key, GAMES)
    except reading.NewerSave as error:
        raise InputError(f"Match {number} cannot be read: {error}") from None
    if not found:
        raise InputError(f"Match {number} cannot be read: it is damaged")
    if found.lost:
        log.warning("Match %s is damaged, so a part of it may be missing", number)
    match = Match(GAMES[found.head.game], found.head, found.entries)
    match.records = [record for record in match.records if record]  # An empty one stands for a gap.
    return match


def _summary(number: int, began: str, match: Match) -> dict[str, Any]:
    return {
        "id": number,
        "began_utc": str(began),
        "game": match.game.id,
        "players": match.names,
        "phase": match.state.phase,
        "round": match.state.round,
        "outcome": match.game.outcome_of(match.state) if match.is_over else None,
    }
