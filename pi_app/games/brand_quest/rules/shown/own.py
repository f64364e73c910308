"""What the buttons do when each podium is its player's own."""

from dataclasses import replace
from functools import partial

from pi_app.api.asks import Command
from pi_app.api.controls import SHORT_HOLD_MS, Control
from pi_app.api.roles import SEAT
from pi_app.api.words import _
from pi_app.games.brand_quest.rules import properties
from pi_app.games.brand_quest.rules.shown import controls as shared
from pi_app.games.brand_quest.rules.shown import landings
from pi_app.games.brand_quest.rules.state import Board, State


def controls(board: Board) -> list[Control]:
    state = board.state
    if not board.company.own:
        return shared.controls(board)
    if state.phase == "turn":
        return _for_roller(state) or _for_next(state)
    # A card, a question or a debt stays up until its player has dealt with it.
    found = [control for control in shared.controls(board) if control.role != "timer"]
    if state.phase == "quiz" and state.quiz and not state.quiz.options:
        pad, seat = [control for control in found if control.role in ("right", "wrong")], state.quiz.seat
        if state.quiz.hides_answer:
            return [_tap(seat, _("Show the answer"), ("show-answer",)), *pad]
        return [_tap(seat, _("Right"), ("right",)), _hold(seat, _("Wrong"), ("wrong",)), *pad]
    return found


def lesson(board: Board) -> list[Control]:
    if not board.state.track:
        return [
            Control(SEAT, _("Roll, on my turn"), ()),
            Control(SEAT, _("After my roll: say where I landed"), ())
            if board.state.prices
            else Control(SEAT, _("After my roll: I am held, or have won"), (), "hold"),
            Control(SEAT, _("Any two of us: undo"), (), "together"),
        ]
    return [
        Control(SEAT, _("Roll on my turn, or buy"), ()),
        Control(SEAT, _("No thanks, or pay the fine"), (), "hold"),
        Control(SEAT, _("Any two of us: undo"), (), "together"),
    ]


def lamps(board: Board) -> list[int]:
    return [seat for seat in (shared.awaited(board.state), board.state.winner) if seat is not None]


def _tap(seat: int, label: str, command: Command = ()) -> Control:
    return Control(SEAT, label, command, seat=seat)


def _hold(seat: int, label: str, command: Command = ()) -> Control:
    return Control(SEAT, label, command, "hold", SHORT_HOLD_MS, seat)


def _for_roller(state: State) -> list[Control]:
    if (seat := state.roller) is None:
        return []
    if plots := properties.token_places(state):
        return shared.one_each(state, plots, _("Token on that property"), "lab")
    if properties.within_reach(state):
        buy, no = shared.purchase(state), _hold(seat, _("Do not buy"), ("decline",))
        raising = replace(
            _tap(seat, _("Mortgage, to buy it")), dialog=partial(landings.mortgages, state, seat)
        )
        return [_tap(seat, buy.label, buy.command) if buy else raising, no]
    if not (state.prices and state.landing.is_awaited):
        return []
    # Even after a six the landing comes first. The timer can always go on without it.
    nothing = _("That is all") if state.landing.has_card else _("Nothing happens there")
    label = _("What the card says…") if state.landing.has_card else _("I landed on…")
    return [
        replace(_tap(seat, label), dialog=partial(landings.where, state, seat)),
        _hold(seat, nothing, ("land", "free")),
        replace(shared.next_step(state), is_aside=True),
    ]


def _for_next(state: State) -> list[Control]:
    step, fine = shared.next_step(state), shared.fine(state)
    found = [replace(step, role=SEAT), step]
    if fine:
        found.append(_hold(state.next, fine.label, fine.command))
    if state.roller is not None and state.roller in state.active and not state.track:
        is_paid_start = not state.prices or state.landing.starts
        if is_paid_start and not (fine and state.roller == state.next):
            label = _("I passed Start") if state.prices else _("I am held, or have won")
            report = _hold(state.roller, label, ("pass-start",) if state.prices else ())
            found.append(
                replace(
                    report, dialog=None if state.prices else partial(landings.on_paper, state, state.roller)
                )
            )
    return found
