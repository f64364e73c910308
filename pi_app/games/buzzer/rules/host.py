"""What the voice says. A press cuts the question off, and after a wrong answer it is read again."""

from collections.abc import Iterator

from pi_app.api import N_, Narration, Reading, Remark, _, last_remark, read_answer, remarks
from pi_app.games.buzzer.rules.play import QUESTIONS
from pi_app.games.buzzer.rules.state import Board, Turn

_RUN = 3
_ON_A_RUN = (
    N_("Three in a row for {name}. The other buttons do work, I have checked"),
    N_("That is three running. {name} may soon need a new button"),
    N_("Three on the trot, {name}. Do leave some for the others"),
)
_SILENCE = (
    N_("What a peaceful moment that was"),
    N_("Nobody? I shall keep that point for myself"),
    N_("I have rarely seen so many people study a table"),
)


def _opening(board: Board) -> list[str]:
    return [_("The target is {number}. Fingers on your buttons", number=board.state.target)]


def _after(before: Board, turn: Turn) -> list[str]:
    state, lines = turn.state, []
    if state.last and not before.state.last:
        if state.last.answer and turn.company.device_reads and not before.state.answer_is_up:
            lines += read_answer(before.state.question) if before.state.question else []
        if state.phase != "over":
            lines += last_remark(state.deck.seed if state.deck else state.target, list(_occasions(turn)))
        if (scorer := state.last.scorer) is not None and state.seats[scorer].points == state.target - 1:
            lines.append(_("{name} needs one more", name=state.name(scorer)))
    return lines + turn.spoken


def _occasions(turn: Turn) -> Iterator[list[Remark]]:
    """The remarks that would have fitted each mark so far."""
    scorer, run = None, 0
    for record in (*turn.records, *turn.log):
        if record.get("right"):
            scorer, run = record["seat"], run + 1 if record["seat"] == scorer else 1
            yield remarks(_ON_A_RUN * (run == _RUN), name=turn.state.name(scorer))
        elif "question" in record:
            run *= record["seat"] not in (None, scorer)
            yield remarks(_SILENCE * (record["seat"] is None))


def _reading(board: Board) -> Reading:
    state = board.state
    if not (state.answer_is_up or (state.phase == "open" and not state.is_deciding)):
        return {}
    reading = QUESTIONS.reading(board)
    # The first line is the question. Its choices come with the buzz.
    return {key: lines[:1] for key, lines in reading.items()} if state.choices else reading


HOST = Narration(opening=_opening, after=_after, reading=_reading, ahead=QUESTIONS.ahead)
