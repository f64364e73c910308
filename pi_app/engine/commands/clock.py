"""Starting, pausing and restarting the clock."""

from typing import TYPE_CHECKING

from pi_app.api.refusal import Refused
from pi_app.api.words import N_, _
from pi_app.engine import moves

if TYPE_CHECKING:
    from pi_app.engine.table import Table


def tap_timer(table: "Table") -> None:
    if not (tap := table.play.timer_tap()):
        raise Refused(_("The timer does nothing now"))
    table.run(tap.command)


def start(table: "Table") -> None:
    match = table.match
    if match.clock and (match.clock.state == "ended" or not match.game.shown_clock(match.clock)):
        tap_timer(table)
        return
    if not match.clock or match.is_over:
        raise Refused(_("There is no clock to start"))
    if match.clock.is_running:
        raise Refused(_("The clock is already running"))
    table.outbox.play("start" if match.clock.state == "ready" else "resume")
    if match.clock.state == "ready":
        match.forget_redo()
    match.clock = match.clock.run(table.now_ms)
    table.progress.stop_showing()
    table.countdown.close_if_answered()


def resume(table: "Table") -> None:
    if not table.match.clock or table.match.clock.state != "paused":
        raise Refused(_("The clock is not paused"))
    start(table)


def pause(table: "Table") -> None:
    if not (clock := table.match.running_clock):
        raise Refused(_("The clock is not running"))
    table.match.clock = clock.stopped(table.now_ms)
    table.outbox.play("pause")


def restart(table: "Table") -> None:
    move, timing = moves.draft(table), table.match.game.timing
    if not (timing and timing.restart and move.clock and table.match.can_restart):
        raise Refused(_("There is nothing to restart"))
    timing.restart(move)
    move.clock = move.clock.rewound()
    move.enter(N_("the restart"))
    move.play("restart")
    moves.commit(table, move, ("restart",))
    table.progress.phase_step = table.progress.step
