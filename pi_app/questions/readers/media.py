"""Finds the pictures and sounds that a text or a cell names."""

import re
from html import unescape

from pi_app.api.words import _
from pi_app.questions.media.preparing import PICTURES, SOUNDS

# A tag that names no file may be what a question about HTML asks about.
_EMBEDDED = re.compile(
    r"""<(?:img|audio|video|source)\s[^<>]{0,300}src=
        (?:"([^"<>]*?[./:][^"<>]*)"|'([^'<>]*?[./:][^'<>]*)'|([^\s"'<>]*?[./:][^\s"'<>]*))[^<>]*>?
    | (https?://\S{1,300}\.(?:jpe?g|png|gif|webp|mp3|ogg)\b)
    | !\[[^\]]{0,300}\]\(<?((?:[^()"<>]|\([^()]{0,20}\)){0,300})>?(?:\ ?"[^"]{0,300}")?\)?
    | \[sound:([^\]]{0,300})\]?""",
    re.IGNORECASE | re.VERBOSE,
)
_SUFFIXES = "|".join(map(re.escape, (*PICTURES, *SOUNDS, ".svg", ".mp4", ".webm")))
_FILE = re.compile(rf"(?:{_SUFFIXES})(?:[?#]\S*)?\s*$", re.IGNORECASE)
_NOTHING = ("", "-", "–", "0", "no", "none", "null", "nan", "false", "n/a", "nein", "kein", "keins", "keine")
_UNNAMED = "?"


def media_fault() -> str:
    return _("needs a picture or a sound")


def usual_question(is_sound: bool) -> str:
    return _("What are you hearing?") if is_sound else _("Who or what is this?")


def embeds_media(text: str) -> bool:
    """As HTML, Markdown or Anki write it."""
    return ("<" in text or "[" in text or "://" in text) and bool(_EMBEDDED.search(text))


def embedded(name: str) -> str:
    return f"![]({name})"


def split_media(text: str) -> tuple[str, tuple[str, ...]]:
    """The text without what it embeds, and the names of that."""
    if not embeds_media(text):
        return text, ()
    names = (unescape(found[found.lastindex or 0]).strip() or _UNNAMED for found in _EMBEDDED.finditer(text))
    return _EMBEDDED.sub(" ", text).strip(), tuple(names)


def is_media_file(value: object) -> bool:
    return isinstance(value, str) and bool(_FILE.search(value[-300:]))


def excerpt_of(start: str = "", end: str = "", length: str = "") -> str:
    return f"{start}-{end}" if end.strip() else f"{start}+{length}" if length.strip() else start


def named_in(value: object) -> tuple[str, ...]:
    """The files in a field that is meant for media."""
    if isinstance(value, dict):
        value = [item for key, item in value.items() if key != "type"]
        value = list(filter(is_media_file, value)) or value
    if isinstance(value, list):
        return tuple(name for item in value for name in named_in(item))
    text = str(value).strip()
    return () if text.lower() in _NOTHING else split_media(text)[1] or (text,)
