"""The packs that come with Quizring, which are kept as CSV."""

import csv
from collections.abc import Iterator

from pi_app.platform import languages
from pi_app.questions.card import Card, Placed

STARTER = "starter"
BRANDING = "branding"
KIDS = "kids"
_FOLDERS = {
    name if code == languages.ENGLISH else f"{name}-{code}": folder
    for name in (STARTER, "pub", KIDS, BRANDING)
    for code in languages.codes()
    if (folder := languages.LOCALES / code / "packs" / name).is_dir()
}
BUILT_IN = tuple(_FOLDERS)
# An import adds to these two. If the owner's pack has any other built-in id, the built-in one gets a second.
EXTENSIBLE = (STARTER, BRANDING)
SECOND_IDS = {f"{pack_id}-built-in": pack_id for pack_id in BUILT_IN if pack_id not in EXTENSIBLE}

_KINDS = {"questions": "main", "finals": "final", "prompts": "prompt"}


def language_of(pack_id: str) -> str | None:
    """None for an owner's pack, which may be in any."""
    pack_id = SECOND_IDS.get(pack_id, pack_id)
    if pack_id not in BUILT_IN:
        return None
    return pack_id.partition("-")[2] or "en"


def in_language(name: str, language: str) -> str:
    return f"{name}-{language}" if f"{name}-{language}" in BUILT_IN else name


def built_in_cards(pack_id: str) -> Iterator[Placed]:
    """A table's place is kept by file and `stack`, so a release adds files, and never rows to a file."""
    for name, kind in _KINDS.items():
        for path in sorted(_FOLDERS[pack_id].glob(f"{name}*.csv"), key=lambda path: path.stem):
            batch = "house" + path.stem.removeprefix(name)
            with path.open(encoding="utf-8", newline="") as file:
                for row in csv.DictReader(file):
                    if not row.get("retired"):
                        card = _card(row, kind, language_of(pack_id) or "")
                        yield Placed(card.id, batch, row.get("stack", kind), 0, card)


def _card(row: dict[str, str], kind: str, language: str) -> Card:
    if kind == "prompt":
        return Card(row["prompt"], "", kind=kind, ask="type", language=language)
    return Card(
        row["question"],
        row["answer"],
        tuple(filter(None, (row["wrong1"], row["wrong2"], row["wrong3"]))),
        row["category"],
        row["difficulty"],
        kind,
        row.get("form", ""),
        row.get("tolerance", ""),
        row.get("note", ""),
        row["shown"],
        tuple(filter(None, row["accept"].split("/"))),
        row["ask"] or "either",
        language,
    )
