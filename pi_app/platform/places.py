"""Where Quizring keeps its state, its configuration and the screens' socket."""

import os
import sys
import zlib
from pathlib import Path

_LONGEST_SOCKET_PATH = 100


def default_state_dir() -> Path:
    if chosen := os.environ.get("QUIZRING_STATE_DIR"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_data_path("quizring", appauthor=False)


def default_config() -> Path:
    if chosen := os.environ.get("QUIZRING_CONFIG"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_config_path("quizring", appauthor=False) / "config.toml"


def socket_paths(state_dir: Path) -> list[Path]:
    """In order of preference. The last is for a state folder that is full, or whose path is too long."""
    checksum = f"{zlib.crc32(os.fsencode(state_dir)):08x}"
    if sys.platform == "win32":
        import platformdirs

        # The file holds passwords there, and a state folder may be one that other users can read.
        return [platformdirs.user_cache_path("quizring", appauthor=False) / f"{checksum}.sock"]
    usual = Path(os.environ.get("QUIZRING_SOCKET") or state_dir / "screens.sock")
    runtime = Path(os.environ.get("XDG_RUNTIME_DIR") or "/tmp")
    spare = runtime / f"quizring-{os.getuid()}-{checksum}.sock"
    return [path for path in (usual, spare) if len(os.fsencode(path)) <= _LONGEST_SOCKET_PATH]
