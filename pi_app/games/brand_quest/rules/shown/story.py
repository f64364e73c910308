"""The names of the properties on the device's board, and a match's cash turn by turn."""

from pi_app.api.words import N_, _
from pi_app.games.brand_quest.rules.state import Board

_NAMES = (
    (N_("Attic"), N_("Loft"), N_("Studio"), N_("Tower")),
    (N_("Jetty"), N_("Wharf"), N_("Marina"), N_("Island")),
    (N_("Shed"), N_("Barn"), N_("Garden"), N_("Manor")),
    (N_("Kiosk"), N_("Café"), N_("Club"), N_("Plaza")),
)
_MOST_POINTS = 60


def property_names(seat: int) -> list[str]:
    return [_(name) for name in _NAMES[seat]]


def cash_by_turn(board: Board) -> list[list[int]]:
    """For each seat, before every roll and at the end, thinned out to what a chart can show."""
    cash = [agency.cash for agency in board.state.seats]
    turns = [list(cash)]
    for record in reversed(board.records):
        for party, sign in (("payer", 1), ("payee", -1)):
            if record.get(party) is not None:
                cash[record[party]] += sign * record["amount"]
        if "roll" in record:
            turns.append(list(cash))
    kept = [cash, *turns[:: len(turns) // _MOST_POINTS + 1][::-1]]
    return [[max(0, turn[seat]) for turn in kept] for seat in range(len(cash))]
