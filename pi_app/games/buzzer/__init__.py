"""The buzzer game: the first to press answers."""

from collections.abc import Callable

from pi_app.api import joining
from pi_app.api.actions import Action, always
from pi_app.api.game import Game
from pi_app.api.seats import TABLE_SEATS
from pi_app.api.words import N_
from pi_app.games.buzzer.rules import controls, opening, play, views
from pi_app.games.buzzer.rules.host import HOST
from pi_app.games.buzzer.rules.screen import screen
from pi_app.games.buzzer.rules.state import FEWEST, State, check

_RUNS: dict[str, Callable[..., None]] = {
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
}

GAME = Game(
    id="buzzer",
    order=40,
    title="Buzzer",
    about=N_("Be the first to press, then get it right"),
    colour=views.LIME,
    state_type=State,
    version=1,
    seats=range(FEWEST, TABLE_SEATS + 1),
    options=opening.options,
    ways=opening.ways,
    begin=opening.begin,
    check=check,
    narration=HOST,
    actions=[
        Action(
            name,
            run,
            when=always,
            group=None,
            is_concurrent=name in {"open", "buzz", "instead", "answer", "right", "wrong", "pass"},
        )
        for name, run in _RUNS.items()
    ],
    legacy_controls=controls.controls,
    legacy_offers=controls.offers,
    legacy_lesson=controls.lesson,
    lamps=controls.lamps,
    screen=screen,
    ring=views.glow,
    report=views.report,
    outcome=views.outcome,
    winners=lambda state: [] if state.winner is None else [state.winner],
    live_options={"target": opening.change_target, "questions": opening.change_questions},
    dealt=lambda state: state.dealt,
)
