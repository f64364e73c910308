"""The link's real thread against the real firmware, over a pty."""

import random
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from pi_app.config import Pico
from pi_app.devices.pico import PicoLink, find_port
from pi_app.platform import serial_port
from tests.firmware.bench_pico import TICKS_PERIOD, BenchPico, needs_micropython, until

PICTURE = bytes(range(72))


class Pi(PicoLink):
    def __init__(self, pico, on_edge=None):
        self.edges, self.lost, self.faults = [], [], []
        on_edge = on_edge or (lambda *edge: self.edges.append(edge))
        super().__init__(Pico(port=pico.port), on_edge, self.lost.append, self.faults.append)
        self.write_ring(PICTURE)
        self.turn([True, False])
        self.start()

    def levels(self):
        return [edge[:2] for edge in self.edges]


def has_state(pico):
    return pico.ring() == PICTURE and (pico.servo_us(1), pico.servo_us(2)) == (2400, 600)


def tap(pico, pi, podium):
    for move in (pico.press, pico.release):
        seen = len(pi.edges)
        move(podium)
        until(lambda seen=seen: len(pi.edges) > seen)


@pytest.fixture
def pico(tmp_path):
    # Its ticks wrap during each test.
    with BenchPico(tmp_path, first_tick=TICKS_PERIOD - 300) as pico:
        yield pico


@pytest.fixture
def pi(pico):
    with closing(Pi(pico)) as pi:
        until(lambda: has_state(pico))
        yield pi


@needs_micropython
class TestWithFirmware:
    def test_presses_arrive_once_each_on_the_pis_clock_through_noise(self, pico, pi):
        chance = random.Random(3)
        before_ms = time.monotonic() * 1000
        for podium in (1, 2, 3, 4) * 3:
            pico.noise_to_pi(chance.randbytes(900) + b"$edge 5 1 1")
            pico.noise_to_pico(chance.randbytes(900).replace(b"\x03", b"") + b"$servos 60")
            tap(pico, pi, podium)
        times_ms = [at_ms for *_, at_ms in pi.edges]
        assert pi.levels() == [(f"podium{n}", down) for n in (1, 2, 3, 4) * 3 for down in (True, False)]
        assert before_ms - 2 <= min(times_ms) < max(times_ms) <= time.monotonic() * 1000
        assert pi.lost == []

    @pytest.mark.parametrize("mishap", ["unplug", "reset", "ctrl-c"])
    def test_a_mishap_in_mid_press_is_no_tap_and_the_state_comes_back(self, pico, pi, mishap):
        pico.press(2)
        until(lambda: pi.edges)
        if mishap == "unplug":
            pico.unplug()
            until(lambda: pi.faults)
            pico.plug()
        elif mishap == "reset":
            pico.reset()
        else:
            pico.noise_to_pico(b"\x03")
            until(lambda: pico.limp() and not any(pico.ring()))
        until(lambda: pi.lost and pi.connected and has_state(pico) and not pico.limp())
        pico.release(2)
        tap(pico, pi, 1)
        assert pi.lost == [["podium2"]]
        assert pi.levels() == [("podium2", True), ("podium1", True), ("podium1", False)]
        assert pi.faults[-1:] in ([], [None])

    def test_a_frozen_pico_holds_up_nobody_and_gets_the_latest_frame(self, pico, pi):
        with pico.frozen():
            for n in range(20_000):
                pi.write_ring(bytes([n % 256]) * 500)
            until(lambda: pi.faults and pi.faults[-1])
        until(lambda: pico.ring() == bytes([19_999 % 256]) * 432)

    def test_closing_leaves_it_dark_and_limp(self, pico, pi):
        pi.close()
        until(lambda: pico.limp() and not any(pico.ring()))
        pi.write_ring(PICTURE)
        pi.limp()
        assert not pi.connected

    def test_a_pico_without_the_firmware_is_named(self, tmp_path):
        with BenchPico(tmp_path, flashed=False) as pico, closing(Pi(pico)) as pi:
            until(lambda: pi.faults and "Python prompt" in pi.faults[-1])

    def test_a_failing_callback_does_not_end_the_link(self, pico):
        with closing(Pi(pico, on_edge=lambda *_: 1 / 0)) as pi:
            until(lambda: pi.connected)
            pico.press(1)
            until(lambda: len(pi.faults) >= 2 and pi.connected)
        assert "ZeroDivisionError" in pi.faults[0]
        assert pi.lost == [["podium1"]]


def test_an_absent_pico_is_reported_once(tmp_path, monkeypatch):
    monkeypatch.setattr("pi_app.devices.pico.link.SEARCH_S", 0.001)
    with closing(Pi(SimpleNamespace(port=str(tmp_path / "nothing")))) as pi:
        until(lambda: pi.faults)
        time.sleep(0.05)
    assert len(pi.faults) == 1 and "no Pico at" in pi.faults[0]


def test_the_pico_is_found_by_its_usb_id(monkeypatch):
    ids = {"uart": (None, None), "probe": (0x2E8A, 0x000C), "uno": (0x2341, 0x0005), "pico": (0x2E8A, 0x0005)}
    ports = [SimpleNamespace(device=name, vid=vid, pid=pid) for name, (vid, pid) in ids.items()]
    monkeypatch.setattr("serial.tools.list_ports.comports", lambda: ports)
    assert find_port() == "pico"
    ports.pop()
    assert find_port() is None


@needs_micropython
def test_a_port_that_is_polled_as_on_windows_carries_presses_and_is_missed(pico, monkeypatch):
    monkeypatch.setattr("pi_app.devices.pico.link.exchange", serial_port._polled)
    with closing(Pi(pico)) as pi:
        until(lambda: has_state(pico))
        tap(pico, pi, 2)
        pico.unplug()
        until(lambda: pi.faults)
    assert pi.levels() == [("podium2", True), ("podium2", False)]
