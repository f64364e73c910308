"""The packs that come with Quizring, which are kept as CSV."""

import csv
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from zlib import crc32

from pi_app.api.words import language
from pi_app.platform import languages
from pi_app.questions.card import Card, Placed

STARTER = "starter"
BRANDING = "branding"
KIDS = "kids"
FOLDERS = {
    name if code == languages.ENGLISH else f"{name}-{code}": folder
    for name in (STARTER, "pub", KIDS, BRANDING)
    for code in languages.codes()
    if (folder := languages.LOCALES / code / "packs" / name).is_dir()
}
BUILT_IN = tuple(FOLDERS)
# These two are in whichever language the table speaks, since their words are a column of one file.
WITH_MEDIA = ("pictures", "tunes")
BUILT_IN += WITH_MEDIA
# An import adds to these two. If the owner's pack has any other built-in id, the built-in one gets a second.
EXTENSIBLE = (STARTER, BRANDING)
SECOND_IDS = {f"{pack_id}-built-in": pack_id for pack_id in BUILT_IN if pack_id not in EXTENSIBLE}
PICTURES_CREDIT = (
    "Pictures from Twemoji, by Twitter, Inc. and other contributors, under CC BY 4.0 "
    "(https://creativecommons.org/licenses/by/4.0/). Their names are from Unicode CLDR."
)

_DATA = Path(__file__).parent / "data"
MEDIA = _DATA / "media"
_KINDS = {"questions": "main", "finals": "final", "prompts": "prompt"}


def language_of(pack_id: str) -> str | None:
    """None for an owner's pack, which may be in any."""
    pack_id = SECOND_IDS.get(pack_id, pack_id)
    if pack_id not in BUILT_IN:
        return None
    return language() if pack_id in WITH_MEDIA else pack_id.partition("-")[2] or "en"


def in_language(name: str, spoken: str) -> str:
    return f"{name}-{spoken}" if f"{name}-{spoken}" in BUILT_IN else name


def built_in_cards(pack_id: str) -> Iterator[Placed]:
    """A table's place is kept by file and `stack`, so a release adds files, and never rows to a file."""
    if pack_id in WITH_MEDIA:
        yield from (Placed(card.id, "house", "main", 0, card) for card in _with_media(pack_id))
        return
    for name, kind in _KINDS.items():
        for path in sorted(FOLDERS[pack_id].glob(f"{name}*.csv"), key=lambda path: path.stem):
            batch = "house" + path.stem.removeprefix(name)
            with path.open(encoding="utf-8", newline="") as file:
                for row in csv.DictReader(file):
                    if not row.get("retired"):
                        card = _card(row, kind, language_of(pack_id) or "")
                        yield Placed(card.id, batch, row.get("stack", kind), 0, card)


def _with_media(pack_id: str) -> Iterator[Card]:
    """A group has a row for its topic, one for its question with its `ask`, and one for each answer."""
    with (_DATA / pack_id / "names.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    spoken = language() if language() in rows[0] else "en"
    for _group, group in groupby(rows, itemgetter("group")):
        topic, question, *named = group
        for at, row in enumerate(named):
            # Neighbours in the file are alike, and so make good wrong choices.
            near = sorted(named[max(0, at - 6) : at] + named[at + 1 : at + 7], key=partial(_mixed, row))
            yield Card(
                question[spoken],
                row[spoken],
                tuple(other[spoken] for other in near[:3]),
                topic[spoken],
                accept=(row["en"],) * (row["en"] != row[spoken]),
                ask=question["media"],
                language=spoken,
                media=row["media"],
            )


def _mixed(row: dict[str, str], other: dict[str, str]) -> int:
    return crc32(f"{row['media']} {other['media']}".encode())


def _card(row: dict[str, str], kind: str, spoken: str) -> Card:
    if kind == "prompt":
        return Card(row["prompt"], "", kind=kind, ask="type", language=spoken)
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
        spoken,
    )
