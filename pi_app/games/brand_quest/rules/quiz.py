"""Answering: Client Blockage's two out of three, and a Chance card's question."""

from pi_app.api.actions import When
from pi_app.api.asks import whole_number
from pi_app.api.deck import question_view
from pi_app.api.question_round import OneQuestion
from pi_app.api.words import N_, _
from pi_app.games.brand_quest.rules import effects
from pi_app.games.brand_quest.rules.news import tell
from pi_app.games.brand_quest.rules.order import NO_DEBT, TRIES, pass_turn, release
from pi_app.games.brand_quest.rules.state import Quiz, State, Turn

QUESTIONS = 3
_DECIDING = 2

ROUND = OneQuestion[State](
    is_open=NO_DEBT & When[State](lambda board: board.state.quiz, N_("No question is being asked")),
    answering=lambda board: [board.state.quiz.seat] if board.state.quiz else [],
    kind=lambda state: "choice",
    whose=lambda state: state.quiz.seat if state.quiz else state.next,
    has_readers=False,
    shows_choices=True,
    can_skip=False,
)


def is_due(state: State) -> bool:
    return state.phase == "turn" and bool(state.deck) and state.seats[state.next].status == "blockage"


def open_quiz(turn: Turn) -> None:
    state = turn.state
    name = state.seats[state.next].name
    state.quiz, state.news = Quiz(state.next, None), []
    ROUND.deal(state, turn.shelf)
    state.landing.is_optional = True
    turn.enter(N_("opening the quiz"))
    turn.play("card")
    turn.say(_("Two right answers free {name}", name=name))


def answer(turn: Turn, option: str) -> None:
    question = turn.state.question
    assert question
    chosen = whole_number(option, _("The answer"), 1, len(question.options))
    mark(turn, question.options[chosen - 1] == question.answer)


def mark(turn: Turn, is_right: bool) -> None:
    state, quiz = turn.state, turn.state.quiz
    assert quiz
    turn.enter(N_("the answer by {name}"), name=state.seats[quiz.seat].name)
    turn.play("right" if is_right else "wrong")
    turn.is_new_screen = True
    state.news = []
    if quiz.question:
        message = N_("Right: {text}") if is_right else N_("Wrong. The answer is: {text}")
        tell(turn, message, quiz.seat, text=question_view(quiz.question, with_answer=True)["answer"])
    ROUND.put_away(state)
    quiz.marks.append(is_right)
    if quiz.card:
        state.quiz = None
        effects.apply(turn, quiz.seat, quiz.card.bonus if is_right else quiz.card.penalty)
    elif quiz.marks.count(is_right) == _DECIDING:
        _finish(turn, quiz.seat, is_passed=is_right)
    else:
        ROUND.deal(state, turn.shelf)


def give_up(turn: Turn) -> None:
    quiz = turn.state.quiz
    assert quiz
    if quiz.card:
        mark(turn, False)
        return
    turn.state.news = []
    turn.enter(N_("giving up the quiz"))
    turn.play("wrong")
    _finish(turn, quiz.seat, is_passed=False)


def _finish(turn: Turn, seat: int, is_passed: bool) -> None:
    state, agency = turn.state, turn.state.seats[seat]
    state.quiz = None
    if is_passed:
        release(turn, seat)
        tell(turn, N_("{name} passes the quiz and is free"), seat)
    elif agency.misses + 1 == TRIES["blockage"]:
        release(turn, seat)
        tell(turn, N_("After three tries, {name} is free"), seat)
    else:
        agency.misses += 1
        pass_turn(state)
        tell(turn, N_("{name} stays at Client Blockage"), seat)
