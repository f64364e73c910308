"""Undo and redo."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pi_app.api.refusal import Refused
from pi_app.api.words import _
from pi_app.engine import moves
from pi_app.engine.match.saved import Entry
from pi_app.engine.progress import PICTURE_MS, phase_of

if TYPE_CHECKING:
    from pi_app.engine.table import Table


def undo(table: "Table") -> None:
    match, ended_ms, phase = table.match, table.progress.ended_ms, phase_of(table.match)
    has_set_aside = False
    if match.done:
        entry, has_set_aside = match.undo(table.now_ms, table.factory.shelf)
        _follow(table, entry, False)
        label = entry.name
    elif match.replaced:
        match.replaced.successor, label = match, _("the new match")
        table.matches.switch_to(match.replaced, table.now_ms)
    else:
        raise Refused(_("There is nothing to undo"))
    moves.after_jump(table)
    if phase_of(table.match) == phase:
        table.progress.ended_ms = ended_ms  # The buzzer still stands, and so does the quiet after it.
    table.outbox.play("undo")
    if has_set_aside:
        notice = _("Undone: {what}. What was played since is kept, and comes back", what=label)
        table.outbox.tell(notice, table.now_ms, PICTURE_MS)
    else:
        table.outbox.tell(_("Undone: {what}", what=label), table.now_ms)


def redo(table: "Table") -> None:
    match = table.match
    if match.successor and match.done == len(match.entries):
        label, successor, match.successor = _("the new match"), match.successor, None
        table.matches.switch_to(successor, table.now_ms)
    elif match.done < len(match.entries):
        entry = match.redo()
        _follow(table, entry, True)
        label = entry.name
    else:
        raise Refused(_("There is nothing to redo"))
    moves.after_jump(table)
    table.outbox.play("redo")
    table.outbox.tell(_("Redone: {what}", what=label), table.now_ms)


def bookmark(table: "Table") -> Callable[[], bool]:
    """A function that takes the next entry back as if it had never been made, and says whether it did."""
    match = table.match
    done, redoable, successor = match.done, match.entries[match.done :], match.successor

    def take_back() -> bool:
        if table.match is not match or match.done != done + 1:
            return False
        match.undo(table.now_ms, table.factory.shelf)
        match.put_back_redo(redoable, successor)
        moves.after_jump(table)
        table.matches.touch()
        return True

    return take_back


def _follow(table: "Table", entry: Entry, stands: bool) -> None:
    """Make or take back what an entry has changed outside the match."""
    moves.edit_packs(table, entry.log, stands)
    if entry.command[0] == "rename":
        table.owners.turn_rename(table.match, entry, stands)
