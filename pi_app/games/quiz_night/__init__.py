"""Quiz night: everybody answers the same question at once, and the device marks."""

from pi_app.api import MOST_SEATS, N_, Game, Timing
from pi_app.games.quiz_night.rules import opening, play, screen
from pi_app.games.quiz_night.rules.actions import ACTIONS
from pi_app.games.quiz_night.rules.host import HOST
from pi_app.games.quiz_night.rules.state import State, check, keep_answers

GAME = Game(
    id="quiz-night",
    order=50,
    title="Quiz night",
    about=N_("Everybody answers at once"),
    colour=(255, 60, 160),
    state_type=State,
    seats=range(1, MOST_SEATS + 1),
    options=opening.options,
    ways=opening.ways,
    begin=opening.begin,
    live_options={"seconds": opening.change_seconds},
    check=check,
    actions=ACTIONS,
    subject=lambda state: state.number,
    keep_on_undo=keep_answers,
    timing=Timing(
        seconds=lambda state: play.CHOICE_SECONDS,
        warnings_ms=(5000,),
        time_up=play.close,
        has_bed=True,
        is_per_question=True,
        all_have_answered=play.all_have_answered,
    ),
    narration=HOST,
    screen=screen.screen,
    seat_screen=screen.seat_screen,
    lamps=lambda quiz: quiz.state.missing if quiz.state.is_asking else quiz.state.cheered,
    facing=lambda state: state.cheered,
    winners=lambda state: state.leaders,
    report=play.report,
)
