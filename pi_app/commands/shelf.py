"""Check, add, list and show the files that an owner types: point tiles, boards and Chance cards."""

import argparse
from pathlib import Path

from pi_app.api.refusal import Refused
from pi_app.commands import shared
from pi_app.games import GAMES
from pi_app.platform.errors import InputError
from pi_app.platform.textfile import read_text
from pi_app.store.shelf import FILE_ID, LIMIT_BYTES, FolderShelf

_READERS = {folder: read for game in GAMES.values() for folder, read in game.files.items()}


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    check = actions.add_parser("check", help="show how a file would be read, and store nothing")
    add = actions.add_parser("add", help="check a file and put it on the shelf")
    show = actions.add_parser("show", help="print a file from the shelf, to start your own from")
    listing = actions.add_parser("list", help="list what a match can choose")
    for action, act in ((check, _check), (add, _add), (show, _show), (listing, _list)):
        action.set_defaults(act=act)
        shared.add_places(action)
        if action is not listing:
            action.add_argument("kind", choices=list(_READERS))
    for action in (check, add):
        action.add_argument("file", type=Path)
    add.add_argument("--name", help="what to call it in the options (default: the file's name)")
    add.add_argument("--replace", action="store_true", help="overwrite your earlier file of that name")
    show.add_argument("name", nargs="?", default="house")


def run(args: argparse.Namespace) -> int:
    try:
        args.act(args)
    except Refused as refusal:
        raise InputError(f"{args.file}: {refusal}" if "file" in args else str(refusal)) from None
    return 0


def _check(args: argparse.Namespace) -> None:
    print(_READERS[args.kind](read_text(args.file, LIMIT_BYTES)))


def _add(args: argparse.Namespace) -> None:
    text, name = read_text(args.file, LIMIT_BYTES), args.name or args.file.stem
    _READERS[args.kind](text)
    if not FILE_ID.fullmatch(name) or name.lower() == "cardboard":
        raise InputError(f"{name!r} cannot be its name. Give --name up to 40 letters, digits and dashes")
    path = shared.state_dir(args) / args.kind / f"{name}.txt"
    if path.exists() and not args.replace:
        raise InputError(f"{path} is already there. Give another --name, or --replace")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.with_suffix(".new").write_text(text, encoding="utf-8")
        path.with_suffix(".new").replace(path)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None
    print(f"Added as {name}: {path}")


def _show(args: argparse.Namespace) -> None:
    print(FolderShelf(shared.state_dir(args)).text(args.kind, args.name), end="")


def _list(args: argparse.Namespace) -> None:
    shelf = FolderShelf(shared.state_dir(args))
    for kind in _READERS:
        print(f"{kind}: {', '.join(shelf.names(kind))}")
