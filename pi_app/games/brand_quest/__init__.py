"""The Brand Quest: its die, and if the table wishes its bank and its board too."""

from collections.abc import Callable

from pi_app.api.actions import IN_PLAY, seat_if_any
from pi_app.api.deck import change_difficulty, change_topics
from pi_app.api.game import Game
from pi_app.api.words import N_
from pi_app.games.brand_quest.rules import bank, opening, properties
from pi_app.games.brand_quest.rules.actions import ACTIONS
from pi_app.games.brand_quest.rules.check import check
from pi_app.games.brand_quest.rules.files import cards, layout
from pi_app.games.brand_quest.rules.host import HOST
from pi_app.games.brand_quest.rules.shown import prompts, views
from pi_app.games.brand_quest.rules.shown.screen import screen
from pi_app.games.brand_quest.rules.state import FEWEST_AGENCIES, State, Turn


def _reckoned(change: Callable[[Turn, str], None]) -> Callable[[Turn, str], None]:
    """For an option whose change may decide the match."""

    def apply(turn: Turn, value: str) -> None:
        IN_PLAY.need(turn)
        change(turn, value)
        bank.reckon(turn)

    return apply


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
    actions=ACTIONS,
    after_action=bank.reckon,
    screen=screen,
    ring=views.glow,
    report=views.report,
    outcome=prompts.outcome,
    winners=lambda state: [] if state.winner is None else [state.winner],
    about=N_("Roll, buy and charge rent: build the best agency"),
    ways=opening.ways,
    lamps=lambda board: seat_if_any(properties.awaited(board.state)) + seat_if_any(board.state.winner),
    live_options={
        "quiz": opening.change_quiz,
        "questions": opening.change_questions,
        "topics": change_topics,
        "difficulty": change_difficulty,
        "goal": _reckoned(opening.change_goal),
        "laps": _reckoned(opening.change_laps),
    },
    files={"boards": layout.describe, "cards": cards.describe},
)
