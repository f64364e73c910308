"""The sandboxed service with real lgpio, on the kernel's gpio-sim."""

import json

import pytest

from pi_app.config import Config

TIMER = Config().pins.timer
# The group is Raspberry Pi OS's doing. gpiozero needs /proc/cpuinfo to name a board, here a Zero 2 W.
MAKE_CHIP = """
modprobe gpio-sim
cd /sys/kernel/config/gpio-sim
mkdir -p pi/header; echo 28 > pi/header/num_lines; echo 1 > pi/live
udevadm settle; chgrp gpio /dev/gpiochip0; chmod 660 /dev/gpiochip0
echo 'Revision : 902120' > /etc/cpuinfo
mkdir -p /run/systemd/system/quizring.service.d; cd $_
printf '[Service]\\nBindReadOnlyPaths=/etc/cpuinfo:/proc/cpuinfo\\n' > pi.conf
systemctl daemon-reload
"""
# An emulated finger bounces far more slowly than a switch.
CONFIG = """
pins = {backend = "lgpio", chip = 0}
ring = {driver = "none"}
sound = {mute = true}
times = {debounce_ms = 50}
phones = {enabled = false}
"""
FINGER = f"""
import os, signal, time
pull = os.open("/sys/devices/platform/gpio-sim.0/gpiochip0/sim_gpio{TIMER}/pull", os.O_WRONLY)
def move(down, bounces=0):
    at = time.monotonic()
    for level in [down, not down] * bounces + [down]:
        os.write(pull, b"pull-down" if level else b"pull-up")
    return at
def press(seconds=0.4, bounces=0):
    at = move(True, bounces)
    time.sleep(seconds)
    move(False, bounces)
    time.sleep(0.5)
    return at
"""
WATCHER = """
from pi_app.config import Pins
from pi_app.devices import buttons, pins
from pi_app.platform.monotonic import now_ms
config, edges = Pins(backend="lgpio", chip=0), []
note = lambda name, down, at_ms: name == "timer" and down and edges.append((at_ms, now_ms()))
watching = buttons.Buttons(pins.open_factory(config, "/tmp"), config, note, now_ms)
time.sleep(1)
edges.clear()
parent, (reading, writing) = os.getpid(), os.pipe()
if not os.fork():
    os.kill(parent, signal.SIGSTOP)
    time.sleep(0.2)
    os.write(writing, str(1000 * press()).encode())
    os.kill(parent, signal.SIGCONT)
    os._exit(0)
pulled_ms = float(os.read(reading, 99))
time.sleep(1)
print([at_ms - pulled_ms for at_ms in edges[0]], flush=True)
os._exit(0)
"""


@pytest.fixture(scope="module")
def chip(guest):
    if guest.attempt("modinfo gpio-sim")[0]:
        pytest.skip("PyPI has no lgpio for this Python, so Debian 12's guest proves this")
    guest.run(MAKE_CHIP)


@pytest.fixture(autouse=True)
def ready(guest, chip):
    guest.start_afresh(CONFIG)
    assert "buttons" not in guest.view()["faults"], guest.journal("quizring")


def test_a_press_starts_the_clock_and_a_bouncing_one_pauses_it_once(guest):
    guest.python(FINGER + "press()")
    assert guest.player("clock") == "running"
    guest.python(FINGER + "press(bounces=3)")
    assert guest.player("clock") == "paused"


def test_a_hold_of_three_seconds_restarts_the_round(guest):
    guest.python(FINGER + "press(); time.sleep(1); press()")
    paused = guest.view()["clock"]
    guest.python(FINGER + "press(3.3)")
    clock = guest.view()["clock"]
    assert paused["remaining_ms"] < clock["remaining_ms"] == clock["total_ms"]


def test_the_clock_runs_for_the_time_between_two_presses(guest):
    # The clock starts as the button comes up, and stops as it goes down.
    start = "move(True); time.sleep(0.4); began = move(False)"
    ran_ms = float(guest.python(f"{FINGER}{start}; time.sleep(3); print(1000 * (press() - began))"))
    clock = guest.view()["clock"]
    counted_ms = clock["total_ms"] - clock["remaining_ms"]
    print(f"{ran_ms:.0f} ms between the edges, and {counted_ms:.0f} ms on the clock")
    assert counted_ms == pytest.approx(ran_ms, abs=200)


def test_an_edge_has_the_kernels_time_though_it_is_heard_late(guest):
    guest.run(f"systemctl stop quizring; cd /tmp; cat > watch.py <<'END'\n{FINGER}{WATCHER}\nEND")
    python = "/opt/quizring/current/bin/python"
    said = guest.run(
        f"cd /tmp; unshare -m sh -c 'mount --bind /etc/cpuinfo /proc/cpuinfo; {python} watch.py'"
    )
    stamped_ms, heard_ms = json.loads(said.splitlines()[-1])
    print(f"stamped {stamped_ms:.1f} ms after the pin was pulled, and heard after {heard_ms:.0f} ms")
    assert 0 <= stamped_ms < 100 < 800 < heard_ms
