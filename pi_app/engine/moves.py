"""Makes a move: a game's action changes a draft of the match, and the draft is then kept."""

from typing import TYPE_CHECKING, Any

from pi_app.api import errata
from pi_app.api.asks import Command
from pi_app.api.scene import Move
from pi_app.api.view import Record
from pi_app.api.words import _
from pi_app.engine.match.calling import perform

if TYPE_CHECKING:
    from pi_app.engine.table import Table


def play(table: "Table", command: Command, at_ms: float) -> Move[Any]:
    """`at_ms` is the first edge of the press. Raises `Refused`."""
    match, move = table.match, draft(table)
    move.at_ms = at_ms
    action = perform(match.game, move, command)
    if action.typed_about and table.sender.seat is not None:
        match.commit_typed(move, command)
    else:
        if action.is_private:
            match.forget_redo()  # It would return to a state that lacks this move.
        commit(table, move, command)
    return move


def draft(table: "Table") -> Move[Any]:
    scene = table.scene()
    return table.match.draft(table.now_ms, table.factory.shelf, scene.has_host_phone, scene.company)


def commit(table: "Table", move: Move[Any], command: Command) -> None:
    match, was_over = table.match, table.match.is_over
    said = match.game.narration.after(table.scene(), move)
    match.commit(move, command)
    if move.label and match.take_up_waiting(table.now_ms, table.factory.shelf):
        move.tell(_("What was played before the undo is back"))
    read = table.reader.follow(match.game, move)
    if move.notice:
        table.outbox.tell(move.notice, table.now_ms, is_spoken=not read)
    table.outbox.pass_on(move.cues, said + read, table.now_ms)
    edit_packs(table, move.log, True)
    table.progress.note_move(move, match, was_over, command[0] if command else "")
    table.countdown.close_if_answered()


def after_jump(table: "Table") -> None:
    """After undo, redo or a change of match. The state's questions may have been corrected since."""
    match, corrections = table.match, table.factory.shelf.dealer.corrections()
    if any(question and question.id in corrections for question in match.game.dealt(match.state)):
        move = draft(table)
        errata.reword(match.game.dealt(move.state), corrections)
        match.commit(move, ())
    table.outbox.drop_held()
    table.countdown.stay_open()
    table.progress.note_jump(match)


def edit_packs(table: "Table", log: list[Record], stands: bool) -> None:
    """Make the changes to packs that are in this log, or take them back. A correction stays."""
    dealer = table.factory.shelf.dealer
    for record in log:
        if "banned" in record:
            dealer.ban(record["pack"], record["banned"], stands)
        if "settled" in record:
            dealer.accept(record["settled"], record["answer"], record["is_accepted"] == stands)
        if "mended" in record and stands:
            dealer.correct(record["mended"], *record["to"])
