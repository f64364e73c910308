"""Damaged state folders. Each must start and play, and lose no match that reads or is in the copy."""

import json
import logging
import multiprocessing
import random
import shutil
import sqlite3
import tempfile
from collections import Counter
from contextlib import closing, suppress
from functools import cache, partial
from pathlib import Path

from pi_app.games import GAMES
from pi_app.platform.errors import InputError
from pi_app.store import history
from pi_app.store.database import Database
from pi_app.store.files import COPY_FILE, FILE, SIDE_FILE
from tests import evenings
from tests.sitting import MUTED, Sitting
from tests.store.folders import contents
from tests.tv.looking import Watcher

PAGE = 4096
MATCHES = 23
WRONG = [None, "x", "", 9, -1, 0, 10**30, 1.5, True, [], [9], {}]


def make_folders(root):
    """`stopped` and `crashed` hold the same evenings. Returns each game's fields, with examples."""
    rng, fields = random.Random(1), {}
    with closing(Sitting(root / "stopped", MUTED)) as sitting:
        for number in range(MATCHES):
            sitting.run(evenings.opening(rng, list(GAMES)[number % len(GAMES)]))
            for _ in range(60):
                sitting.run(*evenings.sensible(rng, sitting.table))
                match = sitting.table.match
                now = {"state": json.loads(match._text), "clock": match.clock and vars(match.clock)}
                for path in _paths(now):
                    # Of all the moments that have this field, one of each phase is kept.
                    name = tuple("*" if isinstance(step, int) else step for step in path)
                    fields.setdefault((match.game.id, name), {})[match.state.phase] = (match.key, now, path)
        shutil.copytree(root / "stopped", root / "crashed")
    with closing(Database(root / "stopped")) as database:
        database.keep_copy(lambda: False)
    return [(game, list(moments.values())) for (game, _name), moments in sorted(fields.items())]


def _paths(value, path=()):
    steps = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for step, inner in steps:
        yield (*path, step)
        yield from _paths(inner, (*path, step))


