"""What the screens, the ring and an export show. The only secret is an answer not yet up."""

from pi_app.api.deck import question_view
from pi_app.api.leds import PODIUM_COLOURS, WHITE, LedPattern, dimmed
from pi_app.api.seats import playing
from pi_app.api.view import Record
from pi_app.api.viewer import Viewer
from pi_app.api.words import _
from pi_app.games.buzzer.rules.play import QUESTIONS
from pi_app.games.buzzer.rules.state import Board, Ending, State

LIME = (20, 220, 130)


def board_view(board: Board, viewer: Viewer) -> Record:
    state = board.state
    return {
        "target": state.target,
        "answering": state.name(state.answering),
        "winner": state.name(state.winner),
        "question": QUESTIONS.view(board),
        "last": state.last and _ending(state, state.last),
        "players": [_player(state, seat) for seat in playing(state.seats)],
        "resting": [seat.name for seat in state.seats if seat.resting],
        "warning": state.deck.warning
        if state.deck and state.round == 1 and state.phase == "waiting"
        else None,
    }


def _ending(state: State, last: Ending) -> Record:
    """The answer may have been corrected since."""
    answer = question_view(state.marked, True)["answer"] if state.marked else last.answer
    return {"scorer": state.name(last.scorer), "answer": answer}


def _player(state: State, seat: int) -> Record:
    player = state.seats[seat]
    return {
        "name": player.name,
        "seat": seat + 1,
        "colour": PODIUM_COLOURS[seat],
        "points": player.points,
        "out": player.is_out,
        "early": player.is_early,
        "margin_ms": None if player.margin_ms is None or seat == state.answering else round(player.margin_ms),
    }


def prompt(board: Board) -> str:
    state, name = board.state, board.state.name(board.state.answering)
    if state.phase == "over":
        return outcome(state)
    if state.phase == "open":
        return _("Who knows it?")
    if state.phase == "waiting":
        if board.is_on_phone:
            return _("Wait for the question: pressing early costs half a second")
        return (
            _("Press the timer for the question. No buzzing before it!")
            if state.deck
            else _("Read a question, then press the timer")
        )
    if QUESTIONS.hides_answer(board):
        return _("{name}, say your answer aloud", name=name)
    return _("{name}, were you right?", name=name) if state.answer_is_up else _("{name} answers", name=name)


def outcome(state: State) -> str:
    return _("{name} wins", name=state.name(state.winner))


def glow(board: Board) -> LedPattern:
    state = board.state
    if state.winner is not None:
        return LedPattern("cheer", (PODIUM_COLOURS[state.winner],))
    if state.answering is not None:
        return LedPattern(colours=(PODIUM_COLOURS[state.answering],))
    return LedPattern(colours=(WHITE if state.phase == "open" else dimmed(LIME, 0.35),))


def report(board: Board) -> list[Record]:
    """A row for each answer, and for each question that nobody tried."""
    return [
        {
            "question": record["question"],
            "player": board.state.name(record["seat"]),
            "right": int(record["right"]),
        }
        for record in board.records
        if "question" in record
    ]
