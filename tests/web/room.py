"""The real daemon with its phone server on loopback, and a way to press its buttons."""

import hashlib
import http.client
import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from pi_app.config import Config
from pi_app.simulate.rigs import RealRig
from pi_app.simulate.script import Player
from tests.web.phone import PATIENCE_S, Phone


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(look):
    give_up_s = time.monotonic() + PATIENCE_S
    while not (seen := look()):
        assert time.monotonic() < give_up_s, "it never happened"
        time.sleep(0.005)
    return seen


class Room:
    def __init__(self, state_dir, port=None, **phones):
        state_dir.mkdir(exist_ok=True)
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        config = Config()
        config = replace(config, phones=replace(config.phones, port=self.port, **phones))
        self.rig = RealRig(config, state_dir, lambda: 1, with_phones=True)
        self.table = self.rig.runtime.table
        self._shown, self._phones = [], []
        self._player = Player(self.rig, self._shown.append)

    def ready(self):
        eventually(lambda: self.table.device.address)
        return self

    def play(self, script):
        """Commands separated by `;`, of which none may be refused."""
        for line in script.split(";"):
            self._player.play(line)
        assert self.show()["refused"] == []

    def show(self, who=""):
        self._player.play(f"show {who}")
        return json.loads(self._shown.pop())

    def press(self, button):
        for down in (True, False):
            self.rig.set_button(button, down)
            eventually(lambda down=down: (button in self.table.presses.gestures.presses) == down)

    def open_pairing(self):
        def pick():
            self.table.key("menu")
            while self.table.modes.top.walk.option.id != "pair":
                self.table.key("next")
            self.table.key("pick")

        self.rig.call(pick)

    def run_out(self):
        """Bring the buzzer forward."""

        def shorten():
            self.table.match.clock = replace(self.table.match.clock, left_ms=1)

        self.rig.call(shorten)
        eventually(lambda: not self.table.match.running_clock)

    def request(self, method, path, body=None, cookie=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_S)
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, path, body, headers | ({"Cookie": f"quizring={cookie}"} if cookie else {}))
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response

    def cookie(self, *roles):
        """A new phone's, paired as each of these: "host" or a player's name."""
        cookie = self.request("POST", "/hello").headers["Set-Cookie"].partition(";")[0].partition("=")[2]
        pairing = self.table.phones

        def approve(role):
            pairing.open(self.table.now_ms)
            self.table.ask_to_pair(hashlib.sha256(cookie.encode()).hexdigest())
            pairing.approve(None if role == "host" else self.table.here()[role], self.table.now_ms)
            pairing.close()

        for role in roles:
            self.rig.call(lambda role=role: approve(role))
        return cookie

    def phone(self, *roles, cookie=None, **options):
        phone = Phone(self.port, cookie or self.cookie(*roles), **options)
        self._phones.append(phone)
        return phone

    def post(self, path, cookie, **fields):
        return self.request("POST", path, json.dumps(fields), cookie)

    def guests(self, *names):
        """A connected phone for each, once all have joined by the code at the same moment."""
        code = self.show()["join_code"]

        def join(name):
            cookie = self.cookie()
            answer = self.post("/join", cookie, code=code, name=name)
            assert answer.status == 200, answer.body
            return self.phone(cookie=cookie)

        with ThreadPoolExecutor(len(names)) as pool:
            return list(pool.map(join, names))

    def close(self):
        for phone in self._phones:
            phone.close()
        self.rig.close()
