"""The files that questions can name: those in a ZIP, in a folder, or beside a sheet."""

import re
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import islice
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from urllib.parse import unquote
from zipfile import ZipFile, ZipInfo

from pi_app.api.words import _, figure
from pi_app.platform.errors import InputError
from pi_app.questions.media.excerpt import Excerpt
from pi_app.questions.media.preparing import MOST_FILE_MB, PICTURES, SOUNDS, prepare, too_large
from pi_app.questions.readers.xlsx import DAMAGE

MOST_FILES, MOST_UNPACKED_GB = 5000, 4
_MOST_SWELLING, _ALWAYS_FINE_BYTES = 200, 64 << 20
_IS_UTF_8 = 0x800
_LEFT_BY_COMPUTERS = re.compile(r"(?:^|/)(?:\.|~\$|__macosx/|thumbs\.db$|desktop\.ini$)", re.IGNORECASE)


class Source:
    def __init__(self, files: Path | ZipFile, into: Path, is_only_beside: bool = False) -> None:
        """What is used is made small in the folder `into`."""
        self.base = ""  # the folder of the sheet that is being read
        self.aliases: dict[str, str] = {}  # a Word file names its pictures by ids
        self.outer: Source | None = None  # where a workbook or a Word file lies
        self._files, self._into, self._is_only_beside = files, into, is_only_beside
        self._stored: dict[tuple[str, Excerpt | None], str] = {}

    @cached_property
    def members(self) -> dict[str, Path | ZipInfo]:
        """By path, with forward slashes."""
        found = dict(self._in_zip(self._files) if isinstance(self._files, ZipFile) else self._in(self._files))
        if len(found) > MOST_FILES and not self._is_only_beside:
            raise InputError(_("is over the limit of {most} files", most=figure(MOST_FILES)))
        return {name: member for name, member in found.items() if not _LEFT_BY_COMPUTERS.search(name)}

    def find(self, named: str) -> str | None:
        """In any letter case, and without its folder or suffix if that leaves no doubt."""
        named = self.aliases.get(named, named)
        if re.match(r"(?:https?|data):", named):
            return None
        for spelling in dict.fromkeys((named, unquote(named))):
            path = _key(spelling).removeprefix("./")
            last = path.rpartition("/")[2]
            for key in (_key(f"{self.base}/{path}"), path, f"*{last}"):
                if len(found := self._by_key.get(key, [])) == 1:
                    return found[0]
        return self.outer.find(named) if self.outer else None

    def stored(self, member: str, excerpt: Excerpt | None = None) -> str:
        if self.outer and member not in self.members:
            return self.outer.stored(member, excerpt)
        if (member, excerpt) not in self._stored:
            with self.opened(member) as path:
                self._stored[member, excerpt] = prepare(path, self._into, excerpt)
        return self._stored[member, excerpt]

    @contextmanager
    def opened(self, member: str) -> Iterator[Path]:
        """As a file on the disk. An error is given its name."""
        found = self.members[member]
        try:
            if isinstance(found, Path):
                yield found
                return
            with TemporaryDirectory(dir=self._into) as folder:
                yield self._unpacked(found, Path(folder, PurePosixPath(member).name[-60:]))
        except InputError as error:
            error.args = (f"{member}: {error}",)
            raise

    def _unpacked(self, member: ZipInfo, path: Path) -> Path:
        assert isinstance(self._files, ZipFile)
        if member.file_size > MOST_FILE_MB << 20:
            raise too_large()
        try:
            with self._files.open(member) as packed, path.open("wb") as file:
                shutil.copyfileobj(packed, file)
        except DAMAGE as error:
            raise InputError(_("cannot be read: {cause}", cause=error)) from error
        return path

    @cached_property
    def _by_key(self) -> dict[str, list[str]]:
        keys: dict[str, list[str]] = {}
        for member in filter(is_media, self.members):
            path = PurePosixPath(_key(member))
            is_near = not (self._is_only_beside and "/" in member)
            for key in (str(path), *[f"*{path.name}", f"*{path.stem}"] * is_near):
                keys.setdefault(key, []).append(member)
        return keys

    def _in(self, folder: Path) -> Iterator[tuple[str, Path | ZipInfo]]:
        """A link could lead anywhere, so none is followed."""
        patterns = ("*", "*/*") if self._is_only_beside else ("**/*",)
        root = folder.resolve()
        for path in islice((path for pattern in patterns for path in root.glob(pattern)), 4 * MOST_FILES):
            with suppress(OSError):
                if path.is_file() and path.resolve() == path:
                    yield unicodedata.normalize("NFC", path.relative_to(root).as_posix()), path

    def _in_zip(self, archive: ZipFile) -> Iterator[tuple[str, Path | ZipInfo]]:
        unpacked = 0
        for member in archive.infolist():
            name = _spelt(member).replace("\\", "/").removeprefix("./")
            if ".." in name.split("/") or re.match(r"/.|[A-Za-z]:/", name):
                raise InputError(_("has the path {name}, which leads out of the ZIP", name=repr(name[:80])))
            unpacked += member.file_size
            is_swollen = member.file_size > max(_ALWAYS_FINE_BYTES, _MOST_SWELLING * member.compress_size)
            if is_swollen or unpacked > MOST_UNPACKED_GB << 30:
                raise InputError(_("{name} unpacks to far more than a quiz needs", name=repr(name[:80])))
            if not name.endswith("/") and name:
                yield name, member


def is_media(name: str) -> bool:
    return name.lower().endswith((*PICTURES, *SOUNDS))


def is_sound(name: str) -> bool:
    return name.lower().endswith(SOUNDS)


def _spelt(member: ZipInfo) -> str:
    """macOS writes UTF-8 without saying so, and with its accents apart. Windows writes its old code page."""
    name = member.filename
    if not member.flag_bits & _IS_UTF_8:
        with suppress(UnicodeEncodeError):
            data = name.encode("cp437")
            try:
                name = data.decode()
            except UnicodeDecodeError:
                name = data.decode("cp850")
    return unicodedata.normalize("NFC", name)


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name.strip().replace("\\", "/")).casefold()
