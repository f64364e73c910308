"""Splits CSV and TSV text into rows.

`csv` reads one row at a time, and strictly. Left to itself it would drop the quotes from `"Emma" is by whom?`
and let one unclosed quote swallow the rows that follow. In a row that it refuses, such quotes are text.
"""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from pi_app.api.words import _, figure
from pi_app.platform.errors import InputError
from pi_app.questions.readers.entry import MAX_COLUMNS
from pi_app.questions.readers.headings import Role, heading

Row = tuple[int, list[str]]  # its number from 1, and its cells

_DELIMITERS = "\t;|,"  # the earlier ones are rarer in a sentence, so they win a tie
_DECLARED = re.compile(r'"?sep=([\t;|,])"?[\t;|,]*\n', re.IGNORECASE)
_WRAPPED = re.compile(r'"((?:[^"]|"")*+|[^"]* "[^"]*".*)"')
_NUMBER = re.compile(r"^\d+[.)]\t")
_CUT = re.compile(r'[\t|]|[,;](?! |\d{3}\b)|[?"] ?[,;]')
_SIGNS = re.compile(r"(?<=[^-#])(?:-{2,}+|:{2,}+|[#~@^`$]++|=>)(?=.*\w)")
_MAX_LINES = 1_100_000  # a spreadsheet may save every row that it has, used or not
_MAX_ROW_LINES = 200
_MAX_ROW_CHARACTERS = 1_000_000
_SAMPLE_CHARACTERS = 50_000
_SAMPLE_ROWS = 60


def rows(text: str) -> Iterator[Row]:
    """Every row that has something in it, numbered by the line on which it starts."""
    if declared := _DECLARED.match(text):
        return _split(text, declared[1], declared.end())
    sample = text.lstrip()[:_SAMPLE_CHARACTERS]
    if separator := _own_separator(sample):
        lines = enumerate(text.split("\n"), 1)
        return ((number, line.split(separator, MAX_COLUMNS)) for number, line in lines if line.strip())
    return _split(text, max(_DELIMITERS, key=lambda delimiter: _fit(sample, delimiter)))


def _own_separator(sample: str) -> str:
    """Signs that cut nearly every line, and all alike, where no usual delimiter does."""
    lines = [line for line in sample.split("\n") if line.strip()][:_SAMPLE_ROWS]
    is_gift = "}" in sample
    if (
        is_gift
        or len(lines) < 3
        or any(_fit(sample, delimiter)[1] >= 0.9 * len(lines) for delimiter in "\t;|")
    ):
        return ""
    counts = Counter(pair for line in lines for pair in Counter(_SIGNS.findall(line.strip()[:2000])).items())
    return next((signs for (signs, _times), count in counts.most_common(1) if count >= 0.9 * len(lines)), "")


def refuse_if_too_long(text: str) -> None:
    if text.count("\n") > _MAX_LINES:
        raise InputError(_("is over the limit of {most} lines", most=figure(_MAX_LINES)))


def has_headings(text: str) -> bool:
    sample = text.lstrip()[:_SAMPLE_CHARACTERS]
    return sample.startswith("#separator:") or any(_fit(sample, delimiter)[0] for delimiter in _DELIMITERS)


def is_sheet(text: str) -> bool:
    """Whether it has headings, or most lines are cut in a way that sentences are not."""
    sample = text.lstrip()[:_SAMPLE_CHARACTERS]
    if has_headings(sample) or _own_separator(sample):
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
    lines = text[start:].split("\n")
    first, at = text.count("\n", 0, start) + 1, 0
    while at < len(lines):
        cells, used = _row(lines, at, delimiter)
        if len(cells) > MAX_COLUMNS and "".join(cells[MAX_COLUMNS:]).strip(delimiter):
            raise InputError(
                _("line {line} is over the limit of {most} columns", line=first + at, most=MAX_COLUMNS)
            )
        if any(map(str.strip, cells)):
            yield first + at, cells[:MAX_COLUMNS]
        at += used


def _row(lines: list[str], at: int, delimiter: str) -> tuple[list[str], int]:
    """The cells of the row that begins at this line, and how many lines it takes."""
    line = lines[at]
    if '"' in line and len(line) <= _MAX_ROW_CHARACTERS:
        # Spaces stay unless a quote may follow them, as one after a comma shows that a sentence was cut.
        is_spaced = line.count('"') % 2 == 1 or bool(re.search(rf'(?:^|[{delimiter}]) +"', line))
        for tidied, escape in ((False, None), (True, None), (True, "\\")):
            source = (lines[index] + "\n" for index in range(at, min(at + _MAX_ROW_LINES, len(lines))))
            if tidied:  # Spaces after a closing quote, which `csv` does not allow.
                source = (re.sub(rf'" +(?=[{delimiter}\n])', '"', text) for text in source)
            reader = csv.reader(
                source, delimiter=delimiter, escapechar=escape, skipinitialspace=is_spaced, strict=True
            )
            with suppress(csv.Error):
                cells = next(reader)
                # Else a quote that was never closed has run on over whole questions.
                if not any("\n" in cell and f"?{delimiter}" in cell for cell in cells):
                    return cells, reader.line_num
        return [_unwrapped(cell) for cell in re.findall(_typed_cell(delimiter), line + delimiter)], 1
    return line.split(delimiter, MAX_COLUMNS), 1


def _typed_cell(delimiter: str) -> str:
    return rf'( *"(?:[^"]|"")*+" *|[^{delimiter}]*)[{delimiter}]'


def _unwrapped(cell: str) -> str:
    wrapped = _WRAPPED.fullmatch(cell.strip())
    return wrapped[1].replace('""', '"') if wrapped else cell
