import os
import sys
from types import SimpleNamespace

import pytest

from pi_app import cli
from pi_app.commands import doctor
from pi_app.config import Pins
from pi_app.devices import pins
from pi_app.devices.mock import MockBoard
from pi_app.doctor import media, pico, wiring
from pi_app.doctor.machine import Account, Machine
from pi_app.platform import monotonic

RUNNING = {"ActiveState": "active", "SubState": "running", "UnitFileState": "enabled", "NRestarts": "0"}


class Surgery:
    """A computer under a folder, and `quizring doctor` run on it."""

    def __init__(self, root, monkeypatch, capsys):
        self.root, self.state, self._monkeypatch, self._capsys = root, root / "state", monkeypatch, capsys
        self.units, self.spi_writes = {}, []
        self.accounts = [Account("$USER", os.getuid(), frozenset())]
        self.board = MockBoard(Pins(), monotonic.now_ms)
        self.board.close = lambda: None  # Real buttons are still there when the pins are opened again.
        self.write("config.toml")
        monkeypatch.chdir(root)
        monkeypatch.setattr(pins, "MODEL", root / "proc/device-tree/model")
        monkeypatch.setattr(doctor, "Machine", self._machine)
        monkeypatch.setattr(pico, "find_port", lambda: None)
        for name in ("DISPLAY", "WAYLAND_DISPLAY", "QUIZRING_SOCKET"):
            monkeypatch.delenv(name, raising=False)
        for name, seconds in {"SWEEP_S": 0, "CUE_S": 0, "_MOCK_TAP_S": 0.01}.items():
            monkeypatch.setattr(wiring, name, seconds)

    def write(self, name, text=""):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    def be_a_healthy_pi(self):
        self.write("proc/device-tree/model", "Raspberry Pi Zero 2 W Rev 1.0\0")
        self.write("boot/firmware/config.txt", "dtparam=spi=on\ncore_freq=250\n")
        self.write("sys/class/drm/card0-HDMI-A-1/status", "connected\n")
        for name in ("libEGL.so.1", "libGLESv2.so.2", "dri/vc4_dri.so"):
            self.write(f"usr/lib/aarch64-linux-gnu/{name}")
        for name in ("gpiochip0", "spidev0.0", "dri/card0"):
            self.write(f"dev/{name}")
        bus = SimpleNamespace(open=lambda *_: None, close=lambda: None, writebytes2=self.spi_writes.append)
        self._monkeypatch.setitem(sys.modules, "spidev", SimpleNamespace(SpiDev=lambda: bus))
        self._monkeypatch.setattr(pins, "open_factory", lambda *_: self.board)
        self._monkeypatch.setattr(media, "video_drivers", lambda: ["kmsdrm"])

    def install(self, **daemon):
        self.write("etc/systemd/system/quizring.service")
        self.units = {"quizring": RUNNING | daemon, "quizring-tv": RUNNING}

    def visit(self, *flags):
        status = cli.main(["doctor", "--state-dir", str(self.state), "--config", "config.toml", *flags])
        return status, "".join(self._capsys.readouterr())

    def faults(self, *flags):
        """Each fault with its fix, on one line."""
        status, said = self.visit(*flags)
        lines = said.splitlines()
        found = [
            f"{line} {lines[at + 1].strip()}" for at, line in enumerate(lines) if line.startswith("FAULT")
        ]
        assert status == bool(found) and all("Fix: " in fault for fault in found), said
        return found

    def _machine(self, config, state_dir):
        machine = Machine(config, state_dir, self.root)
        machine.accounts = self.accounts
        machine.unit = lambda name: self.units.get(name, {})
        return machine


@pytest.fixture
def laptop(tmp_path, monkeypatch, capsys):
    return Surgery(tmp_path, monkeypatch, capsys)


@pytest.fixture
def pi(laptop):
    laptop.be_a_healthy_pi()
    return laptop
