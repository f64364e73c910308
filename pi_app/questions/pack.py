"""A pack: one SQLite file, never changed once written, which gives a question without loading the rest.

Cards lie in stacks, one for each import and suit, and stay there even if they are regraded, since
the ledger says how far each stack is dealt. A stack is cut into piles that are small enough to shuffle
between two questions.
"""

import re
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from pi_app.api.shelf import DIFFICULTIES
from pi_app.platform.fixed_database import FixedDatabase, open_fixed
from pi_app.questions.built_in import (
    BRANDING,
    BUILT_IN,
    EXTENSIBLE,
    PICTURES_CREDIT,
    SECOND_IDS,
    built_in_cards,
)
from pi_app.questions.card import Card, Placed
from pi_app.questions.options import with_need
from pi_app.questions.traits import Traits

PACK_ID = re.compile(r"[a-z0-9][a-z0-9-]{0,39}")
SUFFIX = ".pack"
DRAFT_SUFFIX = ".draft"  # what the editor keeps beside a pack

_LONGEST_QUIZ = 300  # questions; a larger pack is one to deal from
_MOST_TOPICS = 60  # some collections have a category for every few questions

# Packs of earlier releases lack the last columns, so cards are read with `*`.
_CARD = ", ".join(Card._fields)
_TABLES = f"""
    CREATE TABLE cards (id INTEGER NOT NULL, batch TEXT, suit TEXT, pile INTEGER, {_CARD});
    CREATE TABLE piles (batch TEXT, suit TEXT, pile INTEGER, size INTEGER);
    CREATE TABLE credits (text TEXT);
    CREATE TABLE media (name TEXT PRIMARY KEY, data BLOB);
    CREATE TABLE sizes (batch TEXT, suit TEXT, size INTEGER, {", ".join(Traits._fields)});
"""
_INDEXES = """
    CREATE UNIQUE INDEX by_id ON cards (id);
    CREATE INDEX by_pile ON cards (batch, suit, pile, id);
    INSERT INTO piles SELECT batch, suit, pile, count(*) FROM cards GROUP BY batch, suit, pile;
"""


Sizes = dict[tuple[str, str], Counter[Traits]]  # by batch and suit


class Pack:
    """Every method may raise `sqlite3.Error` if the file is damaged."""

    def __init__(self, database: FixedDatabase, extends: str = "") -> None:
        """`extends` is the built-in pack that this one began as a copy of."""
        self._database, self._extends = database, extends

    def close(self) -> None:
        self._database.close()

    def placed(self, card_id: int) -> Placed | None:
        row = self._database.execute("SELECT * FROM cards WHERE id = ?", (card_id,)).fetchone()
        return self._placed(row) if row else None

    def cards(self) -> Iterator[Placed]:
        """All of them, in the order of their files."""
        return map(self._placed, self._database.execute("SELECT * FROM cards ORDER BY rowid"))

    def written(self, after: int) -> Iterator[tuple[int, Card]]:
        """The questions in that order, each with its number, from the one that follows `after`."""
        query = "SELECT rowid, * FROM cards WHERE rowid > ? AND kind != 'prompt' ORDER BY rowid"
        return ((row[0], self._placed(row[1:]).card) for row in self._database.execute(query, (after,)))

    def credits(self) -> list[str]:
        """Whose questions these are, and under which licence. A released pack has no such table."""
        if not self._has_table("credits"):
            return []
        return [text for (text,) in self._database.execute("SELECT text FROM credits")]

    def media(self, name: str) -> bytes | None:
        """A picture or a sound. Those of the built-in packs are files of their own."""
        if not self._has_table("media"):
            return None
        row = self._database.execute("SELECT data FROM media WHERE name = ?", (name,)).fetchone()
        return row[0] if row and isinstance(row[0], bytes) else None

    def counts(self) -> dict[str, int]:
        return dict(self._database.execute("SELECT kind, count(*) FROM cards GROUP BY kind"))

    def stacks(self, without: Iterable[int]) -> Sizes:
        """Not counting the cards with the ids `without`."""
        sizes = {stack: counts.copy() for stack, counts in self._sizes.items()}
        for placed in filter(None, map(self.placed, without)):
            sizes[placed.batch, placed.suit] -= Counter([self.traits(placed.card)])
        return sizes

    def piles(self, batch: str, suit: str) -> list[int]:
        query = "SELECT pile FROM piles WHERE batch = ? AND suit = ? ORDER BY pile"
        return [pile for (pile,) in self._database.execute(query, (batch, suit))]

    def pile(self, batch: str, suit: str, pile: int) -> dict[int, Traits]:
        query = "SELECT * FROM cards WHERE batch = ? AND suit = ? AND pile = ?"
        cards = map(self._placed, self._database.execute(query, (batch, suit, pile)))
        return {placed.id: self.traits(placed.card) for placed in cards}

    def traits(self, card: Card) -> Traits:
        return _within(self._topics, Traits.of(card))

    @cached_property
    def _topics(self) -> set[str]:
        return {traits.topic for counts in self._sizes.values() for traits in counts}

    @cached_property
    def _sizes(self) -> Sizes:
        if not self._has_table("sizes"):
            return _sizes(Counter((p.batch, p.suit, Traits.of(p.card)) for p in self.cards()))
        sizes: Sizes = defaultdict(Counter)
        for batch, suit, size, *traits in self._database.execute("SELECT * FROM sizes"):
            sizes[batch, suit][Traits(*traits)] = int(size)
        return dict(sizes)

    def _placed(self, row: tuple[Any, ...]) -> Placed:
        placed = _read(row)
        if placed.card.wrong or not (today := self._with_choices.get(placed.id)):
            return placed
        added = {field: getattr(today, field) for field in ("wrong", "shown", "accept", "ask", "language")}
        return placed._replace(card=placed.card._replace(**added))

    @cached_property
    def _with_choices(self) -> dict[int, Card]:
        """A copy that an earlier release made lacks the choices that the built-in questions have now."""
        if not self._extends or self._has_table("sizes"):
            return {}
        return {placed.id: placed.card for placed in built_in_cards(self._extends)}

    def _has_table(self, name: str) -> bool:
        return bool(self._database.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (name,)).fetchone())


