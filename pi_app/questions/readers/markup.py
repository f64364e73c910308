"""Turns the HTML that Moodle, Anki and others keep their texts in into plain text."""

import re
from html import unescape

from pi_app.questions.readers.media import embedded, split_media
from pi_app.questions.readers.superscript import positioned

_BREAK = re.compile(r"</?(?:p|div|br|li|ul|ol|tr|td|h\d)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][^<>]*>|<!--[^<>]*-->", re.IGNORECASE)
SURELY_HTML = re.compile(
    r"</(?:[abipu]|div|span|em|strong|su[bp]|[uo]l|li|font|code|pre|h\d)>|<[bh]r ?/?>", re.I
)
_MEDIA = re.compile(r"<(?:img|audio|video|source)\b[^<>]*>", re.IGNORECASE)
_POSITIONED = re.compile(r"<(sup|sub)\b[^<>]*>(.{0,200}?)</\1>", re.IGNORECASE)


def as_text(text: str) -> str:
    """For a text that may not be HTML at all, such as "a<b and b>c" or "List<String>"."""
    return (text_of(text).strip() or text) if SURELY_HTML.search(text) else text


def text_of(html: str) -> str:
    """Entities are left for `display.clean`, and media leave their names."""
    if "<" not in html:
        return html
    html = _POSITIONED.sub(_positioned, _MEDIA.sub(_named, html))
    return _TAG.sub("", _BREAK.sub(" ", html))


def _named(tag: re.Match[str]) -> str:
    names = split_media(tag[0])[1]
    return "" if not names and tag[0].lower().startswith("<audio") else embedded("".join(names[:1])[:300])


def _positioned(element: re.Match[str]) -> str:
    position = "superscript" if element[1].lower() == "sup" else "subscript"
    return positioned(unescape(_TAG.sub("", element[2])), position)


def without_wildcards(answers: list[tuple[float, str]]) -> list[tuple[float, str]]:
    """In a short answer, a star stands for any letters. Between digits it is taken to mean times."""
    shown = []
    for weight, text in answers:
        text = re.sub(r"(?<!\S)\*+|(?<!\\)\*+(?!\S)", "", text)
        text = re.sub(r"(?<![\\\d])\*+", "…", text).replace("\\*", "*").strip()
        shown += [(weight, text)] if text else []
    return shown


def category_of(path: str) -> str:
    """The last part of `$course$/top/Science`. A doubled slash is part of a name."""
    return re.split("(?<!/)/(?!/)", path.strip())[-1].replace("//", "/")
