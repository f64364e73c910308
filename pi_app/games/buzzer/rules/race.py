"""The race to press. A child's press counts as made a second sooner, unless only children are racing."""

from pi_app.api import N_, Clock, Refused, _, find_playing
from pi_app.games.buzzer.rules.state import Board, State, Turn

BUZZ_SECONDS, ANSWER_SECONDS = 15, 5
LOCK_OUT_MS = 500
HEAD_START_MS = 1000
PHONE_LAG_MS = 750  # the furthest that the server dates a phone's press back
LATEST_REPORT_MS = 1000  # from any source
_WIDEST_MARGIN_MS = 10_000


def start(turn: Turn) -> None:
    turn.state.phase, turn.state.opened_ms = "open", turn.now_ms
    clear(turn.state)
    _time(turn, BUZZ_SECONDS)


def clear(state: State) -> None:
    state.answering = None
    for player in state.seats:
        player.has_pressed, player.margin_ms = False, None


def buzz(turn: Turn) -> None:
    """The earliest first edge wins, whatever order the presses are reported in."""
    state, seat = turn.state, turn.player
    player, since_ms = state.seats[seat], turn.at_ms - state.opened_ms
    if state.phase == "waiting" or -LATEST_REPORT_MS < since_ms < 0:
        player.is_early = True
        return
    if player.is_early and 0 <= since_ms < LOCK_OUT_MS:
        return
    pressed_ms, player.has_pressed = turn.at_ms - head_start_ms(turn, seat), True
    if state.answering is None:
        state.answering, state.first_ms, player.margin_ms = seat, pressed_ms, 0
        turn.enter(N_("the first press"))
        turn.play("buzz")
    else:
        _follow(turn, seat, pressed_ms)
    if state.is_deciding:
        _wait_for_rivals(turn)


def decide(turn: Turn) -> None:
    turn.state.phase = "answering"
    _time(turn, ANSWER_SECONDS)


def instead(turn: Turn, name: str) -> None:
    """Two share a podium, and it was the other who pressed."""
    state, seat = turn.state, find_playing(turn.state.seats, name)
    if seat not in state.in_question or seat == turn.player:
        raise Refused(_("{name} cannot answer now", name=state.name(seat)))
    was, now = state.seats[turn.player], state.seats[seat]
    if not now.has_pressed:
        _time(turn, ANSWER_SECONDS)
    was.margin_ms, now.has_pressed, now.margin_ms, state.answering = None, True, 0, seat
    turn.play("swap")


def head_start_ms(board: Board, seat: int) -> int:
    children = board.company.children
    return HEAD_START_MS if seat in children and not children.issuperset(board.state.in_question) else 0


def _time(turn: Turn, seconds: int) -> None:
    """Somebody who reads aloud sets the pace, so there is a clock only for a dealt question."""
    if turn.state.question:
        turn.start_clock(seconds, cue="")
    else:
        turn.stop_clock()


def _wait_for_rivals(turn: Turn) -> None:
    """Nobody is named while a slow phone or a child can still come first."""
    state, phones = turn.state, turn.company.phones - turn.company.away
    rivals = (seat for seat in state.in_question if not state.seats[seat].has_pressed)
    lead_ms = max((head_start_ms(turn, seat) + PHONE_LAG_MS * (seat in phones) for seat in rivals), default=0)
    left_ms = min(lead_ms, state.first_ms + lead_ms - turn.now_ms)
    if left_ms > 0:
        turn.clock = Clock(lead_ms, left_ms).run(turn.now_ms)
    else:
        decide(turn)


def _follow(turn: Turn, seat: int, pressed_ms: float) -> None:
    """A press that is reported after the first."""
    state, player = turn.state, turn.state.seats[seat]
    margin_ms = pressed_ms - state.first_ms
    wins_tie = margin_ms == 0 and turn.company.has_handsets and _wins_tie(state, seat)
    if 0 <= margin_ms < _WIDEST_MARGIN_MS and not wins_tie:
        player.margin_ms = margin_ms
    elif -LATEST_REPORT_MS - head_start_ms(turn, seat) < margin_ms <= 0 and not state.answer_is_up:
        for other in state.seats:
            other.margin_ms = None if other.margin_ms is None else other.margin_ms - margin_ms
        state.answering, state.first_ms, player.margin_ms = seat, pressed_ms, 0


def _wins_tie(state: State, seat: int) -> bool:
    """Handsets can report presses with one stamp. The lower score wins; equal scores take turns."""

    def rank(seat: int) -> tuple[int, int]:
        return state.seats[seat].points, (seat - state.round) % len(state.seats)

    return state.answering is not None and rank(seat) < rank(state.answering)
