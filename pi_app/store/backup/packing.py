"""Makes a backup. It only reads the state folder, so it is safe during play."""

import json
import os
import sqlite3
from collections.abc import Collection
from contextlib import closing, suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from pi_app import __version__
from pi_app.games import GAMES
from pi_app.platform import disks
from pi_app.platform.errors import InputError
from pi_app.questions.pack import DRAFT_SUFFIX, PACK_ID, SUFFIX
from pi_app.store import files, reading, schema, unsaved
from pi_app.store.backup import causes
from pi_app.store.backup.swap import FOLDERS
from pi_app.store.database import write_rows
from pi_app.store.files import FILE
from pi_app.store.gathering import gathered
from pi_app.store.loading import load
from pi_app.store.shelf import FILE_ID

FORMAT = 1
LIST = "quizring-backup.json"


def belongs(name: str, folders: Collection[str] = FOLDERS) -> bool:
    """Whether a backup may hold this path. None of these can lead out of the state folder."""
    folder, _, file = name.partition("/")
    stem, suffix = os.path.splitext(file)
    if folder == "packs":
        return suffix in (SUFFIX, DRAFT_SUFFIX) and bool(PACK_ID.fullmatch(stem))
    return name == FILE or (folder in folders and suffix.lower() == ".txt" and bool(FILE_ID.fullmatch(stem)))


def back_up(state_dir: Path, target: Path) -> list[str]:
    """Returns what it holds. The target is written whole or not at all."""
    found = (f"{folder}/{path.name}" for folder in FOLDERS for path in (state_dir / folder).glob("*"))
    names = sorted(name for name in found if belongs(name) and (state_dir / name).is_file())
    try:
        with files.scratch(target.parent) as scratch:
            _snapshot(state_dir, scratch / FILE)
            # A Pi with no network may date its files 1970, which is before ZIP's first year.
            with ZipFile(
                scratch / "zip", "w", ZIP_DEFLATED, compresslevel=3, strict_timestamps=False
            ) as archive:
                listed = {
                    "format": FORMAT,
                    "release": __version__,
                    "folders": FOLDERS,
                    "files": [FILE, *names],
                }
                (scratch / LIST).write_text(json.dumps(listed, indent=2))
                for name in (LIST, FILE):
                    archive.write(scratch / name, name)
                for name in names:
                    archive.write(_steady(state_dir / name, scratch), name)
            disks.sync(scratch / "zip")
            (scratch / "zip").replace(target)
    except (reading.NewerSave, reading.DamagedSave, unsaved.NoAnswer, *reading.FAILURES) as error:
        raise InputError(f"{target.name}: {causes.not_made(error)}") from None
    return [FILE, *names]


def _steady(path: Path, scratch: Path) -> Path:
    """The editor changes a draft in place. A damaged one is taken as it is."""
    if path.suffix == DRAFT_SUFFIX:
        with (
            suppress(sqlite3.DatabaseError),
            closing(sqlite3.connect(path)) as draft,
            closing(sqlite3.connect(scratch / path.name)) as copy,
        ):
            draft.backup(copy)
            return scratch / path.name
    return path


def _snapshot(state_dir: Path, path: Path) -> None:
    """The saves, and on top of them whatever a running daemon has not been able to write."""
    with closing(sqlite3.connect(path)) as copy:
        first = before = unsaved.ask(state_dir)
        _copy(state_dir, copy)
        while before.written < first.submitted:
            after = unsaved.ask(state_dir)
            if after.written == before.written:
                with copy:
                    write_rows(copy, after.changes)
                break
            if after.submitted < first.submitted:  # The daemon has stopped, or has started again.
                first = after
            before = after  # The disk took a write meanwhile, which the copy may lack.
            _copy(state_dir, copy)
    load(path, GAMES)  # so that no backup is made which this release would refuse


def _copy(state_dir: Path, copy: sqlite3.Connection) -> None:
    with gathered(state_dir, GAMES) as connection:
        if connection:
            connection.backup(copy)
    schema.migrate(copy)
