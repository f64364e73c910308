"""What the host can put right: a total, a late player, somebody sitting out."""

from collections.abc import Callable

from pi_app.api.actions import When
from pi_app.api.asks import whole_number
from pi_app.api.seats import next_among, playing
from pi_app.api.words import N_
from pi_app.games.weakest_link.rules import rounds, show, voting
from pi_app.games.weakest_link.rules.asking import QUESTIONS, is_asking
from pi_app.games.weakest_link.rules.state import MOST_ROUNDS, Chips, Contestant, State, Turn, strongest_link

MOST_MONEY = 1_000_000_000
MOST_CHIPS = 9999

CHIP_TOTALS = (N_("right"), N_("wrong"), N_("banks"))
IN_ROUNDS = When[State](lambda board: board.state.is_in_rounds, N_("The rounds are already over"))


def set_pot(turn: Turn, number: str) -> None:
    turn.state.pot, turn.state.has_money = whole_number(number, N_("pot"), 0, MOST_MONEY), True
    turn.enter(N_("the correction"))


def set_rounds(turn: Turn, number: str) -> None:
    turn.state.rounds = whole_number(number, N_("rounds"), turn.state.round, MOST_ROUNDS)
    turn.enter(N_("the correction"))


def change_rounds(turn: Turn, number: str) -> None:
    (IN_ROUNDS & show.BY_THE_BOX).need(turn)
    set_rounds(turn, number)


def set_tokens(turn: Turn, number: str) -> None:
    turn.state.seats[turn.player].tokens = whole_number(number, N_("tokens"), 0, MOST_CHIPS)
    turn.enter(N_("the correction"))


def set_banked(turn: Turn, number: str) -> None:
    """In the round that the TV shows, which is the last one while its result is up."""
    state, result = turn.state, rounds.result_up(turn)
    shown, banked = result or state, whole_number(number, N_("banked"), 0, MOST_MONEY)
    if result or state.phase != "round":
        state.pot = max(0, state.pot + (banked - shown.banked) * (3 if state.phase == "order" else 1))
    shown.banked, state.has_money = banked, True
    _note_correction(turn)


def chips_setter(total: str) -> Callable[[Turn, str], None]:
    """For one of `CHIP_TOTALS`, in the round that the TV shows."""

    def set_chips(turn: Turn, number: str) -> None:
        shown = rounds.result_up(turn) or turn.state
        setattr(shown.chips[turn.player], total, whole_number(number, total, 0, MOST_CHIPS))
        _note_correction(turn)

    return set_chips


def _note_correction(turn: Turn) -> None:
    """A closed round is logged again, and its strongest link may have changed."""
    state, result = turn.state, rounds.result_up(turn)
    turn.enter(N_("the correction"))
    state.last_mark = None
    if not result:
        return
    voting.log_round(turn, state.round - 1, result)
    if all(result.chips[seat].revealed for seat in result.asked):
        was_chosen = state.starter != rounds.first_to_answer(state)
        state.strongest = strongest_link(result.chips, [s for s in result.asked if not state.seats[s].is_out])
        state.starter = state.turn = state.starter if was_chosen else rounds.first_to_answer(state)
        rounds.pass_question(turn)


def late_player(state: State, name: str) -> Contestant:
    """They start level with whoever has fewest tokens, so that lateness is no advantage."""
    return Contestant(name, tokens=min(seat.tokens for seat in state.voters))


def after_adding(turn: Turn) -> None:
    if turn.state.result:
        turn.state.result.chips.append(Chips())


def after_leaving(turn: Turn) -> None:
    state, was_on_turn = turn.state, turn.state.turn
    if turn.player == state.reader:
        state.reader = next_among(playing(state.seats), turn.player)
    state.starter, state.turn = (next_among(state.asked, at - 1) for at in (state.starter, state.turn))
    if state.turn != was_on_turn and is_asking(turn):
        QUESTIONS.deal(state, turn.shelf)  # Whoever is next may have read this one's answer.
    else:
        rounds.pass_question(turn)


def fewest_players(state: State) -> int:
    voted_off = len(playing(state.seats)) - len(state.still_in)
    return voted_off + (3 if state.master == "rotate" else 2)
