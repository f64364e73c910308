"""An answer is picked and marked by the device, or spoken and open to a challenge."""

from dataclasses import replace

from pi_app.api import N_, Action, Challenge, Intent, Option, When, _, everybody, in_phase, whole_number
from pi_app.games.weakest_link.rules import final, rounds
from pi_app.games.weakest_link.rules.asking import ASKING, QUESTIONS, is_paused
from pi_app.games.weakest_link.rules.state import BeforeMark, Board, Picked, State, Turn


def mark_spoken(turn: Turn, is_right: bool) -> None:
    state = turn.state
    CHALLENGE.note(state, state.on_turn, is_right)
    state.before_mark = BeforeMark(state.step, state.banked)
    _mark(turn, is_right)


def _mark(turn: Turn, is_right: bool) -> None:
    (final.mark if turn.state.phase == "final" else rounds.mark)(turn, is_right)


def _overturn(turn: Turn, seat: int, is_right: bool) -> None:
    (final.overturn if turn.state.phase == "final" else rounds.overturn)(turn, seat, is_right)


def _call(turn: Turn) -> None:
    turn.state.is_called = True
    turn.enter(N_("calling for the question"))
    turn.play("card")


def _bank_and_call(turn: Turn) -> None:
    turn.state.is_called = True
    rounds.bank(turn)


def _chosen(state: State, number: str) -> str:
    assert state.question
    options = state.question.options
    return options[whole_number(number, _("The answer"), 1, len(options)) - 1]


def _right_choice(turn: Turn) -> str:
    """A corrected answer may be spelt otherwise than its choice."""
    question = turn.state.question
    assert question
    if question.answer in question.options:
        return question.answer
    fitting = (text for text in question.options if turn.shelf.marker.mark(question, text) == "right")
    return next(fitting, question.answer)


def _pick(turn: Turn, number: str) -> None:
    state, given = turn.state, _chosen(turn.state, number)
    answer = _right_choice(turn)
    for seat in state.seats:
        seat.guesses += seat.guess is not None
        seat.right_guesses += seat.guess == answer
    state.picked = Picked(state.on_turn, given, given == answer)
    if state.phase == "round":
        state.run = (state.run if state.step else 0) + 1 if given == answer else 0
        state.longest_run = max(state.longest_run, state.run)
    _mark(turn, given == answer)
    if given != answer and state.phase == "over":
        turn.tell(_("The answer was: {answer}", answer=answer))


def _guess(turn: Turn, number: str) -> None:
    """It is no entry, so that undo takes back only what counts."""
    turn.state.seats[turn.player].guess = _chosen(turn.state, number)


def _choices(board: Board) -> list[Option]:
    options = board.state.question.options if board.state.question else []
    return [Option(text, (str(at),)) for at, text in enumerate(options, 1)]


CHALLENGE = Challenge[State](QUESTIONS, _overturn)

_OPEN = (
    When[State](lambda board: board.state.is_picked, N_("This question has no choices"))
    & When[State](ASKING, N_("No question is open"))
    & When[State](lambda board: not is_paused(board), N_("The clock is paused"))
)
_BEFORE_CALL = _OPEN & When[State](lambda board: not board.state.is_called, N_("The question is up already"))
_AFTER_CALL = _OPEN & When[State](lambda board: board.state.is_called, N_("Call for the question first"))

_BANK = Action[State](
    "bank",
    _bank_and_call,
    N_("Bank"),
    Intent.BANK,
    when=_BEFORE_CALL & in_phase("round", refusal=N_("There is nothing to bank")),
    who=QUESTIONS.answering,
    is_shown=lambda board: board.state.step,
    lesson=lambda board: _("Bank, then see my question") if board.state.is_picked else "",
    slot="none",
)
_PICK = Action[State](
    "pick",
    _pick,
    N_("Give your answer"),
    Intent.PICK,
    when=_AFTER_CALL,
    who=QUESTIONS.answering,
    names_player=True,
    refusal=N_("This is not a question for {name}"),
    options=_choices,
    lesson=lambda board: _("Choose an answer") if board.state.is_picked else "",
    # For a player who has neither a podium nor a phone.
    is_for_host=lambda board: board.state.on_turn in board.company.podiumless - board.company.phones,
    is_concurrent=True,  # Guesses come in meanwhile.
)

PICKING: list[Action[State]] = [
    Action(
        "call",
        _call,
        N_("See the question"),
        Intent.ME,
        when=_BEFORE_CALL,
        who=QUESTIONS.answering,
        lesson=lambda board: _("See my question") if board.state.is_picked else "",
    ),
    _BANK,
    # Shared podiums have no double tap.
    replace(
        _BANK,
        run=None,
        intent=Intent.STOP,
        is_shown=lambda board: board.state.step and not board.state.has_own_podiums,
        lesson="",
        slot=None,
        is_for_host=False,
    ),
    _PICK,
    replace(
        _PICK,
        name="guess",
        run=_guess,
        intent=None,
        who=lambda board: [seat for seat in everybody(board) if seat != board.state.on_turn],
        refusal=N_("{name} has to answer, and cannot guess"),
        is_for_host=False,
        lesson="",
    ),
]
