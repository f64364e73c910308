"""Times the phones' server: `python -m tests.bench.phones`.

The daemon is a process of its own, with mock pins and a mock ring. Fifty clients connect to it on loopback: a
host, eight seats and the public, one of whom never reads.
"""

import json
import multiprocessing
import os
import selectors
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from tests.web.phone import PONG, Phone, frame
from tests.web.room import Room, free_port

CLIENTS = 50
TAPS = 300
EDGES = 300
TAP_GAP_S = 0.06
IDLE_S = 10
NAMES = list("ABCDEFGH")
VIEW = b'{"type":"view"'


def spread(spans_ms):
    p95 = statistics.quantiles(spans_ms, n=20)[-1]
    return f"median {statistics.median(spans_ms):.2f} ms, p95 {p95:.2f} ms, {len(spans_ms)} samples"


def run_daemon(pipe):
    """Press the timer whenever asked to, and answer with the times from settled edge to ring."""
    with tempfile.TemporaryDirectory() as folder, closing(Room(Path(folder)).ready()) as room:
        room.play(f"game weakest-link players={','.join(NAMES)} seconds=3600; do start")
        pipe.send((room.port, [room.cookie(role) for role in ("host", *NAMES)]))
        table, ring, lit_ms = room.table, room.rig.runtime.ring, {}
        update = ring.update

        def stamped_update(*arguments):
            update(*arguments)
            lit_ms.setdefault(table.presses.timer_down_ms, time.monotonic() * 1000)

        ring.update = stamped_update
        while pipe.recv():
            lit_ms.clear()
            since_ms = time.monotonic() * 1000
            for _edge in range(EDGES):
                for down in (True, False):
                    room.rig.set_button("timer", down)
                    time.sleep(0.0237)
            settle_ms = table.config.debounce_ms
            pipe.send([at - down - settle_ms for down, at in lit_ms.items() if down >= since_ms])


class Crowd:
    def __init__(self, port, cookies):
        self.host, *self.others = [Phone(port, cookie) for cookie in cookies]
        self.deaf = Phone(port, receive_buffer=1024)
        self.others += [Phone(port) for _client in range(CLIENTS - len(cookies) - 1)]
        self._selector = selectors.DefaultSelector()
        for phone in (self.host, *self.others):
            self._selector.register(phone.socket, selectors.EVENT_READ, phone)
        self._count = 0

    def tap(self, *command):
        self._count += 1
        self.host.send(type="do", id=str(self._count), step=self.host.view["step"], command=command)
        # It talks though it never listens, so that it is not dropped as dead.
        self.deaf.socket.sendall(frame(b"", PONG))

    def listen(self, span_s):
        """When each of the others got its first view."""
        first_s, until_s = {}, time.perf_counter() + span_s
        while (left_s := until_s - time.perf_counter()) > 0:
            for key, _events in self._selector.select(left_s):
                for payload in key.data.arrived():
                    if payload.startswith(VIEW) and key.data is self.host:
                        self.host.view = json.loads(payload)["view"]
                    elif payload.startswith(VIEW):
                        first_s.setdefault(key.data, time.perf_counter())
        return first_s

    def time_taps(self):
        """From the host's tap to the last of the others."""
        spans_ms = []
        self.listen(0.5)
        for tap in range(TAPS):
            sent_s = time.perf_counter()
            self.tap(("right", "right", "wrong")[tap % 3])
            first_s = self.listen(TAP_GAP_S)
            while len(first_s) < len(self.others):
                first_s = self.listen(TAP_GAP_S) | first_s
            spans_ms.append((max(first_s.values()) - sent_s) * 1000)
        return spans_ms


def with_fifty_clients():
    pipe, far_end = multiprocessing.Pipe()
    daemon = multiprocessing.Process(target=run_daemon, args=(far_end,), daemon=True)
    daemon.start()
    port, cookies = pipe.recv()
    pipe.send(True)
    print(f"Settled edge to ring, no clients: {spread(pipe.recv())}")
    crowd = Crowd(port, cookies)
    print(f"Tap to the last of {len(crowd.others)} readers: {spread(crowd.time_taps())}")
    pipe.send(True)
    while not pipe.poll():
        crowd.tap("volume", "50")
        crowd.listen(0.1)
    print(f"Settled edge to ring, {CLIENTS} clients and 10 taps a second: {spread(pipe.recv())}")
    pipe.send(False)
    daemon.join()


def status(pid, field):
    """Its value for each of the process's threads."""
    texts = (path.read_text() for path in sorted(Path(f"/proc/{pid}/task").glob("*/status")))
    return [int(line.split()[1]) for text in texts for line in text.splitlines() if line.startswith(field)]


@contextmanager
def quizring_run(*flags):
    with tempfile.TemporaryDirectory() as folder:
        (config := Path(folder, "quiet.toml")).write_text("[pico]\nenabled = false\n")
        command = ["-m", "pi_app", "run", "--mock", "--state-dir", folder, "--config", config, *flags]
        with subprocess.Popen([sys.executable, *command], stderr=subprocess.DEVNULL) as daemon:
            try:
                time.sleep(5)
                yield daemon.pid
            finally:
                daemon.terminate()


def idling(pid):
    before = status(pid, "voluntary")
    time.sleep(IDLE_S)
    wakes = sorted(now - then for now, then in zip(status(pid, "voluntary"), before, strict=True))
    return f"{status(pid, 'VmRSS')[0] / 1024:.1f} MB resident, wake-ups by thread in {IDLE_S} s {wakes}"


def at_rest():
    with quizring_run("--no-phones") as pid:
        print(f"Phones off: {idling(pid)}")
    port = free_port()
    with quizring_run("--port", str(port)) as pid:
        print(f"Phones on, no client: {idling(pid)}")
        phones = [Phone(port) for _client in range(CLIENTS)]
        print(f"Resident with {len(phones)} clients: {status(pid, 'VmRSS')[0] / 1024:.1f} MB")


def coming_back():
    """In Chromium: a reload, and a network that returns without the browser saying so."""
    from playwright.sync_api import sync_playwright

    from tests.web.browser import NAME, Screens, Wifi, launch

    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Room(Path(folder), names=(NAME,)).ready()) as room,
        sync_playwright() as playwright,
    ):
        wifi = Wifi()
        page = Screens(launch(playwright), room).open("host", before=wifi.fit)
        reloads_s, returns_s = [], []
        for outage in range(8):
            start_s = time.perf_counter()
            page.reload()
            page.wait_for_selector(".host")
            reloads_s.append(time.perf_counter() - start_s)
            wifi.is_up = False
            page.wait_for_selector(".offline")
            page.wait_for_timeout(100 + 330 * outage)
            wifi.is_up, start_s = True, time.perf_counter()
            page.wait_for_function("() => !document.querySelector('.offline')")
            returns_s.append(time.perf_counter() - start_s)
    print(f"Back in its seat, worst of 8: reload {max(reloads_s):.2f} s, lost network {max(returns_s):.2f} s")


if __name__ == "__main__":
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    with_fifty_clients()
    at_rest()
    coming_back()
