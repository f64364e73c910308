"""Splits CSV and TSV text into rows.

The `csv` module is not used, as in a file typed by hand it drops the quotes from `"Emma" is by whom?` and
lets one unclosed quote swallow the rows that follow, both without a word.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from pi_app.api.words import _, figure
from pi_app.platform.errors import InputError
from pi_app.questions.readers.entry import MAX_COLUMNS
from pi_app.questions.readers.headings import Role, heading

Row = tuple[int, list[str]]  # its number from 1, and its cells

_DELIMITERS = "\t;|,"  # the earlier ones are rarer in a sentence, so they win a tie
_DECLARED = re.compile(r'"?sep=([\t;|,])"?[\t;|,]*\n', re.IGNORECASE)
_QUOTED_WITH_BARE_QUOTES_INSIDE = re.compile(r'"([^"]* "[^"]*".*)"')
_NUMBER = re.compile(r"^\d+[.)]\t")
_CUT = re.compile(r'[\t|]|[,;](?! |\d{3}\b)|[?"] ?[,;]')
_MAX_LINES = 1_100_000  # a spreadsheet may save every row that it has, used or not
_SAMPLE_CHARACTERS = 50_000
_SAMPLE_ROWS = 60


def rows(text: str) -> Iterator[Row]:
    """Every row that has something in it, numbered by the line on which it starts."""
    if declared := _DECLARED.match(text):
        return _split(text, declared[1], declared.end())
    sample = text.lstrip()[:_SAMPLE_CHARACTERS]
    return _split(text, max(_DELIMITERS, key=lambda delimiter: _fit(sample, delimiter)))


def refuse_if_too_long(text: str) -> None:
    if text.count("\n") > _MAX_LINES:
        raise InputError(_("is over the limit of {most} lines", most=figure(_MAX_LINES)))


def is_sheet(text: str) -> bool:
    """Whether it has headings, or most lines are cut in a way that sentences are not."""
    sample = text.lstrip()[:_SAMPLE_CHARACTERS]
    if any(_fit(sample, delimiter)[0] for delimiter in _DELIMITERS):
        return True
    lines = [_NUMBER.sub("", line.strip()) for line in sample.split("\n") if line.strip()][:_SAMPLE_ROWS]
    asking = [line for line in lines if "?" in line] or lines
    return sum(bool(_CUT.search(line)) for line in asking) * 2 > len(asking)


def inside_one_column(top: list[Row]) -> str:
    """The delimiter, if a spreadsheet missed it and saved each whole line, headings too, as one cell."""
    if any(any(cells[1:]) for _number, cells in top):
        return ""
    sample = "\n".join(cells[0] for _number, cells in top)[:_SAMPLE_CHARACTERS]
    return next((delimiter for delimiter in _DELIMITERS if _fit(sample, delimiter)[0]), "")


def split_column(rows: Iterable[Row], delimiter: str) -> Iterator[Row]:
    for number, outer in rows:
        for _number, cells in _split(outer[0], delimiter):
            yield number, cells + list(filter(None, outer[1:]))


def _fit(sample: str, delimiter: str) -> tuple[int, int]:
    """How many headings this delimiter reveals, and how many rows it gives the same width."""
    try:
        found = [
            cells for _number, cells in islice(_split(sample, delimiter), _SAMPLE_ROWS) if len(cells) > 1
        ]
    except InputError:
        return 0, 0
    headings = 0
    for cells in found[:30]:
        roles = {heading(cell).role for cell in cells[:30]} - {Role.UNKNOWN, Role.ASIDE, Role.MEDIA}
        if len(roles) > 1 and roles & {Role.QUESTION, Role.TEXT}:
            headings = max(headings, len(roles))
    return headings, max(Counter(map(len, found)).values(), default=0)


def _split(text: str, delimiter: str, start: int = 0) -> Iterator[Row]:
    mark = re.escape(delimiter)
    blank_lines = re.compile(rf"[\s{mark}]*\n")
    cell = re.compile(
        rf"""(?: \ *+"((?:[^"]++|"")*+)"\ *+ | \ *+"((?:[^"\\\n]++|\\.)*+)"\ *+ | ([^{mark}\n]*+) )
        ({mark}|\n|\Z)""",
        re.VERBOSE,
    )
    line, counted = 1, 0
    while start < len(text):
        if blank := blank_lines.match(text, start):
            start = blank.end()
        line, counted = line + text.count("\n", counted, start), start
        end = text.find("\n", start)
        whole = text[start : end if end >= 0 else None]
        if '"' in whole:
            cells, start = _quoted_row(text, start, cell, delimiter)
        else:
            cells, start = [], start + len(whole) + 1
        cells = cells or whole.split(delimiter, MAX_COLUMNS)
        if len(cells) > MAX_COLUMNS and cells.pop().strip(delimiter):
            raise InputError(
                _("line {line} is over the limit of {most} columns", line=line, most=MAX_COLUMNS)
            )
        if any(map(str.strip, cells)):
            yield line, cells


def _quoted_row(text: str, start: int, cell: re.Pattern[str], delimiter: str) -> tuple[list[str], int]:
    """The row's cells and where the next row starts. No cells means that its quotes are only text."""
    cells: list[str] = []
    for match in cell.finditer(text, start):
        doubled, backslashed, bare, ending = match.groups()
        if doubled is not None:
            if "\n" in doubled and f"?{delimiter}" in doubled:
                break  # a quote that was never closed has run on over whole questions
            cells.append(doubled.replace('""', '"'))
        elif backslashed is not None:
            cells.append(backslashed.replace('\\"', '"'))
        else:
            wrapped = bare.startswith('"') and _QUOTED_WITH_BARE_QUOTES_INSIDE.fullmatch(bare)
            cells.append(wrapped[1] if wrapped else bare)
        if ending != delimiter:
            return cells, match.end()
        if len(cells) > MAX_COLUMNS:
            break
    return [], text.find("\n", start) + 1 or len(text)
