"""Tells a game who is at the table, and with what."""

from pi_app.api.scene import Company
from pi_app.engine.match import common
from pi_app.engine.match.match import Match
from pi_app.engine.people.phones import Phones
from pi_app.engine.seating import Seating


def company(match: Match, phones: Phones, seating: Seating) -> tuple[bool, Company]:
    """With whether the host has a phone."""
    plan, seats = seating.plan(match), {person: at for at, person in enumerate(match.seated)}
    expected = [phone for phone in phones.paired.values() if phone.is_expected]
    away = [p for ticket, p in phones.paired.items() if p.is_expected and ticket not in phones.connected]
    return any(phone.host for phone in expected), Company(
        phones=frozenset(seats[phone.person] for phone in expected if phone.person in seats),
        away=frozenset(
            [*(seats[p.person] for p in away if p.person in seats), *(None for p in away if p.host)]
        ),
        podiumless=frozenset(
            seat for seat, podium in enumerate(plan) if podium is None or podium >= seating.podiums > 0
        ),
        children=frozenset(common.children(match.options)),
        partners=tuple(
            (plan.index(podium), seat)
            for seat, podium in enumerate(plan)
            if podium is not None and plan.index(podium) != seat
        ),
        has_handsets=bool(seating.handsets),
        device_reads=match.device_reads,
        host_seat=next((seats.get(phone.person) for phone in phones.paired.values() if phone.host), None),
    )
