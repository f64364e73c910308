"""The options, and the first state of a match."""

from collections.abc import Callable
from typing import TypeVar

from pi_app.api.asks import Ask, number, pick, whole_number
from pi_app.api.deck import Deck, change_pack, question_options
from pi_app.api.draws import shuffled
from pi_app.api.game import Setup
from pi_app.api.refusal import Refused
from pi_app.api.shelf import Shelf
from pi_app.api.ways import Party, Way
from pi_app.api.words import N_, _
from pi_app.games.brand_quest.rules.files.cards import read_cards
from pi_app.games.brand_quest.rules.files.layout import read_layout
from pi_app.games.brand_quest.rules.state import START_CASH, Agency, State, Turn

CARDBOARD = "cardboard"
HOUSE = "house"
PACK = "branding"
# By the number of agencies, for a match of 20 to 45 minutes on the house board.
LAPS = {2: 7, 3: 5, 4: 4}
_MOST_LAPS = 20

T = TypeVar("T")


def options(shelf: Shelf) -> dict[str, Ask]:
    boards = [(name, _("The house board") if name == HOUSE else name) for name in shelf.names("boards")]
    return {
        N_("quiz"): pick(_("Client Blockage"), [("on", _("Quiz")), ("off", _("Roll a six"))]),
        **question_options(shelf, (PACK, _("About brands"))),
        N_("answers"): pick(
            _("Answers"), [("spoken", _("Aloud, or a podium for each")), ("choices", _("Choices"))]
        ),
        N_("bank"): pick(_("Bank"), [("paper", _("The box's banknotes")), ("device", _("The device"))]),
        N_("goal"): pick(_("Goal"), [("1", _("Four properties")), ("2", _("Four skills"))]),
        N_("board"): pick(_("Board"), [(CARDBOARD, _("The box's, on the table")), *boards]),
        N_("laps"): number(_("Laps on the TV's board, or 0 for no limit"), 0, _MOST_LAPS, 0),
    }


def begin(setup: Setup) -> State:
    chosen, shelf, board = setup.options, setup.shelf, setup.options["board"]
    deck = Deck.opened(chosen["questions"], setup) if chosen["quiz"] == "on" else None
    state = State([Agency(name) for name in setup.players], setup.seed, deck, None, int(chosen["goal"]))
    state.pack = chosen["questions"]
    state.answers = "choices" if chosen["answers"] == "choices" else "spoken"
    if board == CARDBOARD and chosen["bank"] == "paper":
        return state
    layout = _read(shelf, "boards", HOUSE if board == CARDBOARD else board, read_layout)
    state.prices = layout.prices
    for agency in state.seats:
        agency.cash = START_CASH
    if board != CARDBOARD:
        cards = _read(shelf, "cards", board if board in shelf.names("cards") else HOUSE, read_cards)
        state.track, state.cards = layout.track, shuffled(setup.seed, "cards", cards)
        state.is_house_board, state.last_lap = board == HOUSE, int(chosen["laps"])
    return state


def change_quiz(turn: Turn, value: str) -> None:
    state = turn.state
    state.pack = state.deck.pack if state.deck else state.pack or PACK
    state.deck = change_pack(turn, state.deck, state.pack) if value == "on" else None


def change_questions(turn: Turn, pack: str) -> None:
    state = turn.state
    state.pack, state.deck = pack, state.deck and change_pack(turn, state.deck, pack)


def change_goal(turn: Turn, goal: str) -> None:
    turn.state.goal = int(goal)


def change_laps(turn: Turn, laps: str) -> None:
    """Only the TV's board counts laps. A limit that has been passed would end the match at once."""
    state = turn.state
    if state.track:
        state.last_lap = int(laps) and whole_number(laps, "laps", min(state.lap, _MOST_LAPS), _MOST_LAPS)


def ways(party: Party) -> list[Way]:
    on_tv = {"board": HOUSE, "answers": "choices"}
    return [
        Way("box", 45, _("The box's board, cards and banknotes"), {"answers": "choices"}),
        Way(
            "no-box",
            30,
            _("The TV is the board and the bank"),
            on_tv | {"laps": str(LAPS[party.players])},
        ),
        Way(
            "quick",
            15,
            _("On the TV, over just a few laps"),
            on_tv | {"laps": "2" if party.players > 3 else "3"},
        ),
    ]


def _read(shelf: Shelf, folder: str, name: str, reader: Callable[[str], T]) -> T:
    try:
        return reader(shelf.text(folder, name))
    except Refused as refusal:
        raise Refused(f"{folder}/{name}: {refusal}") from None
