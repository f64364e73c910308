"""Joining late and sitting out, as rows for a game's table of actions."""

from collections.abc import Callable

from pi_app.api.actions import ALWAYS, IN_PLAY, Action, When, everybody
from pi_app.api.asks import Ask
from pi_app.api.scene import Move, S, Scene
from pi_app.api.seats import TABLE_SEATS, Seat, new_name, spare_name
from pi_app.api.words import N_, _


def joining_actions(
    new_seat: Callable[[S, str], Seat],
    *,
    fewest: Callable[[S], int],
    most: int = TABLE_SEATS,
    when: When[S] = IN_PLAY,
    may_leave: When[S] = ALWAYS,
    after_adding: Callable[[Move[S]], None] = lambda move: None,
    after_leaving: Callable[[Move[S]], None] = lambda move: None,
) -> list[Action[S]]:
    """`add`, `sit-out` and `sit-in`. In the two `after` functions, `move.seat` is that player."""

    def add(move: Move[S], name: str) -> None:
        seats = move.state.seats
        assert isinstance(seats, list)
        seats.append(new_seat(move.state, new_name(name, _names(move))))
        move.seat = len(seats) - 1
        move.enter(N_("adding {name}"), name=move.name)
        after_adding(move)

    def sit_out(move: Move[S]) -> None:
        move.state.seats[move.player].resting = True
        move.enter(N_("{name} sitting out"), name=move.name)
        after_leaving(move)

    has_room = When[S](
        lambda scene: len(scene.state.seats) < most,
        lambda scene: _("All {count} seats are taken", count=most),
    )
    can_spare = When[S](
        lambda scene: len(everybody(scene)) > fewest(scene.state), N_("Too few would be left to play")
    )
    return [
        Action(
            "add",
            add,
            N_("Add a late player"),
            when=when & has_room,
            asks=lambda scene: [Ask("text", _("Name"), spare_name(_names(scene)))],
            group="players",
        ),
        Action(
            "sit-out",
            sit_out,
            when=when & may_leave & can_spare,
            who=everybody,
            names_player=True,
            host_label=N_("Sit out"),
            group="players",
        ),
        Action(
            "sit-in",
            _sit_in,
            when=when,
            who=lambda scene: [at for at, seat in enumerate(scene.state.seats) if seat.resting],
            names_player=True,
            refusal=N_("{name} is already playing"),
            host_label=N_("Come back in"),
            group="players",
        ),
    ]


def _sit_in(move: Move[S]) -> None:
    move.state.seats[move.player].resting = False
    move.enter(N_("the return of {name}"), name=move.name)


def _names(scene: Scene[S]) -> list[str]:
    return [seat.name for seat in scene.state.seats]
