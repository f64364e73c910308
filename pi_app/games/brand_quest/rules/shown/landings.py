"""Where the roller landed on the box's board, told with the podiums in three presses at most."""

from functools import partial

from pi_app.api.dialog import Dialog, Option
from pi_app.api.words import _, euros
from pi_app.games.brand_quest.rules import bank
from pi_app.games.brand_quest.rules.files.layout import PROPERTIES
from pi_app.games.brand_quest.rules.state import SALARY, Property, State

_AMOUNTS = (50, 100, 150, 200, 25, 75, 250, 300, 125, 175, 350, 400, 450, 500)


def on_paper(state: State, seat: int) -> Dialog:
    """With the box's banknotes only the table knows who has won."""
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


def mortgages(state: State, seat: int) -> Dialog:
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
        return Dialog(
            _("How much?"), [Option(euros(amount), (action, name, str(amount))) for amount in _AMOUNTS]
        )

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
