"""Names, the league's merges, and whose each phone is."""

from typing import TYPE_CHECKING

from pi_app.api.asks import pick
from pi_app.api.seats import find_name
from pi_app.api.words import N_, _
from pi_app.engine import moves
from pi_app.engine.commands.matches import begin_like
from pi_app.engine.people.person import OTHER

if TYPE_CHECKING:
    from pi_app.engine.table import Table


def rename(table: "Table", name: str, new: str, who: str = "") -> None:
    match = table.match
    if match.is_over and who == OTHER:
        # The result belongs to those who played, so the newcomer's seat is in the next match.
        names = table.owners.names(match)
        names[find_name(names, name)] = new
        begin_like(table, match, names)
        return
    words = table.owners.rename(match, name, new, who)
    if table.sender.host:  # A player's own change of name is not for the host's undo.
        move = moves.draft(table)
        move.enter(N_("the change of name"), **words)
        moves.commit(table, move, ("rename", name, new))
    if words["new"] not in match.names:
        table.outbox.tell(_("{old} is {new} from the next match", **words), table.now_ms)


def merge(table: "Table", name: str, into: str) -> None:
    table.league.merge(name, into)


def approve(table: "Table", name: str) -> None:
    _give_phone(table, _find(table, name)[1])


def pair_host(table: "Table") -> None:
    _give_phone(table, None)


def pair_newcomer(table: "Table", podium: str) -> None:
    """The phone is for whoever joins at that podium next."""
    waiting = [owner for owner in table.phones.owners if owner not in table.here().values()]
    person = table.people.arrive("", int(podium), waiting)
    person.podium = int(podium)
    _give_phone(table, person.id)


def turn_away(table: "Table") -> None:
    table.phones.turn_away()


def hand_over(table: "Table", name: str) -> None:
    name, person = _find(table, name)
    table.phones.hand_over(person, name)


def forget_phones(table: "Table") -> None:
    table.door.forget_phones()


def allow(table: "Table", request: str) -> None:
    table.door.requests.answer(request, True)


def deny(table: "Table", request: str) -> None:
    table.door.requests.answer(request, False)


def remove_guest(table: "Table", name: str) -> None:
    table.door.remove(name)


def door(table: "Table", open_or_shut: str) -> None:
    table.memory.door.is_shut = pick("", ("open", "shut")).check(open_or_shut, "door") == "shut"
    table.saving.note_people()


def stop_waiting(table: "Table") -> None:
    table.phones.stop_waiting()


def _give_phone(table: "Table", person: str | None) -> None:
    table.phones.approve(person, table.now_ms)
    table.saving.note_people()
    table.outbox.play("paired")


def _find(table: "Table", name: str) -> tuple[str, str]:
    here = table.here()
    return list(here.items())[find_name(list(here), name)]
