"""Turns a file's text into what is shown: no transport encoding, entities, garbling or stray white space."""

import base64
import html
import re
import unicodedata
from collections.abc import Callable
from html.entities import html5
from urllib.parse import unquote, unquote_plus

from pi_app.platform.textfile import decode
from pi_app.questions.readers.markup import SURELY_HTML

# The semicolon is required: browsers would also find an entity in "Cut&copy".
_ENTITY = re.compile(r"&(#[0-9]{1,7};|#[xX][0-9a-fA-F]{1,6};|[A-Za-z][A-Za-z0-9]{1,31};)")
COLOUR_CODE = re.compile("\x1b\\[[0-9;]*m")  # from output that was copied out of a terminal
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\u2060\ufeff\ufffe\uffff]")
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")
# ftfy is slow to load and to ask, and one accented letter between plain ones is never garbled.
_WORTH_MENDING = re.compile("[^\x00-\x7f]{2}|[\x80-\x9f]")
_PERCENT_CODE = re.compile("%[0-9A-Fa-f]{2}")
_PLUS_FOR_SPACE = re.compile(r"[a-z]\+[A-Za-z]{2,}\+[A-Za-z]")


def clean(text: str) -> str:
    if "&" in text:
        text = _ENTITY.sub(_character, text)
    if not text.isascii():
        text = mended(text)
    if not text.isprintable() or "  " in text:
        text = _HALF_CHARACTER.sub("\ufffd", _INVISIBLE.sub("", COLOUR_CODE.sub("", text)))
        text = " ".join(text.split())
    return unicodedata.normalize("NFC", text.strip())


def mended(text: str) -> str:
    if not _WORTH_MENDING.search(text):
        return text
    from ftfy import fix_encoding

    return fix_encoding(text)


def protect(text: str) -> str:
    """Write text so that `clean` gives it back, even if it spells an entity or a tag."""
    text = _ENTITY.sub(r"&amp;\1", text)
    return text.replace("<", "&lt;") if SURELY_HTML.search(text) else text


def decoder(question: str, answer: str) -> Callable[[str], str]:
    """The way to clean one record's fields. Open Trivia DB's encodings leave no space in a question."""
    if " " in question.strip():
        return clean
    if "%20" in question:
        return lambda text: clean(unquote(text))
    if _PERCENT_CODE.search(question) or _PLUS_FOR_SPACE.search(question):
        return lambda text: clean(unquote_plus(text))
    if len(question) >= 8 and _is_base64_text(question) and (not answer or _from_base64(answer)):
        return lambda text: clean(decode(_from_base64(text)) or text)
    return clean


def _is_base64_text(text: str) -> bool:
    """A single long word can be valid base64, but hardly that of readable text."""
    decoded = _from_base64(text).decode(errors="replace")
    return "\ufffd" not in decoded and (" " in decoded or "?" in decoded) and min(decoded) >= "\t"


def _from_base64(text: str) -> bytes:
    try:
        return base64.b64decode(text.strip(), validate=True)
    except ValueError:
        return b""


def _character(entity: re.Match[str]) -> str:
    return html.unescape(entity[0]) if entity[1].startswith("#") else html5.get(entity[1], entity[0])
