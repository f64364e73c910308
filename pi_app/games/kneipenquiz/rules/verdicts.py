"""What the marker makes of the team's sheet."""

from pi_app.api.shelf import Question, Shelf, Verdict
from pi_app.games.kneipenquiz.rules.state import FAMILY, QUESTIONS, State, Turn


def judge(turn: Turn) -> None:
    """Also after each action, since a question may have been corrected."""
    state = turn.state
    places = range(QUESTIONS if state.phase == "marking" else 0)
    state.verdicts = [_verdict(state, turn.shelf, place) for place in places]


def remember(turn: Turn) -> None:
    """The table has accepted a close call, so it is right whenever this question is asked."""
    state, place = turn.state, len(turn.state.marks)
    question = state.questions[place] if state.questions and place != FAMILY else None
    if question and not (question.options or question.form == "estimate"):
        turn.log.append({"settled": question.id, "answer": state.sheet[place], "is_accepted": True})


def _verdict(state: State, shelf: Shelf, place: int) -> Verdict | None:
    written, choices = state.sheet[place], state.choices(place)
    question = state.questions[place] if state.questions else None
    if place == FAMILY:
        question = Question("", "", "", state.secret, choices) if state.secret or choices else None
    if not question:
        return None
    if not written:
        # A team that has typed none of the quiz's answers has them on paper.
        is_on_paper = not choices and (state.has_choices or not any(state.sheet[:FAMILY]))
        return None if is_on_paper else "wrong"
    if not question.answer or (written in question.options and question.answer in question.options):
        return "right" if written == question.answer else "wrong"
    return shelf.marker.mark(question, written)
