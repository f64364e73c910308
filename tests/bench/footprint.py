"""Start-up, CPU and memory of the real processes, beside the peer's."""

import socket
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from pi_app.config import Config, Sound
from tests.bench import peer
from tests.bench.figures import report, report_load
from tests.processes import QUIZRING, Screen, start_daemon
from tests.sitting import Sitting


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
        screen.until(lambda view: view["ring"][0][0] > 0)  # the ring's acknowledgement
        return (time.monotonic() - began) * 1000


def peer_start_ms(folder):
    began = time.monotonic()
    with peer.running(folder) as mpf:
        mpf.press()
        return (time.monotonic() - began) * 1000


def store_matches(state_dir, count):
    with closing(Sitting(state_dir, Config(sound=Sound(mute=True)))) as sitting:
        table = sitting.table
        for _ in range(count):
            table.do(("begin", "weakest-link", *[]))
            for action in ("start", *["right", "right", "bank", "wrong"] * 10, "pause"):
                table.do((action,))
            sitting.run("wait 0")
        sitting.run("game weakest-link")


def start_up(folder):
    store_matches(folder / "old", 1000)
    with peer.machine_folder() as machine:
        # The first round fills the caches of both.
        rounds = [
            (start_ms(folder / "new"), start_ms(folder / "old"), peer_start_ms(machine)) for _ in range(11)
        ]
        names = (
            "Start to first press",
            "Start to first press, 1,000 matches stored",
            "MPF: start to first press",
        )
        for name, samples in zip(names, zip(*rounds[1:], strict=True), strict=True):
            report(name, samples)
        with peer.running(machine) as mpf:
            mpf.press()
            report_load("MPF, idle", mpf.process.pid)


def load(folder):
    (folder / "sleepy.toml").write_text("[times]\nsleep_s = 30")
    with daemon(folder / "a") as (process, screen):
        time.sleep(3)
        report_load("Daemon, idle, phones off", process.pid)
    flags = (*with_phones(), "--config", str(folder / "sleepy.toml"))
    with (
        daemon(folder / "b", *flags) as (process, screen),
        subprocess.Popen([*QUIZRING, "tv", "--size", "1920x1080", "--state-dir", str(folder / "b")]) as tv,
    ):
        try:
            time.sleep(3)
            report_load("Daemon, idle, phones on", process.pid, 10)
            report_load("TV at 1080p, idle", tv.pid, 10)
            screen.tap("timer")
            time.sleep(3)
            report_load("Daemon, clock running", process.pid)
            report_load("TV at 1080p, clock running", tv.pid)
            screen.tap("timer")
            time.sleep(36)
            report_load("Daemon, asleep", process.pid)
        finally:
            tv.terminate()


def entries(folder):
    """A mark, from the command to the disk, early and late in one match."""
    with closing(Sitting(folder / "long", Config(sound=Sound(mute=True)))) as sitting:
        sitting.run("game weakest-link rounds=100")
        for number in range(1, 51):
            sitting.run("do start")
            costs = []
            for _ in range(100):
                began = time.perf_counter()
                sitting.run("do right")
                sitting.rig.runtime.view(sitting.rig.now_ms)
                costs.append((time.perf_counter() - began) * 1000)
            if number in (5, 50):
                report(f"One entry in round {number}, saved and shown", costs)
            sitting.run("wait 125", "do token 'Player 1'")


def main():
    with tempfile.TemporaryDirectory() as folder:
        for measure in (start_up, load, entries):
            measure(Path(folder))


if __name__ == "__main__":
    main()
