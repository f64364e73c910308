"""Keeps the people, their phones and the league in step with the match, after each command."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from pi_app.api.seats import is_unnamed
from pi_app.api.words import _
from pi_app.engine.match.match import Match
from pi_app.engine.match.results import Result
from pi_app.engine.people.league import shown

if TYPE_CHECKING:
    from pi_app.engine.table import Table

RECORD_MS = 12_000


class Before(NamedTuple):
    match: Match
    seats: int
    step: int
    was_over: bool
    was_running: bool

    @classmethod
    def of(cls, table: "Table") -> "Before":
        match = table.match
        return cls(
            match, len(match.state.seats), table.progress.step, match.is_over, bool(match.running_clock)
        )


def follow(table: "Table", before: Before, may_have_renamed: bool = False) -> None:
    match = table.match
    table.matches.touch()
    if match is not before.match or len(match.state.seats) != before.seats or may_have_renamed:
        table.owners.follow(match)
        table.league.recount()
        table.saving.note_people()
    newcomers = [table.people[person] for person in match.people if not table.people[person].has_played]
    if newcomers and not match.is_untouched:
        for person in newcomers:
            person.has_played = True
        table.saving.note_people()
    if match is not before.match:
        table.people.forget_passers_by({*match.people, *table.door.present().values()}, table.phones.owners)
        table.phones.stop_waiting()
        table.phones.close()
    elif (before.was_over or match.is_over) and (broken := table.league.note(match, table.now_ms)):
        what = ", ".join(f"{_(feat.label)}: {shown(feat)}" for feat in broken)
        table.outbox.tell(_("A new record! {what}", what=what), table.now_ms, RECORD_MS)


def take_stored(table: "Table", results: Mapping[str, Result]) -> None:
    table.league.take_stored(results)
    for result in reversed(list(results.values())):
        for person, name in zip(result.people, result.names, strict=False):
            if not is_unnamed(name):
                table.people.meet([person], [name])
                table.people[person].has_played = True
