"""What each viewer sees of a match."""

from collections.abc import Sequence
from textwrap import shorten

from pi_app.api.deck import question_view
from pi_app.api.game import Feat
from pi_app.api.leds import GREEN, RED, LedPattern, dimmed
from pi_app.api.seats import playing
from pi_app.api.view import Record
from pi_app.api.viewer import PUBLIC, Viewer
from pi_app.api.words import N_, _
from pi_app.games.kneipenquiz.rules import story
from pi_app.games.kneipenquiz.rules.play import is_writing, lacks_tiles, outcome
from pi_app.games.kneipenquiz.rules.state import QUESTIONS, ROUNDS, Board, State
from pi_app.games.kneipenquiz.rules.tiles import OPPONENTS, OWL

AMBER = (255, 150, 0)


def board_view(board: Board, viewer: Viewer) -> Record:
    state, race, closed = board.state, board.state.race, _closed_rounds(board)
    is_unstarted = state.phase == "round" and not closed and not is_writing(board)
    return {
        "rounds": ROUNDS,
        "level": state.level,
        "owl": race[OWL],
        "opponents": {name: race[name] for name in OPPONENTS},
        # Once a round has gone without its tiles or marks, the figures' places would be false.
        "has_race": state.is_decidable and bool(state.tiles or (closed and not state.marks)),
        "characters": {figure: story.name(figure) for figure in OPPONENTS},
        "history": [record["places"] for record in closed] if state.phase == "over" else None,
        "has_marks": bool(state.marks) or any(record["marks"] for record in closed),
        "right": sum(state.marks) + sum(sum(record["marks"]) for record in closed),
        "tiles": state.tiles and [str(tile) for tile in state.tiles],
        "marks": state.marks,
        "closed": [record["marks"] or None for record in closed],
        "family": None if state.phase == "over" else state.seats[state.family_seat].name,
        "card": [_line(board, place, viewer) for place in range(QUESTIONS)],
        "has_choices": state.has_choices,
        "picking": state.picking + 1 if is_writing(board) and state.picking is not None else None,
        "result": state.result,
        "no_result": _why_no_result(board),
        "players": [{"name": state.seats[seat].name, "seat": seat + 1} for seat in playing(state.seats)],
        "resting": [seat.name for seat in state.seats if seat.resting],
        "warning": state.deck.warning if state.deck and is_unstarted else None,
    }


def _line(board: Board, place: int, viewer: Viewer) -> Record:
    """One question: its words, the team's answer, and the true one once marking has reached it."""
    state = board.state
    is_reached = state.phase == "marking" and place <= len(state.marks)
    is_up = state.phase == "marking" or bool(board.clock and board.clock.is_running)
    question = state.questions[place] if state.questions and is_up else None
    line = question_view(question, is_reached) if question else {"text": None, "options": [], "answer": None}
    if state.phase == "marking" and place != len(state.marks):  # or the whole card's songs would play
        line = {key: value for key, value in line.items() if not key.endswith("media")}
    is_family = place == QUESTIONS - 1
    if is_family:
        line["answer"] = (state.secret or None) if is_reached or viewer.seat == state.family_seat else None
    # Whoever has the secret does not see the team's guess until marking, or could simply copy it.
    sees_sheet = viewer != PUBLIC and not (is_family and viewer.seat == state.family_seat)
    sees_sheet |= state.has_choices and is_up and not is_family
    written = state.sheet[place] if state.phase == "marking" or sees_sheet else ""
    verdict = state.verdicts[place] if is_reached and state.verdicts else None
    return line | {"written": written or None, "verdict": verdict}


def _why_no_result(board: Board) -> str | None:
    closed = _closed_rounds(board)
    lacking = next((record for record in closed if not (record["marks"] and record["tiles"])), None)
    if not lacking or not any(record["tiles"] and record["marks"] for record in closed):
        return None
    if lacking["marks"]:
        return _("Round {number} had no tiles, so the race could not be kept", number=lacking["round"])
    return _("Round {number} was not marked, so the race could not be kept", number=lacking["round"])


def prompt(board: Board) -> str:
    state = board.state
    family = state.seats[state.family_seat].name
    if state.phase == "over":
        if state.result is None:
            return _why_no_result(board) or _("That was the last round. Is the owl ahead of all four?")
        return outcome(state)
    if state.phase == "marking" and lacks_tiles(board):
        return _("Enter this round's tiles before the first mark, or the race ends here")
    if state.verdict == "close":
        return _(
            "A close call: does “{answer}” count?",
            answer=shorten(state.sheet[len(state.marks)], 50, placeholder="…"),
        )
    if state.verdict == "right":
        return _("Question {number} is right", number=len(state.marks) + 1)
    if state.verdict == "wrong":
        return _("Question {number} is wrong", number=len(state.marks) + 1)
    if state.phase == "marking" and len(state.marks) == QUESTIONS - 1:
        return _("{name}, reveal your answer. Did the team guess it?", name=family)
    if state.phase == "marking":
        return _("Pens down. Was question {number} right?", number=len(state.marks) + 1)
    if not is_writing(board):
        if board.is_on_phone:
            return _("Ready for round {number}", number=state.round)
        return (
            _("Press the timer when you are ready") if state.deck else _("Take a card, then press the timer")
        )
    if board.clock and not board.clock.is_running:
        return _("Paused") if board.is_on_phone else _("Paused. Press the timer to go on")
    if state.awaits_secret:
        return _("{name}, choose in secret. Everybody else, look away", name=family)
    if state.picking == QUESTIONS - 1:
        return _("Everybody else: what did {name} choose?", name=family)
    if state.picking is not None:
        return _("Agree on the answer to question {number}", number=state.picking + 1)
    if state.has_choices and all(state.sheet):
        return (
            _("All five are answered. Swap tiles, or finish early")
            if state.tiles
            else _("All five are answered")
        )
    return _("Write down your answers. {name} answers question 5 in secret", name=family)


def glow(board: Board) -> LedPattern:
    state = board.state
    if state.phase == "marking":
        marked = [GREEN if is_right else RED for is_right in state.marks]
        return LedPattern(colours=(*marked, AMBER, *[dimmed(AMBER, 0.3)] * QUESTIONS)[:QUESTIONS])
    if state.phase == "over":
        return (
            LedPattern("cheer", (AMBER,))
            if state.result == "won"
            else LedPattern(colours=(dimmed(AMBER, 0.4),))
        )
    return LedPattern("sand", (AMBER,), board.clock)


def report(board: Board) -> list[Record]:
    """A row for each question of each closed round."""
    return [
        _row(board.state, record, place) for record in _closed_rounds(board) for place in range(QUESTIONS)
    ]


def feats(board: Board, actions: Sequence[str]) -> list[Feat]:
    state = board.state
    return [Feat("owl", N_("Best owl"), state.places[OWL], playing(state.seats))] * state.is_decidable


def _row(state: State, record: Record, place: int) -> Record:
    is_family = place == QUESTIONS - 1
    return {
        "round": record["round"],
        "question": place + 1,
        "tile": record["tiles"] and record["tiles"][place],
        "written": record["sheet"][place],
        "right": int(record["marks"][place]) if record["marks"] else None,
        "family": state.seats[record["family"]].name if is_family else None,
        "secret": record["secret"] if is_family else None,
        **{f"{figure}_after_round": space for figure, space in record["places"].items()},
    }


def _closed_rounds(board: Board) -> list[Record]:
    return [record for record in board.records if "marks" in record]
