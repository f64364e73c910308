import sys
import threading
import time
from collections import deque

import pytest

from pi_app.config import Config, Pins, Ring
from pi_app.devices import buttons, pins
from pi_app.runtime.keyboard import Keyboard
from pi_app.runtime.parts import Parts
from pi_app.runtime.runtime import Runtime
from tests.devices.backends import Lgpio, RpiGpio, install


class Pi:
    """A runtime that believes it is on a Pi 5, with a clock that the test moves."""

    def __init__(self, folder, monkeypatch):
        (folder / "model").write_text("Raspberry Pi 5 Model B Rev 1.0\0")
        for chip, driver in ((11, b"brcm,brcmstb-gpio\0"), (15, b"raspberrypi,rp1-gpio\0")):
            (folder / f"gpiochip{chip}/of_node").mkdir(parents=True)
            (folder / f"gpiochip{chip}/of_node/compatible").write_bytes(driver)
        monkeypatch.setattr(pins, "MODEL", folder / "model")
        monkeypatch.setattr(pins, "CHIPS", folder)
        self.folder, self.now_ms, self.posted = folder, 10_000, deque()
        monkeypatch.setattr("gpiozero.pins.local.monotonic", lambda: self.now_ms / 1000)
        monkeypatch.setattr(time, "monotonic", lambda: self.now_ms / 1000)

    def boot(self, **chosen):
        parts = Parts(Config(pins=Pins(**chosen), ring=Ring(driver="none")), self.folder, lambda: self.now_ms)
        self.runtime = Runtime(parts, lambda: 1, self.posted.append)

    def wait(self, span_ms):
        self.now_ms += span_ms
        while self.posted:
            self.posted.popleft()()
        self.runtime.update(self.now_ms)
        return self.runtime.view(self.now_ms)


@pytest.fixture
def pi(tmp_path, monkeypatch):
    pi = Pi(tmp_path, monkeypatch)
    yield pi
    pi.runtime.close()


@pytest.mark.parametrize("wired_to", ["ground", "3v3"])
@pytest.mark.parametrize(("name", "kind"), [("lgpio", Lgpio), ("rpi-gpio", RpiGpio)])
def test_a_tap_and_a_hold_work_through_each_real_factory(pi, monkeypatch, name, kind, wired_to):
    install(monkeypatch, backend := kind())
    pi.boot(backend=name, wired_to=wired_to)
    down = int(wired_to == "3v3")
    backend.drive(17, down)
    pi.wait(100)
    backend.drive(17, 1 - down)
    view = pi.wait(1000)
    assert (view["faults"], view["clock"]["remaining_ms"]) == ([], 119_000)
    backend.drive(17, down)
    assert pi.wait(3000)["clock"]["state"] == "ready"


@pytest.mark.parametrize(("chosen", "opened"), [(None, 15), (0, 0)])
def test_the_headers_chip_is_found_by_its_driver_unless_it_is_named(pi, monkeypatch, chosen, opened):
    install(monkeypatch, lgpio := Lgpio())
    pi.boot(chip=chosen)
    assert lgpio.opened == opened


def test_stamps_from_a_clock_with_another_origin_are_not_believed(pi, monkeypatch):
    install(monkeypatch, lgpio := Lgpio())
    lgpio.origin_s = 1.7e9
    pi.boot()
    lgpio.drive(17, 0)
    pi.wait(100)
    lgpio.drive(17, 1)
    assert pi.wait(1000)["clock"]["remaining_ms"] == 119_000


def test_a_gpio_failure_is_named_leaves_the_keyboard_working_and_is_retried(pi, monkeypatch):
    install(monkeypatch, lgpio := Lgpio())
    lgpio.chips = set()
    pi.boot()
    keyboard = Keyboard(pi.runtime)
    for down in (True, False):
        keyboard.receive("tv", {"button": "timer", "down": down})
    pi.wait(20)
    keyboard.tick(pi.now_ms)
    view = pi.wait(20)
    assert (view["clock"]["state"], view["faults"], pi.runtime.parts.mock) == ("running", ["buttons"], None)
    assert (
        view["problems"][0]["cause"] == "lgpio: can not open gpiochip; join the group gpio, or set pins.chip"
    )
    lgpio.chips = {15}
    assert pi.wait(5000)["faults"] == []


def test_a_missing_backend_says_what_to_install(pi, monkeypatch):
    install(monkeypatch, Lgpio())
    monkeypatch.setitem(sys.modules, "lgpio", None)
    pi.boot()
    assert "sudo apt install python3-lgpio" in pi.wait(1)["problems"][0]["cause"]


def test_no_exception_reaches_lgpios_thread_and_its_death_is_noticed(pi, monkeypatch, caplog):
    install(monkeypatch, lgpio := Lgpio())
    pi.boot()
    monkeypatch.setattr(pi.runtime, "post", None)
    lgpio.drive(17, 0)
    assert (caplog.messages[-1], buttons.edge_thread_lives()) == ("An edge on timer was lost", True)
    lgpio._notify_thread = threading.Thread()
    assert not buttons.edge_thread_lives()
