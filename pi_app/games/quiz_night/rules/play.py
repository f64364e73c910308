"""The course of a quiz: asking, answering, closing, and going on."""

from pi_app.api import (
    N_,
    OneQuestion,
    Question,
    Record,
    Refused,
    When,
    _,
    playing,
    tidy,
    whole_number,
)
from pi_app.api.asks import quoted
from pi_app.games.quiz_night.rules import dealing, marking
from pi_app.games.quiz_night.rules.state import Answer, Quiz, State, Turn, answers_from

CHOICE_SECONDS, TYPING_SECONDS = 20, 40
LONGEST_ANSWER = 200
MOST_POINTS = 10_000_000
_LONGEST_SHEET = 20
_MOST_TIE_BREAKS = 3
_HEAD_START_MS = 3000  # for a child with no phone to strike out choices on


def is_paused(quiz: Quiz) -> bool:
    return bool(quiz.clock and quiz.clock.state == "paused")


QUESTIONS = OneQuestion[State](
    is_open=When(lambda quiz: quiz.state.sheet and not is_paused(quiz)),
    asked=lambda quiz: range(len(quiz.state.seats)),
    shows_choices=True,
    can_skip=False,
)


def go_on(turn: Turn) -> None:
    state = turn.state
    if state.phase != "reveal":
        turn.enter(N_("the start of round {number}"), number=state.round)
        for team in state.seats:
            team.before = team.points
        _ask(turn, dealing.next_question(turn, turn.shelf))
        return
    turn.enter(N_("going on from question {number}"), number=state.number)
    right, was_answered = state.cheered, bool(state.groups or state.void)
    _put_away(turn)
    if state.sheet:
        marking.reveal(turn)
    elif state.tie_breaks:
        state.leaders = right or state.leaders
        _end(turn, can_break=was_answered)
    elif _round_goes_on(state):
        _ask(turn, dealing.next_question(turn, turn.shelf))
    elif state.upcoming or state.round < len(state.themes):
        state.phase, state.round = "standings", state.round + 1
        state.title = state.upcoming.round if state.upcoming else ""
        turn.play("standings")
    else:
        best = max(state.seats[seat].points for seat in playing(state.seats))
        state.leaders = [seat for seat in playing(state.seats) if state.seats[seat].points == best]
        _end(turn, can_break=state.rules.ties == "break")


def close(turn: Turn) -> None:
    state = turn.state
    if not state.is_asking:
        return
    turn.enter(N_("closing question {number}"), number=state.number)
    turn.stop_clock()
    is_kept_back = state.rules.reveal == "round" and not state.tie_breaks and _round_goes_on(state)
    if (
        is_kept_back
        and len(state.sheet) < _LONGEST_SHEET
        and (more := dealing.next_question(turn, turn.shelf))
    ):
        _ask(turn, more)
    else:
        state.at = 0
        marking.reveal(turn)


def void(turn: Turn) -> None:
    state, number = turn.state, turn.state.number
    state.void.append(state.at)
    marking.score(state)
    close(turn)
    turn.enter(N_("voiding question {number}"), number=number)
    turn.tell(_("Question {number} counts for nobody", number=number))


def all_have_answered(quiz: Quiz) -> bool:
    """A phone that is away is not waited for."""
    state = quiz.state
    missing = state.missing
    return state.is_asking and len(missing) < len(state.answering) and quiz.company.away.issuperset(missing)


def answer(turn: Turn, text: str) -> None:
    _give(turn, turn.player, turn.state.at, _checked(turn, turn.state.asked, text))


def pick(turn: Turn, number: str) -> None:
    """Two who share a podium are a team."""
    state, options = turn.state, turn.state.asked.options
    text = options[whole_number(number, _("The choice"), 1, len(options)) - 1]
    pairs = (pair for pair in turn.company.partners if turn.player in pair)
    partners = {seat for pair in pairs for seat in pair if seat in state.answering} - turn.company.phones
    for seat in {turn.player, *partners}:
        _give(turn, seat, state.at, text)


def change(turn: Turn, number: str, text: str) -> None:
    """An earlier answer of a round that has not been gone through."""
    state = turn.state
    place = whole_number(number, _("The question"), state.first, state.number) - state.first
    _give(turn, turn.player, place, _checked(turn, state.sheet[place], text))


