"""Lays the terminal out: the ring with the clock inside, the board beside it, and the prompt below."""

from math import ceil, cos, inf, sin, tau

from pi_app.api.view import View
from pi_app.api.words import _
from pi_app.engine import ring
from pi_app.render.link.link import Link, Showing
from pi_app.render.text import body, hints
from pi_app.render.text.cells import BOLD, CHOSEN, FAINT, PLAIN, POINTER, WARNING, Line, flowed, tint, width

_LEDS = 24
_RING_COLUMNS, _RING_ROWS = 26, 11
_NARROWEST_WITH_RING = 60
_RING_FRAME_MS = 100  # kind to a slow line


def full(link: Link, now_ms: float, columns: int, rows: int, prefix: str) -> list[Line]:
    if not link.showing or link.lost_ms:
        return [[(_absence(link), WARNING)], [], [(_("Q quits"), FAINT)]]
    view = body.as_shown(link.showing.view)
    head: list[Line] = [
        [(view["title"].upper(), f"{BOLD};{tint(view['colour'])}"), (f"  {view['heading']}", PLAIN)],
        [],
    ]
    foot: list[Line] = [[(hints.filling(view, link.age_ms(now_ms)), WARNING)]]
    for text, style in (*((text, WARNING) for text in _messages(view)), (view["prompt"], BOLD)):
        foot += [[(line, style)] for line in flowed(text.split(), columns)]
    foot += [[(line, PLAIN)] for line in flowed(hints.leading(view), columns, "   ")]
    foot += [
        [(line, CHOSEN if prefix else FAINT)] for line in flowed(hints.lesser(view, prefix), columns, "   ")
    ]
    room = max(0, rows - len(head) - len(foot))
    centre = _centre(view, link.age_ms(now_ms))
    if columns >= _NARROWEST_WITH_RING and room >= _RING_ROWS:
        left, board = _ring(link.showing, now_ms, centre), _board(view, columns - _RING_COLUMNS)
        board[:0] = [[]] * ((_RING_ROWS - len(board)) // 2)
        left += [[(" " * _RING_COLUMNS, PLAIN)]] * (len(board) - _RING_ROWS)
        board += [[]] * (_RING_ROWS - len(board))
        middle = [one + other for one, other in zip(left, board, strict=True)]
    else:
        middle = [[(centre, BOLD)], *_board(view, columns)]
    return (head + middle[:room] + foot)[-rows:]


def plain(link: Link) -> str:
    """One line for a log or a pipe. A running clock is not ticked."""
    if not link.showing or link.lost_ms:
        return _absence(link)
    view = body.as_shown(link.showing.view)
    parts = (
        view["title"],
        view["heading"],
        _centre(view, 0),
        *body.lines(view),
        *_messages(view),
        view["prompt"],
    )
    return " | ".join(" ".join(part.split()) for part in parts if part)


def next_ms(link: Link, now_ms: float) -> float:
    """When the page next changes by itself."""
    if not link.showing or link.lost_ms:
        return inf
    due_ms = max(ring.next_frame_ms(link.showing.glow, now_ms), now_ms + _RING_FRAME_MS)
    if link.showing.view["gesture"]:
        return now_ms + _RING_FRAME_MS
    clock = link.showing.view["clock"]
    if clock and clock["state"] == "running":
        return min(due_ms, now_ms + (clock["remaining_ms"] - link.age_ms(now_ms)) % 1000 + 1)
    return due_ms


def _absence(link: Link) -> str:
    return _("Lost the table. Trying again") if link.lost_ms else _("Waiting for the table")


def _centre(view: View, age_ms: float) -> str:
    if not (clock := view["clock"]):
        return body.centre(view)
    left_ms = max(0, clock["remaining_ms"] - age_ms * (clock["state"] == "running"))
    return "{}:{:02}".format(*divmod(ceil(left_ms / 1000), 60))


def _messages(view: View) -> list[str]:
    problems = dict.fromkeys(problem["text"] for problem in view["problems"])
    return [text for text in (*problems, view["board"].get("warning"), view["notice"]) if text]


def _board(view: View, columns: int) -> list[Line]:
    return [
        [(line, BOLD if text.startswith(POINTER) else PLAIN)]
        for text in body.lines(view)
        for line in ([text] if width(text) <= columns else flowed(text.split(), columns))
    ]


def _ring(showing: Showing, now_ms: float, centre: str) -> list[Line]:
    grid = [[(" ", PLAIN)] * _RING_COLUMNS for _row in range(_RING_ROWS)]
    for at, colour in enumerate(ring.frame(showing.glow, now_ms, _LEDS)):
        column, row = 11 + round(11.4 * sin(tau * at / _LEDS)), 5 - round(4.9 * cos(tau * at / _LEDS))
        grid[row][column] = ("●", tint(colour)) if max(colour) > 40 else ("·", FAINT)
    start = 11 - len(centre) // 2
    grid[5][start : start + len(centre)] = [(centre, BOLD)]
    return grid
