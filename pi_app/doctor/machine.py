"""The computer being examined: its files, its accounts, and the daemon if one is running."""

import json
import os
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pi_app.config import Config
from pi_app.devices import pins
from pi_app.platform import local_socket, places

SERVICE_USER = "quizring"
REINSTALL = "run `sudo systemd/install.sh` again, then reboot"
_ANSWER_S = 3


@dataclass(frozen=True)
class Account:
    name: str
    uid: int
    gids: frozenset[int]

    def may_write(self, path: Path) -> bool:
        status = path.stat()
        shift = 6 if status.st_uid == self.uid else 3 if status.st_gid in self.gids else 0
        return self.uid == 0 or (status.st_mode >> shift) & 0o6 == 0o6


@dataclass
class Machine:
    config: Config
    state_dir: Path
    root: Path = Path("/")

    @cached_property
    def model(self) -> str | None:
        return pins.board_model()

    @property
    def is_mock(self) -> bool:
        return pins.backend(self.config.pins) == "mock"

    @property
    def is_installed(self) -> bool:
        return self.path("etc/systemd/system/quizring.service").exists()

    def path(self, name: str) -> Path:
        return self.root / name.lstrip("/")

    def find(self, pattern: str) -> list[Path]:
        return sorted(self.root.glob(pattern))

    def shown(self, path: Path) -> str:
        return f"/{path.relative_to(self.root)}"

    def read(self, name: str | Path) -> str:
        """Empty if it is missing or forbidden."""
        try:
            return (self.root / name).read_text(errors="replace").strip()
        except OSError:
            return ""

    @cached_property
    def accounts(self) -> list[Account]:
        """Whoever is asking, with the groups of this login, and the service's user if there is one."""
        import pwd  # Windows has none.

        found = [Account("$USER", os.geteuid(), frozenset([os.getegid(), *os.getgroups()]))]
        with suppress(KeyError):
            user = pwd.getpwnam(SERVICE_USER)
            found.append(
                Account(SERVICE_USER, user.pw_uid, frozenset(os.getgrouplist(SERVICE_USER, user.pw_gid)))
            )
        return found

    def unit(self, name: str) -> dict[str, str]:
        """What systemd says of a unit. Empty if it cannot be asked."""
        command = [
            "systemctl",
            "show",
            name,
            "--property=ActiveState,SubState,UnitFileState,Result,NRestarts",
        ]
        try:
            shown = subprocess.run(command, capture_output=True, text=True, timeout=_ANSWER_S).stdout
        except (OSError, subprocess.TimeoutExpired):
            return {}
        return dict(line.split("=", 1) for line in shown.splitlines() if "=" in line)

    @cached_property
    def daemon_faults(self) -> dict[str, str] | None:
        """The running daemon's own list of failing parts, with causes. None if no daemon answers."""
        with suppress(OSError, ValueError, LookupError):
            if screen := local_socket.connect(places.socket_paths(self.state_dir), _ANSWER_S):
                with screen, screen.makefile("rb") as lines:
                    problems = json.loads(lines.readline())["view"]["problems"]
                return {problem["part"]: problem["cause"] for problem in problems}
        return None

    @cached_property
    def parts_are_held(self) -> bool:
        """Whether a daemon holds the devices, in which case opening one would fail as busy."""
        if self.daemon_faults is not None:
            return True
        return self.is_installed and self.unit("quizring").get("ActiveState") == "active"

    def daemon_says(self, part: str) -> str | None:
        return (self.daemon_faults or {}).get(part)
