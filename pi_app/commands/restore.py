"""Put a backup in the place of the matches, packs, shelf and settings. What was here is kept beside them."""

import argparse
import time
from contextlib import suppress
from pathlib import Path

from pi_app.commands import shared
from pi_app.platform import languages, local_socket, places
from pi_app.platform.languages import use_language
from pi_app.runtime.lock import AlreadyRunning, only_daemon
from pi_app.store.backup import swap
from pi_app.store.backup.unpacking import stage

_PATIENCE_S = 20.0
_NOTIFY_S = 0.2


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a file that `quizring backup` made")
    shared.add_places(parser)
    parser.add_argument("--language", choices=languages.codes(), default="en", help="of what a failure says")


def run(args: argparse.Namespace) -> int:
    use_language(args.language)
    state_dir = shared.state_dir(args)
    names = stage(args.file, state_dir)
    give_up_s = time.monotonic() + _PATIENCE_S
    while swap.is_waiting(state_dir):
        if time.monotonic() > give_up_s:
            print("The running Quizring does not answer. The backup is restored when it next starts")
            return 1
        try:
            with only_daemon(state_dir):
                if swap.is_waiting(state_dir):
                    swap.take_over(state_dir)
        except AlreadyRunning:
            _notify_daemon(state_dir)
    print(f"Restored from {args.file}: {shared.backup_summary(names)}")
    return 0


def _notify_daemon(state_dir: Path) -> None:
    """Connect as a screen for a moment, which makes the daemon look for a waiting backup."""
    screen = None
    with suppress(OSError):
        screen = local_socket.connect(places.socket_paths(state_dir), _NOTIFY_S)
    time.sleep(_NOTIFY_S)
    if screen:
        screen.close()
