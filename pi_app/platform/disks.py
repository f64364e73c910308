"""Flushing files, and finding the drives that are plugged in."""

import os
import re
import sys
from pathlib import Path

MOUNTS = Path("/proc/self/mounts")


def sync(path: Path) -> None:
    """Make a file, or a folder's list of names, outlast a power cut."""
    is_windows = sys.platform == "win32"
    if is_windows and path.is_dir():  # It cannot open a folder, and NTFS keeps a journal of names.
        return
    handle = os.open(path, os.O_RDWR if is_windows else os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


def is_read_only(folder: Path) -> bool:
    return sys.platform != "win32" and bool(os.statvfs(folder).f_flag & os.ST_RDONLY)


def drives() -> list[Path]:
    """Where a memory card may be. A Pi's own boot partition is left out."""
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.windll.kernel32
        kernel.SetThreadErrorMode(1, None)  # An empty card reader must not open a dialog.
        letters = (f"{letter}:\\" for letter in "DEFGHIJKLMNOPQRSTUVWXYZ")
        return [Path(root) for root in letters if kernel.GetDriveTypeW(root) in (2, 3)]  # removable, fixed
    if sys.platform == "darwin":
        return sorted(Path("/Volumes").glob("[Bb][Oo][Oo][Tt]*"))  # macOS asks the user about each drive read
    found = re.findall(r"^\S+ (?!/boot[/ ])(\S+) vfat ", os.fsdecode(MOUNTS.read_bytes()), re.MULTILINE)
    return [Path(re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), place)) for place in found]
