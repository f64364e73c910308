"""A table to play at in tests: the simulator's virtual rig, driven by lines of script."""

import json
import random

from pi_app.config import Config, Sound
from pi_app.simulate.rigs import VirtualRig
from pi_app.simulate.script import Player

# Cues are still listed, without the time it takes to decode them.
MUTED = Config(sound=Sound(mute=True))


class Sitting:
    def __init__(self, state_dir, config=None, seed=1, home=False):
        seeds = random.Random(seed)
        self.state_dir = state_dir
        self.rig = VirtualRig(config or Config(), state_dir, lambda: seeds.getrandbits(48))
        self.rig.opens_home = home
        self.rig.show_screen()
        self._shown = []
        self._player = Player(self.rig, self._shown.append)

    @property
    def table(self):
        return self.rig.runtime.table

    def run(self, *lines):
        for line in lines:
            self._player.play(line)

    def play(self, script="", who=""):
        """Play commands separated by `;`, and return the view after them."""
        self.run(*script.split(";"))
        return self.show(who)

    def show(self, who=""):
        self.run(f"show {who}")
        return json.loads(self._shown.pop())

    def board(self, script="", who=""):
        """The board after commands of which none may be refused."""
        view = self.play(script, who)
        assert view["refused"] == []
        return view["board"]

    def refusal(self, action):
        """Why `do ACTION` is refused, having checked that it changed nothing."""
        before = self.show("host")
        after = self.play(f"do {action}", "host")
        assert (after["board"], after["clock"], after["sounds"]) == (before["board"], before["clock"], [])
        (reason,) = after["refused"]
        return reason

    def pair(self, name=None):
        """A connected phone for that player, or for the host. Returns its ticket."""
        pairing, ticket = self.table.phones, name or "host"
        pairing.waiting = ticket
        pairing.approve(name and self.table.here()[name], self.rig.now_ms)
        pairing.close()
        self.table.set_connected(pairing.connected | {ticket})
        return ticket

    def join(self, *names):
        """A connected phone for each of these guests, who join by the code. Each one's ticket is its name."""
        self.rig.call(lambda: self.table.set_device(address="http://192.168.1.23:8737/"))
        self.table.set_connected(self.table.phones.connected | set(names))
        for name in names:
            self.rig.call(lambda name=name: self.table.door.join(name, name))
        return list(names)

    def send(self, ticket, *command):
        """From that phone."""
        self.rig.call(lambda: self.table.do(command, self.table.viewer(ticket)))

    def seen_by(self, ticket):
        """The view that this phone is sent."""
        return self.rig.runtime.view(self.rig.now_ms, self.table.viewer(ticket))

    def close(self):
        self.rig.close()


def player(board, name):
    return next(seat for seat in board["players"] if seat["name"] == name)


def column(board, field):
    return [seat[field] for seat in board["players"]]


def lit(view):
    return sum(any(led) for led in view["ring"])
