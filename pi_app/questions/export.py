"""Writes a pack as a sheet that is safe to open, and that imports as the same pack again."""

import csv
from collections.abc import Iterator
from io import StringIO
from pathlib import Path
from typing import TextIO
from zipfile import ZIP_DEFLATED, ZipFile

from pi_app.platform.errors import InputError
from pi_app.platform.spreadsheet import as_text
from pi_app.questions.amendments import Amendments
from pi_app.questions.card import Card
from pi_app.questions.media import stored
from pi_app.questions.pack import Pack
from pi_app.questions.readers.display import protect

_EXTRAS = ("form", "tolerance", "note")
_MARKING = ("shown", "accept", "ask", "language", "round", "seconds", "media", "answer_media")


def write_csv(pack: Pack, file: TextIO, amendments: Amendments | None = None) -> None:
    csv.writer(file).writerows(map(as_text, row) for row in _rows(pack, amendments))


def write_file(pack: Pack, path: Path, amendments: Amendments | None = None, packs: Path = Path()) -> None:
    """Only a ZIP has the pictures and sounds, which come from the folder `packs`."""
    try:
        if path.suffix.lower() == ".zip":
            _write_zip(pack, path, amendments, packs)
        elif path.suffix.lower() == ".xlsx":
            _write_xlsx(pack, path, amendments)
        else:
            # Without the byte-order mark, Excel takes UTF-8 for Windows-1252.
            with path.open("w", encoding="utf-8-sig", newline="") as file:
                write_csv(pack, file, amendments)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from error


def _write_zip(pack: Pack, path: Path, amendments: Amendments | None, packs: Path) -> None:
    names = {name for card in _cards(pack, None) for name in (card.media, card.answer_media) if name}
    with ZipFile(path, "w") as archive:
        write_csv(pack, sheet := StringIO(), amendments)
        archive.writestr("questions.csv", sheet.getvalue().encode("utf-8-sig"), ZIP_DEFLATED)
        if credits := pack.credits():
            archive.writestr("credits.txt", "\n".join(credits))
        for name in sorted(names):
            if data := pack.media(name) or stored.read(packs, name):
                archive.writestr(name, data)


def _write_xlsx(pack: Pack, path: Path, amendments: Amendments | None) -> None:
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
        for row in _rows(pack, amendments):
            sheet.append([text_cell(text) if text else None for text in row])
        book.save(file)


def _rows(pack: Pack, amendments: Amendments | None) -> Iterator[list[str]]:
    most, used = 0, set()
    for card in _cards(pack, amendments):
        most = max(most, len(card.wrong))
        used |= {name for name in (*_EXTRAS, *_MARKING) if getattr(card, name)}
    names = ["question", "answer", "category", "difficulty", "kind"]
    names += _EXTRAS * bool(used.intersection(_EXTRAS))
    names += [name for name in _MARKING if name in used]
    yield [*names, *(f"wrong{n + 1}" for n in range(most))]
    for card in _cards(pack, amendments):
        cells = [" / ".join(card.accept) if name == "accept" else getattr(card, name) for name in names]
        yield [*map(protect, (*cells, *card.wrong)), *[""] * (most - len(card.wrong))]


def _cards(pack: Pack, amendments: Amendments | None) -> Iterator[Card]:
    return (amendments.applied(placed.card) if amendments else placed.card for placed in pack.cards())
