"""`quizring flash`, with the real mpremote."""

import argparse
import sys

import pytest

from pi_app.commands import flash
from pi_app.devices.pico.port import open_port
from pi_app.platform.errors import InputError
from tests.firmware.bench_pico import FIRMWARE, BenchPico, needs_micropython, until


def run_flash(*argv):
    parser = argparse.ArgumentParser()
    flash.configure(parser)
    return flash.run(parser.parse_args(argv))


@needs_micropython
@pytest.mark.parametrize("running", [False, True], ids=["blank", "running older firmware"])
def test_flashing_copies_every_file_and_resets(tmp_path, running):
    pico = BenchPico(tmp_path, flashed=running)
    if running:
        (pico.flash / "pins.py").write_text((FIRMWARE / "pins.py").read_text() + "# older\n")
    with pico:
        assert run_flash("--port", pico.port) == 0
        until(lambda: pico.outputs().get("reset"))
    copied = {file.name: file.read_bytes() for file in pico.flash.iterdir()}
    assert copied == {file.name: file.read_bytes() for file in FIRMWARE.glob("*.py")}


@needs_micropython
def test_the_watchdog_is_fed_while_the_program_runs_and_stopped_for_mpremote(tmp_path):
    with BenchPico(tmp_path) as pico:
        until(lambda: pico.outputs().get("feeds"))
        assert pico.outputs()["watchdog"] == 3000
        pico.noise_to_pico(b"\x03")
        until(lambda: pico.outputs()["watchdog"] == 0)


@needs_micropython
def test_it_says_to_stop_the_daemon_that_holds_the_port(tmp_path):
    with BenchPico(tmp_path) as pico, open_port(pico.port), pytest.raises(InputError, match="systemctl stop"):
        run_flash("--port", pico.port)


@needs_micropython
def test_a_failed_copy_is_reported(tmp_path):
    with BenchPico(tmp_path, flashed=False) as pico, pytest.raises(InputError, match=r"failed.*cp: "):
        (pico.flash / "board.py").symlink_to("no/such/folder")
        run_flash("--port", pico.port)


def test_a_missing_pico_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr("serial.tools.list_ports.comports", list)
    with pytest.raises(InputError, match="No Pico with MicroPython"):
        run_flash()
    with pytest.raises(InputError, match=r"no Pico at .*nothing"):
        run_flash("--port", str(tmp_path / "nothing"))


def test_a_file_is_not_taken_for_a_port(tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(InputError, match="cannot be used as a serial port"):
        run_flash("--port", str(tmp_path / "notes"))
    assert (tmp_path / "notes").read_text() == "mine"


def test_a_missing_mpremote_is_named(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "mpremote", None)
    with pytest.raises(InputError, match="pip install mpremote"):
        run_flash("--port", str(tmp_path / "nothing"))


def test_an_installed_package_uses_its_own_copy_with_main_last(tmp_path):
    with pytest.raises(InputError, match="firmware is missing"):
        flash.firmware_files(tmp_path / "pi_app")
    folder = tmp_path / "pi_app" / "firmware"
    folder.mkdir(parents=True)
    for name in ("main.py", "ring.py"):
        (folder / name).touch()
    assert flash.firmware_files(tmp_path / "pi_app") == [folder / "ring.py", folder / "main.py"]
