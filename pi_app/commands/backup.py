"""Put the matches, packs, shelf and settings in one file. It is safe during play."""

import argparse
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from pi_app.commands import shared
from pi_app.platform import languages
from pi_app.platform.errors import InputError
from pi_app.platform.languages import use_language
from pi_app.store.backup.packing import LIST, back_up


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the ZIP file to make, such as quizring.zip")
    shared.add_places(parser)
    parser.add_argument("--language", choices=languages.codes(), default="en", help="of what a failure says")


def run(args: argparse.Namespace) -> int:
    use_language(args.language)
    state_dir, target = shared.state_dir(args), args.file.resolve()
    if not state_dir.is_dir():
        raise InputError(f"{state_dir}: there is nothing to back up here. Is it the right --state-dir?")
    if target.parent == state_dir and ".db" in target.name:
        raise InputError(f"{args.file}: that is where matches are saved. Choose another name")
    if target.exists() and not _may_replace(target):
        raise InputError(f"{args.file} is already there, and is not a backup. Choose another name")
    names = back_up(state_dir, target)
    print(f"Backed up to {args.file}: {shared.backup_summary(names)}")
    return 0


def _may_replace(path: Path) -> bool:
    if not path.is_file():
        return False
    try:
        with ZipFile(path) as archive:
            return LIST in archive.namelist()
    except BadZipFile:
        return not path.stat().st_size
