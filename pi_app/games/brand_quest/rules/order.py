"""Whose turn it is, and being held at INPI or Client Blockage."""

from pi_app.api.refusal import Refused
from pi_app.api.seats import find_playing, next_among
from pi_app.api.words import N_, _
from pi_app.games.brand_quest.rules.news import tell
from pi_app.games.brand_quest.rules.state import Landing, State, Turn

# How many turns each can cost.
TRIES = {"inpi": 2, "blockage": 3}


def pass_turn(state: State) -> None:
    state.next, state.sixes = next_among(state.active, state.next), 0


def left_of(state: State, seat: int) -> int:
    return next_among(state.active, seat)


def hold(turn: Turn, seat: int, where: str) -> None:
    state = turn.state
    state.seats[seat].status, state.seats[seat].misses = where, 0
    if state.next == seat and state.sixes:
        pass_turn(state)
    message = N_("{name} is held at INPI") if where == "inpi" else N_("{name} is held at Client Blockage")
    tell(turn, message, seat)
    turn.play("held")


def release(turn: Turn, seat: int) -> None:
    turn.state.seats[seat].status, turn.state.seats[seat].misses = "free", 0
    turn.play("free")


def step_aside(state: State, seat: int) -> None:
    """That seat has stopped taking turns, so nothing may wait for it."""
    if state.quiz and state.quiz.seat == seat:
        state.quiz = None
    if state.roller == seat:
        state.landing = Landing()
    if state.next == seat:
        pass_turn(state)


def find_active(state: State, name: str) -> int:
    seat = find_playing(state.seats, name)
    if seat not in state.active:
        raise Refused(_("{name} is bankrupt", name=state.seats[seat].name))
    return seat


def need_no_debt(state: State) -> None:
    if state.debtor is not None:
        raise Refused(_("{name} has a debt to settle first", name=state.seats[state.debtor].name))


def need_plain_turn(state: State) -> None:
    need_no_debt(state)
    if state.quiz:
        raise Refused(_("{name} has a question to answer first", name=state.seats[state.quiz.seat].name))
