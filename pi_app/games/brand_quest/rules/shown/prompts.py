"""What to do next, in words."""

from pi_app.api.words import _
from pi_app.games.brand_quest.rules import dice, properties, quiz
from pi_app.games.brand_quest.rules.order import left_of
from pi_app.games.brand_quest.rules.state import FINE, Board, Quiz, State


def prompt(board: Board) -> str:
    state = board.state
    if state.phase == "over":
        return outcome(state)
    if state.debtor is not None:
        debtor = state.seats[state.debtor]
        short = state.owed(state.debtor) - debtor.cash
        return _("{name} is €{amount} short, and must mortgage", name=debtor.name, amount=short)
    if state.quiz:
        if board.is_on_phone:
            return _("A question for {name}", name=state.seats[state.quiz.seat].name)
        return _in_quiz(state, state.quiz, board.company.device_reads)
    return _for_roller(state) or _for_next(state)


def outcome(state: State) -> str:
    return "" if state.winner is None else _("{name} wins", name=state.seats[state.winner].name)


def _in_quiz(state: State, asked: Quiz, device_reads: bool) -> str:
    name = state.seats[asked.seat].name
    if asked.hides_answer:
        return _("{name}, say your answer aloud", name=name)
    if asked.answer_is_up:
        return _("{name}, were you right?", name=name)
    if asked.card and device_reads:
        return _("A question for {name}", name=name)
    if asked.card:
        reader = state.seats[left_of(state, asked.seat)].name
        return _("{reader} reads the card, and {name} answers", reader=reader, name=name)
    if not asked.question:
        return _("Ask {name} a question of your own, and mark it", name=name)
    return _("{name}, choose your answer. Two right answers free you", name=name)


def _for_roller(state: State) -> str | None:
    if state.roller is None:
        return None
    name, offer = state.seats[state.roller].name, properties.on_offer(state)
    if properties.token_places(state):
        return _("{name}, choose a property for the Creative Lab token", name=name)
    if offer and not properties.can_buy(state):
        words = {"name": name, "price": offer[2], "cash": state.seats[state.roller].cash}
        if properties.within_reach(state):
            return _("It costs €{price} and {name} has €{cash}. A mortgage would cover it", **words)
        return _(
            "It costs €{price} and {name} has only €{cash}. {next} is next",
            next=state.seats[state.next].name,
            **words,
        )
    if offer:
        return _("{name}, buy it for €{price}?", name=name, price=offer[2])
    if state.prices and state.landing.is_awaited:
        return (
            _("{name}, what does the card say?", name=name)
            if state.landing.has_card
            else _("{name}, where did you land?", name=name)
        )
    return None


def _for_next(state: State) -> str:
    agency = state.seats[state.next]
    if dice.can_pay_fine(state):
        return _("{name}, roll for a 1 or a 6, or pay €{fine}", name=agency.name, fine=FINE)
    if agency.status == "inpi":
        return _("{name}, a 1 or a 6 frees you", name=agency.name)
    if quiz.is_due(state):
        return _("{name}, two right answers free you", name=agency.name)
    if agency.status == "blockage":
        return _("{name}, a 6 frees you", name=agency.name)
    return (
        _("A six! {name} rolls again", name=agency.name)
        if state.sixes
        else _("{name} to roll", name=agency.name)
    )
