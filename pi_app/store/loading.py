"""What a start reads: the settings, the matches on the table, and those one undo or redo away."""

import sqlite3
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pi_app.engine.match.saved import Head, Stored
from pi_app.store import reading
from pi_app.store.mending import Games, read_head, read_match, readable
from pi_app.store.settings import read_setting
from pi_app.store.versions import is_of_missing_game


class Loss(NamedTuple):
    kind: str  # `match`, `move` or `step` of a game, or `setting`
    name: str  # the game's id, or the setting's name


def load(path: Path, games: Games, is_start: bool = False) -> tuple[Stored, list[Loss]]:
    """The sound data, and a list of what was lost. Raises NewerSave, DamagedSave or OSError."""
    stored = Stored()
    losses: list[Loss] = []
    with reading.opened(path, is_start) as connection:
        if connection is None:
            return stored, losses
        for name, text in connection.execute("SELECT name, value FROM settings").fetchall():
            value, is_whole = read_setting(name, text) if isinstance(name, str) else (None, False)
            if value is not None:
                stored.settings[name] = value
            if not is_whole:
                losses.append(Loss("setting", str(name)))
        if "table" not in stored.settings and connection.execute("SELECT 1 FROM matches").fetchone():
            losses.append(Loss("setting", "table"))
            stored.settings["table"] = _latest(connection, games)
        if "table" in stored.settings:
            _load_table(connection, games, stored, losses)
    return stored, list(dict.fromkeys(losses))


def _load_table(connection: sqlite3.Connection, games: Games, stored: Stored, losses: list[Loss]) -> None:
    def take(key: str | None, game_id: str) -> Head | None:
        if key is None:
            return None
        found = read_match(connection, key, games)
        if not found:
            losses.append(Loss("match", game_id))
            return None
        if found.lost or found.head.game != game_id:
            losses.append(Loss(found.lost or "step", found.head.game))
        stored.matches[key] = found.head, found.entries
        return found.head

    places, on_table = stored.settings.pop("table"), {}
    for game_id, key in places["matches"].items():
        if is_of_missing_game(read_head(connection, key), games):
            stored.missing_games[game_id] = key
        elif head := take(key, game_id):
            on_table[head.game] = key
            replaced, successor = (
                near if take(near, head.game) else None for near in (head.replaced, head.successor)
            )
            stored.matches[key] = (
                replace(head, replaced=replaced, successor=successor),
                stored.matches[key][1],
            )
    if on_table:
        game_id = places["game"] if places["game"] in on_table else next(iter(on_table))
        stored.settings["table"] = places | {"game": game_id, "matches": on_table}


def _latest(connection: sqlite3.Connection, games: Games) -> dict[str, object]:
    """A replacement for a lost `table` setting: each game's last match, with the newest as current."""
    matches: dict[str, str] = {}
    for key, text in connection.execute("SELECT key, head FROM matches ORDER BY id DESC"):
        if (head := readable(Head, text)) and isinstance(key, str):
            matches.setdefault(head.game, key)
    return {"game": next(iter(matches), ""), "matches": matches}
