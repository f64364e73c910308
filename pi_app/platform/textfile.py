"""Reads text files as people save them: UTF-8, UTF-16 or Windows-1252, any BOM, any line ending."""

from math import inf
from pathlib import Path

from pi_app.platform.errors import InputError

# With every encoding to choose from, a short German file is misread. Latin-1 fits any bytes at all.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]


def read_text(path: Path, limit_bytes: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(limit_bytes + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from error
    if len(data) > limit_bytes:
        raise InputError(f"{path}: is over the limit of {limit_bytes // 1024} KB")
    return decode(data)


def decode(data: bytes) -> str:
    """Return the text with plain newlines."""
    from charset_normalizer import from_bytes  # 3 MB that a daemon with no file to read does without

    text = str(from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False).best())
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
