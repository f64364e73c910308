"""This Quizring, packed as a checkout that systemd/install.sh can install from."""

import gzip
import io
import tarfile
from collections.abc import Iterator
from pathlib import Path

import pi_app
from pi_app.platform.errors import InputError

PACKAGE = Path(pi_app.__file__).parent
# A wheel has these inside the package, and a checkout beside it.
_BESIDE = ("pyproject.toml", "README.md", "LICENSE", "firmware", "systemd")


def part(name: str) -> Path:
    for path in (PACKAGE / name, PACKAGE.parent / name):
        if path.exists():
            return path
    raise InputError(f"{name} is missing from {PACKAGE}: install Quizring again")


def archive() -> bytes:
    """A reproducible archive, so that running the command again finds nothing to write."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as tar:
        for name, path in sorted(_files()):
            data = path.read_bytes()
            entry = tarfile.TarInfo(name)
            entry.size, entry.mode = len(data), 0o755 if data.startswith(b"#!") else 0o644
            tar.addfile(entry, io.BytesIO(data))
    return gzip.compress(packed.getvalue(), 1, mtime=0)


def _files() -> Iterator[tuple[str, Path]]:
    tops = {f"pi_app/{path.name}": path for path in PACKAGE.iterdir() if path.name not in _BESIDE}
    for name, top in (tops | {name: part(name) for name in _BESIDE}).items():
        for path in (top, *top.rglob("*")):
            inside = Path(name, path.relative_to(top))
            if path.is_file() and not any(word.startswith((".", "__pycache__")) for word in inside.parts):
                yield inside.as_posix(), path
