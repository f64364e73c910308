"""Weakest Link, as the box plays it: nobody is sent home."""

from collections.abc import Callable
from functools import partial

from pi_app.api.actions import Action, always
from pi_app.api.game import Game, Timing
from pi_app.api.words import N_
from pi_app.games.weakest_link.rules import (
    changes,
    controls,
    corrections,
    final,
    offers,
    options,
    prompts,
    recap,
    rounds,
    views,
    voting,
)
from pi_app.games.weakest_link.rules.check import check
from pi_app.games.weakest_link.rules.host import HOST
from pi_app.games.weakest_link.rules.screen import screen
from pi_app.games.weakest_link.rules.state import State, Turn


def _mark(turn: Turn, is_right: bool) -> None:
    (final.mark if turn.state.phase == "final" else rounds.mark)(turn, is_right)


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


_RUNS: dict[str, Callable[..., None]] = {
    "starter": rounds.choose_starter,
    "right": lambda turn: _mark(turn, True),
    "wrong": lambda turn: _mark(turn, False),
    "bank": rounds.bank,
    "answer": rounds.show_answer,
    "skip": rounds.skip_question,
    "mend": rounds.mend_question,
    "ban": rounds.ban_question,
    "vote": voting.vote,
    "reveal": voting.reveal,
    "token": voting.give_token,
    "next": voting.next_round,
    "final": voting.go_to_final,
    "finalist": final.pick_finalist,
    "again": final.start_afresh,
    "set": corrections.set_total,
    "add": corrections.add_player,
    "sit-out": corrections.sit_out,
    "sit-in": corrections.sit_in,
}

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
    actions=[
        Action(
            name,
            run,
            when=always,
            group=None,
            is_concurrent=name in {"vote", "reveal", "finalist", "starter"},
        )
        for name, run in _RUNS.items()
    ],
    legacy_controls=controls.controls,
    legacy_offers=offers.offers,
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
        "rounds": lambda turn, value: corrections.set_total(turn, "rounds", value),
        "sudden_death": changes.change_sudden_death,
        **{key: partial(changes.change, key) for key in changes.BY_ROUND},
    },
    dealt=lambda state: state.dealt,
    about=N_("Build the chain, bank the money, vote out the weakest"),
    ways=options.ways,
    legacy_lesson=controls.lesson,
    lamps=controls.lamps,
    facing=voting.facing,
)
