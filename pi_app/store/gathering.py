"""Gives read-only commands a sound view of the saves, even if the files are damaged."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from pi_app.store import reading, rebuilding, side_file
from pi_app.store.files import COPY_FILE, FILE, SIDE_FILE
from pi_app.store.mending import Games, is_worth_keeping


@contextmanager
def gathered(state_dir: Path, games: Games) -> Iterator[sqlite3.Connection | None]:
    """All that the folder holds, as the next start would leave it, with nothing in the folder changed."""
    path, side, copy = (state_dir / name for name in (FILE, SIDE_FILE, COPY_FILE))
    with ExitStack() as stack:
        try:
            connection = stack.enter_context(reading.opened(path))
            is_sound = _is_sound(connection, games) if connection else not copy.exists()
            is_sound = is_sound and not reading.has_lost_matches(state_dir)
        except reading.DamagedSave:
            is_sound = False
        except (reading.NewerSave, OSError):
            if not side.exists():
                raise
            path, copy, is_sound = side, side, False
        if is_sound and not side.exists():
            yield connection
            return
        scratch = Path(stack.enter_context(TemporaryDirectory(prefix="quizring-")))
        rebuilding.rebuild(scratch / FILE, path, copy, games)
        connection = stack.enter_context(closing(sqlite3.connect(scratch / FILE)))
        if side.exists():
            side_file.merge(connection, side, scratch, games)
        yield connection


def _is_sound(connection: sqlite3.Connection, games: Games) -> bool:
    if not reading.is_whole(connection):
        return False
    heads = connection.execute("SELECT CAST(key AS BLOB), CAST(head AS BLOB) FROM matches")
    return all(is_worth_keeping(key.decode(errors="replace"), text, games) for key, text in heads)
