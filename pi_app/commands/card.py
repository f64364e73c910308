"""Make a Raspberry Pi OS Lite card install Quizring at its next boot, or upgrade the Quizring that it has."""

import argparse
import sys
from pathlib import Path

from pi_app.card.finding import find_card
from pi_app.card.partition import Partition
from pi_app.platform import languages


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        type=Path,
        nargs="?",
        metavar="FOLDER",
        help="the card's drive, called bootfs (default: find it)",
    )
    parser.add_argument(
        "--language", choices=languages.codes(), help="of the first boot and a new configuration"
    )
    parser.add_argument("--dry-run", action="store_true", help="say what would be written, and write nothing")


def run(args: argparse.Namespace) -> int:
    partition = Partition(args.folder) if args.folder else find_card()
    print(f"The card is {partition.name}", flush=True)
    if not (args.folder or args.dry_run or _is_agreed()):
        print("Nothing has changed.")
        return 1
    changes = partition.changes(args.language)
    if not args.dry_run:
        partition.write(changes)
    for path in changes:
        print("Would write" if args.dry_run else "Wrote", path)
    for note in partition.notes:
        print(f"Note: {note}")
    if args.dry_run:
        print("That was a dry run: nothing has changed.")
    else:
        print("The card is ready. Eject it, put it in the Pi and switch on: the TV shows how far it is.")
        print("That boot needs the internet, by the Wi-Fi set in Raspberry Pi Imager or by a cable.")
    return 0


def _is_agreed() -> bool:
    """A script has nobody to ask."""
    if not sys.stdin.isatty():
        return True
    print("Put Quizring on it? [y/N] ", end="", flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
