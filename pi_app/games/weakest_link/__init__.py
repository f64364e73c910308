"""Weakest Link, as the box plays it: nobody is sent home."""

from functools import partial

from pi_app.api.deck import change_topics
from pi_app.api.game import Game, Timing
from pi_app.api.words import N_
from pi_app.games.weakest_link.rules import (
    changes,
    corrections,
    options,
    prompts,
    recap,
    rounds,
    views,
    voting,
)
from pi_app.games.weakest_link.rules.actions import ACTIONS
from pi_app.games.weakest_link.rules.check import check
from pi_app.games.weakest_link.rules.host import HOST
from pi_app.games.weakest_link.rules.screen import screen
from pi_app.games.weakest_link.rules.state import State


def _spares_clock(state: State, action: str) -> bool:
    return state.phase in ("round", "final") and action in (
        "right",
        "wrong",
        "bank",
        "starter",
        "skip",
        "mend",
        "ban",
    )


GAME = Game(
    id="weakest-link",
    order=10,
    is_boxed=True,
    title="Weakest Link",
    colour=views.BLUE,
    state_type=State,
    check=check,
    narration=HOST,
    version=2,
    seats=range(2, 9),
    options=options.options,
    begin=options.begin,
    actions=ACTIONS,
    screen=screen,
    ring=views.glow,
    report=recap.report,
    outcome=prompts.outcome,
    timing=Timing(
        seconds=lambda state: state.seconds,
        warnings_ms=(10_000,),
        time_up=rounds.time_up,
        restart=rounds.restart,
        spares_clock=_spares_clock,
        has_bed=True,
    ),
    winners=lambda state: [] if state.winner is None else [state.winner],
    feats=recap.feats,
    live_options={
        "rounds": corrections.change_rounds,
        "topics": change_topics,
        "sudden_death": changes.change_sudden_death,
        **{key: partial(changes.change, key) for key in changes.BY_ROUND},
    },
    about=N_("Build the chain, bank the money, blame the weakest"),
    ways=options.ways,
    lamps=voting.lamps,
    facing=voting.facing,
)
