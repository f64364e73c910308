"""The Brand Quest: its die, and if the table wishes its bank and its board too."""

from collections.abc import Callable
from functools import wraps

from pi_app.api import joining
from pi_app.api.actions import Action, always
from pi_app.api.game import Game
from pi_app.api.refusal import Refused
from pi_app.api.words import N_, _
from pi_app.games.brand_quest.rules import bank, corrections, dice, opening, properties, quiz, spaces
from pi_app.games.brand_quest.rules.check import check
from pi_app.games.brand_quest.rules.files import cards, layout
from pi_app.games.brand_quest.rules.host import HOST
from pi_app.games.brand_quest.rules.shown import offers, own, prompts, views
from pi_app.games.brand_quest.rules.shown.screen import screen
from pi_app.games.brand_quest.rules.state import FEWEST_AGENCIES, State, Turn


def _reckoned(action: Callable[..., None]) -> Callable[..., None]:
    """Nothing is done once the game is over, and anything may settle a debt or win it."""

    @wraps(action)
    def act(turn: Turn, *words: str) -> None:
        if turn.state.phase == "over":
            raise Refused(_("The game is over"))
        action(turn, *words)
        bank.reckon(turn)

    return act


_ACTIONS: dict[str, Callable[..., None]] = {
    "roll": dice.roll,
    "pay-fine": dice.pay_fine,
    "pass-start": spaces.pass_start,
    "land": spaces.land,
    "quiz": quiz.open_quiz,
    "answer": quiz.answer,
    "show-answer": quiz.show_answer,
    "right": lambda turn: quiz.mark(turn, True),
    "wrong": lambda turn: quiz.mark(turn, False),
    "give-up": quiz.give_up,
    "mend": quiz.mend_question,
    "ban": quiz.ban_question,
    "buy": properties.buy,
    "decline": properties.decline,
    "mortgage": properties.mortgage,
    "destroy": properties.destroy,
    "lab": properties.place_token,
    "pay": bank.pay,
    "receive": bank.receive,
    "bankrupt": corrections.declare_bankrupt,
    "winner": corrections.declare_winner,
    "set": corrections.set_total,
    "add": corrections.add_player,
    "sit-out": corrections.sit_out,
    "sit-in": joining.sit_in,
}

_RUNS: dict[str, Callable[..., None]] = {name: _reckoned(action) for name, action in _ACTIONS.items()}

GAME = Game(
    id="brand-quest",
    order=30,
    is_boxed=True,
    title="The Brand Quest",
    colour=views.PINK,
    state_type=State,
    check=check,
    narration=HOST,
    version=2,
    seats=range(FEWEST_AGENCIES, layout.AGENCIES + 1),
    options=opening.options,
    begin=opening.begin,
    actions=[Action(name, run, when=always, group=None) for name, run in _RUNS.items()],
    legacy_controls=own.controls,
    legacy_offers=offers.offers,
    screen=screen,
    ring=views.glow,
    report=views.report,
    outcome=prompts.outcome,
    winners=lambda state: [] if state.winner is None else [state.winner],
    about=N_("Roll, buy and charge rent: build the best agency"),
    ways=opening.ways,
    legacy_lesson=own.lesson,
    lamps=own.lamps,
    live_options={
        "quiz": opening.change_quiz,
        "questions": opening.change_questions,
        "goal": _reckoned(opening.change_goal),
        "laps": _reckoned(opening.change_laps),
    },
    dealt=lambda state: state.dealt,
    files={"boards": layout.describe, "cards": cards.describe},
)
