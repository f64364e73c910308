"""The real programs as processes: the daemon with a screen's end of its socket, and the live simulator."""

import json
import os
import subprocess
import sys
import time

from pi_app.platform import local_socket, places

QUIZRING = [sys.executable, "-m", "pi_app"]
PATIENCE_S = 30


def asks_for_language(view):
    """As the first start does."""
    return bool(view["choosing"] and "Deutsch" in view["choosing"]["choices"])


class Screen:
    """What a TV hears from the daemon, and the keys it can send."""

    def __init__(self, state_dir):
        deadline = time.monotonic() + PATIENCE_S
        while not (connection := local_socket.connect(places.socket_paths(state_dir), PATIENCE_S)):
            assert time.monotonic() < deadline, "the daemon never listened"
            time.sleep(0.005)
        self.socket = connection
        self._lines = self.socket.makefile(encoding="utf-8")
        self._first = [json.loads(self._lines.readline())["view"]]
        if asks_for_language(self._first[0]):
            self._first = []
            self.send(key="pick")
            self._first = [self.until(lambda view: not view["choosing"])]

    def send(self, **message):
        self.socket.sendall(json.dumps(message).encode() + b"\n")

    def tap(self, button):
        self.send(button=button, down=True)
        self.send(button=button, down=False)

    def until(self, holds=lambda view: True):
        while not holds(
            view := self._first.pop() if self._first else json.loads(self._lines.readline())["view"]
        ):
            pass
        return view

    def close(self):
        self._lines.close()
        self.socket.close()


def start_daemon(state_dir, *flags, **environment):
    quiet = {"QUIZRING_CONFIG": str(state_dir / "none.toml")}
    command = [*QUIZRING, "run", "--mock", "--state-dir", str(state_dir), *(flags or ["--no-phones"])]
    return subprocess.Popen(command, env=os.environ | quiet | environment, stderr=subprocess.PIPE, text=True)


class LiveScript:
    """`quizring simulate`, fed a line at a time."""

    def __init__(self, state_dir, *flags):
        command = [*QUIZRING, "simulate", "--state-dir", str(state_dir), *flags]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def send(self, script):
        self.process.stdin.write(script.replace(";", "\n") + "\n")
        self.process.stdin.flush()

    def play(self, script="", who=""):
        self.send(f"{script}; show {who}")
        return json.loads(self.process.stdout.readline())

    def close(self):
        with self.process:
            self.process.kill()
