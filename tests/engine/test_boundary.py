"""The rest of the program calls the table's methods, and reaches no further."""

import re
from pathlib import Path

import pi_app

PACKAGE = Path(pi_app.__file__).parent
SOURCES = [
    path for folder in ("runtime", "web", "simulate", "commands") for path in (PACKAGE / folder).rglob("*.py")
]


def test_nothing_outside_the_engine_reaches_through_the_table():
    reached = {
        name for path in SOURCES for name in re.findall(r"(?<![\w.]\.)\b_?table\.(\w+)\.\w", path.read_text())
    }
    reached |= {name for path in SOURCES for name in re.findall(r"\._?table\.(\w+)\.\w", path.read_text())}
    assert reached == {"match", "preferences", "device", "door"}


def test_the_revision_is_counted_in_one_place():
    sources = [path for name in ("runtime", "web", "engine") for path in (PACKAGE / name).rglob("*.py")]
    counts = {
        path.name: len(re.findall(r"(?:table|self)\.revision \+?= (?!0)", path.read_text()))
        for path in sources
    }
    assert {name: count for name, count in counts.items() if count} == {"table.py": 1, "faults.py": 1}
