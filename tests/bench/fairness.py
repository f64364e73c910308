"""How often whoever reacted 30 ms sooner wins the buzz, counted from when each screen showed the question.

It runs the table, the phones' hub and the timing of links in virtual time. Each message takes the link's
delay, give or take half of it, in each direction, and none overtakes another. The phones do as the page does.
"""

import heapq
import itertools
import json
import random
import tempfile
from contextlib import closing
from pathlib import Path

from pi_app.web.connections import Receiver
from pi_app.web.hub import Connection, PhoneHub
from pi_app.web.messages import read_message
from tests.sitting import Sitting

RACES = 100
LEAD_MS = 30
PING_MS = 1000
LESSON_MS = 20_000  # from the start of a match to its first question
QUESTION_MS = 4000


class Races:
    def __init__(self, folder, delay_ms, seed=1):
        self.sitting, self.rng, self.delay_ms = Sitting(folder), random.Random(seed), delay_ms
        self.rig, self.hub = self.sitting.rig, PhoneHub(self.sitting.rig.runtime)
        self._events, self.count = [], itertools.count()
        self.sitting.board("game buzzer players=Ann,Bob,Cat")
        self.phones = {name: Phone(self, name) for name in ("Ann", "Bob")}
        self._run_for(LESSON_MS)

    def at(self, at_ms, work):
        heapq.heappush(self._events, (round(at_ms), next(self.count), work))

    def winner(self, **reactions_ms):
        """Ann and Bob have phones, and Cat has podium 3."""
        self.sitting.run("do open")
        for name, after_ms in reactions_ms.items():
            if name in self.phones:
                self.phones[name].reaction_ms = after_ms
            else:
                self._tap("podium3", self.rig.now_ms + after_ms)
        self._run_for(QUESTION_MS / 2)
        state = self.sitting.table.match.state
        self.sitting.run("do wrong", "do pass")
        self._run_for(QUESTION_MS / 2)
        return state.name(state.answering)

    def wins(self, sooner, later, count):
        reactions_ms = [self.rng.randrange(150, 600) for _ in range(count)]
        return sum(self.winner(**{sooner: ms, later: ms + LEAD_MS}) == sooner for ms in reactions_ms)

    def close(self):
        self.sitting.close()

    def _tap(self, button, at_ms):
        self.at(at_ms, lambda: self.sitting.table.edge(button, True, at_ms))
        self.at(at_ms + self.sitting.table.config.debounce_ms, lambda: None)
        self.at(at_ms + 100, lambda: self.sitting.table.edge(button, False, at_ms + 100))

    def _run_for(self, span_ms):
        until_ms = self.rig.now_ms + span_ms
        self.at(until_ms, lambda: None)
        while self._events[0][0] <= until_ms:
            self.hub.publish(self.rig.now_ms)
            at_ms, _order, work = heapq.heappop(self._events)
            self.rig.now_ms = at_ms
            self.rig.runtime.update(at_ms)
            work()


class Phone:
    def __init__(self, races, name):
        self._races, self._name = races, name
        self.reaction_ms = self.claimed_ms = None  # `claimed_ms` is what it says instead, if it lies
        self._view, self._free_ms = {}, {"up": 0, "down": 0}
        connection = Connection(races.sitting.pair(name), self._receive, self._receive)
        self._server = Receiver(self._receive, lambda message: races.hub.receive(connection, message))
        races.hub.join(connection)
        self._ping()

    def _carry(self, way, work):
        races = self._races
        due_ms = races.rig.now_ms + races.delay_ms * races.rng.uniform(0.5, 1.5)
        self._free_ms[way] = max(due_ms, self._free_ms[way])
        races.at(self._free_ms[way], work)

    def _send(self, **fields):
        self._carry(
            "up", lambda: self._server.handle(read_message(json.dumps(fields)), self._races.rig.now_ms)
        )

    def _ping(self):
        self._send(type="ping", timed=True)
        self._races.at(self._races.rig.now_ms + PING_MS, self._ping)

    def _receive(self, text):
        self._carry("down", lambda: self._hear(json.loads(text)))

    def _hear(self, message):
        if message["type"] == "pong":
            self._send(type="echo", number=message["number"])
        elif message["type"] == "view":
            self._view = message["view"]
            if self._view["phase"] == "open" and (after_ms := self.reaction_ms) is not None:
                self.reaction_ms = None
                self._races.at(self._races.rig.now_ms + after_ms, lambda: self._buzz(after_ms))

    def _buzz(self, after_ms):
        said_ms = after_ms if self.claimed_ms is None else self.claimed_ms
        number, step = str(next(self._races.count)), self._view["step"]
        self._send(type="do", id=number, step=step, command=["buzz", self._name], after_ms=said_ms)


def main():
    pairs = {
        "phone before phone": ("Ann", "Bob"),
        "phone before podium": ("Ann", "Cat"),
        "podium before phone": ("Cat", "Ann"),
    }
    for delay_ms in (10, 50, 200):
        with tempfile.TemporaryDirectory() as folder, closing(Races(Path(folder), delay_ms)) as races:
            won = [f"{what} {races.wins(*pair, RACES)}" for what, pair in pairs.items()]
            print(f"{delay_ms} ms each way: {', '.join(won)}", flush=True)


if __name__ == "__main__":
    main()
