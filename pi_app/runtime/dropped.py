"""Imports the question files that were dropped on the card's boot partition, once each time they change."""

import json
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from hashlib import file_digest
from pathlib import Path
from typing import Any, NamedTuple

from pi_app.api.words import _, language
from pi_app.platform.errors import InputError
from pi_app.questions.built_in import EXTENSIBLE
from pi_app.questions.naming import pack_id_from
from pi_app.questions.pack import is_owned, unreserved
from pi_app.questions.readers.sources import is_media

# At the top of the partition, other kinds of file are the Pi's own.
_SHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods", ".numbers")
_NOT_QUESTIONS = (".", "~$", "thumbs.db", "desktop.ini", "readme.", "config.toml", "install-log.")


class Outcome(NamedTuple):
    added: dict[str, int]  # the number of questions in each pack that has changed
    mistakes: list[str]


def pick_up(boot: Path, state_dir: Path) -> Outcome:
    outcome = Outcome({}, [])
    record_file = state_dir / "dropped.json"
    record: dict[str, str] = {}
    with suppress(OSError, ValueError, TypeError):  # Without it, files are only added to their packs.
        record = dict(json.loads(record_file.read_bytes()))
    packs: dict[str, list[Path]] = defaultdict(list)
    for file in _files(boot):
        packs[unreserved(state_dir / "packs", pack_id_from(file.stem) or "card")].append(file)
    for pack, files in packs.items():
        try:
            exists = pack in EXTENSIBLE or is_owned(state_dir / "packs", pack)
            # A pack that was there before the file has other questions, which must not be dropped.
            owner = "card" if not exists or str(record.get(pack)).startswith("card") else "shared"
            stamp = " ".join([owner, *map(_digest, files)])
            if exists and record.get(pack) == stamp:
                continue
            for file in files:
                total, doubts = _import(file, pack, state_dir, replace=owner == "card" and file is files[0])
                outcome.mistakes.extend(doubts)
            outcome.added[pack], record[pack] = total, stamp
            record_file.write_text(json.dumps(record))
        except (InputError, OSError) as error:
            outcome.mistakes.append(str(error))
    return outcome


def _files(boot: Path) -> list[Path]:
    sheets = [file for file in boot.glob("*") if file.suffix.lower() in _SHEETS]
    found = [*sheets, *boot.glob("quizring/*"), *boot.glob("quizring/questions/**/*")]
    return sorted(
        file
        for file in found
        if file.is_file() and not (file.name.lower().startswith(_NOT_QUESTIONS) or is_media(file.name))
    )


def _digest(file: Path) -> str:
    with file.open("rb") as opened:
        return file_digest(opened, "sha256").hexdigest()


def _import(file: Path, pack: str, state_dir: Path, replace: bool) -> tuple[int, list[str]]:
    """In a process of its own, so that a large file takes neither the daemon's time nor its memory."""
    command = ["nice", "-n", "15", sys.executable, "-m", "pi_app", "questions", "import", "--json"]
    flags = ["--language", language(), "--state-dir", str(state_dir), *["--replace"] * replace, str(file)]
    done = subprocess.run(
        [*command, "--pack", pack, *flags], capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        said = done.stderr.rpartition("quizring: ")[2].strip().replace(str(file), file.name)
        cause = said if done.returncode == 2 else "it could not be read to its end"
        raise InputError(cause if file.name in cause else f"{file.name}: {cause}")
    result = json.loads(done.stdout)
    return result["total"], list(_doubts(file.name, result))


def _doubts(name: str, result: dict[str, Any]) -> Iterator[str]:
    if skipped := result["skipped"]:
        more = f" (and {len(skipped) - 1} more)" if skipped[1:] else ""
        yield f"{name}, {skipped[0]['where']}: {skipped[0]['why']}{more}"
    for assumed in result.get("encodings", [])[:1]:
        yield _(
            "{name} was read as {encoding}. If these words look wrong, save it as UTF-8: {words}",
            name=name,
            **assumed,
        )