def joker(turn: Turn) -> None:
    turn.state.seats[turn.player].joker = turn.state.round
    turn.enter(N_("the joker of {name}"), name=turn.name)
    turn.play("bank")
    turn.tell(_("{name} plays the joker", name=turn.name))


def set_points(turn: Turn, points: str) -> None:
    turn.state.seats[turn.player].points = whole_number(points, N_("points"), 0, MOST_POINTS)
    turn.enter(N_("the correction"))


def report(quiz: Quiz) -> list[Record]:
    """A row for each answer."""
    return [
        {
            "round": record["round"],
            "question": record["question"],
            "player": quiz.state.seats[seat].name,
            "answer": text,
            "verdict": verdict,
            "points": gain,
        }
        for record in quiz.records
        for seat, text, verdict, gain in record.get("answers", ())
    ]


def _ask(turn: Turn, question: Question | None) -> None:
    state = turn.state
    if not question:
        raise Refused(_("The pack {pack} has no questions for this game", pack=state.deck.pack))
    state.phase, state.at = "tie-break" if state.tie_breaks else "question", len(state.sheet)
    state.sheet.append(question)
    usual = question.seconds or (CHOICE_SECONDS if question.options else TYPING_SECONDS)
    if seconds := usual if state.rules.seconds is None else state.rules.seconds:
        turn.start_clock(seconds, cue="")
    turn.play("card")


def _round_goes_on(state: State) -> bool:
    """In a host's quiz, a question that names no round stays in the one before it."""
    if state.themes:
        return state.number < state.round * state.rules.length
    return bool(state.upcoming and state.upcoming.round in ("", state.title))


def _put_away(turn: Turn) -> None:
    """The revealed question goes into the log, and with the last one the sheet is emptied."""
    state = turn.state
    answers = [
        [seat, state.given(seat), group.verdict, state.seats[seat].gain]
        for group in state.groups
        for seat in group.seats
    ]
    turn.log.append({"round": state.round, "question": state.number, "answers": sorted(answers)})
    state.marked, state.groups, state.at = state.asked, [], state.at + 1
    if state.at == len(state.sheet):
        state.first, state.sheet, state.void, state.at = state.first + state.at, [], [], 0
    for team in state.seats:
        team.gain, team.answers = 0, answers_from(team, state.first)


def _end(turn: Turn, can_break: bool) -> None:
    state = turn.state
    is_level = can_break and len(state.answering) > 1 and state.tie_breaks < _MOST_TIE_BREAKS
    if is_level and (question := dealing.tie_break(turn, turn.shelf)):
        state.tie_breaks += 1
        _ask(turn, question)
    else:
        state.phase, state.leaders = "over", state.answering or state.leaders
        turn.play("win")


def _checked(turn: Turn, question: Question, typed: str) -> str:
    if len(typed.strip()) > LONGEST_ANSWER:
        raise Refused(_("An answer can have {limit} characters at most", limit=LONGEST_ANSWER))
    if not (text := tidy(typed)):
        raise Refused(_("An answer cannot be empty"))
    if not question.options:
        return text
    for spelling in (tidy, str.casefold, lambda text: turn.shelf.marker.sameness(question, text)):
        if len(meant := [option for option in question.options if spelling(option) == spelling(text)]) == 1:
            return meant[0]
    raise Refused(_("{text} is not one of the choices", text=quoted(text)))


def _give(turn: Turn, seat: int, place: int, text: str) -> None:
    """It is no entry, so undo passes over it."""
    state = turn.state
    if state.given(seat, place) != text:
        state.seats[seat].answers[state.key(place)] = Answer(text, _worth(turn, seat, place))
    if seat == turn.player:
        turn.play("lock-in")


def _worth(turn: Turn, seat: int, place: int) -> int:
    clock, company = turn.clock, turn.company
    if turn.state.rules.scoring != "speed":
        return 1
    if not (clock and clock.is_in_play):
        return 1000
    left_ms = clock.remaining_ms(turn.at_ms) + _HEAD_START_MS * (seat in company.children - company.phones)
    return 500 + round(500 * min(1, left_ms / clock.total_ms)) * (place == turn.state.at)
