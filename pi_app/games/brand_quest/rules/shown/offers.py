"""What the menu and the phones can do. The likely next moves are filled in, so that each is one tap."""

from dataclasses import replace

from pi_app.api import errata, joining
from pi_app.api.asks import Ask, number, pick
from pi_app.api.controls import Offer, as_offers
from pi_app.api.viewer import Viewer
from pi_app.api.words import _
from pi_app.games.brand_quest.rules import bank, properties
from pi_app.games.brand_quest.rules.corrections import STATUSES
from pi_app.games.brand_quest.rules.dice import can_skip_quiz
from pi_app.games.brand_quest.rules.files.layout import AGENCIES, NOTE, PROPERTIES
from pi_app.games.brand_quest.rules.shown import controls
from pi_app.games.brand_quest.rules.state import (
    FEWEST_AGENCIES,
    MOST_MONEY,
    SALARY,
    SIDES,
    Board,
    Property,
    State,
)


def offers(board: Board, viewer: Viewer) -> list[Offer]:
    state = board.state
    if state.phase == "over":
        return []
    if not viewer.host:
        return (
            _moves(state, viewer.seat) + _mortgages(state, [viewer.seat]) if viewer.seat is not None else []
        )
    # The roller's business comes before the next player's.
    seats = sorted(state.active, key=lambda seat: seat != state.roller)
    moves = [_for(state, seat, offer) for seat in seats for offer in _moves(state, seat, for_host=True)]
    hosting = _hosting(state) + _errata(state) + _corrections(state)
    return moves + _reports(state) + _mortgages(state, seats) + hosting


def _errata(state: State) -> list[Offer]:
    shown = state.quiz.question if state.quiz and state.quiz.answer_is_up else None
    return [
        *errata.offers(shown, _("Correct this question")),
        *errata.offers(state.marked, _("Correct the last question")),
        *errata.ban_offers({_("The last question"): state.marked}),
    ]


def _play(label: str, *command: str) -> Offer:
    return Offer(label, command, group="play")


def _for(state: State, seat: int, offer: Offer) -> Offer:
    """The host has several players' buttons side by side, so each names its player."""
    is_an_answer = offer.command[0] in ("answer", "mortgage")
    return offer if is_an_answer else replace(offer, label=f"{state.seats[seat].name}: {offer.label}")


def _moves(state: State, seat: int, for_host: bool = False) -> list[Offer]:
    """What the game is waiting for from that seat."""
    if state.debts:
        plots = [Property(seat, at) for at in state.bought(seat) if state.owed(seat)]
        return [_play(_mortgage_label(state, plot), "mortgage", state.name_of(plot)) for plot in plots]
    if state.quiz:
        answers = [_play(text, "answer", str(at)) for at, text in enumerate(state.quiz.options, 1)]
        if state.quiz.hides_answer:
            answers = [_play(_("Show the answer"), "show-answer")]
        elif state.quiz.answer_is_up and not for_host:
            answers = [_play(_("Right"), "right"), _play(_("Wrong"), "wrong")]
        return answers + as_offers([controls.way_out(state)]) if seat == state.quiz.seat else []
    found = []
    if seat == state.roller:
        found += _deciding(state, seat) + (_reports(state) if state.prices and not for_host else [])
    # A roll throws away what the roller has left open. Only they may, or the host.
    is_open = controls.is_rollers_move(state) and seat != state.roller
    if seat == state.next and (
        not is_open or (for_host and not (state.track and properties.token_places(state)))
    ):
        found += as_offers(
            [control for control in (controls.next_step(state), controls.fine(state)) if control]
        )
    return found


def _deciding(state: State, seat: int) -> list[Offer]:
    found = []
    if buy := controls.purchase(state):
        found += as_offers([buy])
    elif properties.within_reach(state):
        plots = [Property(seat, at) for at in state.bought(seat) if at != state.landing.for_sale]
        found += [_play(_mortgage_label(state, plot), "mortgage", state.name_of(plot)) for plot in plots]
    found += [_play(_("Do not buy"), "decline")] * bool(found)
    for plot in properties.token_places(state):
        found.append(_play(_("Token on property {number}", number=plot.at + 1), "lab", state.name_of(plot)))
    return found


