"""Answering: Client Blockage's two out of three, and a Chance card's question."""

from pi_app.api import errata
from pi_app.api.asks import whole_number
from pi_app.api.deck import question_view
from pi_app.api.refusal import Refused
from pi_app.api.words import N_, _
from pi_app.games.brand_quest.rules import effects
from pi_app.games.brand_quest.rules.news import tell
from pi_app.games.brand_quest.rules.order import TRIES, need_no_debt, need_plain_turn, pass_turn, release
from pi_app.games.brand_quest.rules.state import Quiz, State, Turn

QUESTIONS = 3
_DECIDING = 2


def is_due(state: State) -> bool:
    return state.phase == "turn" and bool(state.deck) and state.seats[state.next].status == "blockage"


def open_quiz(turn: Turn) -> None:
    state = turn.state
    need_plain_turn(state)
    name = state.seats[state.next].name
    if not state.deck:
        raise Refused(_("The quiz is off in this match: roll for a six"))
    if not is_due(state):
        raise Refused(_("{name} rolls next, and is not at Client Blockage", name=name))
    state.quiz, state.news = Quiz(state.next, state.deck.deal(turn.shelf, "choice", state.next)), []
    state.landing.is_optional = True
    turn.enter(N_("opening the quiz"))
    turn.play("card")
    turn.say(_("Two right answers free {name}", name=name))


def answer(turn: Turn, option: str) -> None:
    question = _open(turn.state).question
    if not question or not question.options:
        raise Refused(_("There are no options: mark it right or wrong"))
    chosen = whole_number(option, _("The answer"), 1, len(question.options))
    mark(turn, question.options[chosen - 1] == question.answer)


def show_answer(turn: Turn) -> None:
    quiz = _open(turn.state)
    if quiz.options or not quiz.question:
        raise Refused(_("There is no answer to show"))
    quiz.answer_is_up = True


def mark(turn: Turn, is_right: bool) -> None:
    state, quiz = turn.state, _open(turn.state)
    turn.enter(N_("the answer by {name}"), name=state.seats[quiz.seat].name)
    turn.play("right" if is_right else "wrong")
    turn.is_new_screen = True
    state.news = []
    if quiz.question:
        message = N_("Right: {text}") if is_right else N_("Wrong. The answer is: {text}")
        tell(turn, message, quiz.seat, text=question_view(quiz.question, with_answer=True)["answer"])
    state.marked = quiz.question
    quiz.marks.append(is_right)
    if quiz.card:
        state.quiz = None
        effects.apply(turn, quiz.seat, quiz.card.bonus if is_right else quiz.card.penalty)
    elif quiz.marks.count(is_right) == _DECIDING:
        _finish(turn, quiz.seat, is_passed=is_right)
    else:
        quiz.question = state.deck.deal(turn.shelf, "choice", quiz.seat) if state.deck else None
        quiz.answer_is_up = False


def give_up(turn: Turn) -> None:
    quiz = _open(turn.state)
    if quiz.card:
        mark(turn, False)
        return
    turn.state.news = []
    turn.enter(N_("giving up the quiz"))
    turn.play("wrong")
    _finish(turn, quiz.seat, is_passed=False)


def mend_question(turn: Turn, question_id: str, text: str, answer: str) -> None:
    errata.mend(turn, turn.state.dealt, question_id, text, answer)


def ban_question(turn: Turn, question_id: str) -> None:
    errata.ban(turn, turn.state.dealt, question_id)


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


def _open(state: State) -> Quiz:
    need_no_debt(state)
    if not state.quiz:
        raise Refused(_("No question is being asked"))
    return state.quiz
