"""Times Quiz night in a hall: `python -m tests.bench.hall [QUESTIONS [TEAMS ...]]`.

The daemon is a process of its own. Every team's phone is a socket on loopback that takes its view in parts,
as the pages do, and all answer within one second. Beside it, a bare aiohttp server sends the same bytes.
"""

import json
import multiprocessing
import os
import selectors
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.bench.figures import peak_mb, percentile
from tests.web.phone import Phone
from tests.web.room import Room, free_port

DONE, REVEAL = b'{"type":"done"', b'"phase":"reveal"'


def run_daemon(pipe, teams, questions):
    """Answers with its processor time, and how late the ring's frames were since it was last asked."""
    with tempfile.TemporaryDirectory() as folder, closing(Room(Path(folder)).ready()) as room:
        names = [f"Team{number}" for number in range(teams)]
        room.play(f"game quiz-night players={','.join(names)} rounds=1 length={questions} answers=choices")
        ring, late_ms = room.rig.runtime.ring, []
        update = ring.update

        def stamped_update(table, now_ms):
            if now_ms >= ring.next_ms:
                late_ms.append(time.monotonic() * 1000 - ring.next_ms)
            update(table, now_ms)

        ring.update = stamped_update
        pipe.send((room.port, [room.cookie(role) for role in ("host", *names)]))
        while pipe.recv():
            pipe.send((time.process_time(), late_ms[:]))
            late_ms.clear()


def run_bare(port, own, reveal):
    """It knows no game and saves nothing."""
    from aiohttp import web

    sockets = []

    async def serve(request):
        await (socket := web.WebSocketResponse(compress=False)).prepare(request)
        sockets.append(socket)
        await socket.send_str('{"type":"parts","parts":{"step":0}}')
        async for frame in socket:
            if "finish" in frame.data:
                for other in sockets:
                    await other.send_str(reveal)
            else:
                await socket.send_str(own)
            await socket.send_str('{"type":"done","id":"1","refused":null}')
        return socket

    app = web.Application()
    app.router.add_get("/ws", serve)
    web.run_app(app, host="127.0.0.1", port=port, print=None)


class Hall:
    def __init__(self, port, cookies):
        self.host, self.step, self.count = Phone(port, cookies[0], "/ws?parts"), 0, 0
        self.teams = [Phone(port, cookie, "/ws?parts") for cookie in cookies[1:]]
        self.own = self.reveal = b""
        self._done_s, self._revealed_s = {}, {}
        self._selector = selectors.DefaultSelector()
        for phone in (self.host, *self.teams):
            self._selector.register(phone.socket, selectors.EVENT_READ, phone)
        self.step = json.loads(self.host.heard)["parts"]["step"]

    def send(self, phone, *command):
        self.count += 1
        self._done_s.pop(phone, None)
        sent_s = time.perf_counter()
        phone.send(type="do", id=str(self.count), step=self.step, command=command)
        return sent_s

    def listen(self, until_s):
        while (left_s := until_s - time.perf_counter()) > 0:
            for key, _events in self._selector.select(left_s):
                for payload in key.data.arrived():
                    self._hear(key.data, payload)

    def question(self):
        """The time to each answer's `done`, and from the host's closing it to the last phone's reveal."""
        self.send(self.host, "next")
        self._wait_for(self._done_s, [self.host])
        self.listen(start_s := time.perf_counter() + 0.3)
        sent_s = {}
        for at, phone in enumerate(self.teams):
            self.listen(start_s + at / len(self.teams))
            sent_s[phone] = self.send(phone, "pick", f"Team{at}", str(at % 2 + 1))
        self._wait_for(self._done_s, self.teams)
        self._revealed_s.clear()
        closed_s = self.send(self.host, "finish")
        self._wait_for(self._revealed_s, [self.host, *self.teams])
        self._wait_for(self._done_s, [self.host])
        acknowledged = [(self._done_s[phone] - sent_s[phone]) * 1000 for phone in self.teams]
        return acknowledged, (max(self._revealed_s.values()) - closed_s) * 1000

    def _wait_for(self, heard, phones):
        give_up_s = time.perf_counter() + 10
        while not all(phone in heard for phone in phones):
            assert time.perf_counter() < give_up_s, "a phone heard nothing"
            self.listen(time.perf_counter() + 0.005)

    def _hear(self, phone, payload):
        if payload.startswith(DONE):
            assert b'"refused":null' in payload, payload
            self._done_s[phone] = time.perf_counter()
            return
        if REVEAL in payload:
            self._revealed_s[phone] = time.perf_counter()
        if phone is self.host:
            self.step = json.loads(payload)["parts"].get("step", self.step)
        elif REVEAL in payload:
            self.reveal = payload
        elif b"Your answer is in" in payload:
            self.own = min(self.own or payload, payload, key=len)


def report(what, results):
    acknowledged, reveals = [ms for each, _reveal in results for ms in each], [ms for _each, ms in results]
    print(
        f"{what}: answer acknowledged, median {statistics.median(acknowledged):.1f} ms and p95 "
        f"{percentile(acknowledged, 0.95):.1f} ms; reveal at the last phone, median "
        f"{statistics.median(reveals):.1f} ms and worst {max(reveals):.1f} ms",
        flush=True,
    )


def measure(teams, questions):
    """Returns the daemon's processor time for a question."""
    context = multiprocessing.get_context("spawn")
    pipe, far_end = context.Pipe()
    daemon = context.Process(target=run_daemon, args=(far_end, teams, questions), daemon=True)
    daemon.start()
    port, cookies = pipe.recv()
    hall, results, costs_ms, late_ms = Hall(port, cookies), [], [], []
    hall.listen(time.perf_counter() + 0.5)
    for _question in range(questions):
        pipe.send(True)
        before_s, _late = pipe.recv()
        results.append(hall.question())
        pipe.send(True)
        after_s, late = pipe.recv()
        costs_ms.append((after_s - before_s) * 1000)
        late_ms += late
    report(f"{teams} teams", results)
    print(
        f"  Processor time for the first question {costs_ms[0]:.0f} ms, the last {costs_ms[-1]:.0f} ms; "
        f"the ring's frames late by {percentile(late_ms, 0.95):.1f} ms at p95; "
        f"{peak_mb(daemon.pid):.0f} MB at most"
    )
    pipe.send(False)
    daemon.join()
    bare = context.Process(
        target=run_bare, args=(port := free_port(), hall.own.decode(), hall.reveal.decode())
    )
    bare.start()
    try:
        time.sleep(2)
        copy = Hall(port, cookies)
        report("  Bare aiohttp", [copy.question() for _question in range(min(questions, 10))])
    finally:
        bare.kill()
    return statistics.median(costs_ms)


if __name__ == "__main__":
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    count, *sizes = [int(word) for word in sys.argv[1:]] or [60]
    costs = {size: measure(size, count) for size in sizes or (10, 100)}
    if len(costs) > 1:
        print(
            f"{max(costs)} teams cost {costs[max(costs)] / costs[min(costs)]:.1f} times what {min(costs)} do"
        )
