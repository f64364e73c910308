import os
import threading
import time

import pytest

from pi_app.devices.handsets.bus import USB
from pi_app.doctor import handsets
from pi_app.platform.monotonic import now_ms
from pi_app.runtime.daemon import Daemon
from pi_app.simulate.usb import StandInBus

linux = pytest.importorskip("pi_app.devices.handsets.linux", reason="udev is only for Linux")


def plug_buzz(laptop):
    """As a 64-bit kernel lays it out."""
    facts = {"id/bustype": "0003", "id/vendor": "054c", "id/product": "0002", "name": "Buzz", "phys": "usb-1"}
    for name, text in (facts | {"capabilities/key": "fffff" + " 0" * 11, "event3/dev": ""}).items():
        laptop.write(f"sys/devices/input7/{name}", f"{text}\n")
    laptop.write("sys/devices/input7/device/leds/0003:054C:0002.0001::buzz1/brightness")
    laptop.write("dev/input/event3")
    (laptop.root / "sys/class/input").mkdir(parents=True)
    (node := laptop.root / "sys/class/input/event3").symlink_to("../../devices/input7/event3")
    return node.resolve()


def test_a_buzz_set_is_found_and_each_missing_permission_has_its_fix(laptop, monkeypatch):
    assert linux.describe(plug_buzz(laptop)).keys == set(range(0x2C0, 0x2D4))
    assert "Buzz: four handsets" in laptop.visit()[1]
    for name, fix in (("event3", "usermod -aG input"), ("brightness", "70-quizring.rules /etc/udev")):
        monkeypatch.setattr(os, "access", lambda path, _mode, name=name: not str(path).endswith(name))
        (fault,) = laptop.faults()
        assert "No permission" in fault and fix in fault


def test_the_doctor_teaches_a_button_with_no_daemon_running(laptop, monkeypatch):
    bus = StandInBus(lambda: now_ms() - 5000)
    button = bus.plug("Big red button", (USB, 1, 2), "usb-1", [57])
    monkeypatch.setattr(Daemon, "serve_handsets", lambda daemon: press_when_asked(daemon))
    monkeypatch.setattr(handsets, "SETTLING_MS", -1000 * handsets._LOADING_S)

    def press_when_asked(daemon):
        def press():
            while not button.is_grabbed:
                time.sleep(0.01)
            time.sleep(0.6)
            daemon.loop.post(lambda: button.report({57: True}, now_ms()))

        daemon.runtime.attach_handsets(bus)
        threading.Thread(target=press, daemon=True).start()

    status, said = laptop.visit("--teach", "timer")
    assert status == 0 and "to be “Timer”" in said and said.endswith("Taught: Timer\n")
    assert not button.is_open
