"""Bring each catalogue up to date with the source, and compile it: `make catalogue`."""

from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from pi_app.platform.languages import LOCALES, codes

_SOURCES = [("**.py", "python"), ("**.js", "javascript")]
_KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}


@cache
def in_source() -> Catalog:
    found = Catalog()
    options = {"**.js": {"parse_template_string": True}}
    for file, _line, message, *_rest in extract_from_dir(LOCALES.parent, _SOURCES, options, _KEYWORDS):
        found.add(message, locations=[(file, 0)])
    return found


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def untranslated(catalogue: Catalog) -> list[Message]:
    return [m for m in catalogue if m.id and (m.fuzzy or not m.string or not all(m.string))]


def update(path: Path) -> None:
    """A new language gets an empty catalogue, with its rule for plurals."""
    path.parent.mkdir(exist_ok=True)
    catalogue = (
        read(path) if path.exists() else Catalog(path.parents[1].name, project="Quizring", fuzzy=False)
    )
    catalogue.update(in_source(), no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=110, ignore_obsolete=True, include_lineno=False)
    with path.with_suffix(".mo").open("wb") as file:
        write_mo(file, catalogue)
    print(f"{path}: {len(untranslated(catalogue))} of {len(catalogue)} messages to translate")
    for message in untranslated(catalogue):
        print(f"    {message.id!r}")


if __name__ == "__main__":
    for code in codes()[1:]:
        update(LOCALES / code / "LC_MESSAGES" / "quizring.po")
