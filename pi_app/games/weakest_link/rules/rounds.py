"""The timed round: marks, the chain and the bank."""

from pi_app.api.actions import When
from pi_app.api.deck import Kind, question_view
from pi_app.api.question_round import OneQuestion
from pi_app.api.refusal import Refused
from pi_app.api.seats import find_playing, next_among, playing
from pi_app.api.shelf import Shelf
from pi_app.api.words import N_, _
from pi_app.games.weakest_link.rules.state import Board, Chips, Result, State, Turn

_RISING: tuple[Kind, ...] = ("easy", "medium", "hard")


def open_round(state: State, shelf: Shelf) -> None:
    if state.master == "rotate":
        state.reader = next_among(playing(state.seats), -1 if state.reader is None else state.reader)
    state.starter = first_to_answer(state)
    clear_round(state)
    QUESTIONS.deal(state, shelf)


def first_to_answer(state: State) -> int:
    """The strongest link. If nobody knows who that is, it is not whoever has just taken the token."""
    if state.strongest is not None:
        return next_among(state.asked, state.strongest - 1)
    return min(state.asked, key=lambda seat: bool(state.result and state.result.token == seat))


def clear_round(state: State) -> None:
    state.phase, state.turn, state.step, state.banked = "round", state.starter, 0, 0
    state.is_marked = False
    for seat in state.seats:
        seat.chips = Chips()


def pass_question(turn: Turn) -> None:
    """The turn has moved without a mark. Deal again if it has gone from a child to an adult, or back."""
    if turn.state.deck and not turn.state.deck.suits(turn.state.on_turn):
        QUESTIONS.deal(turn.state, turn.shelf)


def _kind(state: State) -> Kind:
    if state.phase == "final":
        return "final"
    if not state.gets_harder:
        return "main"
    # By where the middle of this round falls in the match.
    return _RISING[min(2, 3 * (2 * state.round - 1) // (2 * state.rounds))]


def is_asking(board: Board) -> bool:
    """Whether a question can be answered now."""
    phase = board.state.phase
    return phase == "final" or (phase == "round" and bool(board.clock and board.clock.is_in_play))


def result_up(board: Board) -> Result | None:
    result = board.state.result
    return result if result and result.is_up and board.clock and board.clock.state == "ready" else None


ASKING = When(is_asking, N_("Marks count only while a round's clock is running or paused"))
QUESTIONS = OneQuestion[State](
    is_open=ASKING,
    answering=lambda board: [board.state.on_turn],
    kind=_kind,
    whose=lambda state: state.on_turn,
    asked=lambda board: board.state.finalists if board.state.phase == "final" else board.state.asked,
    reader=lambda state: state.reader,
    waits_for_reader=True,
)


def show_with_mark(turn: Turn) -> None:
    """The pad can mark without showing the answer first. The answer is then shown as a notice."""
    state = turn.state
    state.marked = state.question
    if state.question and QUESTIONS.hides_answer(turn):
        turn.tell(_("The answer was: {answer}", answer=question_view(state.question, True)["answer"]))


def choose_starter(turn: Turn) -> None:
    state, seat = turn.state, turn.player
    if seat != state.starter:
        state.starter = state.turn = seat
        pass_question(turn)
        turn.enter(N_("the choice of who starts"))
    turn.play("pick")


def mark(turn: Turn, is_right: bool) -> None:
    state = turn.state
    show_with_mark(turn)
    chips = state.seats[state.turn].chips
    chips.right += is_right
    chips.wrong += not is_right
    state.step = state.step + 1 if is_right else 0
    state.is_marked = state.has_money = True
    # One label and one sound for both marks: the chips are secret.
    turn.enter(N_("the mark for {name}"), name=state.name(state.turn))
    turn.play("mark")
    if state.step == len(state.chain):
        _bank_chain(turn)
    state.turn = next_among(state.asked, state.turn)
    QUESTIONS.deal(state, turn.shelf)


def bank(turn: Turn) -> None:
    state = turn.state
    if not state.step:  # The row stays on its button, or two taps would count as a right answer.
        raise Refused(_("There is nothing to bank"))
    chips = state.seats[state.turn].chips
    chips.banks += 1
    chips.money += state.chain_value
    turn.enter(N_("the bank"))
    _bank_chain(turn)


def time_up(turn: Turn) -> None:
    state = turn.state
    if state.phase == "round":
        state.phase, state.step = "vote", 0
        state.pot += state.banked


def restart(turn: Turn) -> None:
    state = turn.state
    if state.result:
        state.result.is_up = False
    if state.phase in ("finalists", "final"):
        return
    if state.phase != "round":
        state.pot = max(0, state.pot - state.banked)
    clear_round(state)
    state.has_money = bool(state.pot) or any(record.get("marks") for record in turn.records)
    QUESTIONS.deal(state, turn.shelf)


def _bank_chain(turn: Turn) -> None:
    state = turn.state
    state.banked += state.chain_value
    state.step = 0
    turn.play("bank")


def find_contestant(state: State, name: str) -> int:
    seat = find_playing(state.seats, name)
    if seat == state.reader:
        raise Refused(_("{name} is reading this round", name=state.name(seat)))
    return seat
