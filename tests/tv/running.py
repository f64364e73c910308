"""Real processes for the TV's and the terminal's tests, and a second screen to watch the daemon through."""

import os
import subprocess
import sys
import time
from contextlib import closing, contextmanager

from pi_app.platform import places
from pi_app.render.link.link import Link
from tests.sitting import Sitting

PATIENCE_S = 20


def until(condition, explain=lambda: ""):
    deadline = time.monotonic() + PATIENCE_S
    while not (found := condition()):
        assert time.monotonic() < deadline, explain()
        time.sleep(0.01)
    return found


def command(state_dir, *words):
    config = state_dir / "config.toml"
    config.write_text("[times]\nweakest_link_s = 30\nrestart_hold_s = 1.0\n")
    return [sys.executable, "-m", "pi_app", *words, "--state-dir", str(state_dir), "--config", str(config)]


def environment(**changes):
    """None removes a variable."""
    return {name: value for name, value in (os.environ | changes).items() if value is not None}


@contextmanager
def started(words, **options):
    with subprocess.Popen(words, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def daemon(state_dir):
    """On a table that has been used, so that it does not ask for the language."""
    with closing(Sitting(state_dir)) as sitting:
        sitting.play("do language en")
    return started(command(state_dir, "run", "--mock", "--no-phones"))


class Spectator:
    def __init__(self, state_dir):
        self.link = Link(places.socket_paths(state_dir))

    def sees(self, condition):
        def view():
            self.link.poll()
            return self.link.showing and condition(self.link.showing.view) and self.link.showing.view

        return until(view, lambda: self.link.showing)

    def sees_clock(self, state):
        return self.sees(lambda view: view["clock"]["state"] == state)
