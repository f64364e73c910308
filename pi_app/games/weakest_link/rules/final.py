"""Who goes through, and the head-to-head."""

from pi_app.api.words import N_, _
from pi_app.games.weakest_link.rules import rounds
from pi_app.games.weakest_link.rules.asking import QUESTIONS
from pi_app.games.weakest_link.rules.state import FINAL_QUESTIONS, State, Turn


def choose_finalists(turn: Turn, first: int | None = None) -> None:
    state = turn.state
    state.reader = None
    rounds.clear_round(state)
    ranked = sorted(state.still_in, key=state.standing)
    cut = state.standing(ranked[1])
    state.finalists = [seat for seat in ranked if state.standing(seat) < cut]
    state.tied = [seat for seat in ranked if state.standing(seat) == cut]
    state.phase = "finalists"
    if len(state.finalists) + len(state.tied) == 2:
        state.finalists += state.tied
        _begin_final(turn, first)


def pick_finalist(turn: Turn) -> None:
    state, seat = turn.state, turn.player
    state.tied.remove(seat)
    state.finalists.append(seat)
    turn.enter(N_("the choice of finalist"))
    turn.play("pick")
    if len(state.finalists) == 2:
        _begin_final(turn)


def mark(turn: Turn, is_right: bool) -> None:
    state = turn.state
    seat = state.seats[state.final_turn]
    rounds.show_with_mark(turn)
    seat.final.append(is_right)
    turn.enter(N_("the mark for {name}"), name=seat.name)
    turn.play("right" if is_right else "wrong")
    _end_if_won(turn)
    if state.winner is None:
        QUESTIONS.deal(state, turn.shelf)


def overturn(turn: Turn, seat: int, is_right: bool) -> None:
    turn.state.seats[seat].final[-1] = is_right
    _end_if_won(turn)


def _end_if_won(turn: Turn) -> None:
    state = turn.state
    state.winner = _winner(state)
    if state.winner is None:
        return
    assert turn.clock
    state.phase, state.last_mark, turn.clock = "over", None, turn.clock.rewound()
    turn.play("win")
    turn.say(_("{name} wins", name=state.name(state.winner)))


def _begin_final(turn: Turn, first: int | None = None) -> None:
    state = turn.state
    state.finalists.sort(key=lambda seat: (seat != first, state.standing(seat), seat))
    state.phase, state.tied = "final", []
    QUESTIONS.deal(state, turn.shelf)


def _winner(state: State) -> int | None:
    first, second = state.finalists
    marks = {seat: state.seats[seat].final for seat in state.finalists}
    asked = max(FINAL_QUESTIONS, len(marks[first]))
    for seat, rival in ((first, second), (second, first)):
        if sum(marks[seat]) > sum(marks[rival]) + asked - len(marks[rival]):
            return seat
        # By the box, the first wrong answer in sudden death loses, even if the other has not been asked.
        if state.sudden_death == "box" and not all(marks[rival][FINAL_QUESTIONS:]):
            return seat
    return None
