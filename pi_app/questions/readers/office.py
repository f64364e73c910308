"""Finds the pictures inside a workbook or a Word file."""

import posixpath
from collections import defaultdict
from zipfile import ZipFile

from pi_app.questions.readers.xmlfile import elements

EMBED = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}embed"


def linked(archive: ZipFile, part: str) -> dict[str, str]:
    """The parts that this one refers to, by their ids."""
    folder, name = posixpath.split(part)
    if (listing := f"{folder}/_rels/{name}.rels") not in archive.namelist():
        return {}
    with archive.open(listing) as file:
        targets = {link.get("Id", ""): link.get("Target", "") for link in elements(file, 1)}
    return {key: posixpath.normpath(posixpath.join(folder, to)).lstrip("/") for key, to in targets.items()}


def pictures_by_row(archive: ZipFile, sheet_part: str) -> dict[int, tuple[str, ...]]:
    """From left to right, in the row that has the middle of each. Rows count from 1."""
    found: dict[int, list[tuple[int, str]]] = defaultdict(list)
    for part in linked(archive, sheet_part).values():
        if not (part.startswith("xl/drawings/") and part.endswith(".xml")):
            continue
        links = linked(archive, part)
        with archive.open(part) as file:
            for anchor in elements(file, 1):
                picture, top = anchor.find(".//{*}blip"), anchor.findtext("{*}from/{*}row")
                if picture is not None and top:
                    row = (int(top) + int(anchor.findtext("{*}to/{*}row", top))) // 2 + 1
                    column = int(anchor.findtext("{*}from/{*}col", "0"))
                    found[row].append((column, links.get(picture.get(EMBED, ""), "?")))
    return {row: tuple(name for _column, name in sorted(pictures)) for row, pictures in found.items()}
