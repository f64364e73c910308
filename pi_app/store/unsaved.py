"""The changes that a running daemon has not yet written. A backup asks for them over a socket."""

from dataclasses import dataclass, field
from pathlib import Path

from pi_app.engine.match.codec import decode
from pi_app.engine.match.saved import Changes, Entry, Head
from pi_app.platform import local_socket, places

_TIMEOUT_S = 10.0


class NoAnswer(Exception):
    """A daemon is running, and did not say what it has."""


@dataclass(frozen=True)
class Unsaved:
    submitted: int = 0  # how often the saver has been given changes
    written: int = 0  # how many of those are on the disk
    heads: dict[str, Head] = field(default_factory=dict)
    entries: list[tuple[str, int, Entry]] = field(default_factory=list)
    settings: dict[str, str] = field(default_factory=dict)
    state_dir: str = ""  # QUIZRING_SOCKET may name one socket for several folders

    @property
    def changes(self) -> Changes:
        return Changes(self.heads, {(key, place): entry for key, place, entry in self.entries}, self.settings)


def socket_paths(state_dir: Path) -> list[Path]:
    """Not the screens' own, since the table would take a backup for a TV."""
    return [path.with_suffix(".save") for path in places.socket_paths(state_dir)]


def ask(state_dir: Path) -> Unsaved:
    """Nothing is unsaved if no daemon runs. Raises NoAnswer."""
    for path in socket_paths(state_dir):
        try:
            if not (daemon := local_socket.connect([path], _TIMEOUT_S)):
                continue
            with daemon, daemon.makefile(encoding="utf-8") as lines:
                told = decode(Unsaved, lines.readline())
        except (OSError, ValueError) as error:
            raise NoAnswer(str(error)) from error
        if Path(told.state_dir) == state_dir.resolve():
            return told
    return Unsaved()
