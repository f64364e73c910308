"""State folders to damage, and ways to look at them."""

import json
import sqlite3
from contextlib import closing

from pi_app.store import history
from pi_app.store.files import FILE
from tests.sitting import MUTED, Sitting

PLAYED = "game weakest-link players=Ann,Bob; do start; do right; do bank; wait 7.25"


def boot(state_dir, script="", who=""):
    with closing(Sitting(state_dir, MUTED)) as sitting:
        return sitting.play(script, who)


def tamper(state_dir, sql):
    with closing(sqlite3.connect(state_dir / FILE)) as connection:
        connection.executescript(sql)


def setting(state_dir, name):
    with history.opened(state_dir) as connection:
        return json.loads(
            connection.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()[0]
        )


def played(state_dir):
    """The first player of each match in the history."""
    return [match["players"][0] for match in history.summaries(state_dir)]


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
