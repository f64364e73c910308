"""What a saved match must hold to, beyond its types."""

from pi_app.api.checks import HUGE, need, need_between, need_seats
from pi_app.games.brand_quest.rules.bank import REASONS
from pi_app.games.brand_quest.rules.corrections import STATUSES
from pi_app.games.brand_quest.rules.files.cards import EFFECTS
from pi_app.games.brand_quest.rules.files.layout import AGENCIES, HIGHEST, PROPERTIES
from pi_app.games.brand_quest.rules.order import TRIES
from pi_app.games.brand_quest.rules.properties import SKILL
from pi_app.games.brand_quest.rules.state import SIDES, State

_SPACES = {"property", "tax", "start", "chance", "inpi", "blockage", "lab", "free"}


def check(state: State) -> None:
    seats, landing = state.seats, state.landing
    need_seats(seats, state.next, state.roller, state.winner, state.quiz.seat if state.quiz else None)
    need(state.active, "nobody to roll")
    need(len(state.tally) == SIDES and (state.die is None) == (state.roller is None), "the die")
    need_between(1, SIDES, "the die", state.die)
    need_between(1, SKILL, "the goal", state.goal)
    counts = (
        state.move,
        state.sixes,
        state.thrown,
        state.last_lap,
        state.paid,
        landing.lands,
        landing.starts,
        *state.tally,
    )
    need_between(0, HUGE, "a count", *counts)
    need_between(0, PROPERTIES - 1, "a property", landing.for_sale, state.lab.at if state.lab else None)
    need_seats(seats, state.lab.seat if state.lab else None)
    for agency in seats:
        need(agency.status in (*STATUSES, "bankrupt"), "a status")
        need(
            0 <= agency.misses <= max(TRIES.values()) and 0 <= agency.place < max(1, len(state.track)),
            "a piece",
        )
        need(
            len(agency.levels) == PROPERTIES and 0 <= min(agency.levels) <= max(agency.levels) <= SKILL,
            "a level",
        )
        need(0 <= agency.cash <= HUGE and abs(agency.laps) <= HUGE, "cash or laps")  # a card can undo a lap
    for payment in (*state.debts, *state.payments):
        need_seats(seats, payment.payer, payment.payee)
        need(payment.why in REASONS and 0 <= payment.amount <= HUGE, "a payment")
    need(all(debt.payer is not None for debt in state.debts), "a debt of the bank's")
    for news in state.news:
        need_seats(seats, news.seat, news.other)
    _check_board(state)


def _check_board(state: State) -> None:
    if prices := state.prices:
        need(len(prices.properties) == len(prices.mortgages) == PROPERTIES, "the prices")
        need_between(0, HIGHEST, "the prices", prices.skill, *prices.properties, *prices.mortgages)
    need(prices or not (state.track or state.debts), "a board or a debt with no bank")
    for space in state.track:
        lowest, highest = (1, PROPERTIES) if space.kind == "property" else (0, HIGHEST)
        need(
            space.kind in _SPACES and lowest <= space.number <= highest and 0 <= space.seat < AGENCIES,
            "a space",
        )
    need(bool(state.track) == bool(state.cards), "the Chance cards")
    asked = [state.quiz.card] if state.quiz and state.quiz.card else []
    for card in (*state.cards, *asked):
        for effect in (card.bonus, card.penalty):
            need(0 <= effect.number <= EFFECTS.get(effect.kind, -1), "a card's effect")
