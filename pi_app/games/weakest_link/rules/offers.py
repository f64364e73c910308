"""What the menu and the phones can do in each phase."""

from collections.abc import Iterable

from pi_app.api import errata, joining
from pi_app.api.asks import Ask, number, pick
from pi_app.api.controls import Offer
from pi_app.api.seats import TABLE_SEATS, playing
from pi_app.api.viewer import Viewer
from pi_app.api.words import _
from pi_app.games.weakest_link.rules import corrections, rounds, voting
from pi_app.games.weakest_link.rules.controls import podium_meaning
from pi_app.games.weakest_link.rules.state import Board, State


def offers(board: Board, viewer: Viewer) -> list[Offer]:
    own = [] if viewer.seat is None else _seat_offers(board, viewer.seat)
    if not viewer.host and viewer.seat is not None and viewer.seat == board.state.reader:
        return _marks(board) + own
    if not viewer.host:
        return own
    state = board.state
    asked = state.question if rounds.is_asking(board) else None
    if state.answer_is_up or rounds.readers(board).include(viewer):
        own += errata.offers(asked, _("Correct this question"))
    own += errata.offers(state.marked, _("Correct the last question"))
    own += errata.ban_offers({_("This question"): asked, _("The last question"): state.marked})
    return _host_offers(board) + own + _corrections(board)


def _seat_offers(board: Board, seat: int) -> list[Offer]:
    state = board.state
    name, found = state.seats[seat].name, []
    if voting.can_vote(state) and not state.seats[seat].resting:
        others = (other for other in state.asked if other != seat)
        found.append(
            Offer(_("Vote"), ("vote", name), (_who(state, _("Who is the weakest link?"), others),), "play")
        )
    label, action, seats = podium_meaning(board)
    if action == "token" and (chooser := voting.chooser(state)) is not None:
        ask = _who(state, _("A tie: who is the weakest link?"), seats)
        return [Offer(_("Give the token"), ("token",), (ask,), "play")] * (seat == chooser)
    # A reveal would close the vote on every phone, so this one votes first.
    if seat not in seats or (found and state.chips[seat].vote is None):
        return found
    confirm = _("Are you sure?") if action in ("token", "finalist") else ""
    return [*found, Offer(label, (action, name), group="play", confirm=confirm)]


def _marks(board: Board) -> list[Offer]:
    state, found = board.state, []
    if rounds.is_asking(board):
        if rounds.is_on_tv(board) and not state.answer_is_up:
            found.append(Offer(_("Show the answer"), ("answer",), group="play"))
        found += [Offer(_("Right"), ("right",), group="play"), Offer(_("Wrong"), ("wrong",), group="play")]
        found += [Offer(_("Bank"), ("bank",), group="play")] * (state.phase == "round")
        found += [Offer(_("Skip this question"), ("skip",))] * bool(state.question)
    return found


def _host_offers(board: Board) -> list[Offer]:
    state, found = board.state, _marks(board)
    if rounds.is_waiting_for_a_phone(board):
        found.append(Offer(_("Go on without the phone"), ("without-phones",)))
    _label, action, seats = podium_meaning(board)
    labels = {
        "starter": _("Choose who starts"),
        "reveal": _("Reveal a podium"),
        "token": _("Give the token"),
        "finalist": _("Choose a finalist"),
    }
    if seats:
        found.append(Offer(labels[action], (action,), (_who(state, labels[action], seats),), "play"))
    if state.phase == "vote":
        found.append(Offer(labels["token"], ("token",), (_who(state, labels["token"], state.asked),)))
    if voting.can_vote(state):
        asks = (_who(state, _("Who votes?"), playing(state.seats)), _who(state, _("For whom?"), state.asked))
        found.append(Offer(_("Enter a vote"), ("vote",), asks))
    if state.is_in_rounds:
        found.append(Offer(_("Go to the final"), ("final",), group="menu", confirm=voting.warning(state)))
    return found


def _corrections(board: Board) -> list[Offer]:
    state, result = board.state, rounds.result_up(board)

    def total(label: str, what: str, ask: Ask, *name: str) -> Offer:
        return Offer(label, ("set", what, *name), (ask,), "correct")

    most = corrections.MOST_MONEY
    found = [total(_("Pot"), "pot", number(_("Pot"), 0, most, state.pot, 50))]
    if state.is_in_rounds:
        banked = _("Banked in round {number}", number=state.round - 1) if result else _("Banked this round")
        found += [
            total(banked, "banked", number(banked, 0, most, (result or state).banked, 50)),
            total(
                _("Rounds"), "rounds", number(_("Rounds"), state.round, corrections.MOST_ROUNDS, state.rounds)
            ),
        ]
        for seat in state.voters:
            ask = number(_("Tokens"), 0, corrections.MOST_CHIPS, seat.tokens)
            found.append(total(_("Tokens of {name}", name=seat.name), "tokens", ask, seat.name))
        # The count starts at 0 and not where it stands, because the menu is on the TV.
        colours = zip(corrections.CHIP_TOTALS, (_("Right"), _("Wrong"), _("Bank")), strict=True)
        asks = (
            pick(_("Which chips?"), colours),
            _who(state, _("Whose?"), (result or state).asked),
            number(_("How many?"), 0, corrections.MOST_CHIPS, 0),
        )
        label = _("Chips of round {number}", number=state.round - 1) if result else _("Chips this round")
        found.append(Offer(label, ("set",), asks, "correct"))
    if state.phase == "round":
        found += joining.offers(state.seats, corrections.fewest_players(state), TABLE_SEATS)
    return found


def _who(state: State, label: str, seats: Iterable[int]) -> Ask:
    return pick(label, (state.seats[seat].name for seat in seats))
