"""What the voice says."""

from collections.abc import Iterator

from pi_app.api import Narration, Shelf, _, blocks, read_answer, read_question
from pi_app.games.quiz_night.rules import dealing
from pi_app.games.quiz_night.rules.play import QUESTIONS
from pi_app.games.quiz_night.rules.state import Quiz, Turn

_QUESTIONS_AHEAD = 3


def _round(quiz: Quiz) -> list[str]:
    return list(filter(None, [_("Round {number}", number=quiz.state.round), dealing.title(quiz)]))


def _after(before: Quiz, turn: Turn) -> list[str]:
    state = turn.state
    if state.phase == before.state.phase:
        return turn.spoken
    if state.phase == "standings":
        best = max(state.seats[seat].points for seat in state.answering)
        ahead = state.names([seat for seat in state.answering if state.seats[seat].points == best])
        lead = _("It is level at the top") if ahead[1:] else _("{name} is in the lead", name=ahead[0])
        return [lead, *_round(turn)]
    if state.phase == "over":
        return [blocks.winners(state.names(state.leaders)).text]
    return [_("Tie-break")] if state.phase == "tie-break" else turn.spoken


def _ahead(quiz: Quiz, shelf: Shelf) -> Iterator[str]:
    if not quiz.company.device_reads or quiz.state.leaders:
        return
    for question in quiz.state.sheet:
        yield from read_answer(question)
    for _number in range(_QUESTIONS_AHEAD):
        if coming := dealing.next_question(quiz, shelf):
            yield from read_question(coming, has_letters=False)


HOST = Narration(opening=_round, after=_after, reading=QUESTIONS.reading, ahead=_ahead)
