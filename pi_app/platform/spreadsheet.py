"""Keeps people's text from being run as a formula when a CSV file is opened in a spreadsheet."""

import re

# Apostrophes that are there already get one more, so that `from_text` gives every cell back.
_FORMULA = re.compile(r"'*\s*[=+\-@\t\r]")


def as_text(cell: str) -> str:
    """The cell, with an apostrophe in front if a spreadsheet would calculate it."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def from_text(cell: str) -> str:
    """Undo `as_text`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
