"""What the voice says. An answer is read when marking has reached it, which is when the TV shows it."""

from collections.abc import Iterator

from pi_app.api.deck import read_answer
from pi_app.api.game import Narration
from pi_app.api.narration import Reading, last_remark, remarks
from pi_app.api.shelf import Shelf
from pi_app.api.words import N_, _
from pi_app.games.kneipenquiz.rules.play import SHEET
from pi_app.games.kneipenquiz.rules.state import QUESTIONS, Board, Turn

_POOR = (
    N_("The owl would like it known that it only moves as it is told"),
    N_("Those were fine answers. It is a pity about the questions"),
    N_("Let us call that one a warm-up"),
)
_FAIR = (
    N_("Some right, some wrong. The owl is used to it"),
    N_("Respectable. The owl has raised one eyebrow"),
    N_("Enough to keep your table, though not the one by the fire"),
)
_GOOD = (
    N_("The other tables have started to whisper"),
    N_("The landlord would like to check under your table for an encyclopaedia"),
    N_("The owl is trying very hard not to look smug"),
)
_BY_SCORE = (_POOR, _POOR, _FAIR, _FAIR, _GOOD, _GOOD)


def _opening(board: Board) -> list[str]:
    state = board.state
    return [
        _("Round {number}", number=state.round),
        _("The last question is about {name}", name=state.seats[state.family_seat].name),
    ]


def _after(before: Board, turn: Turn) -> list[str]:
    state, lines = turn.state, [*turn.spoken]
    if any(record.get("marks") for record in turn.log):
        scores = [sum(record["marks"]) for record in (*turn.records, *turn.log) if record.get("marks")]
        occasions = [remarks(_BY_SCORE[score]) for score in scores]
        lines[1:1] = last_remark(state.deck.seed if state.deck else scores[0], occasions)
    return lines + (_opening(turn) if state.round != before.state.round else [])


def _reading(board: Board) -> Reading:
    state = board.state
    card = {place: question for place, question in enumerate(state.questions) if question}
    if state.phase == "round" and board.clock and board.clock.is_running:
        return {f"{place} {question.text}": SHEET.read(place, question) for place, question in card.items()}
    if state.phase != "marking" or not (question := card.get(place := len(state.marks))):
        return {}
    answer = [state.secret] * bool(state.secret) if place == QUESTIONS - 1 else read_answer(question)
    return {f"answer {place}": [question.text, *answer]}


def _ahead(board: Board, shelf: Shelf) -> Iterator[str]:
    state = board.state
    if state.deck and board.company.device_reads and state.phase != "over":
        for place, question in enumerate(state.questions):
            yield from SHEET.read(place, question)
        yield _("Pens down")
        for question in filter(None, state.questions[:-1]):
            yield from read_answer(question)
        for place in range(QUESTIONS):
            question = state.deck.deal(shelf, "prompt" if place == QUESTIONS - 1 else "main")
            yield from SHEET.read(place, question)


HOST = Narration(opening=_opening, after=_after, reading=_reading, ahead=_ahead)
