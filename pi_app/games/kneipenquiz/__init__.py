"""Kneipenquiz: one team, the owl, races four opponents over five rounds of five minutes."""

from functools import partial

from pi_app.api.deck import change_difficulty, change_topics
from pi_app.api.game import Game, Timing
from pi_app.api.seats import playing
from pi_app.api.words import N_
from pi_app.games.kneipenquiz.rules import play, tiles, verdicts, views
from pi_app.games.kneipenquiz.rules.actions import ACTIONS
from pi_app.games.kneipenquiz.rules.check import check
from pi_app.games.kneipenquiz.rules.host import HOST
from pi_app.games.kneipenquiz.rules.screen import screen
from pi_app.games.kneipenquiz.rules.state import State


def _spares_clock(state: State, action: str) -> bool:
    return action in ("tiles", "swap") or (
        state.phase == "round" and action in ("write", "secret", "revise", "skip", "mend", "ban")
    )


GAME = Game(
    id="kneipenquiz",
    order=20,
    is_boxed=True,
    title="Kneipenquiz",
    colour=views.AMBER,
    state_type=State,
    check=check,
    narration=HOST,
    version=2,
    seats=range(1, 9),
    options=play.options,
    begin=play.begin,
    actions=ACTIONS,
    after_action=verdicts.judge,
    screen=screen,
    ring=views.glow,
    report=views.report,
    outcome=play.outcome,
    timing=Timing(
        seconds=lambda state: state.seconds,
        warnings_ms=(60_000, 10_000),
        time_up=play.time_up,
        restart=play.restart,
        spares_clock=_spares_clock,
    ),
    winners=lambda state: playing(state.seats) if state.result == "won" else [],
    feats=views.feats,
    live_options={
        **{key: partial(play.change_option, key) for key in ("seconds", "questions")},
        "topics": change_topics,
        "difficulty": change_difficulty,
    },
    about=N_("One team, five rounds, and four rivals to outrun"),
    ways=play.ways,
    lamps=play.lamps,
    files={"tiles": tiles.describe},
)
