"""Writing rows as CSV or JSON, for the commands that export."""

import argparse
import csv
import io
import json
import sys
from pathlib import Path
from typing import Any

from pi_app.platform.errors import InputError
from pi_app.platform.spreadsheet import as_text


def add_flags(parser: argparse.ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument(
        "--csv", dest="form", action="store_const", const="csv", help="the default for a match's export"
    )
    form.add_argument("--json", dest="form", action="store_const", const="json")
    parser.add_argument(
        "--output", "-o", type=Path, metavar="FILE", help="write here, not to standard output"
    )


def form(args: argparse.Namespace) -> str | None:
    return (
        args.form
        or (args.output and {".json": "json", ".csv": "csv"}.get(args.output.suffix.lower()))
        or None
    )


def write(text: str, args: argparse.Namespace, state_dir: Path) -> None:
    if not args.output:
        sys.stdout.buffer.write(text.encode())
        return
    if args.output.resolve().parent == state_dir and ".db" in args.output.name:
        raise InputError(f"{args.output}: that is where matches are saved. Choose another name")
    try:
        # Without a BOM, Excel reads UTF-8 as Windows-1252.
        args.output.write_bytes(text.encode("utf-8" if form(args) == "json" else "utf-8-sig"))
    except OSError as error:
        raise InputError(f"{args.output}: cannot be written: {error.strerror}") from None


def as_json(value: object) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False) + "\n"


def as_csv(rows: list[dict[str, Any]]) -> str:
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerows([list(rows[0])] if rows else [])
    writer.writerows(map(_cell, row.values()) for row in rows)
    return sheet.getvalue()


def _cell(value: object) -> object:
    value = ", ".join(value) if isinstance(value, list) else value
    return as_text(value) if isinstance(value, str) else value
