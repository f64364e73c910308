import io
import zipfile
from datetime import date, time

import pytest

from pi_app.platform.errors import InputError

HEADER = ["Question", "Answer"]
SHEET = "xl/worksheets/sheet1.xml"


def rewritten(data, change):
    """The workbook with its first sheet's XML changed."""
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(result, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == SHEET else old.read(name))
    return result.getvalue()


def test_a_cell_reads_as_its_author_saw_it(pairs, workbook):
    cells = [
        (64.0, "64"),
        (0, "0"),
        (0.1 + 0.2, "0.3"),
        (0.00001, "0.00001"),
        (True, "True"),
        ((0.75, "0%"), "75%"),
        ((7, "000"), "007"),
        ((2.5, "0.00"), "2.50"),
        ((-1234567, "#,##0"), "-1,234,567"),
        ((42, '0 "km"'), "42 km"),
        ((1.5, "# ?/?"), "1 1/2"),
        ((date(1969, 7, 20), "mm-dd-yy"), "1969-07-20"),
        ((date(1969, 7, 20), "dd.mm.yyyy"), "20.07.1969"),
        ((date(1969, 7, 20), "[$-409]d mmmm yyyy;@"), "20 July 1969"),
        ((time(13, 5), "h:mm"), "13:05"),
        ("two_x000D_\nlines", "two lines"),
    ]
    data = workbook(quiz=[HEADER, *(["What?", cell] for cell, _ in cells)])
    assert [answer for _, answer in pairs(data)] == [shown for _, shown in cells]


def test_a_kahoot_sheet_counts_from_1_even_among_numbers(pairs, workbook):
    options = [f"Answer {n} - up to 75 letters" for n in (1, 2, 3, 4)]
    header = [
        None,
        "Question - keep it short",
        *options,
        "Time limit (sec)",
        "Correct answer(s) - choose one",
    ]
    rows = [
        [],
        [None, "Template"],
        header,
        [1, "Legs of a tripod?", 2, 3, 4, 5, 20, 2],
        [2],
        [3, *[None] * 5, 20],
    ]
    assert pairs(workbook(quiz=rows)) == [("Legs of a tripod?", "3")]


def test_every_sheet_is_read_or_named(read, workbook):
    data = workbook(
        notes=[["Have fun"]],
        one=[HEADER, ["First?", "Yes"], ["Sum?", "=1+1"]],
        blank=[],
        two=[HEADER[::-1], ["No", "Second?"]],
        hidden=[HEADER, ["Secret?", "Yes"]],
    )
    reading = read(data)
    assert [card.question for card in reading.cards] == ["First?", "Second?"]
    assert [where for where, _ in reading.skipped] == [
        "sheet 'notes'",
        "sheet 'one', row 3",
        "sheet 'hidden'",
    ]
    assert [card.question for card in read(data, sheet="Hidden").cards] == ["Secret?"]


def test_other_programs_markup(pairs, workbook):
    sheet = b"""<x:worksheet xmlns:x="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
        <x:sheetData><x:row>
        <x:c t="inlineStr"><x:is><x:r><x:t>How </x:t></x:r><x:r><x:t>many?</x:t></x:r>
        <x:rPh sb="0" eb="1"><x:t>reading aid</x:t></x:rPh></x:is></x:c>
        <x:c><x:f>1+1</x:f><x:v>2</x:v></x:c>
        </x:row></x:sheetData></x:worksheet>"""
    assert pairs(rewritten(workbook(quiz=[]), lambda _: sheet)) == [("How many?", "2")]


def test_a_long_sheet_loses_no_row_between_chunks(pairs, workbook):
    rows = [(f"What is {n}?", f"Answer {n}") for n in range(1500)]
    assert pairs(workbook(quiz=[HEADER, *rows])) == rows


def test_strings_shared_between_cells_keep_their_raised_letters(pairs, workbook):
    main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    power = '<r><t>10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>3</t></r>'
    row = '<row r="4"><c r="B4" t="s"><v>1</v></c><c r="C4"/><c r="D4" t="s"><v>0</v></c></row>'
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    data = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook(quiz=[]))) as empty, zipfile.ZipFile(data, "w") as archive:
        parts = {name: empty.read(name).decode() for name in empty.namelist()}
        parts[SHEET] = f"<worksheet {main}><sheetData>{row}</sheetData></worksheet>"
        parts["xl/sharedStrings.xml"] = f"<sst {main}><si>{power}</si><si><t>A thousand?</t></si></sst>"
        parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace(
            "</Types>", f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'
        )
        for name, xml in parts.items():
            archive.writestr(name, xml)
    assert pairs(data.getvalue()) == [("A thousand?", "10³")]


def test_broken_and_swollen_workbooks_are_refused(read, workbook, monkeypatch):
    data = workbook(quiz=[HEADER, ["First?", "Yes"]])
    for broken in (data[:-100], rewritten(data, lambda xml: xml[:-30])):
        with pytest.raises(InputError, match="damaged workbook"):
            read(broken)
    with pytest.raises(InputError, match="document type"):
        read(rewritten(data, lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml))
    with pytest.raises(InputError, match="has a row, a table or a question that unpacks to over 4 MB"):
        read(rewritten(data, lambda xml: xml.replace(b"First?", b"x" * (5 << 20))))
    monkeypatch.setattr("pi_app.questions.readers.xlsx.MAX_UNPACKED_MB", 1)
    with pytest.raises(InputError, match="unpacks to more than"):
        read(rewritten(data, lambda xml: xml + b" " * (1 << 20)))
