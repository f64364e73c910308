"""The `quizring` command."""

import argparse
import gc
import io
import logging
import os
import sys
from importlib import import_module

from pi_app import __version__
from pi_app.platform.errors import InputError

COMMANDS = {
    "play": "the daemon and a screen together (the default)",
    "run": "the daemon alone",
    "tv": "the scoreboard of a running daemon",
    "simulate": "play a script on mock pins",
    "history": "list and export past matches",
    "league": "who has won most, and the records",
    "backup": "put the matches, packs, shelf and settings in one file",
    "restore": "bring a backup back",
    "questions": "check, import, list, remove and export question packs",
    "shelf": "check and add your own tiles, boards and Chance cards",
    "voice": "list, fetch and remove the voices that read aloud",
    "config": "check the configuration, or print an example",
    "doctor": "find what is wrong, and test the wiring",
    "card": "make a Raspberry Pi OS card install Quizring",
    "flash": "copy the firmware to a Pico",
}


def _stand_in_for_closed_streams() -> None:
    """In this order each gets its own number back, which a save or a socket would otherwise be given."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            stream = open(os.devnull, mode)  # noqa: SIM115
            os.set_inheritable(stream.fileno(), True)
            setattr(sys, name, stream)


def main(argv: list[str] | None = None) -> int:
    _stand_in_for_closed_streams()
    words = sys.argv[1:] if argv is None else argv
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words = ["play", *words]
    parser = argparse.ArgumentParser(
        prog="quizring", description="A game-night companion for the Raspberry Pi."
    )
    parser.add_argument("--version", action="version", version=f"quizring {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary)
        # Only the command that is called is imported, since start-up time is the button's waiting time.
        if name == words[0]:
            gc.disable()  # Importing leaves nothing to collect.
            module = import_module(f"pi_app.commands.{name}")
            gc.enable()
            command.description = module.__doc__
            module.configure(command)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A terminal may not have every name's letters.
    args = parser.parse_args(words)
    level = logging.INFO if words[0] in ("run", "play", "tv") else logging.WARNING
    logging.basicConfig(level=level, format="quizring: %(message)s")
    try:
        status: int = module.run(args)
        sys.stdout.flush()
    except InputError as error:
        print(f"quizring: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            print(f"quizring: {error}", file=sys.stderr)
        # If it is the output that failed, Python would complain again as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        return 1
    return status
