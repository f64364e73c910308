"""Moves the table's time on, and meets each deadline on the way in its order."""

from math import inf
from typing import TYPE_CHECKING

from pi_app.engine import after_command
from pi_app.engine.modes import sleep

if TYPE_CHECKING:
    from pi_app.engine.table import Table


def next_ms(table: "Table") -> float:
    return min(table.countdown.next_ms(), _besides_the_clock_ms(table))


def advance(table: "Table", to_ms: float) -> None:
    while (deadline_ms := next_ms(table)) <= to_ms:
        is_due = _besides_the_clock_ms(table) <= deadline_ms
        before_ms, table.now_ms = table.now_ms, max(deadline_ms, table.now_ms)
        # Saving the clock and sounding a warning change no view.
        if (is_up := table.countdown.advance(before_ms)) or is_due:
            with table.change():
                _meet(table, is_up)
    table.now_ms = max(to_ms, table.now_ms)


def _besides_the_clock_ms(table: "Table") -> float:
    parts = (table.progress, table.presses, table.phones, table.outbox, table.modes, table.door)
    return min(inf if table.asleep else sleep.due_ms(table), *[part.next_ms() for part in parts])


def _meet(table: "Table", is_up: bool) -> None:
    if is_up:
        before = after_command.Before.of(table)
        table.countdown.end()
        after_command.follow(table, before)
    for part in (table.progress, table.presses, table.phones, table.outbox, table.door):
        part.advance(table.now_ms)
    if not table.asleep and table.now_ms >= sleep.due_ms(table):
        table.modes.push(sleep.Sleep(table))
