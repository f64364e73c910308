"""Kneipenquiz: one team, the owl, races four opponents over five rounds of five minutes."""

from collections.abc import Callable, Sequence
from functools import partial

from pi_app.api.actions import Action, always
from pi_app.api.game import Game, Timing
from pi_app.api.seats import playing
from pi_app.api.words import N_
from pi_app.games.kneipenquiz.rules import controls, corrections, offers, play, tiles, views
from pi_app.games.kneipenquiz.rules.check import check
from pi_app.games.kneipenquiz.rules.host import HOST
from pi_app.games.kneipenquiz.rules.screen import screen
from pi_app.games.kneipenquiz.rules.state import QUESTIONS, State


def _spares_clock(state: State, action: str) -> bool:
    return action in ("tiles", "swap") or (
        state.phase == "round" and action in ("write", "secret", "skip", "mend", "ban")
    )


def _typed_about(state: State, command: Sequence[str]) -> str:
    place = int(command[1]) - 1 if command[0] == "write" else QUESTIONS - 1
    question = state.questions[place] if place < len(state.questions) else None
    return question.id if question else ""


_RUNS: dict[str, Callable[..., None]] = {
    "tiles": play.enter_tiles,
    "swap": play.swap,
    "write": play.write,
    "secret": play.write_secret,
    "skip": play.skip_question,
    "mend": play.mend_question,
    "ban": play.ban_question,
    "finish": play.finish,
    "right": lambda turn: play.mark(turn, True),
    "wrong": lambda turn: play.mark(turn, False),
    "remind": play.remind,
    "result": play.give_result,
    "next": play.next_round,
    "set": corrections.set_place,
    "add": corrections.add_player,
    "sit-out": corrections.sit_out,
    "sit-in": corrections.sit_in,
}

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
    actions=[
        Action(
            name,
            run,
            when=always,
            group=None,
            is_concurrent=name in {"write", "secret", "finish"},
            typed_about=_typed_about if name in ("write", "secret") else None,
        )
        for name, run in _RUNS.items()
    ],
    legacy_controls=controls.controls,
    legacy_offers=offers.offers,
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
    live_options={key: partial(play.change_option, key) for key in ("seconds", "questions")},
    dealt=lambda state: state.questions,
    about=N_("One team, five rounds, and four rivals to outrun"),
    ways=play.ways,
    legacy_lesson=controls.lesson,
    lamps=controls.lamps,
    files={"tiles": tiles.describe},
)
