"""What the buttons do in each phase."""

from functools import partial

from pi_app.api.controls import SHORT_HOLD_MS, Control
from pi_app.api.roles import ANYBODY, place
from pi_app.api.seats import playing
from pi_app.api.words import _
from pi_app.games.kneipenquiz.rules import entering
from pi_app.games.kneipenquiz.rules.play import is_writing, lacks_tiles
from pi_app.games.kneipenquiz.rules.state import QUESTIONS, ROUNDS, Board


def controls(board: Board) -> list[Control]:
    state, is_own = board.state, board.company.own
    if state.phase == "marking":
        return _marking(board)
    if state.phase == "over":
        asked = [
            Control(ANYBODY, _("The owl won"), ("result", "won")),
            Control(ANYBODY, _("The owl lost"), ("result", "lost"), "hold", SHORT_HOLD_MS),
        ]
        return asked if is_own and state.result is None else []
    found = []
    if state.tiles:
        label = _("Swap that tile and the next")
        found += [
            Control(place(at), label, ("swap", str(at + 1), str(at + 2))) for at in range(QUESTIONS - 1)
        ]
    elif is_own and state.is_decidable:
        found.append(Control(ANYBODY, _("Enter the tiles"), (), dialog=partial(entering.tiles, state.box)))
    if is_own and is_writing(board):
        found.append(Control(ANYBODY, _("Finish early"), ("finish",), "hold"))
    return found


def lesson(board: Board) -> list[Control]:
    return [
        Control("timer", _("Start the clock, and agree on five answers"), ()),
        Control(ANYBODY, _("Then, for each one: we got it right"), ()),
        Control(ANYBODY, _("We got it wrong"), (), "hold"),
    ]


def lamps(board: Board) -> list[int]:
    state = board.state
    if is_writing(board) or len(state.marks) == QUESTIONS - 1:
        return [state.family_seat]
    return playing(state.seats) if state.phase == "marking" or state.result == "won" else []


def _unscored_warning(board: Board) -> str:
    """Nothing is asked if the device is only the timer."""
    state = board.state
    is_used = any(state.sheet) or state.secret or any(record.get("marks") for record in board.records)
    return _("Go on without marking this round?") if is_used else ""


def _marking(board: Board) -> list[Control]:
    state, is_own = board.state, board.company.own
    right, wrong = (_("Right"), ("right",)), (_("Wrong"), ("wrong",))
    if state.marks:
        timer = Control("timer", _("Which is next?"), ("remind",), is_aside=True)
    else:
        label = _("Next round, unscored") if state.round < ROUNDS else _("End, unscored")
        is_kept = state.is_decidable and bool(state.tiles)
        confirm = _("The match will have no result. Go on?") if is_kept else _unscored_warning(board)
        timer = Control("timer", label, ("next",), confirm=confirm, is_aside=is_own and is_kept)
    found = [
        timer,
        Control(ANYBODY if is_own else place(0), *right),
        Control("right", *right),
        Control(ANYBODY, *wrong, "hold", SHORT_HOLD_MS) if is_own else Control(place(1), *wrong),
        Control("wrong", *wrong),
    ]
    if is_own and lacks_tiles(board):
        found.append(
            Control(ANYBODY, _("Enter the tiles"), (), "double", dialog=partial(entering.tiles, state.box))
        )
    return found
