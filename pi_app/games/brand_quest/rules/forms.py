"""The labels, options, forms and dialogs of the actions. A landing takes two picks at most to report."""

from functools import partial

from pi_app.api.asks import Ask, number, pick
from pi_app.api.dialog import Dialog, Option
from pi_app.api.words import _, euros
from pi_app.games.brand_quest.rules import bank, properties
from pi_app.games.brand_quest.rules.corrections import STATUSES
from pi_app.games.brand_quest.rules.files.layout import NOTE, PROPERTIES
from pi_app.games.brand_quest.rules.state import MOST_MONEY, SALARY, Board, Property, State

_AMOUNTS = (50, 100, 150, 200, 25, 75, 250, 300, 125, 175, 350, 400, 450, 500)


def on_paper(board: Board) -> Dialog:
    """With the box's banknotes only the table knows who has won."""
    state, seat = board.state, board.player
    name, can_land = state.seats[seat].name, bool(state.landing.lands)
    held = [Option(_("INPI"), ("land", "inpi")), Option(_("Client Blockage"), ("land", "blockage"))]
    ends = [Option(_("I have won!"), ("winner", name)), Option(_("I am bankrupt"), ("bankrupt", name))]
    return Dialog(_("{name}, what has happened?", name=name), held * can_land + ends)


def where(state: State, seat: int, has_passed: bool = False) -> Dialog:
    name = state.seats[seat].name
    own = [
        Option(_("Property {number}", number=at + 1), ("land", state.name_of(Property(seat, at))))
        for at in range(PROPERTIES)
    ]
    # Every rent is the same, so the owner is enough.
    rents = [
        Option(state.seats[owner].name, ("land", state.name_of(Property(owner, state.bought(owner)[0]))))
        for owner in state.active
        if owner != seat and state.bought(owner)
    ]
    rents.append(Option(_("It is not bought"), ("land", "free")))
    branches = [
        Option(_("My own property"), then=partial(Dialog, _("Which property?"), own)),
        Option(_("Somebody else's"), then=partial(Dialog, _("Rent to whom?"), rents)),
        Option(_("Chance"), ("land", "chance")),
        Option(_("Creative Lab"), ("land", "lab")),
        Option(_("INPI"), ("land", "inpi")),
        Option(_("Client Blockage"), ("land", "blockage")),
    ]
    if state.landing.starts and not has_passed:
        branches.append(
            Option(
                _("Passed Start: €{amount}", amount=SALARY),
                ("pass-start",),
                partial(where, state, seat, True),
            )
        )
    landing = Dialog(_("{name}, where did you land?", name=name), branches)
    return _card(state, seat, landing) if state.landing.has_card and not has_passed else landing


def mortgages(board: Board) -> Dialog:
    state, seat = board.state, board.player
    plots = [Property(seat, at) for at in state.bought(seat) if at != state.landing.for_sale]
    prices = bank.prices(state).mortgages
    branches = [
        Option(
            _("Property {number}: €{amount}", number=p.at + 1, amount=prices[p.at]),
            ("mortgage", state.name_of(p)),
        )
        for p in plots
    ]
    return Dialog(_("Mortgage which property?"), branches)


def _card(state: State, seat: int, landing: Dialog) -> Dialog:
    name = state.seats[seat].name

    def amounts(action: str) -> Dialog:
        return Dialog(_("How much?"), [Option(euros(sum_), (action, name, str(sum_))) for sum_ in _AMOUNTS])

    levels = [
        Option(_("Property {number}", number=at + 1), ("destroy", state.name_of(Property(seat, at))))
        for at in state.bought(seat)
    ]
    branches = [
        Option(_("I receive money"), then=partial(amounts, "receive")),
        Option(_("I pay money"), then=partial(amounts, "pay")),
        Option(_("I move to…"), then=lambda: landing),
        *[Option(_("I lose a level"), then=partial(Dialog, _("Which property?"), levels))] * bool(levels),
    ]
    return Dialog(_("{name}, what does the card say?", name=name), branches)


def spaces(board: Board) -> list[Option]:
    """Where the roller may have landed, for a phone."""
    state, roller = board.state, board.player
    held = [Option(_("INPI"), ("inpi",)), Option(_("Client Blockage"), ("blockage",))]
    if not state.prices:
        return held
    own = [Option(_("Own property {number}", number=p.at + 1), (state.name_of(p),)) for p in _plots([roller])]
    # Every rent is the same, so one tap for each owner is enough.
    rents = [
        Option(
            _("Rent to {name}", name=state.seats[owner].name), (state.name_of(Property(owner, bought[0])),)
        )
        for owner in state.active
        if owner != roller and (bought := state.bought(owner))
    ]
    others = [Option(_("Chance"), ("chance",)), Option(_("Creative Lab"), ("lab",))]
    return [*own, *rents, *others, Option(_("Nothing happens there"), ("free",)), *held]


def buy_label(board: Board) -> str:
    offer = properties.on_offer(board.state)
    return _("Buy for €{price}", price=offer[2]) if offer else ""


def bought(board: Board) -> list[Property]:
    """The player's own, or for the host everybody's."""
    state = board.state
    seats = state.active if board.seat is None else [board.seat]
    return [Property(seat, at) for seat in seats for at in state.bought(seat)]


def to_mortgage(board: Board) -> list[Option]:
    state = board.state
    prices = bank.prices(state).mortgages
    return [
        Option(
            _("Mortgage {property} for €{amount}", property=state.name_of(plot), amount=prices[plot.at]),
            (state.name_of(plot),),
            at=plot.at,
        )
        for plot in bought(board)
    ]


def to_raise_cash(board: Board) -> list[Option]:
    """All but the property that the roller wants to improve."""
    return [option for option in to_mortgage(board) if option.at != board.state.landing.for_sale]


def which_mortgage(board: Board) -> list[Ask]:
    return [pick(_("Which property?"), ((option.command[0], option.label) for option in to_mortgage(board)))]


def token_places(board: Board) -> list[Option]:
    return [
        Option(_("Token on property {number}", number=plot.at + 1), (board.state.name_of(plot),), at=plot.at)
        for plot in properties.token_places(board.state)
    ]


def answers(board: Board) -> list[Option]:
    quiz = board.state.quiz
    return [Option(text, (str(at),)) for at, text in enumerate(quiz.options if quiz else (), 1)]


def amount(board: Board) -> list[Ask]:
    return [number(_("Amount"), 1, MOST_MONEY, 100, NOTE)]


def cash(board: Board) -> list[Ask]:
    return [number(_("Cash"), 0, MOST_MONEY, board.state.seats[board.player].cash, NOTE)]


def level(board: Board) -> list[Ask]:
    which = pick(_("Which property?"), map(board.state.name_of, _plots(board.state.active)))
    return [which, number(_("Level"), 0, properties.SKILL, 1)]


def status(board: Board) -> list[Ask]:
    return [pick(_("Status"), zip(STATUSES, (_("Free"), _("INPI"), _("Client Blockage")), strict=True))]


def _plots(seats: list[int]) -> list[Property]:
    return [Property(seat, at) for seat in seats for at in range(PROPERTIES)]
