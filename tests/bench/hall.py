"""Times Quiz night in a hall: `python -m tests.bench.hall [TEAMS]`.

The daemon is a process of its own. Every team's phone is a socket on loopback that takes its view in parts,
as the pages do, and all answer within one second. Beside it, a bare aiohttp server sends the same bytes.
"""

import asyncio
import json
import multiprocessing
import os
import selectors
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from pi_app.engine.countdown import CLOSING_MS
from tests.bench.figures import compare, peak_mb, report, tell
from tests.web.phone import Phone
from tests.web.room import Room, free_port

QUESTIONS = 7
DONE, REVEAL = b'{"type":"done"', b'"phase":"reveal"'


def run_daemon(pipe, teams):
    """All but the first team join by the code."""
    with tempfile.TemporaryDirectory() as folder, closing(Room(Path(folder)).ready()) as room:
        room.play(f"game quiz-night players=Team0 rounds=1 length={QUESTIONS} answers=choices")
        cookies, code = [room.cookie("host"), room.cookie("Team0")], room.show()["join_code"]
        for number in range(1, teams):
            cookies.append(room.cookie())
            assert room.post("/join", cookies[-1], code=code, name=f"Team{number}").status == 200
        pipe.send((room.port, cookies))
        pipe.recv()


def run_bare(pipe, port, own, reveal):
    """It knows no game and saves nothing. The pipe hears when it listens."""
    from aiohttp import web

    sockets, answered, jobs = [], set(), []

    async def close_question():
        await asyncio.sleep(CLOSING_MS / 1000)
        for socket in sockets:
            await socket.send_str(reveal)

    async def serve(request):
        await (socket := web.WebSocketResponse(compress=False)).prepare(request)
        sockets.append(socket)
        await socket.send_str('{"type":"parts","parts":{"step":0}}')
        async for frame in socket:
            if "pick" in frame.data:
                answered.add(socket)
                await socket.send_str(own)
            if len(answered) == len(sockets) - 1:
                answered.clear()
                jobs.append(asyncio.create_task(close_question()))
            await socket.send_str('{"type":"done","id":"1","refused":null}')
        return socket

    app = web.Application()
    app.router.add_get("/ws", serve)
    web.run_app(app, host="127.0.0.1", port=port, print=pipe.send, handle_signals=False)


class Hall:
    _selector = selectors.DefaultSelector()  # of every hall, since a phone that answers no ping is dropped

    def __init__(self, port, cookies):
        self.own = self.reveal = b""
        self._done_s, self._revealed_s, self.count, self.teams = {}, {}, 0, []
        self.host = self._connect(port, cookies[0])
        self.step = json.loads(self.host.heard)["parts"]["step"]
        for cookie in cookies[1:]:
            self.teams.append(self._connect(port, cookie))
            self.listen(time.perf_counter() + 0.01)

    def _connect(self, port, cookie):
        phone = Phone(port, cookie, "/ws?parts")
        self._selector.register(phone.socket, selectors.EVENT_READ, (self, phone))
        return phone

    def send(self, phone, *command):
        self.count += 1
        self._done_s.pop(phone, None)
        sent_s = time.perf_counter()
        phone.send(type="do", id=str(self.count), step=self.step, command=command)
        return sent_s

    def listen(self, until_s):
        while (left_s := until_s - time.perf_counter()) > 0:
            for key, _events in self._selector.select(left_s):
                hall, phone = key.data
                for payload in phone.arrived():
                    hall._hear(phone, payload)

    def question(self):
        """The time to each answer's `done`, and from the last answer to the last phone's reveal.

        A question closes a fixed pause after its last answer. That pause is not counted.
        """
        self.send(self.host, "next")
        self._wait_for(self._done_s, [self.host])
        self.listen(start_s := time.perf_counter() + 0.3)
        sent_s = {}
        for at, phone in enumerate(self.teams):
            self.listen(start_s + at / len(self.teams))
            sent_s[phone] = self.send(phone, "pick", f"Team{at}", str(at % 2 + 1))
        self._revealed_s.clear()
        self._wait_for(self._done_s, self.teams)
        closed_s = max(sent_s.values()) + CLOSING_MS / 1000
        self._wait_for(self._revealed_s, [self.host, *self.teams])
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


def measure(teams):
    """The two servers take turns, so that both meet the same load."""
    context = multiprocessing.get_context("spawn")
    pipe, far_end = context.Pipe()
    daemon = context.Process(target=run_daemon, args=(far_end, teams), daemon=True)
    daemon.start()
    port, cookies = pipe.recv()
    hall = Hall(port, cookies)
    hall.listen(time.perf_counter() + 0.5)
    ours, theirs = [hall.question()], []
    sent = (far_end, port := free_port(), hall.own.decode(), hall.reveal.decode())
    context.Process(target=run_bare, args=sent, daemon=True).start()
    while not pipe.poll():
        hall.listen(time.perf_counter() + 0.1)
    bare = Hall(port, cookies)
    for _question in range(QUESTIONS - 1):
        ours.append(hall.question())
        theirs.append(bare.question())
    report("An answer, until its phone is told", [ms for each, _reveal in ours for ms in each])
    reveals, bare_reveals = ([ms for _each, ms in results] for results in (ours, theirs))
    report("The reveal on the last phone", reveals)
    report("The same from bare aiohttp", bare_reveals)
    compare("The reveal beside bare aiohttp's", reveals, bare_reveals)
    tell("The daemon's peak memory in the hall", f"{peak_mb(daemon.pid):.0f} MB")
    pipe.send(None)
    daemon.join()


if __name__ == "__main__":
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    measure(int(sys.argv[1]) if sys.argv[1:] else 100)
