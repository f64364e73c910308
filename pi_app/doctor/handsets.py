"""Handsets and other controllers: what is plugged in, whether it may be used, and teaching its keys."""

import os
import select
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from pi_app.devices.handsets import advice, layouts
from pi_app.devices.handsets.bus import Found
from pi_app.devices.handsets.reader import SETTLING_MS
from pi_app.doctor.finding import Finding, fault_from, note, ok
from pi_app.doctor.machine import REINSTALL, Machine
from pi_app.engine.modes.teaching import FORGET
from pi_app.platform import monotonic, places
from pi_app.platform.errors import InputError
from pi_app.render.link.link import Link
from pi_app.runtime.daemon import Daemon
from pi_app.runtime.lock import only_daemon
from pi_app.runtime.parts import Parts

_KINDS = {"buzz": "four handsets", "gamepad": "a gamepad", "remote": "the TV's remote"}
_LOADING_S = 1.0
_ANSWER_MS = 10_000


def check_handsets(machine: Machine) -> Iterator[Finding]:
    if sys.platform != "linux":
        yield note("handsets", "They are read through SDL. Plug one in and press it on the home screen")
        return
    from pi_app.devices.handsets import linux

    nodes = [node.resolve() for node in machine.find("sys/class/input/event*")]
    for found in map(linux.describe, nodes):
        node = Path(found.path)
        if layout := layouts.built_in(found):
            cause = _obstacle(machine, found, linux.device_file(node), linux.lamp_files(node))
            text = f"{found.name}: {_KINDS[layout.kind]}"
            yield fault_from("handsets", cause, REINSTALL) if cause else ok("handsets", text)
        elif layouts.can_be_taught(found):
            yield note("handsets", f"{found.name} is read only if taught: `quizring doctor --teach`")
    if cause := machine.daemon_says("handsets") or machine.daemon_says("lamps"):
        yield fault_from("handsets", cause, REINSTALL)


def _obstacle(machine: Machine, found: Found, file: Path, lamps: list[Path]) -> str | None:
    """Why the device cannot be opened: the daemon's report if one runs, or else this user's access."""
    if machine.daemon_faults is not None:
        return None
    if not find_spec("evdev"):
        return advice.about_opening(found, ImportError())
    if not os.access(machine.path(str(file)), os.R_OK):
        return advice.about_opening(found, PermissionError())
    return None if all(os.access(lamp, os.W_OK) for lamp in lamps) else advice.about_lamps()


def teach(machine: Machine, what: str) -> None:
    """Hold the TV's lesson in the terminal, starting a daemon for it if none is running."""
    with ExitStack() as stack:
        if machine.daemon_faults is None:
            _start_daemon(machine, stack)
        link = stack.enter_context(closing(Link(places.socket_paths(machine.state_dir))))
        _follow(link, what)


def _start_daemon(machine: Machine, stack: ExitStack) -> None:
    config = machine.config
    config = replace(
        config,
        pins=replace(config.pins, backend="mock"),
        pico=replace(config.pico, enabled=False),
        display=replace(config.display, cec=False),
    )
    stack.enter_context(only_daemon(machine.state_dir))
    daemon = Daemon(Parts(config, machine.state_dir, monotonic.now_ms))
    daemon.serve_handsets()
    (thread := threading.Thread(target=daemon.run, name="loop")).start()
    stack.callback(thread.join)
    stack.callback(daemon.loop.stop)
    print("Looking for devices…", flush=True)
    time.sleep(SETTLING_MS / 1000 + _LOADING_S)


def _follow(link: Link, what: str) -> None:
    link.poll()
    link.send(teach=what)
    asked, until_ms = "", monotonic.now_ms() + _ANSWER_MS
    while link.socket and (asked or monotonic.now_ms() < until_ms):
        view = link.showing.view if link.showing else {}
        if "teaching" in view:
            if cause := next((p["cause"] for p in view["problems"] if p["part"] == "handsets"), None):
                link.send(key="back")
                raise InputError(cause)
            if not asked:
                print("Esc, or half a minute without a press, ends the lesson.")
            if asked != view["prompt"]:
                print(asked := view["prompt"], flush=True)
        elif asked or (what == FORGET and view.get("notice")):
            print(view["notice"] or "Nothing was taught.")
            return
        select.select([link.socket], [], [], 1)
        link.poll()
    raise InputError("The daemon did not answer")
