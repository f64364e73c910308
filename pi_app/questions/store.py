"""Changes the owner's packs. A pack's file is swapped in whole, so a change is all or nothing."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from hashlib import blake2b
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from pi_app.api.deck import CARDS
from pi_app.platform import disks
from pi_app.platform.errors import InputError
from pi_app.questions.built_in import BUILT_IN, EXTENSIBLE, SECOND_IDS
from pi_app.questions.card import Card, Placed
from pi_app.questions.dealer import DAMAGE
from pi_app.questions.media import stored
from pi_app.questions.pack import (
    DRAFT_SUFFIX,
    PACK_ID,
    SUFFIX,
    Pack,
    fill,
    is_owned,
    open_pack,
    pack_ids,
    suit_of,
)
from pi_app.questions.updates import Update, find_updates

_PILE = 250  # cards; shuffling one takes a fraction of a millisecond


class Imported(NamedTuple):
    added: int
    duplicates: int
    removed: int
    total: int
    updated: list[Update]


def check_id(pack_id: str) -> None:
    if pack_id == CARDS:
        raise InputError(f"questions={CARDS} means the cards in the box, so choose another id with --pack")
    if not PACK_ID.fullmatch(pack_id):
        raise InputError(
            f"{pack_id!r} cannot be a pack's id: use up to 40 small letters, digits and hyphens, as in pub-2"
        )


@contextmanager
def opened(folder: Path, pack_id: str) -> Iterator[Pack]:
    check_id(pack_id)
    try:
        pack = open_pack(folder, pack_id)
        if pack is None:
            raise InputError(f"there is no pack {pack_id}; the packs are {', '.join(pack_ids(folder))}")
        with closing(pack):
            yield pack
    except sqlite3.Error as error:
        raise _damaged(pack_id, error) from error


def _damaged(pack_id: str, error: Exception) -> InputError:
    return InputError(f"the pack {pack_id} is damaged ({error}): import it again with --replace")


def _places(folder: Path, pack_id: str, may_be_damaged: bool) -> dict[int, tuple[str, str, int]]:
    """The batch, suit and pile of each card that the pack has, or of those that still read."""
    known = {}
    try:
        if (pack_id in EXTENSIBLE or is_owned(folder, pack_id)) and (pack := open_pack(folder, pack_id)):
            with closing(pack):
                for placed in pack.cards():
                    known[placed.id] = str(placed.batch), str(placed.suit), int(placed.pile)
    except DAMAGE as error:
        if not may_be_damaged:
            raise _damaged(pack_id, error) from error
    return known


def import_cards(
    folder: Path,
    pack_id: str,
    cards: list[Card],
    *,
    replace: bool = False,
    credit: str = "",
    media: Path | None = None,
) -> Imported:
    """Cards that the pack has already keep their places, so that the dealer does not bring them back.

    `media` is the folder with the prepared pictures and sounds that no pack has yet.
    """
    check_id(pack_id)
    if pack_id in SECOND_IDS and not is_owned(folder, pack_id):
        raise InputError(f"the pack {pack_id} is built in, so choose another id with --pack")
    fresh: dict[int, Card] = {}
    for card in cards:
        fresh.setdefault(card.id, card)
    with _locked(folder), ExitStack() as stack:
        known = _places(folder, pack_id, may_be_damaged=replace)
        old = stack.enter_context(opened(folder, pack_id)) if known and not replace else None
        new = [card_id for card_id in fresh if card_id not in known]
        # Named after its cards, a batch that is removed and imported again goes on where it was.
        batch = blake2b(repr(sorted(new)).encode(), digest_size=4).hexdigest()
        piles = len(new) // _PILE + 1
        placed = (
            _place(card_id, fresh[card_id], *known.get(card_id, (batch, "", card_id % piles)))
            for card_id in (fresh if replace else new)
        )
        updates = find_updates(old.cards(), fresh, new) if old else {}
        credits = {*(old.credits() if old else ()), credit} - {""}
        if replace or new or updates:
            kept = _kept(old, updates) if old else ()
            _write(_path(folder, pack_id), chain(kept, placed), sorted(credits), media)
    added = len(new) - sum(card_id not in fresh for card_id in updates)
    total = len(fresh) if replace else len(known) + added
    duplicates = len(cards) - added - len(updates)
    return Imported(added, duplicates, len(known) + added - total, total, list(updates.values()))


def _place(card_id: int, card: Card, batch: str, suit: str, pile: int) -> Placed:
    """A stack holds one kind only."""
    return Placed(card_id, batch, suit if suit.startswith(card.kind) else suit_of(card), pile, card)


def _kept(pack: Pack, updates: dict[int, Update]) -> Iterator[Placed]:
    """A card with another answer has another id, and comes in among the new ones."""
    for placed in pack.cards():
        update = updates.get(placed.id)
        if update is None:
            yield placed
        elif update.new.id == placed.id:
            yield placed._replace(card=update.new)


def remove_pack(folder: Path, pack_id: str) -> None:
    check_id(pack_id)
    if not _path(folder, pack_id).exists():
        packs = ", ".join(pack_ids(folder))
        built_in = pack_id in BUILT_IN or pack_id in SECOND_IDS
        raise InputError(
            f"the pack {pack_id} is built in"
            if built_in
            else f"there is no pack {pack_id}; the packs are {packs}"
        )
    with _locked(folder):
        (folder / f"{pack_id}{DRAFT_SUFFIX}").unlink(missing_ok=True)
        _path(folder, pack_id).unlink(missing_ok=True)


def _path(folder: Path, pack_id: str) -> Path:
    return folder / f"{pack_id}{SUFFIX}"


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Two imports at once would each miss the other's cards. Syncing the folder outlasts a power cut."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock"), mode=0o666):
            yield
            disks.sync(folder)
    except OSError as error:
        raise InputError(f"{folder}: cannot be written: {error.strerror}") from error


def _media(folder: Path, prepared: Path | None, name: str) -> bytes:
    if prepared and stored.NAME.fullmatch(name) and (prepared / name).is_file():
        return (prepared / name).read_bytes()
    if data := stored.read(folder, name):
        return data
    raise InputError(f"the picture or sound {name} is missing. Nothing was imported.")


def _write(path: Path, cards: Iterator[Placed], credits: list[str], media: Path | None) -> None:
    draft = path.with_name("import.part")
    draft.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(draft)) as database:
            database.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;")
            fill(database, cards, credits, partial(_media, path.parent, media))
        disks.sync(draft)
        draft.replace(path)
    except sqlite3.Error as error:
        raise InputError(f"{path}: cannot be written: {error}. Nothing was imported.") from error
    finally:
        draft.unlink(missing_ok=True)
