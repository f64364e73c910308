"""The timed round: marks, the chain and the bank."""

from pi_app.api.deck import question_view
from pi_app.api.refusal import Refused
from pi_app.api.seats import find_playing, next_among, playing
from pi_app.api.shelf import Shelf
from pi_app.api.words import N_, _
from pi_app.games.weakest_link.rules.asking import QUESTIONS
from pi_app.games.weakest_link.rules.state import Board, Chips, Result, State, Turn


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
    state.is_marked, state.picked, state.last_mark = False, None, None
    for seat in state.seats:
        seat.chips = Chips()


def pass_question(turn: Turn) -> None:
    """The turn has moved without a mark. Deal again if it has gone from a child to an adult, or back."""
    if turn.state.deck and not turn.state.deck.suits(turn.state.on_turn):
        QUESTIONS.deal(turn.state, turn.shelf)


def result_up(board: Board) -> Result | None:
    result = board.state.result
    return result if result and result.is_up and board.clock and board.clock.state == "ready" else None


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
    state.is_marked = state.has_money = True
    # One label and one sound for both marks, where the chips are secret.
    turn.enter(N_("the mark for {name}"), name=state.name(state.turn))
    turn.play("mark" if not state.is_picked else "right" if is_right else "wrong")
    _move_chain(turn, is_right)
    state.turn = next_among(state.asked, state.turn)
    QUESTIONS.deal(state, turn.shelf)


def overturn(turn: Turn, seat: int, is_right: bool) -> None:
    """A bank since the mark is taken back with it, and can be made again."""
    state, before, chips = turn.state, turn.state.before_mark, turn.state.seats[seat].chips
    assert before
    change = 1 if is_right else -1
    chips.right, chips.wrong = chips.right + change, chips.wrong - change
    if before.banker is not None:
        state.chips[before.banker].banks -= 1
        state.chips[before.banker].money -= before.money
    state.step, state.banked = before.step, before.banked
    _move_chain(turn, is_right)


def bank(turn: Turn) -> None:
    state = turn.state
    if not state.step:  # The row stays on its button, or two taps would count as a right answer.
        raise Refused(_("There is nothing to bank"))
    chips = state.seats[state.turn].chips
    chips.banks += 1
    chips.money += _bankable(state)
    if state.before_mark:
        state.before_mark.banker, state.before_mark.money = state.turn, _bankable(state)
    turn.enter(N_("the bank"))
    _bank_chain(turn)


def time_up(turn: Turn) -> None:
    state = turn.state
    if state.phase == "round":
        state.phase, state.step, state.last_mark = "order" if state.is_treble else "vote", 0, None
        state.pot += state.winnings
        for seat in state.asked if state.is_treble else ():
            state.chips[seat].pressed = state.chips[seat].revealed = True


def restart(turn: Turn) -> None:
    state = turn.state
    if state.result:
        state.result.is_up = False
    if state.phase in ("finalists", "final"):
        return
    if state.phase != "round":
        state.pot = max(0, state.pot - state.winnings)
    clear_round(state)
    state.has_money = bool(state.pot) or any(record.get("marks") for record in turn.records)
    state.has_money |= state.answers == "choices"
    QUESTIONS.deal(state, turn.shelf)


def _move_chain(turn: Turn, is_right: bool) -> None:
    state = turn.state
    state.step = state.step + 1 if is_right else 0
    if state.step == len(state.chain):
        _bank_chain(turn)


def _bankable(state: State) -> int:
    """By the show's rules a round gives no more than the top of the chain."""
    room = max(0, state.chain[-1] - state.banked)
    return min(state.chain_value, room) if state.is_show else state.chain_value


def _bank_chain(turn: Turn) -> None:
    state = turn.state
    state.banked += _bankable(state)
    state.step = 0
    turn.play("bank")
    if state.is_show and state.banked >= state.chain[-1] and turn.clock:
        turn.clock = turn.clock.ended()
        turn.play("end")
        time_up(turn)


def find_contestant(state: State, name: str) -> int:
    seat = find_playing(state.seats, name)
    if seat == state.reader:
        raise Refused(_("{name} is reading this round", name=state.name(seat)))
    if state.seats[seat].is_out:
        raise Refused(_("{name} has been voted off", name=state.name(seat)))
    return seat
