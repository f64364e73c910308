"""The disk, the units and the phones' server."""

import os
import shutil
from collections.abc import Iterator

from pi_app.doctor.finding import Finding, fault, note, ok
from pi_app.doctor.machine import SERVICE_USER, Machine
from pi_app.platform import disks

_FULL_MB = 5
_LOW_MB = 200
_MAKE_ROOM = "make room, for example with `sudo apt clean` and `sudo journalctl --vacuum-size=20M`"


def check_disk(machine: Machine) -> Iterator[Finding]:
    state = machine.state_dir
    folder = next(path for path in (state, *state.parents) if os.path.exists(path))
    free_mb = shutil.disk_usage(folder).free // 1_000_000
    if not folder.is_dir():
        yield fault(
            "disk", f"{folder} is a file, not a folder", "move it away, or choose another --state-dir"
        )
    elif disks.is_read_only(folder):
        fix = "reboot; if it is read-only again, copy your matches off and replace the card"
        yield fault("disk", f"{folder} is on a read-only disk, so nothing is saved", fix)
    elif os.name == "posix" and not machine.accounts[0].may_write(folder):
        join = f"`sudo usermod -aG {SERVICE_USER} $USER`, then log in again"
        fix = join if machine.is_installed else "make it yours with chown, or choose another --state-dir"
        yield fault("disk", f"You may not write to {folder}", fix)
    elif cause := machine.daemon_says("disk"):
        yield fault("disk", f"The daemon is not saving: {cause}", _MAKE_ROOM)
    elif free_mb < _LOW_MB:
        yield (fault if free_mb < _FULL_MB else note)("disk", f"Only {free_mb} MB are free", _MAKE_ROOM)
    else:
        yield ok("disk", f"{free_mb / 1000:.1f} GB free for {state}")
    for kept in sorted(state.glob("*.unreadable-*[0-9]")):
        yield note(
            "disk", f"A save that could not be read is kept as {kept}", "attach it to a bug, or delete it"
        )


def check_service(machine: Machine) -> Iterator[Finding]:
    if machine.is_installed:
        yield _check_unit(machine, "quizring")
        yield _check_unit(machine, "quizring-tv")
    elif machine.model:
        yield note(
            "service", "Not installed, so Quizring does not start at boot", "`sudo systemd/install.sh`"
        )
    if machine.daemon_faults is not None:
        yield ok("daemon", "It answers")
    elif machine.parts_are_held:
        fix = f"join the group {SERVICE_USER} and log in again, or `sudo systemctl restart quizring`"
        yield fault("daemon", "It runs but cannot be asked, so the parts it holds were not checked", fix)
    if cause := machine.daemon_says("phones"):
        yield fault("phones", cause, "stop whatever has that port, or change `port` under [phones]")


def _check_unit(machine: Machine, name: str) -> Finding:
    unit = machine.unit(name)
    read_log = f"`journalctl -u {name} -e` shows why"
    if not unit:
        return note("service", f"systemd cannot be asked about {name}")
    if unit["ActiveState"] == "failed" or unit["SubState"].startswith("auto-restart"):
        return fault("service", f"{name} keeps stopping ({unit['Result']})", read_log)
    # Neither state is a fault: a unit may be stopped on purpose, such as to check the wiring.
    if unit["UnitFileState"] != "enabled":
        return note("service", f"{name} does not start at boot", f"`sudo systemctl enable {name}`")
    if unit["ActiveState"] != "active":
        return note("service", f"{name} is not running", f"`sudo systemctl start {name}`, or reboot")
    if restarts := int(unit.get("NRestarts") or 0):
        return note("service", f"{name} is running, after {restarts} restart(s)", read_log)
    return ok("service", f"{name} is running, and starts at boot")
