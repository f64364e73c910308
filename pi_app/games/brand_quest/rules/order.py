"""Whose turn it is, and being held at INPI or Client Blockage."""

from pi_app.api.actions import IN_PLAY, When
from pi_app.api.refusal import Refused
from pi_app.api.seats import find_playing, next_among
from pi_app.api.words import N_, _
from pi_app.games.brand_quest.rules.news import tell
from pi_app.games.brand_quest.rules.state import Board, Landing, State, Turn

# How many turns each can cost.
TRIES = {"inpi": 2, "blockage": 3}


def _debt_comes_first(board: Board) -> str:
    return _("{name} has a debt to settle first", name=board.state.seats[board.state.debtor or 0].name)


def quiz_comes_first(board: Board) -> str:
    assert board.state.quiz
    return _("{name} has a question to answer first", name=board.state.seats[board.state.quiz.seat].name)


NO_DEBT = IN_PLAY & When[State](lambda board: not board.state.debts, _debt_comes_first)
PLAIN_TURN = NO_DEBT & When[State](lambda board: not board.state.quiz, quiz_comes_first)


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
