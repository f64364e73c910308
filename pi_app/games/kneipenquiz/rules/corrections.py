"""What the host can put right: a figure's place, a late player, somebody sitting out."""

from pi_app.api import joining
from pi_app.api.asks import pick, whole_number
from pi_app.api.refusal import Refused
from pi_app.api.seats import TABLE_SEATS
from pi_app.api.words import N_, _
from pi_app.games.kneipenquiz.rules.play import is_writing
from pi_app.games.kneipenquiz.rules.state import Teammate, Turn
from pi_app.games.kneipenquiz.rules.tiles import OPPONENTS, OWL

FURTHEST = 999


def set_place(turn: Turn, figure: str, place: str) -> None:
    state = turn.state
    figure = pick("", (OWL, *OPPONENTS)).check(figure, "set")
    moved = state.race[figure] - state.places[figure]
    state.places[figure] = whole_number(place, figure, moved, FURTHEST) - moved
    turn.enter(N_("the correction"))


def add_player(turn: Turn, name: str) -> None:
    _between_rounds(turn)
    joining.add(turn, name, Teammate, TABLE_SEATS)


def sit_out(turn: Turn, name: str) -> None:
    _between_rounds(turn)
    joining.sit_out(turn, name, fewest=1)


def sit_in(turn: Turn, name: str) -> None:
    _between_rounds(turn)
    joining.sit_in(turn, name)


def _between_rounds(turn: Turn) -> None:
    """A change of seats can move the Family & Friends turn, and with it a secret."""
    if turn.state.phase != "round" or is_writing(turn):
        raise Refused(_("Players join and leave between rounds"))
