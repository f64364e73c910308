"""Joining late and sitting out: the part that every game shares."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from pi_app.api.asks import Ask, pick
from pi_app.api.controls import Offer
from pi_app.api.refusal import Refused
from pi_app.api.scene import Move
from pi_app.api.seats import Seat, find_playing, find_seat, new_name, playing, spare_name
from pi_app.api.words import N_, _

T = TypeVar("T", bound=Seat)


def add(move: Move[Any], name: str, make: Callable[[str], T], most: int) -> None:
    seats = move.state.seats
    if len(seats) >= most:
        raise Refused(_("All {count} seats are taken", count=most))
    seats.append(make(new_name(name, (seat.name for seat in seats))))
    move.enter(N_("adding {name}"), name=seats[-1].name)


def sit_out(move: Move[Any], name: str, fewest: int) -> int:
    seats = move.state.seats
    seat = find_playing(seats, name)
    if len(playing(seats)) <= fewest:
        raise Refused(_("Too few would be left to play"))
    seats[seat].resting = True
    move.enter(N_("{name} sitting out"), name=seats[seat].name)
    return seat


def sit_in(move: Move[Any], name: str) -> None:
    seat = move.state.seats[find_seat(move.state.seats, name)]
    if not seat.resting:
        raise Refused(_("{name} is already playing", name=seat.name))
    seat.resting = False
    move.enter(N_("the return of {name}"), name=seat.name)


def offers(seats: Sequence[Seat], fewest: int, most: int) -> list[Offer]:
    """For the actions `add`, `sit-out` and `sit-in`."""
    names = [seat.name for seat in seats]
    resting = [seat.name for seat in seats if seat.resting]
    found = []
    if len(seats) < most:
        found.append(
            Offer(_("Add a late player"), ("add",), (Ask("text", _("Name"), spare_name(names)),), "players")
        )
    if len(names) - len(resting) > fewest:
        who = pick(_("Who?"), (name for name in names if name not in resting))
        found.append(Offer(_("Sit out"), ("sit-out",), (who,), "players"))
    if resting:
        found.append(Offer(_("Come back in"), ("sit-in",), (pick(_("Who?"), resting),), "players"))
    return found
