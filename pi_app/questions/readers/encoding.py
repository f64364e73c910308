"""A file that is not Unicode does not say its encoding, so the user is shown words to judge it by."""

import re
from contextlib import suppress
from itertools import islice

from pi_app.api.words import _
from pi_app.questions.readers.entry import Spelling, quoted

ASSUMED = "cp1252"
_COMMON = (ASSUMED, "mac-roman", "cp850", "cp1250", "iso-8859-2", "cp1251", "cp1253", "cp1254", "cp1257")
_WORD = re.compile(rb"(?<![A-Za-z])[A-Za-z]{0,20}+[\x80-\xff][A-Za-z\x80-\xff]{0,20}")
_LETTERS = re.compile(rb"[A-Za-z\x80-\xff]*")
_WORDS_SHOWN = 3
_WORDS_TRIED = 20_000


def spellings(data: bytes) -> list[Spelling]:
    """A few words of the file in each common encoding, the assumed one first. Nothing if it is Unicode."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")) or b"\0" in data[:200].rstrip(b"\0") or _is_utf_8(data):
        return []
    words: dict[bytes, None] = {}
    for found in islice(_WORD.finditer(data), _WORDS_TRIED):
        # The whole run is judged, as the match may end in the middle of a UTF-8 letter.
        run = _LETTERS.match(data, found.start())
        if run and not _is_utf_8(run[0]) and not data[found.start() - 1 : found.start()] >= b"\x80":
            words[found[0]] = None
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
