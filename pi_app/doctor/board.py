"""Checks the board, its power, permissions, pins and SPI."""

import platform
import re
import tempfile
from collections.abc import Iterator
from contextlib import chdir, closing, suppress
from pathlib import Path
from typing import Any

from pi_app.config import Pins
from pi_app.devices import pins
from pi_app.devices.buttons import Buttons
from pi_app.devices.ring import open_spi
from pi_app.doctor.finding import Finding, fault, fault_from, note, ok
from pi_app.doctor.machine import REINSTALL, SERVICE_USER, Machine
from pi_app.platform.monotonic import now_ms

_NODES = ("gpiochip*", "spidev*", "dri/card*", "dri/renderD*", "input/event*", "snd/pcm*p", "cec*")
# On these boards SPI is timed by a clock that changes with the load.
_CORE_MHZ = {"Pi 3": 250, "Pi Zero 2": 250, "Module 3": 250, "Pi 4": 500, "Module 4": 500}


def check_board(machine: Machine) -> Iterator[Finding]:
    system = re.search(r'^PRETTY_NAME="?([^"\n]*)', machine.read("etc/os-release"), re.MULTILINE)
    software = f"{system[1] if system else platform.system()}, Python {platform.python_version()}"
    yield ok("board", f"{machine.model or 'Not a Raspberry Pi'} ({software})")
    for sensor in machine.find("sys/class/hwmon/*"):
        if machine.read(sensor / "name") == "rpi_volt" and machine.read(sensor / "in0_lcrit_alarm") == "1":
            yield fault("power", "The supply's voltage is too low", "use a stronger supply or a thicker lead")


def check_permissions(machine: Machine) -> Iterator[Finding]:
    if not machine.model:
        return
    nodes = [node for pattern in _NODES for node in machine.find(f"dev/{pattern}")]
    barred = {
        (account.name, _group(node)): node
        for account in machine.accounts
        for node in reversed(nodes)
        if not account.may_write(node)
    }
    for (name, group), node in sorted(barred.items()):
        who, then = ("The service", "reboot") if name == SERVICE_USER else ("You", "log in again")
        text = f"{who} may not open {machine.shown(node)}"
        if group == "root":
            fix = "no udev rule gives it a group: `sudo apt install raspberrypi-sys-mods`, then reboot"
        else:
            fix = f"`sudo usermod -aG {group} {name}`, then {then}"
        # If the service is installed, its user is the one that needs the permissions.
        is_player = name == SERVICE_USER or not machine.is_installed
        yield (fault if is_player else note)("permissions", text, fix)
    if not barred:
        yield ok("permissions", "Every device may be opened")


def _group(node: Path) -> str:
    with suppress(KeyError):
        return node.group()
    return str(node.stat().st_gid)


def check_pins(machine: Machine) -> Iterator[Finding]:
    config = machine.config.pins
    if machine.is_mock:
        if machine.model:
            yield note("pins", "Mock pins are chosen, so no button works", "remove `backend` under [pins]")
        else:
            yield ok("pins", "Mock pins: play with the keys or the on-screen table")
        return
    down = [button for button in config.buttons if machine.daemon_says(button)]
    cause = machine.daemon_says("buttons")
    if not machine.parts_are_held:
        try:
            with closing(open_pins(config)) as factory:
                down = Buttons(factory, config, lambda *_: None, now_ms).down_at_start
        except Exception as error:  # lgpio, RPi.GPIO and gpiozero share no base class
            cause = pins.explain(error, config)
    if cause:
        yield pins_fault(cause)
    else:
        held = ", held by the daemon" if machine.parts_are_held else ""
        yield ok("pins", f"{len(config.buttons)} buttons through {pins.backend(config)}{held}")
    yield from (stuck(button, f"GPIO{config.buttons[button]}") for button in down)


def open_pins(config: Pins) -> Any:
    # lgpio leaves a FIFO in the working directory.
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        return pins.open_factory(config, Path(folder))


def pins_fault(explained: str) -> Finding:
    cause, _, fix = explained.partition("; ")
    return fault("pins", cause, fix) if fix else fault_from("pins", explained, REINSTALL)


def stuck(button: str, place: str) -> Finding:
    fix = "free the button, use its diagonal legs, and check `wired_to` under [pins]"
    return fault(button, f"{place} reads as pressed all the time", fix)


def check_spi(machine: Machine) -> Iterator[Finding]:
    ring = machine.config.ring
    if machine.is_mock or ring.driver != "spi":
        return
    if not machine.path(ring.device).exists():
        fix = "add `dtparam=spi=on` to config.txt, as the installer does, and reboot"
        yield fault("ring", f"{ring.device} is missing: SPI is off", fix)
    elif cause := machine.daemon_says("ring") if machine.parts_are_held else _spi_fault(ring.device):
        yield fault_from("ring", cause, REINSTALL)
    else:
        yield ok("ring", f"{ring.leds} LEDs on {ring.device}")
    mhz = next((mhz for board, mhz in _CORE_MHZ.items() if board in (machine.model or "")), None)
    boot = machine.read("boot/firmware/config.txt") or machine.read("boot/config.txt")
    if mhz and not _fixes_core_clock(boot, mhz):
        fix = f"add `core_freq={mhz}` and `core_freq_min={mhz}` to config.txt, and reboot"
        yield fault("ring", "The core clock is not fixed, so the ring may flicker or stick on white", fix)


def _spi_fault(device: str) -> str | None:
    try:
        open_spi(device).close()
    except OSError as error:
        return str(error)
    return None


def _fixes_core_clock(boot: str, mhz: int) -> bool:
    chosen = dict(re.findall(r"^(core_freq|core_freq_min|force_turbo)=(\d+)", boot, re.MULTILINE))
    # Left alone, a Pi 3 runs from 250 to 400 MHz and a Pi 4 from 200 to 500.
    lowest, highest = ("250", "400") if mhz == 250 else ("200", "500")
    is_level = chosen.get("core_freq_min", lowest) == chosen.get("core_freq", highest)
    return is_level or chosen.get("force_turbo") == "1"
