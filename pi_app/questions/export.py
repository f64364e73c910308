"""Writes a pack as a sheet that is safe to open, and that imports as the same pack again."""

import csv
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TextIO

from pi_app.platform.errors import InputError
from pi_app.platform.spreadsheet import as_text
from pi_app.questions.dealer import corrected
from pi_app.questions.pack import Pack
from pi_app.questions.readers.display import protect

Corrections = Mapping[str, tuple[str, str]]  # as the dealer keeps them


def write_csv(pack: Pack, file: TextIO, corrections: Corrections | None = None) -> None:
    csv.writer(file).writerows(map(as_text, row) for row in _rows(pack, corrections))


def write_file(pack: Pack, path: Path, corrections: Corrections | None = None) -> None:
    try:
        if path.suffix.lower() == ".xlsx":
            _write_xlsx(pack, path, corrections)
        else:
            # Without the byte-order mark, Excel takes UTF-8 for Windows-1252.
            with path.open("w", encoding="utf-8-sig", newline="") as file:
                write_csv(pack, file, corrections)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from error


def _write_xlsx(pack: Pack, path: Path, corrections: Corrections | None) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import Cell, WriteOnlyCell

    def text_cell(text: str) -> Cell:
        # A typed cell needs no guard, but importing would take one off text that begins like it.
        cell = WriteOnlyCell(sheet, as_text(text) if text.startswith("'") else text)
        cell.data_type, cell.number_format = "s", "@"
        return cell

    with path.open("wb") as file:
        book = Workbook(write_only=True)
        sheet = book.create_sheet("Questions")
        sheet.column_dimensions["A"].width = 90
        sheet.column_dimensions["B"].width = 30
        for row in _rows(pack, corrections):
            sheet.append([text_cell(text) if text else None for text in row])
        book.save(file)


def _rows(pack: Pack, corrections: Corrections | None) -> Iterator[list[str]]:
    most = max((len(placed.card.wrong) for placed in pack.cards()), default=0)
    has_extras = any(card.form or card.note for *_, card in pack.cards())
    names = [
        "question",
        "answer",
        "category",
        "difficulty",
        "kind",
        *["form", "tolerance", "note"] * has_extras,
    ]
    yield [*names, *(f"wrong{n + 1}" for n in range(most))]
    for placed in pack.cards():
        card = corrected(placed.card, corrections) if corrections else placed.card
        cells = [*(getattr(card, name) for name in names), *card.wrong]
        yield [*map(protect, cells), *[""] * (most - len(card.wrong))]
