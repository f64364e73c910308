"""Start-up, CPU and memory of the real processes, beside the peer's."""

import socket
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from pi_app.engine.presses import ACK
from tests.bench import peer
from tests.bench.figures import compare, report, report_loads
from tests.processes import QUIZRING, Screen, start_daemon
from tests.sitting import Sitting

STARTS = 9


@contextmanager
def daemon(state_dir, *flags):
    with start_daemon(state_dir, *flags) as process:
        try:
            with closing(Screen(state_dir)) as screen:
                yield process, screen
        finally:
            process.terminate()


def with_phones():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return "--port", str(spare.getsockname()[1])


def start_ms(state_dir):
    began = time.monotonic()
    with daemon(state_dir, *with_phones()) as (_process, screen):
        screen.send(button="timer", down=True)
        screen.until(lambda view: tuple(view["ring"][0]) == ACK)
        return (time.monotonic() - began) * 1000


def peer_start_ms(folder):
    began = time.monotonic()
    with peer.running(folder) as mpf:
        mpf.press()
        return (time.monotonic() - began) * 1000


def start_up(folder, machine):
    """The first round fills the caches of both."""
    rounds = [(start_ms(folder / "new"), peer_start_ms(machine)) for _ in range(1 + STARTS)]
    ours, theirs = zip(*rounds[1:], strict=True)
    report("From the start to the first press", ours)
    report("MPF, from the start to the first press", theirs)
    compare("The start beside MPF's", ours, theirs)


def load(folder, machine):
    with closing(Sitting(folder / "a")) as sitting:
        sitting.play("game weakest-link players=Ann,Bob,Cat; do start; do right; do pause")
    command = [*QUIZRING, "tv", "--size", "1920x1080", "--state-dir", str(folder / "a")]
    with (
        peer.running(machine) as mpf,
        daemon(folder / "a", *with_phones()) as (process, screen),
        subprocess.Popen(command, stderr=subprocess.DEVNULL) as tv,
    ):
        try:
            mpf.press()
            time.sleep(4)
            report_loads({"MPF, idle": mpf.process.pid, "The daemon, idle": process.pid})
            screen.tap("timer")
            screen.until(lambda view: view["clock"]["state"] == "running")
            time.sleep(1)
            report_loads(
                {"The daemon, with the clock running": process.pid, "The TV, with the clock running": tv.pid}
            )
        finally:
            tv.terminate()


def main():
    with tempfile.TemporaryDirectory() as folder, peer.machine_folder() as machine:
        for measure in (start_up, load):
            measure(Path(folder), machine)


if __name__ == "__main__":
    main()
