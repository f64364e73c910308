"""What the readers of tiles, boards and cards share: words and numbers, however they were typed."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from pi_app.api.asks import whole_number
from pi_app.api.refusal import Refused
from pi_app.api.words import _

_WORDS = re.compile(r"[^\W\d_]+|[0-9]+")
_CENTS = re.compile(r"(?<=[0-9])(?:\.00?|,00)(?![0-9])")
# Dropping a sign, a decimal point or a per cent would read a different number without a word.
_NOT_WHOLE = re.compile(r"(?<![\w.)])[-−][0-9]|[0-9]\.[0-9]|%")
_TERMINAL_COLOURS = re.compile("\x1b\\[[0-9;]*m")
_FILLERS = {"eur", "euro", "euros", "go", "to", "the", "move", "client", "creative", "spaces"}


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    return enumerate(_TERMINAL_COLOURS.sub("", text).split("\n"), 1)


def words_of(text: str) -> list[str]:
    """In lower case, without separators or words that add nothing."""
    plain = _CENTS.sub("", unicodedata.normalize("NFKC", text).casefold())
    if _NOT_WHOLE.search(plain):
        raise Refused(_("Numbers here are whole, with no sign, point or per cent"))
    return [word for word in _WORDS.findall(plain) if word not in _FILLERS]


def grouped(words: list[str]) -> list[list[str]]:
    """Each word with the numbers that follow it."""
    groups: list[list[str]] = []
    for word in words:
        if word.isdigit() and groups:
            groups[-1].append(word)
        else:
            groups.append([word])
    return groups


def numbers_after(word: str, numbers: list[str], count: int, highest: int) -> list[int]:
    if len(numbers) != count:
        message = _("Numbers after {word}: {found}. It takes {count}")
        raise Refused(message.format(word=word, found=len(numbers), count=count))
    return [whole_number(number, word, 1, highest) for number in numbers]


@contextmanager
def on_line(number: int) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise Refused(_("line {number}: {cause}", number=number, cause=refusal)) from None
