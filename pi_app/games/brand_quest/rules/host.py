"""What the voice adds to the news, which already gives each answer as the TV shows it."""

from collections.abc import Iterator

from pi_app.api import deck
from pi_app.api.game import Narration
from pi_app.api.narration import Remark, last_remark, remarks
from pi_app.api.shelf import Shelf
from pi_app.api.words import N_, _
from pi_app.games.brand_quest.rules.quiz import QUESTIONS, ROUND, is_due
from pi_app.games.brand_quest.rules.state import SIDES, Board, Turn

_CARDS_AHEAD = 2
_TWICE_RUNNING = {
    1: (
        N_("Another one. {name} is taking the scenic route"),
        N_("One again. {name} believes in slow, steady growth"),
    ),
    SIDES: (
        N_("Another six. {name} will be calling that a strategy"),
        N_("Six again. The die seems to be a client of {name}"),
    ),
}


def _opening(board: Board) -> list[str]:
    return [_("{name} starts", name=board.state.seats[board.state.next].name)]


def _after(before: Board, turn: Turn) -> list[str]:
    lines = [*turn.spoken]
    if not turn.state.quiz and any(record.get("roll") in _TWICE_RUNNING for record in turn.log):
        lines[1:1] = last_remark(turn.state.seed, list(_occasions(turn)))
    return lines


def _occasions(turn: Turn) -> Iterator[list[Remark]]:
    """Each time that somebody rolls the same twice running, and the latest roll."""
    last: dict[int, int] = {}
    rolls = [record for record in (*turn.records, *turn.log) if "roll" in record]
    for record in rolls:
        seat, pips = record["seat"], record["roll"]
        if last.get(seat) == pips:
            yield remarks(_TWICE_RUNNING.get(pips, ()), name=turn.state.seats[seat].name)
        elif record is rolls[-1]:
            yield []
        last[seat] = pips


def _ahead(board: Board, shelf: Shelf) -> Iterator[str]:
    state = board.state
    if state.phase == "over":
        return
    seat = state.quiz.seat if state.quiz else state.next
    name = state.seats[seat].name
    yield from (_("{name} rolls a {number}", name=name, number=pips + 1) for pips in range(SIDES))
    if not board.company.device_reads:
        return
    if state.quiz and state.quiz.question:
        answer = deck.question_view(state.quiz.question, with_answer=True)["answer"]
        yield from (_("Right: {text}", text=answer), _("Wrong. The answer is: {text}", text=answer))
    elif is_due(state):
        yield _("Two right answers free {name}", name=name)
    yield from (card.question for card in state.cards[:_CARDS_AHEAD])
    for card in state.cards[:_CARDS_AHEAD]:
        yield from (card.answer, *card.decoys)
    for _number in range(QUESTIONS):
        if state.deck and (question := state.deck.deal(shelf, "choice", seat)):
            yield from deck.read_question(question, has_letters=False)


HOST = Narration(opening=_opening, after=_after, reading=ROUND.reading, ahead=_ahead)
