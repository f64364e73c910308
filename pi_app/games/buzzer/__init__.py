"""The buzzer game: the first to press answers."""

from pi_app.api import N_, TABLE_SEATS, Game, Timing, seat_if_any
from pi_app.api.deck import change_difficulty, change_topics
from pi_app.games.buzzer.rules import opening, play, race, views
from pi_app.games.buzzer.rules.actions import ACTIONS
from pi_app.games.buzzer.rules.host import HOST
from pi_app.games.buzzer.rules.screen import screen
from pi_app.games.buzzer.rules.state import FEWEST, State, check

GAME = Game(
    id="buzzer",
    order=40,
    title="Buzzer",
    about=N_("Be the first to press, then get it right"),
    colour=views.LIME,
    state_type=State,
    seats=range(FEWEST, TABLE_SEATS + 1),
    options=opening.options,
    ways=opening.ways,
    begin=opening.begin,
    check=check,
    version=2,
    timing=Timing(lambda state: race.BUZZ_SECONDS, (), play.time_up, is_per_question=True),
    after_action=play.stop_clock_if_shown,
    narration=HOST,
    actions=ACTIONS,
    lamps=play.lamps,
    screen=screen,
    ring=views.glow,
    report=views.report,
    winners=lambda state: seat_if_any(state.winner),
    live_options={
        "target": opening.change_target,
        "questions": opening.change_questions,
        "topics": change_topics,
        "difficulty": change_difficulty,
    },
)
