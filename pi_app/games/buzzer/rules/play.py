"""A question: opening it, the race to press, and the mark."""

from pi_app.api import (
    N_,
    OneQuestion,
    Refused,
    _,
    find_playing,
    in_phase,
    question_view,
    seat_if_any,
    whole_number,
)
from pi_app.games.buzzer.rules.state import Board, Ending, State, Turn

LOCK_OUT_MS = 500
# A press may be reported this long after it was made, as over a phone's slow link.
LATEST_REPORT_MS = 1000
_WIDEST_MARGIN_MS = 10_000


QUESTIONS = OneQuestion[State](
    is_open=in_phase("open", "answering"),
    can_mark=in_phase("answering", refusal=N_("Nobody is answering")),
    answering=lambda board: seat_if_any(board.state.answering),
    after_skip=lambda turn: _open(turn),
)


def open_question(turn: Turn) -> None:
    state = turn.state
    turn.enter(N_("opening question {number}"), number=state.round)
    turn.log.append({"opened": state.round})  # A match with a record counts as begun.
    turn.play("card")
    QUESTIONS.deal(state, turn.shelf)
    state.last = None
    _open(turn)


def buzz(turn: Turn) -> None:
    """The earliest first edge wins, whatever order the presses are reported in."""
    state, seat = turn.state, turn.player
    player, since_ms = state.seats[seat], turn.at_ms - state.opened_ms
    if state.phase == "waiting" or -LATEST_REPORT_MS < since_ms < 0:
        player.is_early = True
    elif player.is_early and 0 <= since_ms < LOCK_OUT_MS:
        return
    elif state.phase == "open":
        state.phase, state.answering, state.first_ms = "answering", seat, turn.at_ms
        player.has_pressed, player.margin_ms = True, 0
        turn.enter(N_("the first press"))
        turn.play("buzz")
    else:
        _follow(turn, seat)


def instead(turn: Turn, name: str) -> None:
    """Two share a podium, and it was the other who pressed."""
    state, seat = turn.state, find_playing(turn.state.seats, name)
    if seat not in state.in_question or seat == turn.player:
        raise Refused(_("{name} cannot answer now", name=state.name(seat)))
    was, now = state.seats[turn.player], state.seats[seat]
    was.margin_ms, now.has_pressed, now.margin_ms, state.answering = None, True, 0, seat
    turn.play("swap")


def mark(turn: Turn, is_right: bool) -> None:
    state, seat = turn.state, turn.player
    player = state.seats[seat]
    turn.enter(N_("the mark for {name}"), name=player.name)
    turn.log.append({"question": state.round, "seat": seat, "right": is_right})
    turn.play("right" if is_right else "wrong")
    player.points += is_right
    player.is_out = not is_right
    if is_right or not state.in_question:
        _end(turn, seat if is_right else None)
        return
    if state.answer_is_up:
        QUESTIONS.put_away(state)  # The others have seen its answer, so they get a new one.
        QUESTIONS.deal(state, turn.shelf)
    for other in state.seats:
        other.is_early = False
    _open(turn)


def give_up(turn: Turn) -> None:
    turn.enter(N_("passing over question {number}"), number=turn.state.round)
    turn.log.append({"question": turn.state.round, "seat": None, "right": False})
    turn.play("back")
    _end(turn, None)


def set_points(turn: Turn, points: str) -> None:
    """They must be below the target, because only an answer can end the match."""
    turn.state.seats[turn.player].points = whole_number(points, N_("points"), 0, turn.state.target - 1)
    turn.enter(N_("the correction"))


def lamps(board: Board) -> list[int]:
    """Lit while a press could win, and then only for whoever did."""
    state = board.state
    return (
        state.in_question
        if state.phase == "open"
        else seat_if_any(state.answering) + seat_if_any(state.winner)
    )


def _follow(turn: Turn, seat: int) -> None:
    """A press that is reported after the first."""
    state, player = turn.state, turn.state.seats[seat]
    player.has_pressed, margin_ms = True, turn.at_ms - state.first_ms
    wins_tie = margin_ms == 0 and turn.company.has_handsets and _wins_tie(state, seat)
    if 0 <= margin_ms < _WIDEST_MARGIN_MS and not wins_tie:
        player.margin_ms = margin_ms
    elif -LATEST_REPORT_MS < margin_ms <= 0 and not state.answer_is_up:
        for other in state.seats:
            other.margin_ms = None if other.margin_ms is None else other.margin_ms - margin_ms
        state.answering, state.first_ms, player.margin_ms = seat, turn.at_ms, 0


def _wins_tie(state: State, seat: int) -> bool:
    """Handsets can report presses with one stamp. The lower score wins; equal scores take turns."""

    def rank(seat: int) -> tuple[int, int]:
        return state.seats[seat].points, (seat - state.round) % len(state.seats)

    return state.answering is not None and rank(seat) < rank(state.answering)


def _open(turn: Turn) -> None:
    turn.state.phase, turn.state.opened_ms = "open", turn.now_ms
    _clear_presses(turn.state)


def _clear_presses(state: State) -> None:
    state.answering = None
    for player in state.seats:
        player.has_pressed, player.margin_ms = False, None


def _end(turn: Turn, scorer: int | None) -> None:
    state = turn.state
    state.last = Ending(scorer, question_view(state.question, True)["answer"] if state.question else None)
    QUESTIONS.put_away(state)
    state.phase = "waiting"
    _clear_presses(state)
    for player in state.seats:
        player.is_out = player.is_early = False
    if scorer is None or state.seats[scorer].points < state.target:
        state.round += 1
        return
    state.phase, state.winner = "over", scorer
    turn.play("win")
    turn.say(_("{name} wins", name=state.name(scorer)))
