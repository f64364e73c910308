"""What the buttons, the menu and the phones can do in each phase."""

from pi_app.api import errata, joining
from pi_app.api.asks import number
from pi_app.api.controls import SHORT_HOLD_MS, Control, Offer
from pi_app.api.roles import SEAT
from pi_app.api.seats import TABLE_SEATS, playing
from pi_app.api.viewer import Viewer
from pi_app.api.words import _
from pi_app.games.buzzer.rules.play import hides_answer, readers
from pi_app.games.buzzer.rules.state import FEWEST, Board, State


def controls(board: Board) -> list[Control]:
    state = board.state
    if state.phase == "over":
        return []
    # A false start and a late press are noted, but not suggested.
    label = _("Buzz!") if state.phase == "open" else ""
    presses = [
        Control(
            SEAT,
            label,
            ("buzz", state.seats[seat].name),
            "press",
            seat=seat,
            is_race=state.phase != "waiting",
        )
        for seat in _may_press(state)
    ]
    if state.answering is not None:
        partners = _partners(board, state.answering) if board.company.own else []
        return _marking(board, state.answering) + [press for press in presses if press.seat not in partners]
    if state.phase == "open":
        return [*presses, Control("timer", _("Nobody knows"), ("pass",))]
    return [
        Control("timer", _("Next question") if state.round > 1 else _("First question"), ("open",)),
        *presses,
    ]


def offers(board: Board, viewer: Viewer) -> list[Offer]:
    state, found = board.state, []
    if viewer.seat in _may_press(state) and state.phase != "over" and viewer.seat is not None:
        found.append(Offer(_("Buzz!"), ("buzz", state.seats[viewer.seat].name), group="play"))
    is_own_mark = board.company.own and viewer.seat == state.answering
    if state.answering is not None and (viewer.host or is_own_mark):
        if hides_answer(board):
            found.append(Offer(_("Show the answer"), ("answer",), group="play"))
        if viewer.host or not hides_answer(board):
            found.append(Offer(_("Right"), ("right",), group="play"))
            found.append(Offer(_("Wrong"), ("wrong",), group="play"))
    if not viewer.host:
        return found
    if state.answer_is_up or readers(board).include(viewer):
        found += errata.offers(state.question, _("Correct this question"))
    found += errata.offers(state.marked, _("Correct the last question"))
    found += _hosting(state)
    return found + errata.ban_offers(
        {_("This question"): state.question, _("The last question"): state.marked}
    )


def lesson(board: Board) -> list[Control]:
    return [
        Control(SEAT, _("I know it! The first to press answers"), ()),
        Control(SEAT, _("Then: I got it right"), ()),
        Control(SEAT, _("I got it wrong"), (), "hold"),
    ]


def lamps(board: Board) -> list[int]:
    """Lit while a press could win, and then only for whoever did."""
    state = board.state
    return (
        state.in_question
        if state.phase == "open"
        else [s for s in (state.answering, state.winner) if s is not None]
    )


def _may_press(state: State) -> list[int]:
    return [seat for seat in state.in_question if not state.seats[seat].has_pressed]


def _partners(board: Board, seat: int) -> list[int]:
    return [other for pair in board.company.partners if seat in pair for other in pair if other != seat]


def _marking(board: Board, seat: int) -> list[Control]:
    state = board.state
    right, wrong = (_("Right"), ("right",)), (_("Wrong"), ("wrong",))
    found = [Control("right", *right, seat=seat), Control("wrong", *wrong, seat=seat)]
    is_hidden, answer = hides_answer(board), (_("Show the answer"), ("answer",))
    if not board.company.own:
        return [Control("timer", *answer), *found] if is_hidden else found
    found += [
        Control(SEAT, *(answer if is_hidden else right), seat=seat),
        Control(SEAT, *(answer if is_hidden else wrong), "hold", SHORT_HOLD_MS, seat, is_aside=is_hidden),
    ]
    for name in (state.seats[other].name for other in _partners(board, seat) if other in state.in_question):
        found.append(Control(SEAT, _("It was {name}", name=name), ("instead", name), "double", seat=seat))
    return found


def _hosting(state: State) -> list[Offer]:
    if state.phase != "waiting":
        return [Offer(_("Skip this question"), ("skip",))] * bool(state.deck and state.question)
    found = [
        Offer(
            _("Points of {name}", name=player.name),
            ("set", "points", player.name),
            (number(_("Points"), 0, state.target - 1, player.points),),
            "correct",
        )
        for player in (state.seats[seat] for seat in playing(state.seats))
    ]
    return found + joining.offers(state.seats, FEWEST, TABLE_SEATS)
