"""A question: opening it, the race to press, and the mark."""

from pi_app.api import errata
from pi_app.api.deck import question_view
from pi_app.api.readers import Readers
from pi_app.api.refusal import Refused
from pi_app.api.seats import find_playing, playing
from pi_app.api.words import N_, _
from pi_app.games.buzzer.rules.state import Board, Ending, State, Turn

LOCK_OUT_MS = 500
# A press may be reported this long after one that it beat, and still take its place.
LATEST_REPORT_MS = 250
_WIDEST_MARGIN_MS = 10_000


def readers(board: Board) -> Readers:
    return Readers(board, playing(board.state.seats))


def hides_answer(board: Board) -> bool:
    """Whether nobody here can see the answer until it is shown to the table."""
    return bool(board.state.question) and not (board.state.answer_is_up or readers(board).present)


def open_question(turn: Turn) -> None:
    state = turn.state
    if state.phase != "waiting":
        raise Refused(_("A question is open already"))
    turn.enter(N_("opening question {number}"), number=state.round)
    turn.log.append({"opened": state.round})  # The match is now under way.
    turn.play("card")
    _deal(turn)
    state.last = None
    _open(turn)


def buzz(turn: Turn, name: str) -> None:
    """The earliest first edge wins, whatever order the presses are reported in."""
    state, seat = turn.state, find_playing(turn.state.seats, name)
    player, since_ms = state.seats[seat], turn.at_ms - state.opened_ms
    if state.phase == "over" or player.is_out or player.has_pressed:
        raise Refused(_("{name} cannot press now", name=player.name))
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
    if state.answering is None or seat not in state.in_question or seat == state.answering:
        raise Refused(_("{name} cannot answer now", name=state.name(seat)))
    was, now = state.seats[state.answering], state.seats[seat]
    was.margin_ms, now.has_pressed, now.margin_ms, state.answering = None, True, 0, seat
    turn.play("swap")


def show_answer(turn: Turn) -> None:
    if not (turn.state.phase == "answering" and turn.state.question):
        raise Refused(_("No question is being asked"))
    turn.state.answer_is_up = True


def mark(turn: Turn, is_right: bool) -> None:
    state, seat = turn.state, turn.state.answering
    if seat is None:
        raise Refused(_("Nobody is answering"))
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
        state.marked = state.question
        _deal(turn)  # The rest have seen this one's answer.
    for other in state.seats:
        other.is_early = False
    _open(turn)


def give_up(turn: Turn) -> None:
    if turn.state.phase != "open":
        raise Refused(_("No question is open"))
    turn.enter(N_("passing over question {number}"), number=turn.state.round)
    turn.log.append({"question": turn.state.round, "seat": None, "right": False})
    turn.play("back")
    _end(turn, None)


def skip_question(turn: Turn) -> None:
    state = turn.state
    if not (state.deck and state.question):
        raise Refused(_("No question is being asked"))
    state.deck.skip(state.question)
    turn.enter(N_("skipping a question"))
    turn.play("swap")
    _deal(turn)
    _open(turn)


def mend_question(turn: Turn, question_id: str, text: str, answer: str) -> None:
    errata.mend(turn, turn.state.dealt, question_id, text, answer)


def ban_question(turn: Turn, question_id: str) -> None:
    state = turn.state
    errata.ban(turn, state.dealt, question_id)
    if state.deck and state.question and state.question.id == question_id:
        skip_question(turn)


def _follow(turn: Turn, seat: int) -> None:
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
    """A set of handsets reports several at once, lowest first. Fewer points win, and then each in turn."""

    def rank(seat: int) -> tuple[int, int]:
        return state.seats[seat].points, (seat - state.round) % len(state.seats)

    return state.answering is not None and rank(seat) < rank(state.answering)


def _deal(turn: Turn) -> None:
    state = turn.state
    state.question, state.answer_is_up = state.deck.deal(turn.shelf, "main") if state.deck else None, False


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
    state.marked = state.question
    state.phase, state.question, state.answer_is_up = "waiting", None, False
    _clear_presses(state)
    for player in state.seats:
        player.is_out = player.is_early = False
    if scorer is None or state.seats[scorer].points < state.target:
        state.round += 1
        return
    state.phase, state.winner = "over", scorer
    turn.play("win")
    turn.say(_("{name} wins", name=state.name(scorer)))
