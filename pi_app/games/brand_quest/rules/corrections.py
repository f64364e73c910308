"""What the host can put right or declare: a total, who plays, and an end that only the table can see."""

from collections.abc import Callable

from pi_app.api import joining
from pi_app.api.asks import pick, whole_number
from pi_app.api.refusal import Refused
from pi_app.api.words import N_, _
from pi_app.games.brand_quest.rules import bank
from pi_app.games.brand_quest.rules.files.layout import AGENCIES
from pi_app.games.brand_quest.rules.order import find_active, need_no_debt, need_plain_turn, step_aside
from pi_app.games.brand_quest.rules.properties import SKILL, find_property
from pi_app.games.brand_quest.rules.state import (
    FEWEST_AGENCIES,
    MOST_MONEY,
    START_CASH,
    Agency,
    Payment,
    Turn,
)

STATUSES = ("free", "inpi", "blockage")


def set_total(turn: Turn, total: str, *values: str) -> None:
    total = pick("", _SETTERS).check(total, "set")
    setter, usage = _SETTERS[total]
    if len(values) != len(usage.split()):
        whole = f"set {total} {usage}"
        raise Refused(_("Give it as: {usage}", usage=whole))
    setter(turn, *values)
    turn.state.news = []
    turn.enter(N_("the correction"))


def _set_cash(turn: Turn, name: str, amount: str) -> None:
    bank.prices(turn.state)
    seat = find_active(turn.state, name)
    more = whole_number(amount, _("Cash"), 0, MOST_MONEY) - turn.state.seats[seat].cash
    payer, payee = (None, seat) if more > 0 else (seat, None)
    bank.transfer(turn, Payment(payer, payee, abs(more), "correction"))


def _set_level(turn: Turn, property: str, level: str) -> None:
    state, plot = turn.state, find_property(turn.state, property)
    levels = state.seats[find_active(state, state.seats[plot.seat].name)].levels
    levels[plot.at] = whole_number(level, _("A level"), 0, SKILL)
    if state.lab == plot and levels[plot.at]:
        state.lab = None


def _set_status(turn: Turn, name: str, status: str) -> None:
    state, seat = turn.state, find_active(turn.state, name)
    need_plain_turn(state)
    state.seats[seat].status, state.seats[seat].misses = pick("", STATUSES).check(status, _("Status")), 0
    if seat == state.next and state.seats[seat].status != "free":
        state.sixes = 0


def _set_next(turn: Turn, name: str) -> None:
    need_plain_turn(turn.state)
    turn.state.next, turn.state.sixes = find_active(turn.state, name), 0
    turn.state.landing.is_optional = True


def _set_place(turn: Turn, name: str, space: str) -> None:
    state = turn.state
    if not state.track:
        raise Refused(_("The pieces are on the table: move them there"))
    state.seats[find_active(state, name)].place = whole_number(space, _("The space"), 1, len(state.track)) - 1


_SETTERS: dict[str, tuple[Callable[..., None], str]] = {
    "cash": (_set_cash, "NAME AMOUNT"),
    "level": (_set_level, "NAME.N LEVEL"),
    "status": (_set_status, "NAME STATUS"),
    "next": (_set_next, "NAME"),
    "place": (_set_place, "NAME SPACE"),
}


def add_player(turn: Turn, name: str) -> None:
    joining.add(turn, name, Agency, AGENCIES)
    if turn.state.prices:
        bank.transfer(turn, Payment(None, len(turn.state.seats) - 1, START_CASH, "joining"))


def sit_out(turn: Turn, name: str) -> None:
    state = turn.state
    need_no_debt(state)
    seat = joining.sit_out(turn, name, FEWEST_AGENCIES)
    if len(state.active) < FEWEST_AGENCIES:
        raise Refused(_("Too few would be left to play"))
    step_aside(state, seat)


def declare_bankrupt(turn: Turn, name: str) -> None:
    seat = find_active(turn.state, name)
    bank.close(turn, seat)
    turn.enter(N_("the bankruptcy of {name}"), name=turn.state.seats[seat].name)


def declare_winner(turn: Turn, name: str) -> None:
    if turn.state.prices:
        raise Refused(_("The device keeps the bank, and sees for itself who wins"))
    bank.crown(turn, find_active(turn.state, name))
    turn.enter(N_("naming the winner"))
