"""A Chance card's bonus or penalty: what it says, and what it does."""

from pi_app.api.words import N_, _
from pi_app.games.brand_quest.rules import bank, properties, spaces
from pi_app.games.brand_quest.rules.files.cards import Effect
from pi_app.games.brand_quest.rules.news import tell
from pi_app.games.brand_quest.rules.state import Payment, Property, Turn

_WORDS = {
    "receive": N_("Receive €{number}"),
    "pay": N_("Pay €{number}"),
    "tax": N_("Pay €{number} tax"),
    "repairs": N_("Repairs: €{number} a level"),
    "destroy": N_("Lose one level"),
    "forward": N_("Forward {number}"),
    "back": N_("Back {number}"),
    "inpi": N_("Go to INPI"),
    "blockage": N_("Go to Client Blockage"),
    "lab": N_("Go to the Creative Lab"),
    "start": N_("Go to Start, unpaid"),
}


def in_words(effect: Effect) -> str:
    return _(_WORDS[effect.kind], number=effect.number)


def apply(turn: Turn, seat: int, effect: Effect) -> None:
    match effect.kind:
        case "receive":
            bank.receive_for_card(turn, seat, effect.number)
        case "pay":
            bank.pay_for_card(turn, seat, effect.number)
        case "tax":
            spaces.pay_tax(turn, seat, effect.number)
        case "repairs" | "destroy" if not turn.state.bought(seat):
            tell(turn, N_("{name} has built nothing, and is spared"), seat)
        case "repairs":
            amount = effect.number * sum(turn.state.seats[seat].levels)
            tell(turn, N_("{name} pays €{number} for repairs"), seat, number=amount)
            bank.charge(turn, Payment(seat, None, amount, "repairs"))
        case "destroy":
            properties.knock_down(turn, Property(seat, turn.state.bought(seat)[-1]))
        case "forward":
            tell(turn, N_("{name} goes forward {number}"), seat, number=effect.number)
            spaces.walk(turn, seat, effect.number, by_card=True)
        case "back":
            tell(turn, N_("{name} goes back {number}"), seat, number=effect.number)
            spaces.walk(turn, seat, -effect.number, by_card=True)
        case kind:
            spaces.send(turn, seat, kind)
