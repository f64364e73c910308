"""Spots a question that goes with a picture, a sound or a film. None can be played, so it is skipped."""

import re

from pi_app.api.words import _

PICTURE = "![](picture)"  # stands for one in the text made from a Word file

# A tag that names no file may be what a question about HTML asks about.
_EMBEDDED = re.compile(
    r"""<(?:img|audio|video|source)\s[^<>]{0,300}src=["']?[^\s"'<>]{0,300}[./:]"""
    r"|https?://\S{1,300}\.(?:jpe?g|png|gif|webp|mp3|ogg)\b|!\[[^\]]{0,300}\]\(|\[sound:",
    re.IGNORECASE,
)
_FILE = re.compile(r"\.(?:jpe?g|png|gif|webp|svg|mp[34]|m4a|ogg|wav|webm)(?:\?\S*)?\s*$", re.IGNORECASE)
_NOTHING = ("", "-", "–", "0", "no", "none", "null", "nan", "false", "n/a", "nein", "kein", "keins", "keine")


def media_fault() -> str:
    return _("needs a picture or a sound")


def embeds_media(text: str) -> bool:
    """As HTML, Markdown or Anki write it."""
    return ("<" in text or "[" in text or "://" in text) and bool(_EMBEDDED.search(text))


def is_media_file(value: object) -> bool:
    return isinstance(value, str) and bool(_FILE.search(value[-300:]))


def is_filled(value: object) -> bool:
    """Whether a field that is meant for media holds any."""
    if isinstance(value, dict):
        return any(is_filled(item) for key, item in value.items() if key != "type")
    if isinstance(value, list):
        return any(map(is_filled, value))
    return str(value).strip().lower() not in _NOTHING
