"""Arriving on a space: as the table reports it from the box's board, or by walking the device's."""

from pi_app.api.draws import shuffled
from pi_app.api.refusal import Refused
from pi_app.api.shelf import Question
from pi_app.api.words import N_, _
from pi_app.games.brand_quest.rules import bank, properties
from pi_app.games.brand_quest.rules.files.layout import Space
from pi_app.games.brand_quest.rules.news import tell
from pi_app.games.brand_quest.rules.order import hold, left_of
from pi_app.games.brand_quest.rules.state import SALARY, Payment, Property, Quiz, Turn

_NAMED = ("inpi", "blockage", "lab", "chance", "free")


def pass_start(turn: Turn) -> None:
    state, seat = turn.state, turn.player
    state.landing.starts -= 1
    _collect(turn, seat)
    turn.enter(N_("passing Start"))


def land(turn: Turn, space: str) -> None:
    state, seat = turn.state, turn.player
    state.landing.lands -= 1
    turn.enter(N_("where {name} landed"), name=state.seats[seat].name)
    kind = space.strip().casefold()
    if kind == "lab" or "." in kind:
        bank.HAS_BANK.need(turn)
    if kind in _NAMED:
        _arrive(turn, seat, Space(kind))
    elif "." in space:
        properties.visit(turn, seat, properties.find_property(state, space))
    else:
        raise Refused(_("Give it as: {usage}", usage="land inpi|blockage|lab|chance|free|NAME.N"))


def walk(turn: Turn, seat: int, steps: int, by_card: bool = False) -> None:
    """Start pays whoever passes it going forward, or lands on it by a roll."""
    agency, track = turn.state.seats[seat], turn.state.track
    laps, agency.place = divmod(agency.place + steps, len(track))
    agency.laps += laps
    if laps > 0 and (agency.place or not by_card):
        _collect(turn, seat)
    _arrive(turn, seat, track[agency.place])


def send(turn: Turn, seat: int, kind: str) -> None:
    """Straight to the next space of that kind, with nothing from Start."""
    agency, track = turn.state.seats[seat], turn.state.track
    ahead = range(agency.place, agency.place + len(track))
    laps, agency.place = divmod(next(at for at in ahead if track[at % len(track)].kind == kind), len(track))
    agency.laps += laps
    _arrive(turn, seat, track[agency.place])


def pay_tax(turn: Turn, seat: int, amount: int) -> None:
    tell(turn, N_("{name} pays €{number} tax"), seat, number=amount)
    bank.charge(turn, Payment(seat, None, amount, "tax"))


def _collect(turn: Turn, seat: int) -> None:
    tell(turn, N_("{name} collects €{number} at Start"), seat, number=SALARY)
    if turn.state.prices:
        bank.grant(turn, seat, SALARY, "start")


def _arrive(turn: Turn, seat: int, space: Space) -> None:
    match space.kind:
        case "inpi" | "blockage":
            hold(turn, seat, space.kind)
        case "lab":
            properties.take_token(turn, seat)
        case "chance":
            _draw_card(turn, seat)
        case "tax":
            pay_tax(turn, seat, space.number)
        case "property":
            properties.visit(turn, seat, Property(space.seat, space.number - 1))


def _draw_card(turn: Turn, seat: int) -> None:
    state = turn.state
    tell(turn, N_("{other} reads a Chance card to {name}"), seat, left_of(state, seat))
    turn.play("card")
    if not state.track:
        # The box's card may move the piece again.
        state.landing.lands += 1
        state.landing.starts += 1
        state.landing.has_card, state.landing.is_optional = True, False
        return
    card = state.cards.pop(0)
    state.cards.append(card)
    options = shuffled(state.seed, f"card/{sum(state.tally)}", [card.answer, *card.decoys])
    question = Question("", "", card.question, card.answer, options)
    if state.deck and seat in state.deck.children:
        question = state.deck.deal(turn.shelf, "choice", seat) or question
    state.quiz = Quiz(seat, question, card)
