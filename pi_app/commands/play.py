"""Run the daemon and a screen together: a window with the on-screen table, or else the terminal."""

import argparse
import logging
import os
import subprocess
import sys
import threading
from contextlib import ExitStack
from pathlib import Path

from pi_app.card.menu import CardInMenu
from pi_app.commands import run as run_command
from pi_app.commands import shared
from pi_app.commands.tv import NO_DISPLAY_STATUS
from pi_app.devices import pins
from pi_app.platform import processes
from pi_app.render.link.desktop import has_desktop
from pi_app.runtime.daemon import Daemon
from pi_app.runtime.lock import AlreadyRunning, only_daemon

log = logging.getLogger(__name__)

_RESTART_S = 1.0
_GOODBYE_S = 3.0


def configure(parser: argparse.ArgumentParser) -> None:
    run_command.add_daemon_flags(parser)
    parser.add_argument(
        "--terminal", action="store_true", help="play in the terminal even if there is a display"
    )


def run(args: argparse.Namespace) -> int:
    if args.terminal:
        processes.need_terminal()
    state_dir = shared.state_dir(args)
    has_display = has_desktop() or os.environ.get("SDL_VIDEODRIVER")
    screen = _Screen(state_dir, args.config, in_terminal=args.terminal or not has_display)
    with ExitStack() as stack:
        try:
            stack.enter_context(only_daemon(state_dir))
        except AlreadyRunning as error:
            raise AlreadyRunning(f"{error}. To join it from here: quizring tv --terminal") from None
        daemon = run_command.build(args)
        if not pins.board_model():
            daemon.after_update.append(CardInMenu(daemon.runtime).tick)
        threading.Thread(target=screen.keep_up, args=(daemon,), name="screen", daemon=True).start()
        stack.callback(screen.close)
        daemon.run()
    return 0


class _Screen:
    """The screen's process. Closing it stops the daemon, and after a crash it is restarted."""

    def __init__(self, state_dir: Path, config: Path | None, in_terminal: bool) -> None:
        self._state_dir, self._config, self._in_terminal = state_dir, config, in_terminal
        self._process: subprocess.Popen[bytes] | None = None
        self._closing = threading.Event()

    def keep_up(self, daemon: Daemon) -> None:
        while not self._closing.is_set():
            if self._in_terminal and sys.stdout.isatty() and sys.stderr.isatty():
                logging.disable(logging.WARNING)  # The terminal shows faults itself.
            command = [
                sys.executable,
                "-m",
                "pi_app",
                "tv",
                "--attached",
                "--state-dir",
                str(self._state_dir),
                *(["--config", str(self._config)] if self._config else []),
            ]
            self._process = subprocess.Popen(
                [*command, "--terminal" if self._in_terminal else "--table"],
                env=os.environ | {processes.PARENT_VARIABLE: str(os.getpid())},
            )
            status = self._process.wait()
            if status == 0 or (status == NO_DISPLAY_STATUS and not processes.HAS_TERMINAL):
                daemon.loop.stop()
                return
            if status == NO_DISPLAY_STATUS:
                self._in_terminal = True
            elif not self._closing.wait(_RESTART_S):
                log.warning("The screen stopped with status %s, and is starting again", status)

    def close(self) -> None:
        self._closing.set()
        if self._process:
            self._process.terminate()
            try:
                self._process.wait(_GOODBYE_S)
            except subprocess.TimeoutExpired:
                self._process.kill()
