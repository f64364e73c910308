"""What the screens, the ring and an export show. The only secret is an answer not yet up."""

from pi_app.api.deck import question_view
from pi_app.api.leds import PODIUM_COLOURS, WHITE, LedPattern, dimmed
from pi_app.api.seats import playing
from pi_app.api.view import Record
from pi_app.api.viewer import Viewer
from pi_app.api.words import _
from pi_app.games.buzzer.rules import race
from pi_app.games.buzzer.rules.play import CHALLENGE, QUESTIONS, is_paused
from pi_app.games.buzzer.rules.state import Board, Ending, State

LIME = (20, 220, 130)


def board_view(board: Board, viewer: Viewer) -> Record:
    state, question = board.state, _question(board)
    return {
        "target": state.target,
        "answering": state.name(state.first),
        "winner": state.name(state.winner),
        "question": question,
        "choices": question["options"] if question and state.choices else [],
        "struck": [text for at, text in enumerate(state.choices) if at in state.struck],
        "challenge": CHALLENGE.view(board),
        "last": state.last and _ending(state, state.last),
        "players": [_player(state, seat) for seat in playing(state.seats)],
        "resting": [seat.name for seat in state.seats if seat.resting],
        "warning": state.deck.warning
        if state.deck and state.round == 1 and state.phase == "waiting"
        else None,
    }


def _question(board: Board) -> Record | None:
    """The choices come with the first buzz, unless the question makes no sense without them."""
    state, seen = board.state, QUESTIONS.view(board)
    if not (seen and state.question and state.choices):
        return seen
    if state.phase == "answering":
        return None if is_paused(board) else seen
    has_been_tried = any(player.is_out for player in state.seats)
    return seen if has_been_tried or state.question.needs_options else seen | {"options": []}


def _ending(state: State, last: Ending) -> Record:
    """The answer may have been corrected since."""
    answer = question_view(state.marked, True)["answer"] if state.marked else last.answer
    return {"scorer": state.name(last.scorer), "answer": answer}


def _player(state: State, seat: int) -> Record:
    player = state.seats[seat]
    margin_ms = None if state.first in (None, seat) else player.margin_ms
    return {
        "name": player.name,
        "seat": seat + 1,
        "colour": PODIUM_COLOURS[seat],
        "points": player.points,
        "out": player.is_out,
        "early": player.is_early,
        "margin_ms": None if margin_ms is None else round(margin_ms),
    }


def prompt(board: Board) -> str:
    state, name = board.state, board.state.name(board.state.answering)
    if challenged := CHALLENGE.prompt(board):
        return challenged
    if state.phase == "over":
        if all(seat.points < state.target for seat in state.seats):
            return _("The questions are over, and {name} leads", name=state.name(state.winner))
        return outcome(state)
    if is_paused(board):
        return _("Paused")
    if state.is_deciding:
        return _("Who was first?")
    if state.phase == "open":
        if any(player.is_out for player in state.seats) and not state.is_redealt:
            return _("Who can steal it?")
        if any(race.head_start_ms(board, seat) for seat in state.in_question):
            return _("Who knows it? Children have a head start")
        return _("Who knows it?")
    if state.phase == "waiting":
        if board.is_on_phone:
            return _("Wait for the question: pressing early costs half a second")
        return (
            _("Press the timer for the question. No buzzing before it!")
            if state.deck
            else _("Read a question, then press the timer")
        )
    if state.choices:
        return _("{name}, choose your answer", name=name)
    if QUESTIONS.hides_answer(board):
        return _("{name}, say your answer aloud", name=name)
    return _("{name}, were you right?", name=name) if state.answer_is_up else _("{name} answers", name=name)


def outcome(state: State) -> str:
    return _("{name} wins", name=state.name(state.winner))


def glow(board: Board) -> LedPattern:
    state = board.state
    if state.winner is not None:
        return LedPattern("cheer", (PODIUM_COLOURS[state.winner],))
    if state.first is not None:
        colour = PODIUM_COLOURS[state.first]
    else:
        colour = WHITE if state.phase == "open" else dimmed(LIME, 0.35)
    clock = board.clock if board.clock and board.clock.is_in_play and not state.is_deciding else None
    return LedPattern("drain" if clock else "arcs", (colour,), clock)


def report(board: Board) -> list[Record]:
    """A row for each answer, and for each question that nobody tried."""
    rows: list[Record] = []
    for record in board.records:
        if "question" in record:
            name = board.state.name(record["seat"])
            rows.append({"question": record["question"], "player": name, "right": int(record["right"])})
        elif "overturned" in record and rows:
            rows[-1]["right"] = 1 - rows[-1]["right"]
    return rows
