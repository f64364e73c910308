"""A file that is not Unicode does not say its encoding, so the user is shown words to judge it by."""

import re
from contextlib import suppress
from itertools import islice

from pi_app.api.words import _
from pi_app.questions.readers.entry import Spelling, quoted

ASSUMED = "cp1252"
_COMMON = (ASSUMED, "mac-roman", "cp850", "cp1250", "iso-8859-2", "cp1251", "cp1253", "cp1254", "cp1257")
_WORD = re.compile(rb"(?<![A-Za-z])[A-Za-z]*+[\x80-\xff][A-Za-z\x80-\xff]*+")
_LONGEST_WORD = 30
_WORDS_SHOWN = 3
_WORDS_TRIED = 20_000


def spellings(data: bytes) -> list[Spelling]:
    """A few words of the file in each common encoding, the assumed one first. Nothing if it is Unicode."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")) or b"\0" in data[:200].rstrip(b"\0") or _is_utf_8(data):
        return []
    words: dict[bytes, None] = {}
    for found in islice(_WORD.finditer(data), _WORDS_TRIED):
        if not _is_utf_8(found[0]):  # A file may have lines from two computers.
            words[found[0][:_LONGEST_WORD]] = None
        if len(words) == _WORDS_SHOWN:
            break
    sample = b", ".join(words)
    choices = {sample.decode(ASSUMED, errors="replace"): ASSUMED}
    for encoding in _COMMON[1:]:
        with suppress(UnicodeDecodeError):
            data.decode(encoding)
            if (text := sample.decode(encoding)).replace("\xa0", " ").isprintable():
                choices.setdefault(text, encoding)
    return [Spelling(encoding, text) for text, encoding in choices.items()]


def notice(assumed: Spelling) -> str:
    return _(
        "The file is not Unicode, and was read as {encoding}. Check these words: {words}. "
        "If they look wrong, choose another with --encoding.",
        encoding=assumed.encoding,
        words=quoted(assumed.words),
    )


def _is_utf_8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True
