"""Weakest Link, by the box's rules, where nobody is sent home, or by the show's."""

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
    show,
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
        "call",
        "pick",
        "starter",
        "skip",
        "mend",
        "ban",
    )


def _subject(state: State) -> object:
    """A late tap must not answer the next question, nor the second tap of a call this one."""
    if not (state.question and state.is_picked):
        return None
    return (state.question.place, state.is_called, voting.is_counting(state))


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
    after_action=show.follow_players,
    subject=_subject,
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
