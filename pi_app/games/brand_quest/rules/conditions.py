"""When each of the actions is allowed or shown, and whose it is."""

from pi_app.api import IN_PLAY, N_, When, _, seat_if_any
from pi_app.games.brand_quest.rules import dice, properties, quiz
from pi_app.games.brand_quest.rules.bank import HAS_BANK
from pi_app.games.brand_quest.rules.order import NO_DEBT, PLAIN_TURN, quiz_comes_first
from pi_app.games.brand_quest.rules.state import Board, State


def next_player(board: Board) -> list[int]:
    return [board.state.next]


def roller(board: Board) -> list[int]:
    return seat_if_any(board.state.roller)


def active(board: Board) -> list[int]:
    """The last roller comes first, as the likeliest to be meant."""
    state = board.state
    likely = state.roller if state.roller in state.active else state.next
    return sorted(state.active, key=lambda seat: seat != likely)


def next_by_phone(board: Board) -> list[int]:
    """A roll throws away what the last roller has left open, so nobody else's phone may make it."""
    state = board.state
    return [] if properties.is_rollers_move(state) and state.roller != state.next else [state.next]


def reporter_by_phone(board: Board) -> list[int]:
    return roller(board) if board.state.prices and not board.state.debts else []


def places_token(board: Board) -> bool:
    return PLAIN_TURN(board) and bool(properties.token_places(board.state))


def places_token_on_tv(board: Board) -> bool:
    return bool(board.state.track) and places_token(board)


def decides_purchase(board: Board) -> bool:
    return PLAIN_TURN(board) and bool(properties.within_reach(board.state))


def lacks_cash(board: Board) -> bool:
    """Whether the roller could buy what is on offer, but only after a mortgage."""
    return decides_purchase(board) and not properties.can_buy(board.state)


def has_choice_open(board: Board) -> bool:
    return places_token(board) or decides_purchase(board)


def must_report(board: Board) -> bool:
    """Whether the device keeps the bank, and has not been told where the roller landed."""
    state = board.state
    return (
        PLAIN_TURN(board) and bool(state.prices and state.landing.is_awaited) and not has_choice_open(board)
    )


def roller_is_done(board: Board) -> bool:
    return PLAIN_TURN(board) and not (has_choice_open(board) or must_report(board))


def may_add_to_roll(board: Board) -> bool:
    """On the box's board, the roller may still report something while the next player rolls."""
    state = board.state
    is_paying_fine = state.roller == state.next and dice.can_pay_fine(state)
    return roller_is_done(board) and state.roller in state.active and not (state.track or is_paying_fine)


def _next_is_not_at_inpi(board: Board) -> str:
    return _("{name} rolls next, and is not at INPI", name=board.state.seats[board.state.next].name)


def _next_is_not_blocked(board: Board) -> str:
    return _(
        "{name} rolls next, and is not at Client Blockage", name=board.state.seats[board.state.next].name
    )


def _why_no_offer(board: Board) -> str:
    if board.state.landing.for_sale is not None:
        return _("That property already has its skill")
    return _("An agency buys only its own properties, once each time it lands on one")


_ON_CARDBOARD = (
    IN_PLAY
    & When[State](lambda board: not board.state.track, N_("The device moves the pieces on this board"))
    & When[State](roller, N_("Nobody has rolled yet"))
)

CAN_ROLL = NO_DEBT & When[State](
    lambda board: not board.state.quiz or dice.can_skip_quiz(board.state), quiz_comes_first
)
CAN_OPEN_QUIZ = (
    PLAIN_TURN
    & When[State](lambda board: board.state.deck, N_("The quiz is off in this match: roll for a six"))
    & When[State](lambda board: quiz.is_due(board.state), _next_is_not_blocked)
)
AT_INPI = PLAIN_TURN & When[State](
    lambda board: board.state.seats[board.state.next].status == "inpi", _next_is_not_at_inpi
)
CAN_PASS_START = _ON_CARDBOARD & When[State](
    lambda board: board.state.landing.starts, N_("Start is passed once for each roll that moves")
)
CAN_LAND = (
    _ON_CARDBOARD
    & NO_DEBT
    & When[State](lambda board: board.state.landing.lands, N_("A piece lands once for each roll that moves"))
)
HAS_OFFER = HAS_BANK & NO_DEBT & When[State](lambda board: properties.on_offer(board.state), _why_no_offer)
HAS_TOKEN = (
    HAS_BANK
    & NO_DEBT
    & When[State](
        lambda board: board.state.landing.has_token,
        N_("The token is placed once, after landing on the Creative Lab"),
    )
)
HAS_OPTIONS = quiz.ROUND.is_open & When[State](
    lambda board: board.state.quiz and board.state.quiz.options,
    N_("There are no options: mark it right or wrong"),
)
IN_DEBT = When[State](lambda board: board.state.debts)
PAPER_BANK = IN_PLAY & When[State](
    lambda board: not board.state.prices, N_("The device keeps the bank, and sees for itself who wins")
)
BOARD_ON_TV = IN_PLAY & When[State](
    lambda board: board.state.track, N_("The pieces are on the table: move them there")
)
