"""What the buttons do in each phase."""

from pi_app.api.controls import Control
from pi_app.api.roles import choice, place
from pi_app.api.words import _
from pi_app.games.brand_quest.rules import dice, properties, quiz
from pi_app.games.brand_quest.rules.state import FINE, Board, Property, Quiz, State


def controls(board: Board) -> list[Control]:
    state = board.state
    if state.debtor is not None:
        plots = [Property(state.debtor, at) for at in state.bought(state.debtor)]
        found = one_each(state, plots, _("Mortgage that property"), "mortgage")
        return [Control("timer", _("Mortgage the first"), found[0].command), *found] if state.track else found
    if state.quiz:
        return _in_quiz(state, state.quiz)
    return _in_turn(state) if state.phase == "turn" else []


def next_step(state: State) -> Control:
    """The timer's meaning on a turn."""
    if quiz.is_due(state):
        return Control("timer", _("Start the quiz"), ("quiz",), seat=state.next)
    return Control("timer", _("Roll"), ("roll",), seat=state.next)


def way_out(state: State) -> Control:
    """The timer's meaning while a question is asked."""
    if dice.can_skip_quiz(state):
        return Control("timer", _("Roll instead"), ("roll",))
    return Control("timer", _("Give up"), ("give-up",))


def purchase(state: State) -> Control | None:
    offer = properties.on_offer(state)
    if not offer or state.seats[offer[0].seat].cash < offer[2]:
        return None
    return Control(place(0) if state.track else place(3), _("Buy for €{price}", price=offer[2]), ("buy",))


def fine(state: State) -> Control | None:
    label = _("Pay the €{amount} fine", amount=FINE)
    return Control(place(2), label, ("pay-fine",)) if dice.can_pay_fine(state) else None


def awaited(state: State) -> int | None:
    """Whom the table is waiting for."""
    if state.phase == "over":
        return None
    if state.debts:
        return state.debtor
    if state.quiz:
        return state.quiz.seat
    return state.roller if is_rollers_move(state) else state.next


def is_rollers_move(state: State) -> bool:
    """Whether the next roll would throw away something that the roller has yet to decide or report."""
    is_unreported = bool(state.prices and state.landing.is_awaited) and state.roller != state.next
    return bool(properties.within_reach(state) or properties.token_places(state) or is_unreported)


def _in_turn(state: State) -> list[Control]:
    if state.track and (plots := properties.token_places(state)):
        found = one_each(state, plots, _("Token on that property"), "lab")
        return [Control("timer", _("Token on the last"), found[-1].command), *found]
    found = [next_step(state)]
    if state.landing.lands:
        found.append(Control(place(0), _("Landed on INPI"), ("land", "inpi")))
        found.append(Control(place(1), _("Landed on Blockage"), ("land", "blockage")))
    return found + [control for control in (purchase(state), fine(state)) if control]


def _in_quiz(state: State, asked: Quiz) -> list[Control]:
    marks = [Control("right", _("Right"), ("right",)), Control("wrong", _("Wrong"), ("wrong",))]
    if asked.hides_answer:
        podiums = [Control(place(0), _("Show the answer"), ("show-answer",))]
    elif asked.options:
        places = range(len(asked.options))
        podiums = [
            Control(choice(at), _("Answer"), ("answer", str(at + 1)), seat=asked.seat) for at in places
        ]
    else:
        podiums = [Control(place(at), mark.label, mark.command) for at, mark in enumerate(marks)]
    return [way_out(state), *podiums, *marks]


def one_each(state: State, plots: list[Property], label: str, action: str) -> list[Control]:
    """Choice N stands for property N."""
    return [Control(choice(plot.at), label, (action, state.name_of(plot)), seat=plot.seat) for plot in plots]
