"""Places a game's blocks: the players along the foot, the clock and figures at the right, the rest above."""

from collections.abc import Callable, Mapping

from pi_app.api.view import Record, View
from pi_app.render.tv.blocks import media, players, question, simple, table
from pi_app.render.tv.toolkit import confetti, dial
from pi_app.render.tv.toolkit.geometry import BODY, Box
from pi_app.render.tv.toolkit.stage import Stage

_GAP = 24
_SIDE = 330
_WIDE = ("question", "choices", "table")

# How each is drawn, and its share of the height.
_STACKED: dict[str, tuple[Callable[[Stage, Box, Record], None], float]] = {
    "headline": (simple.headline, 3),
    "text": (simple.text, 0.8),
    "question": (question.draw, 4),
    "choices": (simple.choices, 3),
    "input": (simple.input_label, 1),
    "marks": (simple.marks, 1),
    "table": (table.draw, 6),
    "art": (simple.stand_in, 4),
}


def find(view: View, kind: str) -> Record | None:
    return next((block for block in view["blocks"] if block["kind"] == kind), None)


def draw(stage: Stage, view: View, art: Mapping[str, Callable[[Stage, Box, View], None]]) -> None:
    stacked = [block for block in view["blocks"] if block["kind"] in _STACKED]
    clock, figures = find(view, "clock") and view["clock"], find(view, "figures")
    room = BODY
    if seated := find(view, "players"):
        is_tight = len(stacked) > 2 or any(find(view, kind) for kind in ("choices", "table"))
        height = players.height(seated, is_tight) if stacked or clock or figures else BODY.h
        stage.part(players.draw, room.band(room.h - height, height), seated)
        room = room.trimmed(bottom=height + _GAP)
    if asked := find(view, "question"):
        room = stage.part(media.beside, room, asked, 0.36)
    if clock or figures:
        _side(stage, room.trimmed(left=room.w - _SIDE) if stacked else room, clock, figures)
        # Wide blocks need the room. The others stay above the middle of the players.
        is_wide = any(block["kind"] in _WIDE for block in stacked)
        room = room.trimmed(left=0 if is_wide else _SIDE + _GAP, right=_SIDE + _GAP)
    shares = [_STACKED[block["kind"]][1] for block in stacked]
    unit, top = (room.h - _GAP * (len(stacked) - 1)) / (sum(shares) or 1), 0.0
    for block, share in zip(stacked, shares, strict=True):
        box, top = room.band(top, unit * share), top + unit * share + _GAP
        if block["kind"] == "art" and block["name"] in art:
            art[block["name"]](stage, box, view)
        else:
            stage.part(_STACKED[block["kind"]][0], box, block)
    if any(block.get("icon") == "winner" for block in stacked) and not view["gentle"]:
        confetti.draw(stage)


def _side(stage: Stage, box: Box, clock: Record | None, figures: Record | None) -> None:
    if figures:
        height = min(box.h / 2, 110 * len(figures["values"])) if clock else box.h
        stage.part(simple.figures, box.band(box.h - height, height), figures)
        box = box.trimmed(bottom=height + 12)
    if clock:
        stage.part(dial.draw, Box.around(box.cx, box.cy, min(box.w, box.h)), clock)
