"""The voices that have been fetched, and one run of Piper's process."""

import os
import subprocess
import sys
import tempfile
import threading
from importlib.util import find_spec
from pathlib import Path

from pi_app.devices.sound.cues import RATE_HZ
from pi_app.devices.sound.voice.clip import Clip

FOLDER = "voices"  # in the state folder
HOW_TO_INSTALL = "run the installer again, or in a checkout `.venv/bin/pip install -e '.[voice]'`"
# Loading a voice and saying a long question, on the slowest board, with room to spare.
TIMEOUT_S = 120.0
# With this threshold glibc gives each sentence's memory back, which is about 70 MB.
_THRIFT = {"OPENBLAS_NUM_THREADS": "1", "MALLOC_MMAP_THRESHOLD_": "65536"}


class PiperError(Exception):
    pass


def is_installed() -> bool:
    return find_spec("piper") is not None


def models(folder: Path, language: str = "*") -> list[Path]:
    """The last fetched comes first. Piper's names begin with the language: `de_DE-thorsten-medium`."""
    try:
        return sorted(folder.glob(f"{language}_*.onnx"), key=lambda path: -path.stat().st_mtime_ns)
    except OSError:
        return []


def model_for(folder: Path | None, language: str) -> Path | None:
    found = models(folder, language) if folder else []
    return found[0] if found and is_installed() else None


def command(model: Path) -> list[str]:
    return [sys.executable, "-P", str(Path(__file__).with_name("worker.py")), str(model), str(RATE_HZ)]


class Piper:
    """One thread renders. Any may `kill`."""

    def __init__(self, model: Path) -> None:
        self.model = model
        self._is_late = False
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        self._process = subprocess.Popen(
            command(model),
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            env=os.environ | _THRIFT,
        )

    def render(self, words: str) -> Clip:
        """`words` have been through `wording.aloud`."""
        assert self._process.stdin
        try:
            self._process.stdin.write(f"{words}\n".encode())
        except OSError:
            raise self._ended() from None
        timeout = threading.Timer(TIMEOUT_S, self._give_up)  # Windows cannot `select` a pipe.
        timeout.daemon = True
        timeout.start()
        try:
            samples = self._read(int.from_bytes(self._read(4)))
        finally:
            timeout.cancel()
        return Clip(samples, len(samples) / 2 / RATE_HZ, is_raw=True)

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        with self._process, self._errors:
            self.kill()

    def _give_up(self) -> None:
        self._is_late = True
        self.kill()

    def _read(self, size: int) -> bytes:
        assert self._process.stdout
        data = bytearray()
        while len(data) < size:
            if not (more := self._process.stdout.read(size - len(data))):
                raise self._ended()
            data += more
        return bytes(data)

    def _ended(self) -> PiperError:
        self.kill()
        status = self._process.wait()
        if self._is_late:
            return PiperError(f"it has not answered for {TIMEOUT_S:.0f} s")
        self._errors.seek(0)
        lines = self._errors.read().decode(errors="replace").strip().splitlines()
        return PiperError(lines[-1] if lines else f"its process ended with status {status}")
