"""What `rules=show` changes between rounds: their number and their length follow from who is left."""

from pi_app.api import N_, Clock, When
from pi_app.games.weakest_link.rules.state import MOST_ROUNDS, State, Turn, strongest_link

CHAIN = "20,50,100,200,300,450,600,800,1000"
FEWEST = 3

BY_THE_BOX = When[State](
    lambda board: not board.state.is_show, N_("By the show's rules, that cannot be changed")
)


def seconds_for(players: int) -> int:
    return 90 + 10 * players if players > 2 else 90


def plan(state: State) -> None:
    left = len(state.still_in)
    state.rounds, state.seconds = min(MOST_ROUNDS, state.round + left - 2), seconds_for(left)


def follow_players(turn: Turn) -> None:
    """Somebody may have left, joined or come back. A clock that has started keeps its length."""
    state = turn.state
    if state.is_show and state.phase == "round":
        plan(state)
        if turn.clock and turn.clock.state == "ready":
            turn.clock = Clock.ready(state.seconds)


def stronger(state: State) -> int:
    """Of the last two: who chooses the order of the final."""
    strongest = strongest_link(state.chips, state.asked)
    return state.starter if strongest is None else strongest
