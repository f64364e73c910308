"""Checks a backup from end to end, and only then leaves it where `swap` will find it."""

import json
import logging
import re
import shutil
import sqlite3
import zlib
from contextlib import closing, suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from pi_app.api.words import _, figure
from pi_app.engine.match.codec import encode
from pi_app.games import GAMES
from pi_app.platform import disks
from pi_app.platform.errors import InputError
from pi_app.store import files, reading, unsaved
from pi_app.store.backup import causes, swap
from pi_app.store.backup.packing import FORMAT, LIST, belongs
from pi_app.store.files import FILE
from pi_app.store.loading import load

log = logging.getLogger(__name__)

LIMIT_BYTES = 4 << 30  # unpacked
MOST_FILES = 10_000

_GAME_FOLDER = re.compile(r"(?!restoring$)[a-z][a-z0-9_-]{0,39}")
_LIST_BYTES = 1 << 20
_SPARE_BYTES = 16 << 20
_DAMAGE = (
    BadZipFile,
    zlib.error,
    EOFError,
    ValueError,
    LookupError,
    TypeError,
    RuntimeError,
    reading.DamagedSave,
)


def stage(source: Path, state_dir: Path) -> list[str]:
    """Returns what the backup holds. Raises InputError with nothing changed."""
    try:
        with source.open("rb") as file, ZipFile(file) as archive:
            names = _names(archive, state_dir)
            state_dir.mkdir(parents=True, exist_ok=True)
            _check_room(archive, state_dir)
            with files.scratch(state_dir) as scratch:
                staged = scratch / "staged"
                for name in names:
                    disks.sync(Path(archive.extract(name, staged / swap.NEW)))
                _check_save(staged / swap.NEW / FILE)
                _keep_phones(state_dir, staged / swap.NEW / FILE)
                swap.offer(staged, state_dir)
    except _DAMAGE as error:
        log.warning("%s", error)
        cause = causes.not_restored(InputError(_("It is damaged, or is not a Quizring backup")))
    except (reading.NewerSave, OSError, sqlite3.Error, InputError) as error:
        cause = causes.not_restored(error)
    else:
        return names
    raise InputError(f"{source.name}: {cause}")


def _names(archive: ZipFile, state_dir: Path) -> list[str]:
    if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in archive.infolist()):
        raise ValueError("it is packed in another way")
    with archive.open(LIST) as file:
        listed = json.loads(file.read(_LIST_BYTES))
    if listed["format"] > FORMAT:
        raise reading.NewerSave
    names = [name for name in archive.namelist() if name != LIST]
    # These hold the typed files of games that are not installed here.
    others = {name for name in listed.get("folders", ()) if _GAME_FOLDER.fullmatch(name)} - {*swap.FOLDERS}
    if stray := next((name for name in names if not belongs(name, {*swap.FOLDERS, *others})), None):
        raise InputError(_("It holds {name}, which has no place in a backup", name=repr(stray[:80])))
    if FILE not in names or sorted(names) != sorted(set(listed["files"])):
        raise ValueError("its files are not the ones that it lists")
    in_use = {folder for folder in others if (state_dir / folder).exists()}
    return [name for name in names if name.partition("/")[0] not in in_use]


def _check_room(archive: ZipFile, state_dir: Path) -> None:
    size = sum(member.file_size for member in archive.infolist())
    if size > LIMIT_BYTES or len(archive.infolist()) > MOST_FILES:
        raise InputError(
            _(
                "It is over the limit of {size} GB or {count} files",
                size=LIMIT_BYTES >> 30,
                count=figure(MOST_FILES),
            )
        )
    if size + _SPARE_BYTES > shutil.disk_usage(state_dir).free:
        raise InputError(
            _("It needs {size} MB, and the disk has less free", size=(size + _SPARE_BYTES) >> 20)
        )


def _check_save(path: Path) -> None:
    with reading.opened(path) as connection:
        if not (connection and reading.is_whole(connection)):
            raise reading.DamagedSave("its matches do not read")
    load(path, GAMES)


def _keep_phones(state_dir: Path, path: Path) -> None:
    """Keep the current pairings, so that the phone which restores stays the host's."""
    phones = {}
    with suppress(reading.NewerSave, reading.DamagedSave, OSError):
        phones = load(state_dir / FILE, GAMES)[0].settings.get("phones", {})
    with suppress(unsaved.NoAnswer):
        if newer := unsaved.ask(state_dir).settings.get("phones"):
            phones = json.loads(newer)
    if phones:
        with closing(sqlite3.connect(path)) as connection, connection:
            connection.execute("REPLACE INTO settings VALUES ('phones', ?)", (encode(phones),))
