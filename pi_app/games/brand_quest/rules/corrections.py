"""What the host can put right or declare: a total, who plays, and an end that only the table can see."""

from pi_app.api import N_, _, pick, whole_number
from pi_app.games.brand_quest.rules import bank
from pi_app.games.brand_quest.rules.order import find_active
from pi_app.games.brand_quest.rules.properties import SKILL, find_property
from pi_app.games.brand_quest.rules.state import MOST_MONEY, START_CASH, Payment, Turn

STATUSES = ("free", "inpi", "blockage")


def set_cash(turn: Turn, amount: str) -> None:
    more = whole_number(amount, _("Cash"), 0, MOST_MONEY) - turn.state.seats[turn.player].cash
    payer, payee = (None, turn.player) if more > 0 else (turn.player, None)
    bank.transfer(turn, Payment(payer, payee, abs(more), "correction"))
    _note_correction(turn)


def set_level(turn: Turn, property: str, level: str) -> None:
    state, plot = turn.state, find_property(turn.state, property)
    levels = state.seats[find_active(state, state.seats[plot.seat].name)].levels
    levels[plot.at] = whole_number(level, _("A level"), 0, SKILL)
    if state.lab == plot and levels[plot.at]:
        state.lab = None
    _note_correction(turn)


def set_status(turn: Turn, status: str) -> None:
    state, agency = turn.state, turn.state.seats[turn.player]
    agency.status, agency.misses = pick("", STATUSES).check(status, _("Status")), 0
    if turn.player == state.next and agency.status != "free":
        state.sixes = 0
    _note_correction(turn)


def set_next(turn: Turn) -> None:
    turn.state.next, turn.state.sixes = turn.player, 0
    turn.state.landing.is_optional = True
    _note_correction(turn)


def set_place(turn: Turn, space: str) -> None:
    turn.state.seats[turn.player].place = whole_number(space, _("The space"), 1, len(turn.state.track)) - 1
    _note_correction(turn)


def _note_correction(turn: Turn) -> None:
    turn.state.news = []
    turn.enter(N_("the correction"))


def pay_late_starter(turn: Turn) -> None:
    if turn.state.prices:
        bank.transfer(turn, Payment(None, turn.player, START_CASH, "joining"))


def declare_bankrupt(turn: Turn) -> None:
    bank.close(turn, turn.player)
    turn.enter(N_("the bankruptcy of {name}"), name=turn.name)


def declare_winner(turn: Turn) -> None:
    bank.crown(turn, turn.player)
    turn.enter(N_("naming the winner"))
