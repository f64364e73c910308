"""Reads one match from its rows, going back to its last sound entry if it must."""

import sqlite3
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from pi_app.api.game import Game
from pi_app.api.words import _
from pi_app.engine.match import trial
from pi_app.engine.match.codec import decode
from pi_app.engine.match.match import Match, bans
from pi_app.engine.match.saved import Entry, Head, Snapshot
from pi_app.store.reading import NewerSave
from pi_app.store.versions import is_newer_state, is_of_missing_game

Games = Mapping[str, Game[Any]]
T = TypeVar("T")


class Found(NamedTuple):
    head: Head
    entries: list[Entry]
    lost: str | None  # `move` if it has gone back, `step` if only its past has a gap


def readable(kind: type[T], text: Any) -> T | None:
    try:
        return decode(kind, text)
    except (ValueError, TypeError, RecursionError):
        return None


def sound_head(key: str, text: Any, games: Games) -> Head | None:
    """The head, if its match could be played on from it."""
    head = readable(Head, text)
    if not (head and head.key == key and head.game in games and 0 <= head.done <= head.total):
        return None
    return head if _plays(games[head.game], head, head.now, []) else None


def is_worth_keeping(key: str, text: Any, games: Games) -> bool:
    """Whether the head is sound. That of a game which is not installed only has to be readable."""
    head = readable(Head, text)
    if head and is_of_missing_game(head, games):
        return head.key == key
    return sound_head(key, text, games) is not None


def read_head(connection: sqlite3.Connection, key: str) -> Head | None:
    row = connection.execute("SELECT head FROM matches WHERE key = ?", (key,)).fetchone()
    return readable(Head, row[0]) if row else None


def read_match(connection: sqlite3.Connection, key: str, games: Games) -> Found | None:
    """None if no state of it is sound, or its game is not installed. Raises NewerSave."""
    head = read_head(connection, key)
    if is_of_missing_game(head, games):
        return None
    if head and head.game in games and is_newer_state(head, games[head.game].version):
        raise NewerSave
    placed = {
        place: entry
        for place, text in connection.execute("SELECT place, entry FROM entries WHERE match_key = ?", (key,))
        if isinstance(place, int) and (entry := readable(Entry, text)) and entry.command
    }
    for game in [games[head.game]] if head and head.game in games else games.values():
        if found := _last_sound(game, key, head, placed):
            return found
    return None


def _last_sound(game: Game[Any], key: str, saved: Head | None, placed: dict[int, Entry]) -> Found | None:
    # A head with fewer entries than are stored is an outdated one from the automatic copy.
    now = saved.now if saved and saved.done >= 0 and max(saved.done, saved.total) not in placed else None
    stands = (
        saved.done if saved and now else 1 + max((p for p in placed if not placed[p].undone_from), default=-1)
    )
    past = [placed[place] for place in sorted(placed) if 0 <= place < stands]
    ahead: list[Entry] = []
    while (entry := placed.get(stands + len(ahead))) and entry.undone_from:
        ahead.append(entry)
    entries = past + ahead
    steps = [(done, entries[done].before) for done in range(min(len(past), len(entries) - 1), -1, -1)]
    for done, snapshot in [(len(past), now), *steps] if now else steps:
        head = replace(saved or Head(key, "", {}, snapshot, 0, 0, None, None), key=key, game=game.id)
        standing = _with_sound_logs(game, head, snapshot, entries[:done])
        if standing is None:
            continue
        if len(past) < stands:
            standing = _as_played(game, replace(head, now=snapshot), standing)
        kept = standing + ahead if done == len(past) else standing
        head = replace(head, now=snapshot, done=len(standing), total=len(kept))
        return Found(
            head, kept, None if (head, kept) == (saved, entries) else "step" if snapshot is now else "move"
        )
    return None


def _as_played(game: Game[Any], head: Head, entries: list[Entry]) -> list[Entry]:
    """Add a placeholder entry if all were lost.

    Otherwise the match would look unplayed and leave the history.
    """
    marked = [*entries, Entry(("gap",), _("a damaged step"), head.now, [{}])]
    is_untouched = Match(game, replace(head, done=len(entries)), entries).is_untouched
    return marked if is_untouched and _plays(game, head, head.now, marked) else entries


def _with_sound_logs(game: Game[Any], head: Head, now: Snapshot, entries: list[Entry]) -> list[Entry] | None:
    """The entries, less any record that the game cannot read. None if the fault is in the state."""
    if _plays(game, head, now, entries):
        return entries
    if not _plays(game, head, now, []):
        return None
    entries = [e if not e.log or _plays(game, head, now, [e]) else replace(e, log=[]) for e in entries]
    return entries if _plays(game, head, now, entries) else None


def _plays(game: Game[Any], head: Head, now: Snapshot, entries: list[Entry]) -> bool:
    try:
        match = Match(game, replace(head, now=now, done=len(entries)), entries)
        trial.check_state(game, match.state, match.clock)
        trial.try_views(game, match.scene())
        bans(match.records)
    except Exception:  # A game may raise anything on a damaged state.
        return False
    return now.version <= game.version
