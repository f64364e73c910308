"""A question: opening it, answering, and the mark."""

from pi_app.api import (
    N_,
    Challenge,
    OneQuestion,
    Refused,
    When,
    _,
    in_phase,
    playing,
    question_view,
    seat_if_any,
    whole_number,
)
from pi_app.games.buzzer.rules import race
from pi_app.games.buzzer.rules.state import Board, Ending, State, Turn


def _whose(state: State) -> int:
    """The questions go round the seats, so children get their share of children's questions."""
    seats = playing(state.seats)
    return seats[(state.round - 1) % len(seats)]


def _after_skip(turn: Turn) -> None:
    turn.state.struck = []
    race.start(turn)


def _overturn(turn: Turn, seat: int, is_right: bool) -> None:
    state = turn.state
    turn.log.append({"overturned": seat})
    state.seats[seat].points = max(0, state.seats[seat].points + (1 if is_right else -1))
    if state.phase in ("open", "answering"):
        if state.is_redealt:
            state.question = state.marked
        _end(turn, seat)
        return
    state.round += state.phase == "over"
    state.phase, state.winner = "waiting", None
    state.last = Ending(seat if is_right else None, state.last.answer if state.last else None)
    for player in state.seats:
        player.is_early = False  # The hold that challenged was no false start.
    _see_who_has_won(turn)


ANSWERING = in_phase("answering", refusal=N_("Nobody is answering"))
QUESTIONS = OneQuestion[State](
    is_open=in_phase("open", "answering"),
    can_mark=ANSWERING & When(lambda board: not board.state.choices, N_("The device marks this question")),
    answering=lambda board: seat_if_any(board.state.first),
    kind=lambda state: "choice" if state.answers == "choices" else "main",
    whose=_whose,
    after_skip=_after_skip,
)
CHALLENGE = Challenge(QUESTIONS, _overturn)


def is_paused(board: Board) -> bool:
    return bool(board.clock and board.clock.state == "paused")


def open_question(turn: Turn) -> None:
    state = turn.state
    turn.enter(N_("opening question {number}"), number=state.round)
    turn.log.append({"opened": state.round})  # A match with a record counts as begun.
    turn.play("card")
    QUESTIONS.deal(state, turn.shelf)
    CHALLENGE.forget(state)
    state.last = None
    race.start(turn)


def pick(turn: Turn, number: str) -> None:
    state = turn.state
    at = whole_number(number, _("The choice"), 1, len(state.choices)) - 1
    if at in state.struck:
        raise Refused(_("That choice is struck out"))
    assert state.question
    state.struck.append(at)
    mark(turn, state.choices[at] == state.question.answer)


def mark(turn: Turn, is_right: bool) -> None:
    """A wrong choice costs a point. Otherwise guessing first would win one question in four for nothing."""
    state, seat = turn.state, turn.player
    player, choices = state.seats[seat], len(state.choices)
    turn.enter(N_("the mark for {name}"), name=player.name)
    turn.log.append({"question": state.round, "seat": seat, "right": is_right})
    turn.play("right" if is_right else "wrong")
    player.points = player.points + 1 if is_right else max(0, player.points - bool(choices))
    player.is_out = not is_right
    if not choices:
        CHALLENGE.note(state, seat, is_right)
    is_given_away = choices - len(state.struck) == 1
    if is_right or is_given_away or not state.in_question:
        _end(turn, seat if is_right else None)
        return
    state.is_redealt = state.answer_is_up
    if state.answer_is_up:
        QUESTIONS.put_away(state)  # The others have seen its answer, so they get a new one.
        QUESTIONS.deal(state, turn.shelf)
    for other in state.seats:
        other.is_early = False
    race.start(turn)


def time_up(turn: Turn) -> None:
    state = turn.state
    if state.is_deciding:
        race.decide(turn)
    elif state.phase == "open":
        give_up(turn)
    elif state.phase == "answering":
        turn.seat = state.answering
        turn.tell(_("{name} ran out of time", name=turn.name))
        mark(turn, False)


def stop_clock_if_shown(turn: Turn) -> None:
    """The answer has been given, so marking it can take its time."""
    if turn.state.answer_is_up:
        turn.stop_clock()


def give_up(turn: Turn) -> None:
    turn.enter(N_("passing over question {number}"), number=turn.state.round)
    turn.log.append({"question": turn.state.round, "seat": None, "right": False})
    turn.play("back")
    CHALLENGE.forget(turn.state)
    _end(turn, None)


def set_points(turn: Turn, points: str) -> None:
    """They must be below the target, because only an answer can end the match."""
    turn.state.seats[turn.player].points = whole_number(points, N_("points"), 0, turn.state.target - 1)
    turn.enter(N_("the correction"))


def lamps(board: Board) -> list[int]:
    """Lit while a press could win, and then only for whoever did."""
    state = board.state
    return (
        state.in_question if state.phase == "open" else seat_if_any(state.first) + seat_if_any(state.winner)
    )


def _end(turn: Turn, scorer: int | None) -> None:
    state = turn.state
    state.last = Ending(scorer, question_view(state.question, True)["answer"] if state.question else None)
    QUESTIONS.put_away(state)
    state.phase, state.round, state.struck, state.is_redealt = "waiting", state.round + 1, [], False
    turn.stop_clock()
    race.clear(state)
    for player in state.seats:
        player.is_out = player.is_early = False
    _see_who_has_won(turn)


def _see_who_has_won(turn: Turn) -> None:
    state = turn.state
    best = max(state.seats[seat].points for seat in playing(state.seats))
    leaders = [seat for seat in playing(state.seats) if state.seats[seat].points == best]
    is_past_the_end = state.last_question is not None and state.round > state.last_question
    if len(leaders) == 1 and (best >= state.target or is_past_the_end):
        state.phase, state.winner, state.round = "over", leaders[0], state.round - 1
        turn.play("win")
        turn.say(_("{name} wins", name=state.name(state.winner)))
