"""Streams the rows of an XLSX workbook.

openpyxl builds Python objects for each cell and string, which is too slow for a large pack on a Pi.
"""

import posixpath
import re
import zlib
from collections.abc import Iterator
from functools import cache
from lzma import LZMAError
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

from pi_app.api.words import _
from pi_app.platform.errors import InputError
from pi_app.questions.readers.cellformat import shown
from pi_app.questions.readers.delimited import Row
from pi_app.questions.readers.entry import MAX_COLUMNS
from pi_app.questions.readers.superscript import positioned
from pi_app.questions.readers.xmlstream import elements, local

MAX_UNPACKED_MB = 128
_BROKEN_ARCHIVE = (BadZipFile, zlib.error, LZMAError, EOFError, RuntimeError, OSError)
DAMAGE = (*_BROKEN_ARCHIVE, ParseError, ExpatError, LookupError, ValueError)
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")


class Sheet(NamedTuple):
    name: str
    hidden: bool
    part: str


class Workbook:
    """A damaged file raises one of `DAMAGE`."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        if "xl/workbook.xml" not in archive.namelist():
            raise InputError(
                _("is an archive or a document, but not an XLSX workbook. Save it as XLSX or CSV.")
            )
        links = _all(self._whole("xl/_rels/workbook.xml.rels"), "Relationship")
        parts = {link["Id"]: posixpath.normpath(posixpath.join("/xl", link["Target"]))[1:] for link in links}
        kinds = {link["Type"].rpartition("/")[2]: parts[link["Id"]] for link in links}
        book = self._whole("xl/workbook.xml")
        self.sheets = [
            Sheet(sheet["name"], sheet.get("state", "visible") != "visible", parts[sheet["id"]])
            for sheet in _all(book, "sheets/{*}sheet")
        ]
        self._since_1904 = any(found.get("date1904") in ("1", "true") for found in _all(book, "workbookPr"))
        self._formats = _formats(self._whole(kinds["styles"])) if "styles" in kinds else []
        strings = self._elements(kinds["sharedStrings"], 1) if "sharedStrings" in kinds else ()
        self._strings = list(map(_text, strings))

    def rows(self, sheet: Sheet) -> Iterator[Row]:
        number = 0
        for row in self._elements(sheet.part, 2):
            if local(row.tag) == "row":
                number = int(row.get("r", number + 1))
                cells = self._cells(row, number)
                if any(map(str.strip, cells)):
                    yield number, cells

    def _cells(self, row: Element, number: int) -> list[str]:
        value_tag = row.tag.removesuffix("row") + "v"
        cells: list[str] = []
        column = -1
        for cell in row:
            address = cell.get("r")
            column = _column(address.rstrip("0123456789")) if address else column + 1
            if len(cell) and (text := self._value(cell, cell.findtext(value_tag, ""))):
                if not len(cells) <= column < MAX_COLUMNS:
                    raise InputError(
                        _(
                            "row {number} has a cell out of order or past {most} columns",
                            number=number,
                            most=MAX_COLUMNS,
                        )
                    )
                if column > len(cells):
                    cells += [""] * (column - len(cells))
                cells.append(text)
        return cells

    def _value(self, cell: Element, value: str) -> str:
        kind = cell.get("t", "n")
        if kind == "inlineStr" and not value:
            return _text(cell[-1])
        if not value:
            return ""
        if kind == "s":
            return self._strings[int(value)]
        if kind == "b":
            return "True" if value in ("1", "true") else "False"
        if kind == "n":
            style = int(cell.get("s", 0))
            return shown(value, self._formats[style] if style < len(self._formats) else "", self._since_1904)
        return value.removesuffix("T00:00:00") if kind == "d" else _unescaped(value)

    def _elements(self, part: str, depth: int) -> Iterator[Element]:
        with self._archive.open(part) as file:
            yield from elements(file, depth)

    def _whole(self, part: str) -> Element:
        (root,) = self._elements(part, 0)
        return root


def _all(root: Element, path: str) -> list[dict[str, str]]:
    """The attributes of the elements at this path."""
    return [{local(key): value for key, value in found.items()} for found in root.iterfind("{*}" + path)]


def _formats(styles: Element) -> list[str]:
    """The number format of each cell style."""
    codes = {int(code["numFmtId"]): code["formatCode"][:255] for code in _all(styles, "numFmts/{*}numFmt")}
    numbers = [int(style.get("numFmtId", 0)) for style in _all(styles, "cellXfs/{*}xf")]
    return [codes.get(number) or _built_in_format(number) for number in numbers]


def _built_in_format(number: int) -> str:
    if number == 0:
        return ""
    from openpyxl.styles.numbers import BUILTIN_FORMATS

    return BUILTIN_FORMATS.get(number, "")


def _text(string: Element) -> str:
    """A string is one text, or runs of text in different fonts. A phonetic guide is no part of it."""
    if len(string) == 1 and len(string[0]) == 0:
        return _unescaped(string[0].text or "")
    return _unescaped(string.findtext("{*}t", "") + "".join(map(_run, string.iterfind("{*}r"))))


def _run(run: Element) -> str:
    position = run.find("{*}rPr/{*}vertAlign")
    return positioned(run.findtext("{*}t", ""), None if position is None else position.get("val"))


@cache
def _column(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(letters[:-4:-1].upper())) - 1


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text
