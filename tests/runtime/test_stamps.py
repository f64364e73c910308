"""Presses 1 ms apart reach the table with stamps in their true order, whichever is reported first."""

import random
from itertools import permutations

import pytest

from pi_app.devices.pico.conversation import Conversation
from pi_app.devices.pico.lines import encode
from pi_app.devices.pico.presses import TICKS_PERIOD, Presses

LINES = {"gpio": "podium1", "pico": "podium2@pico", "usb": "hand3.big"}
RACE_MS = 60_000.37


class Pico:
    """Its crystal is 50 ppm out, its microseconds wrap, and each line is 0.2 to 1.2 ms on its way."""

    def __init__(self, table, seed):
        self._random = random.Random(seed)
        self._rate = 1 + self._random.choice([-5e-5, 5e-5])
        presses = Presses(4, lambda button, *edge: table.edge(f"{button}@pico", *edge), print)
        self._talk = Conversation(presses, 7, 0)
        self._say(0, "ready", 7, 0, 0, 0)
        for at_ms in range(200, int(RACE_MS), 200):
            self._say(at_ms, "clock", self._us(at_ms))
            self._say(at_ms, "beat", int(at_ms * self._rate), 0, 0)

    def press(self, at_ms, said_ms):
        self._say(said_ms, "began", self._us(at_ms))
        self._say(said_ms, "edge", int(at_ms * self._rate) + self._random.choice([0, 1, 4]), 1, 2, 1)

    def _us(self, at_ms):
        return int(at_ms * self._rate * 1000 - 59_900_000) % TICKS_PERIOD

    def _say(self, at_ms, *words):
        self._talk.receive(encode(*words), at_ms + self._random.uniform(0.2, 1.2))


@pytest.mark.parametrize(("seed", "pressed"), list(enumerate(permutations(LINES))))
def test_gpio_the_pico_and_usb_share_a_clock(sitting, seed, pressed):
    sitting.play("connect buzz; wait 3")
    rig, heard = sitting.rig, []
    sitting.table.edge = lambda line, down, at_ms: heard.append((at_ms, line))
    at_ms = {source: RACE_MS + place for place, source in enumerate(pressed)}
    pin, (buzz, code) = rig.parts.mock.buttons["podium1"], rig.parts.usb.buttons()["hand3.big"]
    rig.now_ms = RACE_MS + 10
    reports = {
        # As lgpio calls back, late and with the kernel's stamp.
        "gpio": lambda: pin.when_changed(at_ms["gpio"] / 1000, 0),
        "pico": lambda: Pico(sitting.table, seed).press(at_ms["pico"], rig.now_ms),
        "usb": lambda: buzz.report({code: True}, at_ms["usb"]),
    }
    for source in reversed(pressed):
        rig.call(reports[source])
    assert [line for _at_ms, line in heard] == [LINES[source] for source in reversed(pressed)]
    assert sorted(heard) == [(pytest.approx(at_ms[source], abs=0.75), LINES[source]) for source in pressed]


def test_a_press_still_in_the_kernel_is_read_before_a_later_one_is_acted_on(sitting):
    sitting.play("connect buzz; wait 3")
    rig, (buzz, code) = sitting.rig, sitting.rig.parts.usb.buttons()["hand3.big"]
    buzz.report({code: True})
    rig.now_ms += 1
    rig.parts.mock.set("podium1", True)
    rig.now_ms += 30
    heard = []
    sitting.table.presses.down = lambda button, at_ms, _bound: heard.append((button, at_ms))
    sitting.play()
    assert heard == [("hand3.big", 3000), ("podium1", 3001)]
