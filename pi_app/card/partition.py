"""What goes on the boot partition, and how it is written."""

import os
import re
from pathlib import Path

from pi_app.api.words import _
from pi_app.card import cmdline, program, words
from pi_app.config.reader import read_config
from pi_app.platform.errors import InputError
from pi_app.platform.languages import use_language
from pi_app.platform.textfile import read_text

_LIMIT_BYTES = 64 * 1024
_FIRST_BOOKWORM = "2023-10"
_IMAGERS_FILES = ("firstrun.sh", "network-config", "custom.toml")
# Trixie's own network-config has an example in comments.
_WIFI = r"^[^#\n]*(set_wlan|ssid ?=|access-points:)"


class Partition:
    def __init__(self, folder: Path) -> None:
        """Raises unless this is a boot partition that Quizring can use."""
        self.folder = folder
        self.notes: list[str] = []
        if not folder.is_dir():
            raise InputError(f"{folder}: there is no such folder. Put the card in again after writing it")
        if not is_boot_partition(folder):
            raise InputError(
                f"{folder} is not a Raspberry Pi's boot partition, which has config.txt and a cmdline.txt"
                " with root= in it. Give the drive called bootfs"
            )
        issue = _text(folder / "issue.txt")
        if (made := re.search(r"\d{4}-\d\d", issue)) and made[0] < _FIRST_BOOKWORM:
            raise InputError(
                f"{folder} has a system of {made[0]}. Write Raspberry Pi OS Lite to the card anew"
            )
        if re.search(r"stage[345]", issue):
            self.notes.append("This card has a desktop, which keeps the TV to itself. Use the Lite system")
        if self._lacks_wifi():
            self.notes.append(_("It has no Wi-Fi settings: use a cable, or write it again with Imager 2"))

    @property
    def name(self) -> str:
        made = re.search(r"\d{4}-\d\d-\d\d", _text(self.folder / "issue.txt"))
        return f"{self.folder} (Raspberry Pi OS {made[0]})" if made else str(self.folder)

    def changes(self, language: str | None) -> dict[Path, bytes]:
        """In the order of writing. cmdline.txt is last, so a card pulled out early boots as before."""
        example = (program.PACKAGE / "config/example.toml").read_text("utf-8")
        example = example.replace("# lan = false", "lan = true")
        if language:
            example = example.replace('# language = "en"', f'language = "{language}"')
        files = {}
        if (self.folder / "quizring/config.toml").exists():
            language = self._language_of_config() if language is None else language
        else:
            files["config.toml"] = example.encode()
        use_language(language or "en")
        files |= {"README.txt": words.read_me().encode(), "setup/words.txt": words.first_boot().encode()}
        files |= {
            f"setup/{file.name}": file.read_bytes() for file in sorted(program.part("systemd/card").iterdir())
        }
        files |= {"setup/example.toml": example.encode(), "setup/program.tar.gz": program.archive()}
        wanted = {self.folder / "quizring" / name: data for name, data in files.items()}
        line, _, rest = _text(self.folder / "cmdline.txt").partition("\n")
        wanted[self.folder / "cmdline.txt"] = f"{cmdline.with_hook(line)}\n{rest}".encode()
        return {
            path: data for path, data in wanted.items() if not path.is_file() or path.read_bytes() != data
        }

    def write(self, changes: dict[Path, bytes]) -> None:
        try:
            for name in ("questions", "setup"):
                (self.folder / "quizring" / name).mkdir(parents=True, exist_ok=True)
            for path, data in changes.items():
                _write_whole(path, data)
        except OSError as error:
            raise InputError(
                f"{self.folder} cannot be written: {error.strerror}. Is the card locked or full?"
            ) from error

    def _language_of_config(self) -> str:
        try:
            return read_config(self.folder / "quizring/config.toml").display.language
        except InputError as error:
            self.notes.append(str(error))
            return "en"

    def _lacks_wifi(self) -> bool:
        """A Pi that has installed Quizring has taken its settings off the card."""
        ours = self.folder / "quizring"
        if (ours / "README.txt").exists() and not (ours / "setup").exists():
            return False
        return not any(re.search(_WIFI, _text(self.folder / name), re.MULTILINE) for name in _IMAGERS_FILES)


def is_boot_partition(folder: Path) -> bool:
    return (folder / "config.txt").is_file() and "root=" in _text(folder / "cmdline.txt").partition("\n")[0]


def _text(path: Path) -> str:
    return read_text(path, _LIMIT_BYTES) if path.is_file() else ""


def _write_whole(path: Path, data: bytes) -> None:
    draft = path.with_name(f"{path.name}.new")
    try:
        # On the card's FAT everything can be run. A copy of it on another file system needs the mode.
        with open(
            os.open(draft, os.O_WRONLY | os.O_CREAT, 0o755 if data[:2] == b"#!" else 0o644), "wb"
        ) as file:
            file.truncate(file.write(data))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
