"""Gives the rows of an XLSX workbook as text."""

import re
import warnings
import zlib
from collections.abc import Iterator
from datetime import date, time, timedelta
from lzma import LZMAError
from typing import IO, Any
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from pi_app.api.words import _
from pi_app.platform.errors import InputError
from pi_app.questions.readers.cellformat import shown
from pi_app.questions.readers.delimited import Row
from pi_app.questions.readers.entry import MAX_COLUMNS
from pi_app.questions.readers.superscript import positioned
from pi_app.questions.readers.xmlfile import MAX_ELEMENT_MB, document_type, too_large

MAX_UNPACKED_MB = 128
_BROKEN_ARCHIVE = (BadZipFile, zlib.error, LZMAError, EOFError, RuntimeError, OSError)
DAMAGE = (*_BROKEN_ARCHIVE, ParseError, LookupError, ValueError, TypeError, AttributeError, OverflowError)
_READ_PARTS = re.compile(r"xl/(?:worksheets/[^/]*|sharedStrings|styles|workbook)\.xml")
_CHUNK_BYTES = 1 << 16
_LAST_ROW = 1_048_576
_END_OF_ROW_OR_STRING = re.compile(rb"</(?:\w+:)?(?:row|si)>|<(?:\w+:)?row [^<>]*/>")


def sheets(archive: ZipFile) -> list[Any]:
    """openpyxl's worksheets. A damaged file raises one of `DAMAGE`, here or in `rows`."""
    from openpyxl import load_workbook

    if "xl/workbook.xml" not in archive.namelist():
        raise _no_workbook()
    for name in archive.namelist():
        if _READ_PARTS.fullmatch(name):
            with archive.open(name) as part:
                _refuse_if_swollen(part)
    assert archive.fp
    # It warns of every feature that it would lose on saving.
    warnings.filterwarnings("ignore", module="openpyxl")
    book = load_workbook(archive.fp, read_only=True, data_only=True, keep_links=False, rich_text=True)
    if not book.worksheets:  # as in Excel's "Strict Open XML"
        raise _no_workbook()
    return list(book.worksheets)


def _no_workbook() -> InputError:
    return InputError(_("is an archive or a document, but not an XLSX workbook. Save it as XLSX or CSV."))


def rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # Some programs declare too few rows.
    for number, row in enumerate(sheet.iter_rows(), 1):
        if number > _LAST_ROW or any(cell.value is not None for cell in row[MAX_COLUMNS:]):
            raise InputError(
                _(
                    "row {number} has a cell out of order or past {most} columns",
                    number=number,
                    most=MAX_COLUMNS,
                )
            )
        cells = [_text(cell) for cell in row[:MAX_COLUMNS]]
        if any(map(str.strip, cells)):
            while not cells[-1]:
                cells.pop()
            yield number, cells


def _refuse_if_swollen(part: IO[bytes]) -> None:
    """openpyxl holds a whole row in memory, at many times its size."""
    held_bytes = 0
    while chunk := part.read(_CHUNK_BYTES):
        if b"<!DOCTYPE" in chunk[:1000]:
            raise document_type()
        held_bytes = 0 if _END_OF_ROW_OR_STRING.search(chunk) else held_bytes + len(chunk)
        if held_bytes > MAX_ELEMENT_MB << 20:
            raise too_large()


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, list):
        value = "".join(
            run if isinstance(run, str) else positioned(run.text, run.font.vertAlign) for run in value
        )
    if isinstance(value, str):
        return (
            re.sub("_x([0-9A-Fa-f]{4})_", lambda code: chr(int(code[1], 16)), value)
            if "_x" in value
            else value
        )
    if isinstance(value, bool):
        return str(value)
    if isinstance(value, date | time | timedelta):
        from openpyxl.utils.datetime import to_excel

        value = to_excel(value)  # type: ignore[no-untyped-call]
    return shown(value, cell.number_format[:255])
