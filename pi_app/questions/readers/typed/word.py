"""Turns a Word file into Markdown's lines, or into rows if its questions are in tables.

python-docx holds the whole document in memory, and does not work out a list's numbers either.
"""

from collections import Counter
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from pi_app.api.words import _
from pi_app.questions.readers.delimited import Row
from pi_app.questions.readers.entry import MAX_QUESTIONS, too_many
from pi_app.questions.readers.media import embedded
from pi_app.questions.readers.office import EMBED
from pi_app.questions.readers.superscript import positioned
from pi_app.questions.readers.typed.lines import is_title
from pi_app.questions.readers.xmlfile import elements

BODY = "word/document.xml"
_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_SIGNS = {f"{_W}tab": "\t", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-"}
_RUN, _TEXT, _PROPERTIES, _BOLD = f"{_W}r", f"{_W}t", f"{_W}rPr", f"{_W}b"


def read(archive: ZipFile) -> tuple[str | list[Row], list[tuple[str, str]]]:
    """The paragraphs or the tables, whichever hold the quiz, and the place and text of the others."""
    lists = _Lists(archive)
    lines: list[str] = []
    rows: list[Row] = []
    asking = 0
    with archive.open(BODY) as file:
        for block in elements(file, 2):
            if block.tag == f"{_W}tbl":
                for row in block.iter(f"{_W}tr"):
                    cells = [" ".join(map(_words, cell.iter(f"{_W}p"))) for cell in row.iter(f"{_W}tc")]
                    rows += [(len(rows) + 1, cells)] if any(map(str.strip, cells)) else []
                continue
            for paragraph in block.iter(f"{_W}p"):
                words = _words(paragraph, "**")
                lines.append(lists.lead(paragraph) + words if words else "")
                asking += "?" in words
            if asking > MAX_QUESTIONS:
                raise too_many()
    if len(rows) <= asking:
        return "\n".join(lines), [(f"{_('row')} {number}", " ".join(cells)) for number, cells in rows]
    rest = [(number, line) for number, line in enumerate(lines, 1) if not is_title(line)]
    return rows, [(_("line {line}", line=number), line) for number, line in rest]


def _words(paragraph: Element, emphasis: str = "") -> str:
    parts = [["", ""]]  # stretches, each with its mark
    for run in paragraph.iter(_RUN):
        mark, text, position = "", "", ""
        for child in run:
            if child.tag == _TEXT:
                text += child.text or ""
            elif child.tag == _PROPERTIES:
                bold = child.find(_BOLD)
                mark = emphasis if bold is not None and bold.get(f"{_W}val") not in ("0", "false") else ""
                position = _value(child, "vertAlign")
            elif (picture := child.find(".//{*}blip")) is not None:
                text += f" {embedded(picture.get(EMBED, ''))} "
            elif (picture := child.find(".//{*}imagedata")) is not None:
                text += f" {embedded(picture.get(EMBED.replace('}embed', '}id'), ''))} "
            else:
                text += _SIGNS.get(child.tag, "")
        text = positioned(text, position)
        if mark == parts[-1][0]:
            parts[-1][1] += text
        else:
            parts.append([mark, text])
    return "".join(_marked(text, mark) for mark, text in parts).strip()


def _marked(text: str, mark: str) -> str:
    if not mark:
        return text
    lines = text.split("\n")
    return "\n".join(s.replace(s.strip(), mark + s.strip() + mark) if s.strip() else s for s in lines)


def _value(parent: Element, path: str) -> str:
    found = parent.find("/".join(_W + step for step in path.split("/")))
    return "" if found is None else found.get(f"{_W}val", "")


class _Lists:
    """Word stores which list a paragraph is in, and not the number that it shows."""

    def __init__(self, archive: ZipFile) -> None:
        self._counts: Counter[tuple[str, str]] = Counter()
        self._levels: dict[tuple[str, str], tuple[str, int]] = {}  # the format and the first number
        self._styles = {
            style.get(f"{_W}styleId"): (_value(style, "name").lower(), _value(style, "pPr/numPr/numId"))
            for style in _parts(archive, "word/styles.xml")
        }
        parts = _parts(archive, "word/numbering.xml")
        shapes = {part.get(f"{_W}abstractNumId"): part for part in parts if part.tag == f"{_W}abstractNum"}
        for part in parts:
            if (shape := shapes.get(_value(part, "abstractNumId"))) is not None:
                for level in shape.iter(f"{_W}lvl"):
                    key = part.get(f"{_W}numId", ""), level.get(f"{_W}ilvl", "0")
                    self._levels[key] = _value(level, "numFmt"), int(_value(level, "start") or 1)

    def lead(self, paragraph: Element) -> str:
        properties = paragraph.find(f"{_W}pPr")
        if properties is None:
            return ""
        style, styled_list = self._styles.get(_value(properties, "pStyle"), ("", ""))
        if style.startswith(("heading", "title")):
            return "# "
        key = _value(properties, "numPr/numId") or styled_list, _value(properties, "numPr/ilvl") or "0"
        form, first = self._levels.get(key, ("bullet", 0))
        if form in ("bullet", "none"):
            return ""
        number = first + self._counts[key]
        self._counts[key] += 1
        self._counts[key[0], str(int(key[1]) + 1)] = 0
        return f"{chr(ord('a') + (number - 1) % 26)}) " if form.endswith("Letter") else f"{number}. "


def _parts(archive: ZipFile, name: str) -> list[Element]:
    if name not in archive.namelist():
        return []
    with archive.open(name) as file:
        return list(elements(file, 1))