def _reports(state: State) -> list[Offer]:
    """Where the roller's piece went on the box's board."""
    roller, found = state.roller, []
    if state.prices and state.landing.starts and not state.quiz:
        found.append(_play(_("Passed Start: €{amount}", amount=SALARY), "pass-start"))
    if roller is None or not state.landing.lands or state.phase != "turn":
        return found
    if state.prices:
        for plot in _plots([roller]):
            found.append(_play(_("Own property {number}", number=plot.at + 1), "land", state.name_of(plot)))
        # Every rent is the same, so one tap for each owner is enough.
        for owner in (seat for seat in state.active if seat != roller and state.bought(seat)):
            plot = Property(owner, state.bought(owner)[0])
            found.append(
                _play(_("Rent to {name}", name=state.seats[owner].name), "land", state.name_of(plot))
            )
        found += [_play(_("Chance"), "land", "chance"), _play(_("Creative Lab"), "land", "lab")]
        found.append(_play(_("Nothing happens there"), "land", "free"))
    return [*found, _play(_("INPI"), "land", "inpi"), _play(_("Client Blockage"), "land", "blockage")]


def _mortgages(state: State, seats: list[int]) -> list[Offer]:
    plots = [plot for plot in _plots(seats) if plot.at in state.bought(plot.seat)]
    values = [(state.name_of(plot), _mortgage_label(state, plot)) for plot in plots]
    return [Offer(_("Mortgage"), ("mortgage",), (pick(_("Which property?"), values),))] if plots else []


def _mortgage_label(state: State, plot: Property) -> str:
    amount = bank.prices(state).mortgages[plot.at]
    return _("Mortgage {property} for €{amount}", property=state.name_of(plot), amount=amount)


def _hosting(state: State) -> list[Offer]:
    who, found = _who(state), []
    if state.phase == "quiz":
        found += [Offer(_("Right"), ("right",)), Offer(_("Wrong"), ("wrong",))]
    if state.phase == "turn" or (state.phase == "quiz" and can_skip_quiz(state)):
        pips = pick(_("Pips"), map(str, range(1, SIDES + 1)))
        found.append(Offer(_("Enter a real die's roll"), ("roll",), (pips,)))
    if not state.prices:
        found.append(Offer(_("Name the winner"), ("winner",), (who,)))
    else:
        found += _card_effects(state)
    return [*found, Offer(_("Declare bankrupt"), ("bankrupt",), (who,))]


def _card_effects(state: State) -> list[Offer]:
    amount = number(_("Amount"), 1, MOST_MONEY, 100, NOTE)
    entries = [(_("Receive from the bank"), "receive"), (_("Pay the bank"), "pay")]
    found = [Offer(label, (action,), (_who(state), amount)) for label, action in entries]
    if state.roller is not None and state.landing.has_card:
        name = state.seats[state.roller].name
        entries = [(_("{name} receives", name=name), "receive"), (_("{name} pays", name=name), "pay")]
        found[:0] = [Offer(label, (action, name), (amount,), "play") for label, action in entries]
    if bought := [state.name_of(p) for p in _plots(state.active) if p.at in state.bought(p.seat)]:
        found.append(Offer(_("Destroy one level"), ("destroy",), (pick(_("Which property?"), bought),)))
    return found


def _corrections(state: State) -> list[Offer]:
    found = []
    for agency in (state.seats[seat] for seat in state.active if state.prices):
        cash = number(_("Cash"), 0, MOST_MONEY, agency.cash, NOTE)
        found.append(_correct(_("Cash of {name}", name=agency.name), ("cash", agency.name), cash))
    if state.prices:
        which = pick(_("Which property?"), map(state.name_of, _plots(state.active)))
        found.append(_correct(_("A property's level"), ("level",), which, number(_("Level"), 0, 2, 1)))
    if state.track:
        space = number(_("Space, counting Start as 1"), 1, len(state.track), 1)
        found.append(_correct(_("A piece's place"), ("place",), _who(state), space))
    if state.phase == "turn":
        status = pick(_("Status"), zip(STATUSES, (_("Free"), _("INPI"), _("Client Blockage")), strict=True))
        found.append(_correct(_("Who is held"), ("status",), _who(state), status))
        found.append(_correct(_("Who rolls next"), ("next",), _who(state)))
    can_spare = len(state.active) > FEWEST_AGENCIES and not state.debts
    return found + joining.offers(state.seats, FEWEST_AGENCIES if can_spare else AGENCIES, AGENCIES)


def _correct(label: str, words: tuple[str, ...], *asks: Ask) -> Offer:
    return Offer(label, ("set", *words), asks, "correct")


def _who(state: State) -> Ask:
    likely = state.roller if state.roller is not None and state.roller in state.active else state.next
    return pick(_("Who?"), (state.seats[seat].name for seat in state.active), state.seats[likely].name)


def _plots(seats: list[int]) -> list[Property]:
    return [Property(seat, at) for seat in seats for at in range(PROPERTIES)]
