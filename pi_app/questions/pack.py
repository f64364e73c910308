"""A pack: one SQLite file, never changed once written, which gives a question without loading the rest.

Cards lie in stacks, one for each import and suit, so that newer cards and harder ones can be dealt apart. A
stack is cut into piles that are small enough to shuffle between two questions.
"""

import re
import sqlite3
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pi_app.questions.built_in import BRANDING, BUILT_IN, EXTENSIBLE, SECOND_IDS, built_in_cards
from pi_app.questions.card import DIFFICULTIES, Card

PACK_ID = re.compile(r"[a-z0-9][a-z0-9-]{0,39}")
SUFFIX = ".pack"

# A released pack has no columns after `kind`, so cards are read with `*`.
_CARD = "question, answer, wrong, category, difficulty, kind, form, tolerance, note"
_TABLES = f"""
    CREATE TABLE cards (id INTEGER NOT NULL, batch TEXT, suit TEXT, pile INTEGER, {_CARD});
    CREATE TABLE piles (batch TEXT, suit TEXT, pile INTEGER, size INTEGER);
    CREATE TABLE credits (text TEXT);
"""
_INDEXES = """
    CREATE UNIQUE INDEX by_id ON cards (id);
    CREATE INDEX by_pile ON cards (batch, suit, pile, id);
    INSERT INTO piles SELECT batch, suit, pile, count(*) FROM cards GROUP BY batch, suit, pile;
"""


class Placed(NamedTuple):
    """A card with the import that brought it and its pile, both of which it keeps for good."""

    id: int
    batch: str
    pile: int
    card: Card


class Pack:
    """Every method may raise `sqlite3.Error` if the file is damaged."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def close(self) -> None:
        self._database.close()

    def card(self, card_id: int) -> Card | None:
        row = self._database.execute("SELECT * FROM cards WHERE id = ?", (card_id,)).fetchone()
        return _card(*row[4:]) if row else None

    def cards(self) -> Iterator[Placed]:
        """All of them, in the order of their files."""
        for row in self._database.execute("SELECT * FROM cards ORDER BY rowid"):
            yield Placed(row[0], row[1], row[3], _card(*row[4:]))

    def credits(self) -> list[str]:
        """Whose questions these are, and under which licence. A released pack has no such table."""
        if not self._database.execute("SELECT 1 FROM sqlite_master WHERE name = 'credits'").fetchone():
            return []
        return [text for (text,) in self._database.execute("SELECT text FROM credits")]

    def counts(self) -> dict[str, int]:
        return dict(self._database.execute("SELECT kind, count(*) FROM cards GROUP BY kind"))

    def stacks(self, without: Iterable[int]) -> dict[tuple[str, str], dict[int, int]]:
        """For each batch and suit, the size of each pile, not counting the cards with the ids `without`."""
        sizes: dict[tuple[str, str], dict[int, int]] = {}
        for batch, suit, pile, size in self._database.execute("SELECT * FROM piles ORDER BY 1, 2, 3"):
            sizes.setdefault((batch, suit), {})[pile] = size
        for card_id in without:
            query = "SELECT batch, suit, pile FROM cards WHERE id = ?"
            for batch, suit, pile in self._database.execute(query, (card_id,)):
                sizes[batch, suit][pile] -= 1
        return sizes

    def pile(self, batch: str, suit: str, pile: int) -> list[int]:
        query = "SELECT id FROM cards WHERE batch = ? AND suit = ? AND pile = ?"
        return [card_id for (card_id,) in self._database.execute(query, (batch, suit, pile))]


def pack_ids(folder: Path) -> list[str]:
    """The packs that a match may choose: the built-in ones, then the owner's."""
    found = set(owned_ids(folder))
    general = [pack_id for pack_id in BUILT_IN if not pack_id.startswith(BRANDING)]
    general += [second for second, first in SECOND_IDS.items() if first in found]
    return [*general, *sorted(found - {*general, BRANDING})]


def owned_ids(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob(f"*{SUFFIX}") if PACK_ID.fullmatch(path.stem))


def unreserved(folder: Path, pack_id: str) -> str:
    """For an id made from a name: `my-pub` for `pub`, unless the owner has a pack `pub` already."""
    is_reserved = pack_id in SECOND_IDS or (pack_id in BUILT_IN and pack_id not in EXTENSIBLE)
    return f"my-{pack_id}" if is_reserved and not is_owned(folder, pack_id) else pack_id


def is_owned(folder: Path, pack_id: str) -> bool:
    return (folder / f"{pack_id}{SUFFIX}").is_file()


def open_pack(folder: Path, pack_id: str) -> Pack | None:
    """The owner's pack with this id, else the built-in one, else None."""
    path = folder / f"{pack_id}{SUFFIX}"
    if PACK_ID.fullmatch(pack_id) and path.is_file():
        address = f"{path.resolve().as_uri()}?mode=ro&immutable=1"
        return Pack(sqlite3.connect(address, uri=True, check_same_thread=False))
    pack_id = SECOND_IDS.get(pack_id, pack_id)
    if pack_id not in BUILT_IN:
        return None
    database = sqlite3.connect(":memory:", check_same_thread=False)
    fill(database, (Placed(card.id, batch, 0, card) for batch, card in built_in_cards(pack_id)))
    return Pack(database)


def fill(database: sqlite3.Connection, cards: Iterable[Placed], credits: Iterable[str] = ()) -> None:
    """Write a pack into an empty database."""
    database.executescript(_TABLES)
    database.executemany(
        "INSERT INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (card_id, batch, _suit(card), pile, *card[:2], "\n".join(card.wrong), *card[3:])
            for card_id, batch, pile, card in cards
        ),
    )
    database.executemany("INSERT INTO credits VALUES (?)", zip(credits))
    database.executescript(_INDEXES)


def _suit(card: Card) -> str:
    """`final`, `prompt`, or `main` with a difficulty from 0 to 2, and `+` for two to four options."""
    if card.kind != "main":
        return card.kind
    return f"main{DIFFICULTIES.index(card.difficulty or 'medium')}{'+' if 1 <= len(card.wrong) <= 3 else ''}"


def _card(question: str, answer: str, wrong: str, *labels: Any) -> Card:
    return Card(question, answer, tuple(wrong.split("\n")) if wrong else (), *labels)
