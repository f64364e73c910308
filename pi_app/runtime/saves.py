"""Makes the table from the saves, and shows a notice if they had to be mended."""

import logging
from collections.abc import Callable
from contextlib import suppress

from pi_app.api.words import N_, _
from pi_app.engine.match.saved import Stored
from pi_app.engine.table import Table
from pi_app.games import GAMES
from pi_app.runtime.parts import Parts
from pi_app.store.backup import swap
from pi_app.store.database import Database
from pi_app.store.loading import Loss
from pi_app.store.opening import Opening
from pi_app.store.reading import FAILURES

log = logging.getLogger(__name__)

NOTICE_MS = 30_000  # long enough for a TV that is still starting

_OF_A_GAME = {
    "match": N_("a match of {game}"),
    "move": N_("the latest play in {game}"),
    "step": N_("a step of undo in {game}"),
}
_SETTINGS = {
    "table": N_("which match was on"),
    "phones": N_("a phone's pairing"),
    "people": N_("a player's name"),
    "preferences": N_("the menu's settings"),
    "ledger": N_("which questions were asked"),
}


def open_saves(parts: Parts, make_table: Callable[[Stored], Table]) -> tuple[Table, Database]:
    def tried(stored: Stored) -> Table:
        table = make_table(stored)
        table.shared_view(parts.now_ms())
        return table

    is_restored = _restore(parts)
    database = parts.database()
    opening = Opening(database)
    table = opening.restore(tried)
    if database.was_damaged:
        with suppress(*FAILURES):
            database.write(table.take_changes(whole=True))
    if notice := _notice(database, opening, is_restored):
        log.warning("%s", notice)
        table.tell(notice, NOTICE_MS)
    return table, database


def tell_of_mending(table: Table) -> None:
    table.tell(_mended([]), NOTICE_MS)


def lost_pack(table: Table, lost: set[str]) -> str | None:
    """The pack that the current match deals from, if it is among the lost ones."""
    packs: str = getattr(getattr(table.match.state, "deck", None), "pack", "")
    return next((pack for pack in packs.split(",") if pack in lost), None)


def _restore(parts: Parts) -> bool:
    try:
        if swap.is_waiting(parts.state_dir):
            swap.take_over(parts.state_dir)
            return True
    except OSError as error:
        log.warning("The backup cannot be put in place: %s", error)
    return False


def _notice(database: Database, opening: Opening, is_restored: bool) -> str | None:
    if database.is_side_file:
        return _("The save is locked or from a newer release. It is untouched, and play is saved beside it")
    if database.was_damaged and not opening.has_match:
        return _("The last save could not be read. It has been kept, and this is a new match")
    if database.was_damaged:
        return _mended(opening.losses)
    if opening.has_merged_side_file:
        return _("Matches that were saved apart are back with the others")
    return _("The backup has been restored") if is_restored else None


def _mended(losses: list[Loss]) -> str:
    lost = [
        _(_OF_A_GAME[kind], game=GAMES[name].title) if kind in _OF_A_GAME else _(_SETTINGS[name])
        for kind, name in losses
        if name in (GAMES if kind in _OF_A_GAME else _SETTINGS)
    ]
    if not lost:
        return _("The save was damaged. All that could be read is still here")
    return _("The save was damaged. Lost: {what}", what=", ".join(lost[:2] + ["…"] * bool(lost[2:])))