def flip_bits(rng, data):
    for _ in range(rng.choice([1, 1, 5, 200])):
        # Pages begin with their lists of rows, and the file with its tables.
        at = rng.choice([len(data), len(data), PAGE, 100, 0])
        at = rng.randrange(at) if at else rng.randrange(len(data) // PAGE) * PAGE + rng.randrange(24)
        data[at] ^= 1 << rng.randrange(8)


def zero_pages(rng, data):
    for _ in range(rng.choice([1, 1, 3, 40])):
        at = rng.randrange(rng.choice([8, len(data) // PAGE])) * PAGE
        data[at : at + PAGE] = bytes(PAGE)


def cut_file(rng, data):
    del data[rng.choice([0, 50, rng.randrange(len(data)), rng.randrange(len(data) // PAGE) * PAGE]) :]


def wrong_value(rng, folder, game, moments, value):
    """Put that moment's match on the table, with one field wrong."""
    key, now, (*steps, last) = rng.choice(moments)
    place = now = json.loads(json.dumps(now))
    if now["clock"] and now["clock"]["state"] == "running":
        now["clock"]["state"] = "paused"
    for step in steps:
        place = place[step]
    place[last] = value
    with closing(sqlite3.connect(folder / FILE)) as connection, connection:
        head = json.loads(connection.execute("SELECT head FROM matches WHERE key = ?", (key,)).fetchone()[0])
        head["now"] |= {"state": json.dumps(now["state"]), "clock": now["clock"]}
        head |= {"replaced": None, "successor": None}
        (folder / COPY_FILE).unlink(missing_ok=True)  # It has the matches that are deleted here.
        # A few other matches show that they are kept, and more would only take time.
        connection.execute("DELETE FROM matches WHERE id % 8 AND key != ?", (key,))
        connection.execute("DELETE FROM entries WHERE match_key NOT IN (SELECT key FROM matches)")
        connection.execute("UPDATE matches SET head = ? WHERE key = ?", (json.dumps(head), key))
        table = json.dumps({"game": game, "matches": {game: key}})
        connection.execute("UPDATE settings SET value = ? WHERE name = 'table'", (table,))


def readable(folder, originals):
    """The matches whose rows SQLite alone, asked for each by number, still gives unharmed."""
    found = set()
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(folder, Path(scratch, "copy"))
        with closing(sqlite3.connect(copy / FILE)) as connection:
            for number, row in originals.items():
                with suppress(sqlite3.Error, ValueError, MemoryError):
                    if connection.execute("SELECT * FROM matches WHERE id = ?", (number,)).fetchone() == row:
                        found.add(number)
    return found


def try_folder(root, job):
    seed, field = job
    logging.disable(logging.WARNING)
    rng = random.Random(seed)
    with tempfile.TemporaryDirectory() as scratch:
        source = "stopped" if field or rng.random() < 0.7 else "crashed"
        folder = shutil.copytree(root / source, Path(scratch, "state"))
        if rng.random() < 0.7:
            (folder / COPY_FILE).unlink(missing_ok=True)
        if field:
            kind = "wrong_value"
            wrong_value(rng, folder, *field)
        else:
            harm = rng.choice([flip_bits, flip_bits, zero_pages, cut_file])
            file = folder / (f"{FILE}-wal" if source == "crashed" and rng.random() < 0.4 else FILE)
            harm(rng, data := bytearray(file.read_bytes()))
            file.write_bytes(data)
            kind = harm.__name__
        try:
            return kind, _start(rng, root, folder)
        except Exception as error:
            error.add_note(f"Try it again with: python -m tests.soak --folder {seed}, and the same --damaged")
            raise


@cache
def _originals(root):
    played = {match["id"] for match in history.summaries(root / "stopped")}
    with history.opened(root / "stopped") as connection:
        return {row[0]: row for row in connection.execute("SELECT * FROM matches") if row[0] in played}


def _start(rng, root, folder):
    originals = _originals(root)
    before = contents(folder)
    owed = set(originals) if COPY_FILE in before else readable(folder, originals)
    if rng.random() < 0.1:
        with suppress(InputError):
            history.summaries(folder)
        assert contents(folder) == before, "reading changed the folder"
    tv = Watcher()
    with closing(Sitting(folder, MUTED)) as sitting:
        view = sitting.show()
        assert tv.show(view), "nothing was drawn"
        waiting = sitting.show("host")
        controls = [bound for bound in evenings.fitted(sitting.table) if not bound.control.hold]
        pressed = sitting.play(";".join(evenings.press(controls[0])), "host")
        assert pressed["sounds"] or pressed | {"ring": waiting["ring"]} != waiting, "a press did nothing"
        touched = {sitting.table.match.key}
        for _ in range(2):
            sitting.run(*evenings.sensible(rng, sitting.table))
            touched.add(sitting.table.match.key)
            tv.show(last := sitting.show())
        assert sitting.play("wait 3")["faults"] == [], last["problems"]
    after = contents(folder)
    assert SIDE_FILE not in after, "damage passed for a newer release"
    if view["notice"]:
        assert after[f"{FILE}.unreadable-1"] == before[FILE], "the original was not kept"
    # Play may since have undone the match that is on back to its start, which takes it off the list.
    listed = {match["id"] for match in history.summaries(folder)}
    missing = {number for number in owed - listed if originals[number][1] not in touched}
    assert not missing, f"matches {missing} are missing"
    if f"{FILE}.unreadable-1" in after:
        return "mended at the start" if view["notice"] else "mended in play"
    return "played as it was"


def main(count, only=None):
    """About half get a wrong value, each field of each game in turn, and the others damaged bytes."""
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        fields = make_folders(root)
        rng, each = random.Random(2), min(len(WRONG), max(1, count // 2 // len(fields)))
        wrong = [(*field, value) for field in fields for value in rng.sample(WRONG, each)]
        if len(wrong) > count:
            wrong = rng.sample(wrong, count // 2)
        jobs = list(enumerate([*wrong, *[None] * max(count - len(wrong), count // 2)]))
        with multiprocessing.get_context("spawn").Pool() as pool:
            chosen = jobs if only is None else [jobs[only]]
            tally = Counter(pool.imap_unordered(partial(try_folder, root), chosen, 10))
    print(f"{len(chosen)} damaged folders of {MATCHES} matches, over {len(fields)} fields. All played:")
    for (kind, outcome), times in sorted(tally.items()):
        print(f"  {times:>5} {kind.replace('_', ' ')}: {outcome}")