def pack_ids(folder: Path) -> list[str]:
    """The packs that a match may choose: the built-in ones, then the owner's."""
    found = set(owned_ids(folder))
    general = [pack_id for pack_id in BUILT_IN if not pack_id.startswith(BRANDING)]
    general += [second for second, first in SECOND_IDS.items() if first in found]
    return [*general, *sorted(found - {*general, BRANDING})]


def owned_ids(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob(f"*{SUFFIX}") if PACK_ID.fullmatch(path.stem))


def latest_quiz(folder: Path) -> str | None:
    """Of the owner's packs that can be played whole, the one that was changed last."""
    changed = {}
    for pack_id in set(owned_ids(folder)) - {*EXTENSIBLE}:
        with suppress(OSError, sqlite3.Error):
            if pack := open_pack(folder, pack_id):
                with closing(pack):
                    if next(pack.written(0), None) and not next(pack.written(_LONGEST_QUIZ), None):
                        changed[pack_id] = (folder / f"{pack_id}{SUFFIX}").stat().st_mtime
    return max(sorted(changed), key=changed.__getitem__, default=None)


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
        return Pack(open_fixed(path), pack_id if pack_id in EXTENSIBLE else "")
    pack_id = SECOND_IDS.get(pack_id, pack_id)
    if pack_id not in BUILT_IN:
        return None
    database = sqlite3.connect(":memory:", check_same_thread=False)
    fill(database, built_in_cards(pack_id), [PICTURES_CREDIT] * (pack_id == "pictures"))
    return Pack(database)


def fill(
    database: sqlite3.Connection,
    cards: Iterable[Placed],
    credits: Iterable[str] = (),
    media: Callable[[str], bytes] | None = None,
) -> None:
    """Write a pack into an empty database. `media` gives each picture and sound that a card names."""
    database.executescript(_TABLES)
    named: set[str] = set()
    counts: Counter[tuple[str, str, Traits]] = Counter()

    def rows() -> Iterator[tuple[object, ...]]:
        for placed in cards:
            card = with_need(placed.card)
            counts[placed.batch, placed.suit, Traits.of(card)] += 1
            named.update((card.media, card.answer_media))
            wrong, accept = "\n".join(card.wrong), "\n".join(card.accept)
            yield (*placed[:4], *card[:2], wrong, *card[3:10], accept, *card[11:])

    database.executemany(f"INSERT INTO cards VALUES (?, ?, ?, ?{', ?' * len(Card._fields)})", rows())
    database.executemany(
        f"INSERT INTO sizes VALUES (?, ?, ?{', ?' * len(Traits._fields)})",
        (
            (*stack, size, *traits)
            for stack, sizes in _sizes(counts).items()
            for traits, size in sizes.items()
        ),
    )
    database.executemany("INSERT INTO credits VALUES (?)", zip(credits))
    if media:
        blobs = ((name, media(name)) for name in sorted(named - {""}))
        database.executemany("INSERT INTO media VALUES (?, ?)", blobs)
    database.executescript(_INDEXES)


def suit_of(card: Card) -> str:
    """`final`, `prompt`, or `main` with a difficulty from 0 to 2, and `+` for two to four options."""
    if card.kind != "main":
        return card.kind
    return f"main{DIFFICULTIES.index(card.difficulty or 'medium')}{'+' if 1 <= len(card.wrong) <= 3 else ''}"


def _sizes(counts: Counter[tuple[str, str, Traits]]) -> Sizes:
    topics: Counter[str] = Counter()
    for (_batch, _suit, traits), count in counts.items():
        topics[traits.topic] += count
    largest = {topic for topic, _count in topics.most_common(_MOST_TOPICS)}
    sizes: Sizes = defaultdict(Counter)
    for (batch, suit, traits), count in counts.items():
        sizes[batch, suit][_within(largest, traits)] += count
    return dict(sizes)


def _within(topics: set[str], traits: Traits) -> Traits:
    return traits if traits.topic in topics else traits._replace(topic="")


def _read(row: tuple[Any, ...]) -> Placed:
    card_id, batch, suit, pile, *cells = row
    cells[2] = _lines(cells[2])
    if len(cells) <= Card._fields.index("accept"):
        return Placed(card_id, batch, suit, pile, with_need(Card(*cells)))
    cells[10] = _lines(cells[10])
    return Placed(card_id, batch, suit, pile, Card(*cells))


def _lines(cell: str) -> tuple[str, ...]:
    return tuple(cell.split("\n")) if cell else ()
