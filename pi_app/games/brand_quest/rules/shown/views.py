"""What the screens, the ring and an export show. The only secret is an answer not yet given."""

from dataclasses import asdict

from pi_app.api.deck import question_view
from pi_app.api.leds import GREEN, RED, WHITE, LedPattern, dimmed
from pi_app.api.seats import playing
from pi_app.api.view import Record
from pi_app.api.viewer import Viewer
from pi_app.api.words import _
from pi_app.games.brand_quest.rules import effects, properties
from pi_app.games.brand_quest.rules.bank import REASONS, has_goal
from pi_app.games.brand_quest.rules.news import sentence
from pi_app.games.brand_quest.rules.order import TRIES, left_of
from pi_app.games.brand_quest.rules.quiz import QUESTIONS
from pi_app.games.brand_quest.rules.shown import story
from pi_app.games.brand_quest.rules.state import Board, Payment, Quiz, State

PINK = (255, 40, 150)
AGENCY_COLOURS = ((255, 45, 45), (30, 110, 255), (20, 210, 80), (255, 200, 0))


def board_view(board: Board, viewer: Viewer) -> Record:
    state, offer = board.state, properties.on_offer(board.state)
    return {
        "die": state.die,
        "move": state.move,
        "roller": _name(state, state.roller),
        "roller_seat": None if state.roller is None else state.roller + 1,
        "next": None if state.phase == "over" else _name(state, state.next),
        "awaited": _name(state, properties.awaited(state)),
        "sixes": state.sixes,
        "tally": list(state.tally),
        "news_seat": state.news[0].seat + 1 if state.news else None,
        "news": [sentence(state, news) for news in state.news],
        "winner": _name(state, state.winner),
        "players": [_player(state, seat) for seat in playing(state.seats)],
        "resting": [seat.name for seat in state.seats if seat.resting],
        "quiz": state.quiz and _quiz(state, state.quiz),
        "goal": state.goal,
        "lap": state.lap,
        "last_lap": state.last_lap,
        "cash_by_turn": story.cash_by_turn(board) if state.prices and state.phase == "over" else None,
        "is_out_of_laps": state.winner is not None
        and bool(state.prices)
        and not has_goal(state, state.winner),
        "prices": state.prices and asdict(state.prices),
        "lab": state.lab and state.name_of(state.lab),
        "for_sale": offer and {"number": offer[0].at + 1, "level": offer[1], "price": offer[2]},
        "debt": _payment(state, state.debts[0]) if state.debts else None,
        "payments": [_payment(state, payment) for payment in state.payments],
        "paid": state.paid,
        "track": [str(space) for space in state.track] or None,
        "house_board": state.is_house_board,
    }


def _name(state: State, seat: int | None) -> str | None:
    return None if seat is None else state.seats[seat].name


def _player(state: State, seat: int) -> Record:
    agency = state.seats[seat]
    return {
        "name": agency.name,
        "seat": seat + 1,
        "colour": AGENCY_COLOURS[seat],
        "status": agency.status,
        "tries_left": TRIES.get(agency.status, 0) - agency.misses,
        "cash": agency.cash if state.prices else None,
        "levels": list(agency.levels) if state.prices else None,
        "properties": story.property_names(seat) if state.track else None,
        "lab": state.lab.at + 1 if state.lab and state.lab.seat == seat else None,
        "owes": state.owed(seat),
        "place": agency.place + 1 if state.track else None,
        "laps": agency.laps,
    }


def _quiz(state: State, quiz: Quiz) -> Record:
    card = quiz.card and {
        "reader": _name(state, left_of(state, quiz.seat)),
        "bonus": effects.in_words(quiz.card.bonus),
        "penalty": effects.in_words(quiz.card.penalty),
    }
    return {
        "name": _name(state, quiz.seat),
        "seat": quiz.seat + 1,
        "question": quiz.question and question_view(quiz.question, quiz.answer_is_up),
        "marks": list(quiz.marks),
        "card": card,
    }


def _payment(state: State, payment: Payment) -> Record:
    return {
        "payer": _name(state, payment.payer),
        "payee": _name(state, payment.payee),
        "seats": [None if seat is None else seat + 1 for seat in (payment.payer, payment.payee)],
        "amount": payment.amount,
        "why": _(REASONS[payment.why]),
    }


def glow(board: Board) -> LedPattern:
    state = board.state
    if state.winner is not None:
        return LedPattern("cheer", (AGENCY_COLOURS[state.winner],))
    if state.quiz and not state.quiz.card:
        marked = [GREEN if is_right else RED for is_right in state.quiz.marks]
        return LedPattern(colours=(*marked, WHITE, *[dimmed(WHITE, 0.2)] * QUESTIONS)[:QUESTIONS])
    if state.roller is None or state.die is None:
        return LedPattern(colours=(dimmed(AGENCY_COLOURS[state.next], 0.6),))
    return LedPattern("die", (AGENCY_COLOURS[state.roller],), count=state.die)


def report(board: Board) -> list[Record]:
    """A row for each roll and each payment. An empty payer or payee is the bank."""
    return [
        {
            "event": record.get("why", "entered roll" if record.get("entered") else "roll"),
            "roller": _name(board.state, record.get("seat")),
            "die": record.get("roll"),
            "payer": _name(board.state, record.get("payer")),
            "payee": _name(board.state, record.get("payee")),
            "amount": record.get("amount"),
        }
        for record in board.records
    ]
