"""The buzzer game: the first to press answers."""

from pi_app.api import joining
from pi_app.api.game import Game
from pi_app.api.seats import MOST_SEATS
from pi_app.api.words import N_
from pi_app.games.buzzer.rules import controls, opening, play, views
from pi_app.games.buzzer.rules.host import HOST
from pi_app.games.buzzer.rules.state import FEWEST, State, check

BUZZER = Game(
    id="buzzer",
    package=__name__,
    title="Buzzer",
    about=N_("Be the first to press, then get it right"),
    colour=views.LIME,
    state_type=State,
    version=1,
    seats=range(FEWEST, MOST_SEATS + 1),
    options=opening.options,
    ways=opening.ways,
    begin=opening.begin,
    check=check,
    host=HOST,
    actions={
        "open": play.open_question,
        "buzz": play.buzz,
        "instead": play.instead,
        "answer": play.show_answer,
        "right": lambda turn: play.mark(turn, True),
        "wrong": lambda turn: play.mark(turn, False),
        "pass": play.give_up,
        "skip": play.skip_question,
        "mend": play.mend_question,
        "ban": play.ban_question,
        "set": opening.set_points,
        "add": opening.add_player,
        "sit-out": opening.sit_out,
        "sit-in": joining.sit_in,
    },
    controls=controls.controls,
    offers=controls.offers,
    lesson=controls.lesson,
    lamps=controls.lamps,
    board=views.board_view,
    prompt=views.prompt,
    glow=views.glow,
    report=views.report,
    outcome=views.outcome,
    winners=lambda state: [] if state.winner is None else [state.winner],
    # Somebody else's late press must not make a mark stale.
    concurrent=frozenset({"open", "buzz", "instead", "answer", "right", "wrong", "pass"}),
    live_options={"target": opening.change_target, "questions": opening.change_questions},
    dealt=lambda state: state.dealt,
    is_in_timers_round=False,
)
