"""What a saved match must hold to, beyond its types."""

from pi_app.api.checks import HUGE, need, need_between, need_seats
from pi_app.games.weakest_link.rules.state import MOST_ROUNDS, State


def check(state: State) -> None:
    seats, result = state.seats, state.result
    need_seats(seats, state.reader, state.starter, state.turn, state.strongest, state.winner)
    need_seats(seats, *state.finalists, *state.tied)
    if mark := state.last_mark:
        need_seats(seats, mark.seat, mark.challenger, state.before_mark.banker if state.before_mark else None)
        need(state.before_mark, "the last mark")
    need_seats(seats, state.picked.seat if state.picked else None)
    need(state.asked, "nobody to ask")
    need(1 <= state.round <= state.rounds <= MOST_ROUNDS, "the round")
    need(0 <= state.step < len(state.chain), "the place on the chain")
    need_between(1, HUGE, "the chain", *state.chain)
    need_between(0, HUGE, "a total", state.banked, state.pot, *(seat.tokens for seat in seats))
    for chips in (*state.chips, *(result.chips if result else ())):
        need_between(0, HUGE, "a podium's chips", chips.right, chips.wrong, chips.banks, chips.money)
        need_seats(seats, chips.vote)
    if result:
        need(
            len(result.chips) == len(seats) and result.asked and 0 <= result.banked <= HUGE, "the last round"
        )
        need_seats(seats, result.token, *result.asked)
    if state.phase == "finalists":
        need(len(state.finalists) < 2 <= len(state.finalists) + len(state.tied), "the places in the final")
    else:
        need(
            len(state.finalists) == len({*state.finalists}) == (0 if state.is_in_rounds else 2),
            "the finalists",
        )
    need((state.phase == "over") == (state.winner is not None), "the winner")
