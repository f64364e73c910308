"""Each agency's four properties: buying, rent, mortgages and the Creative Lab token."""

from pi_app.api.asks import quoted, whole_number
from pi_app.api.refusal import Refused
from pi_app.api.seats import find_seat
from pi_app.api.words import N_, _
from pi_app.games.brand_quest.rules import bank
from pi_app.games.brand_quest.rules.files.layout import PROPERTIES
from pi_app.games.brand_quest.rules.news import tell
from pi_app.games.brand_quest.rules.state import RENT, Payment, Property, State, Turn

SKILL = 2  # the top level


def find_property(state: State, text: str) -> Property:
    name, dot, number = text.rpartition(".")
    if not dot:
        example = state.name_of(Property(0, 1))
        raise Refused(
            _("{text} is not a property. Write one like {example}", text=quoted(text), example=example)
        )
    return Property(find_seat(state.seats, name), whole_number(number, _("A property"), 1, PROPERTIES) - 1)


def visit(turn: Turn, seat: int, plot: Property) -> None:
    state = turn.state
    if plot.seat == seat:
        state.landing.for_sale = plot.at
        tell(turn, N_("{name} lands on their own property {number}"), seat, number=plot.at + 1)
    elif plot.seat in state.active and state.seats[plot.seat].levels[plot.at]:
        tell(turn, N_("{name} pays {other} €{number} rent"), seat, plot.seat, RENT)
        bank.charge(turn, Payment(seat, plot.seat, RENT, "rent"))
    else:
        tell(turn, N_("No rent is due here"), seat)


def on_offer(state: State) -> tuple[Property, int, int] | None:
    """What the roller may buy now: the property, the level that it would reach, and the price."""
    if state.roller is None or (at := state.landing.for_sale) is None:
        return None
    level, prices = state.seats[state.roller].levels[at] + 1, bank.prices(state)
    if level > SKILL:
        return None
    return Property(state.roller, at), level, prices.skill if level == SKILL else prices.properties[at]


def within_reach(state: State) -> tuple[Property, int, int] | None:
    """What is on offer, if the roller could pay for it, if only by mortgaging something else."""
    if not (offer := on_offer(state)):
        return None
    plot, _level, price = offer
    raised = sum(bank.prices(state).mortgages[at] for at in state.bought(plot.seat) if at != plot.at)
    return offer if state.seats[plot.seat].cash + raised >= price else None


def can_buy(state: State) -> bool:
    """Whether the roller has the cash for what is on offer."""
    offer = on_offer(state)
    return bool(offer and state.seats[offer[0].seat].cash >= offer[2])


def is_rollers_move(state: State) -> bool:
    """Whether the next roll would throw away something that the roller has yet to decide or report."""
    is_unreported = bool(state.prices and state.landing.is_awaited) and state.roller != state.next
    return bool(within_reach(state) or token_places(state) or is_unreported)


def awaited(state: State) -> int | None:
    """Whom the table is waiting for."""
    if state.phase == "over":
        return None
    if state.debts:
        return state.debtor
    if state.quiz:
        return state.quiz.seat
    return state.roller if is_rollers_move(state) else state.next


def buy(turn: Turn) -> None:
    state = turn.state
    plot, level, price = _take_offer(state)
    bank.spend(turn, plot.seat, price, "skill" if level == SKILL else "property")
    state.seats[plot.seat].levels[plot.at] = level
    if state.lab == plot:
        state.lab = None
    skill, house = N_("{name} buys the skill of property {number}"), N_("{name} buys property {number}")
    tell(turn, skill if level == SKILL else house, plot.seat, number=plot.at + 1)
    if bank.has_goal(state, plot.seat) and not state.is_last_lap:
        tell(turn, N_("{name} has all four, and wins by holding them until the last lap"), plot.seat)
    turn.enter(N_("buying {property}"), property=state.name_of(plot))
    turn.play("buy")


def decline(turn: Turn) -> None:
    plot = _take_offer(turn.state)[0]
    tell(turn, N_("{name} does not buy"), plot.seat)
    turn.enter(N_("declining {property}"), property=turn.state.name_of(plot))


def _take_offer(state: State) -> tuple[Property, int, int]:
    offer, state.landing.for_sale = on_offer(state), None
    assert offer
    return offer


def mortgage(turn: Turn, property: str) -> None:
    plot = _find_bought(turn.state, property)
    bank.return_property(turn, plot)
    tell(turn, N_("{name} mortgages property {number}"), plot.seat, number=plot.at + 1)
    turn.enter(N_("mortgaging {property}"), property=turn.state.name_of(plot))
    turn.play("cash")


def destroy(turn: Turn, property: str) -> None:
    plot = _find_bought(turn.state, property)
    knock_down(turn, plot)
    turn.state.landing.note_card_done()
    turn.enter(N_("the damage to {property}"), property=turn.state.name_of(plot))


def knock_down(turn: Turn, plot: Property) -> None:
    levels = turn.state.seats[plot.seat].levels
    levels[plot.at] -= 1
    skill, house = N_("{name} loses the skill of property {number}"), N_("{name} loses property {number}")
    tell(turn, skill if levels[plot.at] else house, plot.seat, number=plot.at + 1)
    turn.play("held")


def _find_bought(state: State, text: str) -> Property:
    plot = find_property(state, text)
    if not state.seats[plot.seat].levels[plot.at]:
        raise Refused(_("{property} is not bought", property=state.name_of(plot)))
    return plot


def take_token(turn: Turn, seat: int) -> None:
    state = turn.state
    state.lab, state.landing.has_token = None, True
    tell(turn, N_("{name} takes the Creative Lab token"), seat)
    turn.play("token")


def token_places(state: State) -> list[Property]:
    """Where the roller may put the Creative Lab token now."""
    if state.roller is None or not state.landing.has_token:
        return []
    return [Property(state.roller, at) for at in state.unbought(state.roller)]


def place_token(turn: Turn, property: str) -> None:
    state, plot = turn.state, find_property(turn.state, property)
    if plot not in token_places(state):
        raise Refused(_("The token goes on one of the roller's own unbought properties"))
    state.lab, state.landing.has_token = plot, False
    tell(turn, N_("{name} puts the token on property {number}"), plot.seat, number=plot.at + 1)
    turn.enter(N_("placing the Creative Lab token"))
    turn.play("buy")
