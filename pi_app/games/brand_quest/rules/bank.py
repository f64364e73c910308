"""Payments, debts and bankruptcy. Cash changes only in `transfer`, which logs it."""

from dataclasses import replace

from pi_app.api.actions import IN_PLAY, When
from pi_app.api.asks import whole_number
from pi_app.api.refusal import Refused
from pi_app.api.words import N_, _
from pi_app.games.brand_quest.rules.files.layout import Prices
from pi_app.games.brand_quest.rules.news import tell
from pi_app.games.brand_quest.rules.order import step_aside
from pi_app.games.brand_quest.rules.state import MOST_MONEY, Landing, Payment, Property, State, Turn

REASONS = {
    "start": N_("Start"),
    "property": N_("Property"),
    "skill": N_("Skill"),
    "rent": N_("Rent"),
    "mortgage": N_("Mortgage"),
    "fine": N_("INPI fine"),
    "chance": N_("Chance"),
    "repairs": N_("Repairs"),
    "tax": N_("Tax"),
    "bankruptcy": N_("Bankruptcy"),
    "joining": N_("Late start"),
    "correction": N_("Correction"),
}
_KEPT = 6


HAS_BANK = IN_PLAY & When[State](
    lambda board: board.state.prices,
    N_("The table keeps the money in this match. The option bank=device changes that"),
)


def prices(state: State) -> Prices:
    assert state.prices
    return state.prices


def transfer(turn: Turn, payment: Payment) -> None:
    state = turn.state
    if not payment.amount:
        return
    if payment.payer is not None:
        state.seats[payment.payer].cash -= payment.amount
    if payment.payee is not None:
        state.seats[payment.payee].cash += payment.amount
    state.payments = [*state.payments, payment][-_KEPT:]
    state.paid += 1
    turn.log.append(dict(vars(payment)))


def spend(turn: Turn, seat: int, amount: int, why: str) -> None:
    """A payment by choice. It is refused if the agency cannot afford it."""
    agency = turn.state.seats[seat]
    if agency.cash < amount:
        message = _("That costs €{amount}, and {name} has €{cash}")
        raise Refused(message.format(amount=amount, name=agency.name, cash=agency.cash))
    transfer(turn, Payment(seat, None, amount, why))


def grant(turn: Turn, seat: int, amount: int, why: str) -> None:
    transfer(turn, Payment(None, seat, amount, why))
    turn.play("cash")


def charge(turn: Turn, debt: Payment) -> None:
    """A payment that must be made: now, after mortgaging, or with all that is left."""
    turn.state.debts.append(debt)
    settle(turn)


def return_property(turn: Turn, plot: Property) -> None:
    turn.state.seats[plot.seat].levels[plot.at] = 0
    transfer(turn, Payment(None, plot.seat, prices(turn.state).mortgages[plot.at], "mortgage"))


def settle(turn: Turn) -> None:
    """Pay each debt that can be paid, and close each agency that mortgages could not save."""
    state = turn.state
    while len(state.active) > 1:
        if debt := next((debt for debt in state.debts if _is_payable(state, debt)), None):
            state.debts.remove(debt)
            transfer(turn, debt)
            turn.play("pay")
        elif debt := next((debt for debt in state.debts if _is_hopeless(state, debt)), None):
            assert debt.payer is not None
            close(turn, debt.payer)
        else:
            return


def _is_payable(state: State, debt: Payment) -> bool:
    return debt.payer is not None and state.seats[debt.payer].cash >= debt.amount


def _is_hopeless(state: State, debt: Payment) -> bool:
    assert debt.payer is not None
    raised = sum(prices(state).mortgages[at] for at in state.bought(debt.payer))
    return state.seats[debt.payer].cash + raised < state.owed(debt.payer)


def close(turn: Turn, seat: int) -> None:
    """Bankruptcy. All the money goes to the first creditor, or else to the bank."""
    state, agency = turn.state, turn.state.seats[seat]
    creditor = next((debt.payee for debt in state.debts if debt.payer == seat), None)
    for at in state.bought(seat):
        return_property(turn, Property(seat, at))
    transfer(turn, Payment(seat, creditor, agency.cash, "bankruptcy"))
    others = (debt for debt in state.debts if debt.payer != seat)
    state.debts = [replace(debt, payee=None) if debt.payee == seat else debt for debt in others]
    if state.lab and state.lab.seat == seat:
        state.lab = None
    agency.status, agency.misses = "bankrupt", 0
    step_aside(state, seat)
    tell(turn, N_("{name} is bankrupt"), seat)
    if len(state.active) > 1:
        turn.play("lose")


def has_goal(state: State, seat: int) -> bool:
    return all(
        level >= state.goal or (state.goal == 1 and state.lab == Property(seat, at))
        for at, level in enumerate(state.seats[seat].levels)
    )


def crown(turn: Turn, seat: int) -> None:
    state = turn.state
    state.winner, state.quiz, state.debts, state.landing = seat, None, [], Landing()
    turn.play("win")
    turn.say(_("{name} wins", name=state.seats[seat].name))


def reckon(turn: Turn) -> None:
    """What follows from any action: debts that can now be paid, and either way to win."""
    state = turn.state
    if state.winner is not None:
        return
    settle(turn)
    active = state.active
    # With a last lap, nobody wins by a lucky start: the goal counts only once that lap has begun.
    complete = [s for s in active if has_goal(state, s) and not state.owed(s) and state.is_last_lap]
    winners = active if len(active) == 1 else complete
    is_settled = not (
        state.debts or state.quiz or state.landing.for_sale is not None or state.landing.has_token
    )
    winners.sort(key=lambda seat: -state.seats[seat].cash)
    if not winners and is_settled and 0 < state.last_lap < state.lap:
        winners = [max(active, key=lambda seat: (sum(state.seats[seat].levels), state.seats[seat].cash))]
        tell(turn, N_("The last lap is over, and {name} has built most"), winners[0])
    if winners:
        crown(turn, winners[0])


def pay(turn: Turn, amount: str) -> None:
    seat, euros = turn.player, whole_number(amount, _("The amount"), 1, MOST_MONEY)
    turn.enter(N_("the payment by {name}"), name=turn.state.seats[seat].name)
    turn.state.landing.note_card_done()
    pay_for_card(turn, seat, euros)


def receive(turn: Turn, amount: str) -> None:
    seat, euros = turn.player, whole_number(amount, _("The amount"), 1, MOST_MONEY)
    turn.enter(N_("the payment to {name}"), name=turn.state.seats[seat].name)
    turn.state.landing.note_card_done()
    receive_for_card(turn, seat, euros)


def pay_for_card(turn: Turn, seat: int, amount: int) -> None:
    tell(turn, N_("{name} pays €{number}"), seat, number=amount)
    charge(turn, Payment(seat, None, amount, "chance"))


def receive_for_card(turn: Turn, seat: int, amount: int) -> None:
    tell(turn, N_("{name} receives €{number}"), seat, number=amount)
    grant(turn, seat, amount, "chance")
