"""Rolling: sixes, and the ways out of INPI and Client Blockage."""

from pi_app.api.asks import whole_number
from pi_app.api.draws import draw
from pi_app.api.words import N_, _
from pi_app.games.brand_quest.rules import bank, spaces
from pi_app.games.brand_quest.rules.news import tell
from pi_app.games.brand_quest.rules.order import TRIES, hold, pass_turn, release
from pi_app.games.brand_quest.rules.state import FINE, SIDES, Landing, Payment, State, Turn

_SIXES_TO_BLOCKAGE = 3
_WAYS_OUT = {"inpi": (1, 6), "blockage": (6,)}


def can_skip_quiz(state: State) -> bool:
    """Before its first answer, the table may call the quiz unavailable and roll instead."""
    return bool(state.quiz and not state.quiz.card and not state.quiz.marks)


def roll(turn: Turn, pips: str | None = None) -> None:
    state = turn.state
    state.quiz = None  # See `can_skip_quiz`.
    seat, agency = state.next, state.seats[state.next]
    die = _throw(state) if pips is None else whole_number(pips, _("A roll"), 1, SIDES)
    state.roller, state.die, state.landing, state.news = seat, die, Landing(), []
    state.tally[die - 1] += 1
    turn.log.append({"roll": die, "seat": seat, "entered": pips is not None})
    turn.enter(N_("the roll by {name}"), name=agency.name)
    turn.play("roll", die)
    turn.say(_("{name} rolls a {number}", name=agency.name, number=die))
    is_moved = _roll_freely(turn, seat, die) if agency.status == "free" else _try_to_leave(turn, seat, die)
    state.move = die if is_moved else 0
    if is_moved and state.track:
        spaces.walk(turn, seat, die)
    elif is_moved:
        state.landing = Landing(lands=1, starts=1)


def _throw(state: State) -> int:
    state.thrown += 1
    return draw(state.seed, f"die/{state.thrown}", SIDES) + 1


def _roll_freely(turn: Turn, seat: int, die: int) -> bool:
    state = turn.state
    if die < SIDES:
        pass_turn(state)
        return True
    state.sixes += 1
    if state.sixes < _SIXES_TO_BLOCKAGE:
        return True
    tell(turn, N_("That is the third six"), seat)
    if state.track:
        spaces.send(turn, seat, "blockage")
    else:
        hold(turn, seat, "blockage")
    return False


def _try_to_leave(turn: Turn, seat: int, die: int) -> bool:
    agency = turn.state.seats[seat]
    where = agency.status
    pass_turn(turn.state)
    if die in _WAYS_OUT[where]:
        release(turn, seat)
        tell(turn, N_("That frees {name}"), seat)
        return True
    agency.misses += 1
    if agency.misses < TRIES[where]:
        stays = N_("{name} stays at INPI") if where == "inpi" else N_("{name} stays at Client Blockage")
        tell(turn, stays, seat)
        return False
    release(turn, seat)
    if where == "inpi":
        tell(turn, N_("A second miss: {name} pays €{number} and leaves"), seat, number=FINE)
        if turn.state.prices:
            bank.charge(turn, Payment(seat, None, FINE, "fine"))
    else:
        tell(turn, N_("After three tries, {name} is free"), seat)
    return agency.status != "bankrupt"


def can_pay_fine(state: State) -> bool:
    agency = state.seats[state.next]
    return state.phase == "turn" and agency.status == "inpi" and (not state.prices or agency.cash >= FINE)


def pay_fine(turn: Turn) -> None:
    state = turn.state
    seat = state.next
    if state.prices:
        bank.spend(turn, seat, FINE, "fine")
    release(turn, seat)
    tell(turn, N_("{name} pays the fine of €{number} and is free"), seat, number=FINE)
    state.landing.is_optional = True
    turn.enter(N_("the fine"))
