"""Sets Quizring up in this folder if it has to, and starts it. The two launchers run this."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv-launcher"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "set-up-for"


def step(title: str, command: list[str | Path], advice: str) -> None:
    print(f"\n{title}", flush=True)
    if subprocess.call(command):
        sys.exit(f"\nThat did not work. {advice}")


def set_up() -> None:
    """Again after the folder has moved, or Python or the list of libraries has changed."""
    wanted = os.fsencode(f"{ROOT}\n{sys.version}\n") + (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and STAMP.exists() and STAMP.read_bytes() == wanted:
        return
    print("Setting up Quizring. This happens once, needs the internet and takes a few minutes.")
    step(
        "Step 1 of 2: making a place for its libraries",
        [sys.executable, "-m", "venv", "--clear", VENV],
        "Move this folder to one of your own, such as Documents."
        " On Debian or Ubuntu, also install the package python3-venv.",
    )
    step(
        "Step 2 of 2: fetching them",
        [PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--prefer-binary", "-e", ROOT],
        "Check that this computer is on the internet, and start Quizring again.",
    )
    STAMP.write_bytes(wanted)
    print("\nQuizring is set up.", flush=True)


def main() -> int:
    set_up()
    command = [str(PYTHON), "-m", "pi_app", *sys.argv[1:]]
    if os.name != "nt":
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
