"""Copy the firmware to a Pico that has MicroPython on it."""

import argparse
import importlib.util
import subprocess
import sys
from pathlib import Path

import pi_app
from pi_app.devices.pico.port import PortError, open_port
from pi_app.platform.errors import InputError

TIMEOUT_S = 60


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", default="", help="the Pico's serial port (default: find it by USB id)")


def run(args: argparse.Namespace) -> int:
    if importlib.util.find_spec("mpremote") is None:
        raise InputError(
            f"Flashing needs mpremote, the `pico` extra: run `{sys.executable} -m pip install mpremote`"
        )
    files = firmware_files(Path(pi_app.__file__).parent)
    try:
        # mpremote gives one message for a missing, a forbidden and a busy port.
        with open_port(args.port) as port:
            path = port.name
    except PortError as error:
        raise InputError(str(error)) from error
    print(f"Copying {len(files)} files to the Pico at {path}", flush=True)
    copies = [word for file in files for word in ("fs", "cp", str(file), f":{file.name}", "+")]
    _mpremote("connect", f"port:{path}", *copies, "reset")
    print("Done. The Pico's LED blinks until Quizring talks to it.")
    return 0


def firmware_files(package: Path) -> list[Path]:
    """From the installed package, or else the checkout. main.py is last, so it finds the rest in place."""
    for folder in (package / "firmware", package.parent / "firmware"):
        if (folder / "main.py").is_file():
            return sorted(folder.glob("*.py"), key=lambda file: (file.name == "main.py", file.name))
    raise InputError(f"The firmware is missing from {package}: install Quizring again")


def _mpremote(*words: str) -> None:
    command = [sys.executable, "-m", "mpremote", *words]
    try:
        result = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=TIMEOUT_S)
    except subprocess.TimeoutExpired:
        cause = f"no end after {TIMEOUT_S} s"
    else:
        if result.returncode == 0:
            return
        cause = result.stderr.strip().rpartition("\n")[2]
    raise InputError(f"mpremote failed ({cause}): check that the Pico has MicroPython, and try again")
